"""A replayed round, told in words."""

from collections.abc import Iterator

from ..common.language import tr
from ..drawing.words import button_and_action
from ..rules.formats.maze_text import draw_maze
from ..rules.formats.transcripts import Transcript, under_other_rule
from ..rules.grid import CELL_NAMES, Cell
from ..rules.maze import Layout
from ..rules.rounds import Round
from ..rules.turns import DigRule, Positions, Result, Turn

_COLUMN_WIDTH = 22
_PIECE, _PAWN = "@", "X"


def account(number: int, transcript: Transcript, round_: Round) -> Iterator[str]:
    heading = "replay.heading" if transcript.module is None else "replay.heading_of_module"
    yield tr(
        heading, number=number, module=transcript.module, line=transcript.line, rule=round_.dig_rule
    )
    yield from both_grids(round_.layout)
    differences = under_other_rule(round_)
    for index, turn in enumerate(round_.turns):
        yield f"{index + 1:3}. {_tell(turn)}"
        if index in differences:
            yield f"     ! {_tell_difference(turn, differences[index], round_.dig_rule)}"
    yield tr(f"replay.result.{round_.result}", count=len(round_.turns))
    if transcript.forced_solve:
        yield tr("replay.forced_solve")
    yield from caveats(transcript, round_)


def caveats(transcript: Transcript, round_: Round) -> Iterator[str]:
    """Where the replay does not come out as its source says."""
    if left_out := len(transcript.exchanges) - len(round_.turns):
        yield tr("replay.left_out", count=left_out, rule=round_.dig_rule)
    elif transcript.stated_result not in (None, round_.result):
        stated, found = transcript.stated_result, round_.result
        yield tr("replay.other_result", stated=stated, found=found, rule=round_.dig_rule)


def both_grids(layout: Layout, at: Positions | None = None) -> Iterator[str]:
    """The two mazes side by side, with the pieces if `at` is given."""
    own_marks = {at.you: _PIECE, at.pawn: _PAWN} if at else {}
    hidden_marks = {at.you_hidden: _PIECE, at.pawn_hidden: _PAWN} if at else {}
    own = [tr("game.own_grid"), *draw_maze(layout.own, own_marks)]
    hidden = [tr("game.hidden_grid"), *draw_maze(layout.hidden, hidden_marks)]
    for left, right in zip(own, hidden, strict=True):
        yield f"  {left:{_COLUMN_WIDTH}}{right}"
    if at:
        yield tr("replay.legend", piece=_PIECE, pawn=_PAWN)


def positions_sentence(at: Positions) -> str:
    return tr("replay.positions", **{name: CELL_NAMES[cell] for name, cell in at._asdict().items()})


def _tell(turn: Turn) -> str:
    press = button_and_action(turn.press)
    if turn.reply is None:
        return tr("replay.winning_dig", press=press)
    reply = button_and_action(turn.reply)
    if not turn.press.digs:
        return f"{tr('replay.slides', press=press, reply=reply)} {positions_sentence(turn.after)}"
    yours, its = _dig_result(turn.dug), _dig_result(turn.pawn_dug)
    return tr("replay.digs", press=press, yours=yours, reply=reply, its=its)


def _dig_result(dug: Cell | None) -> str:
    return tr("replay.blocked") if dug is None else tr("replay.dug", cell=CELL_NAMES[dug])


def _tell_difference(turn: Turn, alternative: Turn, rule: DigRule) -> str:
    told = tr("replay.rules_differ", rule=rule.other, result=_dig_result(alternative.pawn_dug))
    if alternative.result is turn.result:
        return told
    strikes = alternative.result is Result.STRIKE
    return f"{told} {tr('replay.would_strike' if strikes else 'replay.would_spare')}"
