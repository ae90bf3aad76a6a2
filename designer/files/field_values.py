"""The values of a bomb's settings and a puzzle's fields, read from text and written back."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import partial
from typing import Any

from ...common.errors import InputError, not_a_choice, quoted
from ...common.spelling import folded, spellings
from ...puzzles.model import LIMITS, Kind, Piece
from ...rules import limits
from ...rules.buttons import Button
from ...rules.grid import CELL_NAMES, EDGES, Cell, Edge, edge_between, edge_name
from ...rules.turns import Observation, Positions, Result
from ..layouts import MOST_MINUTES, SETTING_RANGES, PuzzleSetup, Settings, require_whole

_NUMBER = re.compile(r"([0-9]{1,10})(?:[.,]0+)?")
_MINUTES = re.compile(r"([0-9]{1,4})(?:[.,]([0-9]{1,6})|:([0-5][0-9]))?\s*(?:m|min\w*|мин\w*)?\.?")
_EDGE = re.compile(r"([a-d][1-4])\s*[-–—/|]?\s*([a-d][1-4])", re.IGNORECASE)
_WORD = re.compile(r"\w+")
_SETTINGS_WITH_NONE = ("minutes", "strikes", "turns")


def read_setting(name: str, text: str) -> Any:
    """Raises `InputError`, without a place."""
    word = folded(text.strip(" `*\"'"))
    value: Any
    if name == "reward":
        value = text
    elif name == "variant":
        value = word
    elif name == "opponent":
        value = _choice(word, {each: f"game.opponent.{each}.name" for each in limits.OPPONENTS})
    elif name == "colours_only":
        value = _choice(word, _keys(("yes", "no"))) == "yes"
    elif name in _SETTINGS_WITH_NONE and word in spellings("design.value.no") - {"false"}:
        value = 0
    elif name == "minutes":
        value = _minutes(word)
    else:
        value = _whole(name, word, SETTING_RANGES[name])
    return getattr(Settings(**{name: value}), name)


def setting_text(name: str, value: Any) -> str:
    if name == "minutes":
        minutes, seconds = divmod(round(value * 60), 60)
        return f"{minutes}:{seconds:02}" if seconds else str(minutes)
    return ("yes" if value else "no") if name == "colours_only" else str(value)


def _minutes(word: str) -> float:
    found = _MINUTES.fullmatch(word)
    if found is None:
        raise InputError("design.error.minutes", most=MOST_MINUTES)
    return float(f"{found[1]}.{found[2] or 0}") + int(found[3] or 0) / 60


def _whole(name: str, word: str, allowed: range) -> int:
    found = _NUMBER.fullmatch(word)
    number = int(found[1]) if found else -1
    require_whole(name, number, allowed)
    return number


def _keys(choices: Iterable[str]) -> dict[str, str]:
    return {choice: f"design.value.{choice}" for choice in choices}


def _choice(word: str, choices: dict[str, str]) -> str:
    """Each choice has the key of its spellings, and may be given in any language."""
    meanings = {each: choice for choice in choices for each in spellings(choices[choice])}
    word = "_".join(_WORD.findall(folded(word)))
    if word in meanings:
        return meanings[word]
    for meant in get_close_matches(word[:40], sorted(meanings), n=1, cutoff=0.75):
        raise InputError("design.error.meant", word=quoted(word), meant=quoted(meanings[meant]))
    raise not_a_choice(word, choices)


def means_bomb(kind: str) -> bool:
    """As a puzzle has a kind, a table with a column of kinds may say that a layout is a bomb's."""
    return folded(kind) in spellings("design.value.bomb")


def read_kind(text: str) -> Kind:
    return Kind(_choice(text, _keys(Kind)))


def read_edges(text: str) -> list[Edge]:
    """One or more, such as `A1-B1, C3-C4`."""
    pairs = _EDGE.findall(text)
    if rest := _EDGE.sub("", text).strip(" \t\xa0,;") or not pairs:
        raise InputError("design.error.edge", value=quoted(rest if pairs else text))
    edges = [edge_between(_cell(first), _cell(second)) for first, second in pairs]
    for edge in edges:
        if edge not in EDGES:
            raise InputError("design.error.edge", value=quoted(edge_name(edge)))
    return edges


def _cell(word: str) -> Cell:
    if word.upper() not in CELL_NAMES:
        raise InputError("design.error.cell", word=quoted(word))
    return CELL_NAMES.index(word.upper())


