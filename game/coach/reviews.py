"""Rounds to be reviewed, and starting again from the middle of one."""

from typing import NamedTuple

from ...common.errors import InputError
from ...rules.bomb import Bomb, BombPlan
from ...rules.generator import check_playable
from ...rules.limits import ORIGINAL_RULE_SEED
from ...rules.rounds import Round
from ...rules.turns import Result
from ..notes import Notes, Sheet
from ..state import GameState, Mode


class PlayedRound(NamedTuple):
    round_: Round
    opponent: str
    module: int | None = None  # its number, where there were several
    rule_seed: int = ORIGINAL_RULE_SEED
    may_retry: bool = True

    def retried_from(self, turn_count: int) -> GameState:
        """A practice game that has had the round's first turns. Raises `InputError` if none can."""
        if not self.may_retry:
            raise InputError("errors.retry_while_live")
        layout = self.round_.layout
        check_playable(layout)
        # Played again, as the round may have followed the original's dig rule.
        round_ = Round(layout)
        for turn in self.round_.turns[:turn_count]:
            round_ = round_.play(turn.press, turn.reply)
            if round_.result is not Result.OPEN:
                raise InputError("errors.no_retry", number=len(round_.turns))
        plan = BombPlan((layout,), 0, 0, self.opponent, self.rule_seed)
        # On the own grid, the player could have followed both pieces this far.
        notes = Notes(own=Sheet(you=round_.positions.you, pawn=round_.positions.pawn))
        return GameState(Mode.PRACTICE, Bomb(plan, ((round_,),))).with_notes(notes)
