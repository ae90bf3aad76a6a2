"""The worked example: a stored list of presses and replies, played by the engine and told."""

from ..common.assets import asset_path
from ..common.jsontext import read_objects
from ..common.language import tr
from ..common.textfile import read_text
from ..drawing.blocks import Figure, Rows, TableCell
from ..drawing.words import button_with_action
from ..rules.formats.records import read_record
from ..rules.grid import CELL_NAMES
from ..rules.rounds import Round
from ..rules.turns import is_threat
from .figures import Illustrator

_GRID_MM = 25


def example_round() -> Round:
    text = read_text(asset_path("worked_example.jsonl"), megabytes=1)
    return read_record(next(read_objects(text))).replay()


def example_rows(round_: Round, draw: Illustrator) -> Rows:
    rows: list[list[TableCell]] = [
        [
            _told(round_, index),
            Figure(draw.own_grid(round_.layout.own, turn.after), "", _GRID_MM),
            Figure(draw.hidden_grid(round_.layout.hidden, turn.after, turn.dug), "", _GRID_MM),
        ]
        for index, turn in enumerate(round_.turns)
    ]
    return Rows(["", tr("game.own_grid"), tr("game.hidden_grid")], [0.62, 0.19, 0.19], rows)


def _told(round_: Round, index: int) -> str:
    turn, before = round_.turns[index], round_.positions_after(index)
    parts = [f"*{index + 1}. {button_with_action(turn.press)}.*"]
    if turn.reply is None:
        return " ".join([*parts, tr("manual.example.won")])
    cells = {name: CELL_NAMES[cell] for name, cell in turn.after._asdict().items()}
    if not turn.press.digs:
        parts.append(tr("manual.example.slid", reply=button_with_action(turn.reply), **cells))
    elif turn.dug is None:
        parts.append(tr("manual.example.blocked", flash=turn.reply))
    else:
        parts.append(tr("manual.example.dug", dug=CELL_NAMES[turn.dug], flash=turn.reply, **cells))
    if is_threat(round_.layout.own, turn.after.you, turn.after.pawn):
        parts.append(tr("manual.example.threat"))
    elif is_threat(round_.layout.own, before.you, before.pawn):
        parts.append(tr("manual.example.safe_again"))
    return " ".join(parts)
