"""Game records: a round as one JSON object. See docs/file-formats.md."""

from typing import Any

from ...common.errors import InputError
from ...common.jsontext import Fields
from ..buttons import Button
from ..grid import CELL_NAMES, Cell
from ..limits import OPPONENTS
from ..maze import Layout, Maze
from ..rounds import Round
from ..turns import DigRule, Result, Turn, square_letters
from .transcripts import Exchange, Transcript, turn_name

VERSION = 1

_MODULE_NUMBERS = range(1, 10**9)


def to_record(round_: Round, *, complete: bool = True) -> dict[str, Any]:
    """A round's record. Without `complete`, only what the rules cannot work out again."""
    describe = _whole_turn if complete else _exchange
    return {
        "own": round_.layout.own.letters,
        "hidden": round_.layout.hidden.letters,
        "turns": [describe(turn) for turn in round_.turns],
        "result": round_.result.value,
        "dig_rule": round_.dig_rule.value,
        "version": VERSION,
    }


def replayed_record(transcript: Transcript, round_: Round) -> dict[str, Any]:
    """The record of a replayed round, with what its source said about it."""
    record = to_record(round_)
    if transcript.module is not None:
        record["module"] = transcript.module
    if transcript.opponent is not None:
        record["opponent"] = transcript.opponent
    if transcript.forced_solve:
        record["forced_solve"] = True
    return record


def _exchange(turn: Turn) -> dict[str, Any]:
    return {"press": turn.press.name, "flash": turn.reply.name if turn.reply else None}


def _whole_turn(turn: Turn) -> dict[str, Any]:
    seen = turn.observation
    pawn_digs = turn.reply is not None and turn.reply.digs
    return {
        **_exchange(turn),
        "squares": square_letters(seen),
        "white": None if seen.dug is None else CELL_NAMES[seen.dug],
        **{piece: CELL_NAMES[cell] for piece, cell in turn.after._asdict().items()},
        "dig": _dig_word(turn.dug) if turn.press.digs else None,
        "pawn_dig": _dig_word(turn.pawn_dug) if pawn_digs else None,
    }


def _dig_word(dug: Cell | None) -> str:
    return "blocked" if dug is None else "dug"


def read_record(record: Fields) -> Transcript:
    """Only the mazes, presses and replies count; the rules work the rest out."""
    record.check_version(VERSION)
    layout = Layout(record.parsed("own", Maze.parse), record.parsed("hidden", Maze.parse))
    transcript = Transcript(layout, record.line, DigRule.MANUAL)
    for index, turn in enumerate(record.items("turns")):
        transcript.exchanges.append(_read_exchange(turn, index, record.line))
    if record.has("dig_rule"):
        transcript.dig_rule = DigRule(record.choice("dig_rule", list(DigRule)))
    if record.has("module"):
        transcript.module = record.number("module", _MODULE_NUMBERS)
    if record.get("opponent") in OPPONENTS:
        transcript.opponent = record.get("opponent")
    if record.get("result") in list(Result):
        transcript.stated_result = Result(record.get("result"))
    transcript.forced_solve = record.get("forced_solve") is True
    return transcript


def _read_exchange(values: object, index: int, line: int) -> Exchange:
    try:
        if not isinstance(values, dict):
            raise InputError("errors.turn.not_object")
        turn = Fields(values, line)
        press = turn.parsed("press", Button.parse)
        reply = turn.parsed("flash", Button.parse) if turn.has("flash") else None
    except InputError as error:
        error.part = ", ".join(filter(None, (turn_name(index), error.part)))
        raise error.at(line=line) from None
    return Exchange(press, reply, line)
