"""A round as a record or a log tells it, before the rules have worked it out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...common.errors import InputError
from ...common.language import tr
from ..buttons import Button
from ..maze import Layout
from ..rounds import Round
from ..turns import DigRule, Positions, Result, Turn, play_turn


class Exchange(NamedTuple):
    press: Button
    reply: Button | None
    line: int


@dataclass
class Transcript:
    layout: Layout
    line: int
    dig_rule: DigRule  # the one that it was played under, as far as is known
    exchanges: list[Exchange] = field(default_factory=list)
    module: int | None = None
    opponent: str | None = None
    forced_solve: bool = False
    stated_result: Result | None = None

    def replay(self, dig_rule: DigRule | None = None) -> Round:
        """The round by the rules. Raises `InputError` at a turn that cannot have happened.

        One dig rule may strike where the other plays on, so turns past the end are an error
        only if both rules agree that the round was over.
        """
        dig_rule = dig_rule or self.dig_rule
        turns = self._turns(dig_rule)
        if len(turns) < len(self.exchanges):
            longest = max(len(self._turns(rule)) for rule in DigRule)
            if longest < len(self.exchanges):
                raise self._placed(InputError("errors.turn.after_end"), longest)
        return Round(self.layout, tuple(turns), dig_rule)

    def _turns(self, dig_rule: DigRule) -> list[Turn]:
        turns: list[Turn] = []
        at = Positions()
        for index, (press, reply, _) in enumerate(self.exchanges):
            try:
                turn = play_turn(self.layout, at, press, reply, dig_rule)
            except InputError as error:
                raise self._placed(error, index) from None
            turns.append(turn)
            at = turn.after
            if turn.result is not Result.OPEN:
                break
        return turns

    def _placed(self, error: InputError, index: int) -> InputError:
        return error.at(line=self.exchanges[index].line, part=turn_name(index))


def turn_name(index: int) -> str:
    return tr("errors.turn.name", number=index + 1)


def under_other_rule(round_: Round) -> dict[int, Turn]:
    """By index, each turn that the other dig rule would have played differently."""
    other = round_.dig_rule.other
    differences = {}
    for index, turn in enumerate(round_.turns):
        if turn.press.digs:
            # A dig moves nothing, so the positions after it are those before it.
            alternative = play_turn(round_.layout, turn.after, turn.press, turn.reply, other)
            if alternative != turn:
                differences[index] = alternative
    return differences
