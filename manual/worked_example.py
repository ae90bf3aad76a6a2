"""The worked example: a stored game that follows the method, played by the engine and told."""

from collections.abc import Iterator

from ..common.assets import asset_text
from ..common.jsontext import read_objects
from ..common.language import tr
from ..drawing.blocks import Figure, Rows, TableCell
from ..drawing.words import button_label
from ..rules.formats.records import read_record
from ..rules.grid import CELL_NAMES, NEIGHBOURS
from ..rules.rounds import Round
from ..rules.turns import Turn
from .figures import Illustrator
from .method import MethodPlayer, Sketch, Why

_GRID_MM = 38
# A picture follows each of these, and the end.
_ENDS_A_ROW = (Why.STEP, "doubt", "pawn", "won")


def example_round() -> Round:
    return read_record(next(read_objects(asset_text("worked_example.jsonl")))).replay()


def example_rows(round_: Round, draw: Illustrator) -> Rows:
    rows: list[list[TableCell]] = []
    told: list[str] = []
    for number, (turn, lesson, sketch) in enumerate(lessons(round_), start=1):
        told.append(f"*{number}.* {_told(turn, lesson, sketch)}")
        if lesson in _ENDS_A_ROW:
            grids = draw.own_grid(round_.layout.own, turn.after), draw.sketch(sketch)
            rows.append(["\n".join(told), *(Figure(each, "", _GRID_MM) for each in grids)])
            told = []
    return Rows(["", tr("game.own_grid"), tr("game.hidden_grid")], [0.52, 0.24, 0.24], rows)


def lessons(round_: Round) -> Iterator[tuple[Turn, str, Sketch]]:
    """Each turn, the name of what it teaches, and the sketch after it."""
    player = MethodPlayer()
    for index, turn in enumerate(round_.turns):
        player(round_.first(index).player_view)
        before = player.sketch
        if turn.reply is None:
            yield turn, "won", before
            return
        after, lesson = before.after(turn.observation), str(player.why)
        if turn.press.digs and turn.dug is None:
            is_doubt = after.doubts != before.doubts
            lesson = "pawn" if player.why is Why.CHECK else "doubt" if is_doubt else "wall"
        yield turn, lesson, after


def _told(turn: Turn, lesson: str, sketch: Sketch) -> str:
    assert sketch.you is not None, "the example's expert is never lost"
    ahead = NEIGHBOURS[sketch.you][turn.press.direction]
    return tr(
        f"manual.example.turn.{lesson}",
        press=button_label(turn.press),
        reply=turn.reply and button_label(turn.reply),
        you=CELL_NAMES[sketch.you],
        ahead="" if ahead is None else CELL_NAMES[ahead],
        pawn=CELL_NAMES[turn.after.pawn],
    )