def _with_fog(setup: PuzzleSetup, text: str) -> PuzzleSetup:
    is_everywhere = folded(text) in spellings("design.value.all")
    return setup._replace(fog=setup.fog.union(EDGES if is_everywhere else read_edges(text)))


def _with_shown(setup: PuzzleSetup, text: str) -> PuzzleSetup:
    """The first such line lays fog on every other edge."""
    return setup._replace(fog=(setup.fog or frozenset(EDGES)).difference(read_edges(text)))


def _with_start(pieces: tuple[str, str], setup: PuzzleSetup, text: str) -> PuzzleSetup:
    words = _WORD.findall(text)
    cells = [_cell(word) for word in words if not word.isalpha()]
    if len(set(cells)) != len(pieces) or len(cells) != len(pieces):
        raise InputError("design.error.start")
    if folded(words[0]) in spellings("design.value.pawn"):
        cells.reverse()
    return setup._replace(start=setup.start._replace(**dict(zip(pieces, cells, strict=True))))


def _with_turns(setup: PuzzleSetup, text: str) -> PuzzleSetup:
    return setup._replace(turns=(*setup.turns, *_turns(iter(_WORD.findall(text)))))


def _turns(words: Iterator[str]) -> Iterator[Observation]:
    """A slide is a press and a reply. A dig has `red`, or the cell dug, between the two."""
    for word in words:
        press, dug = Button.parse(word), None
        word = next(words, "")
        if press.digs:
            if folded(word) in spellings("design.value.green"):
                word = next(words, "")
            dug = None if not word or folded(word) in spellings("design.value.red") else _cell(word)
            word = next(words, "")
        if not word:
            raise InputError("design.error.turn")
        reply = Button.parse(word)
        if reply.digs != press.digs:
            raise InputError("errors.turn.wrong_type", press=press, reply=reply)
        yield Observation(press, dug, reply, Result.OPEN)


def _with_question(setup: PuzzleSetup, text: str) -> PuzzleSetup:
    _require_kind(setup, Kind.DEDUCE)
    if not any(map(str.isdigit, text)):
        piece = _choice(text, _keys(("you", "pawn")))
        return setup._replace(ask=Piece[piece.upper()])
    edge, *others = read_edges(text)
    if others:
        raise InputError("design.error.edge", value=quoted(text))
    return setup._replace(ask=edge)


def _with_graves(setup: PuzzleSetup, text: str) -> PuzzleSetup:
    _require_kind(setup, Kind.PLAN)
    return setup._replace(graves=setup.graves.union(map(_cell, _WORD.findall(text))))


def _with_limit(setup: PuzzleSetup, text: str) -> PuzzleSetup:
    _require_kind(setup, Kind.FORCE, Kind.PLAN)
    return setup._replace(limit=_whole("limit", text, LIMITS))


def _require_kind(setup: PuzzleSetup, *kinds: Kind) -> None:
    if setup.kind not in kinds:
        raise InputError("design.error.other_kind", kinds=", ".join(kinds))


# For each field of a puzzle, the setup once it has that value. Each raises `InputError`.
PUZZLE_READERS: dict[str, Callable[[PuzzleSetup, str], PuzzleSetup]] = {
    "fog": _with_fog,
    "shown": _with_shown,
    "own_start": partial(_with_start, ("you", "pawn")),
    "hidden_start": partial(_with_start, ("you_hidden", "pawn_hidden")),
    "played": _with_turns,
    "ask": _with_question,
    "graves": _with_graves,
    "limit": _with_limit,
}


def puzzle_fields(setup: PuzzleSetup) -> Iterator[tuple[str, str]]:
    """Each name and value to write, apart from the kind and the fog."""
    start = [CELL_NAMES[cell] for cell in setup.start]
    if setup.start != Positions():
        yield "own start", f"you {start[0]}, pawn {start[1]}"
        yield "hidden start", f"you {start[2]}, pawn {start[3]}"
    for turn in setup.turns:
        result = "red" if turn.dug is None else f"green {CELL_NAMES[turn.dug]}"
        yield "played", f"{turn.press} {result + ' ' if turn.press.digs else ''}{turn.flash}"
    if isinstance(setup.ask, Piece):
        yield "ask", setup.ask.removesuffix("_hidden")
    elif setup.ask:
        yield "ask", edge_name(setup.ask)
    if setup.graves:
        yield "graves", ", ".join(CELL_NAMES[cell] for cell in sorted(setup.graves))
    if setup.limit:
        yield "limit", str(setup.limit)
