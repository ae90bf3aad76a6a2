"""`fossoyeur assist --json`: one line of JSON out for each line in."""

import re
from difflib import get_close_matches
from functools import partial

from ...common import json_loop
from ...common.errors import InputError, located, quoted
from ...common.json_loop import Answer
from ...common.jsontext import Fields, read_objects
from ...common.language import DEFAULT_LANGUAGE, speaking, tr
from ...rules.buttons import Button
from ...rules.grid import CELLS
from ...rules.rule_seeds import WallTable
from ...rules.turns import Result
from .colour_entry import Colours, read_colours
from .entries import Entry, Shown
from .misheard import faults, fix_text, letters_of, likely_fixes
from .notebook import Notebook, Page
from .vocabulary import words_in

_TURN_FIELDS = ("press", "flash", "dig", "white", "result")
_FIELDS = ("own", "undo", *_TURN_FIELDS)
_FIELD_NAME = re.compile(r'"(\w+)"\s*:')
_MISSPELT = 0.75
# Game records say `blocked` and `dug`.
_SHOWN = {"red": Shown.RED, "green": Shown.GREEN, "blocked": Shown.RED, "dug": Shown.GREEN}


def answer_lines(notebook: Notebook) -> None:
    with speaking(DEFAULT_LANGUAGE):
        json_loop.answer_lines(partial(answer, notebook), _refusal)


def answer(notebook: Notebook, line: str) -> Answer:
    """The answer to one line, in English whatever the language."""
    with speaking(DEFAULT_LANGUAGE):
        try:
            return _obey(notebook, _read_object(line.strip()))
        except InputError as error:
            return _refusal(error)


def _read_object(line: str) -> Fields:
    if not line.startswith("{"):
        raise InputError("errors.json.not_object", found=quoted(line))
    fields, *others = read_objects(line)
    if others:
        raise InputError("errors.json.second_object")
    # Other fields are ignored, but a misspelt `flash` would read as a flash on the white square.
    for name in _FIELD_NAME.findall(line.lower()):
        if name not in _FIELDS and (meant := get_close_matches(name, _FIELDS, 1, _MISSPELT)):
            raise InputError("assist.json.misspelt", name=quoted(name), meant=quoted(meant[0]))
    return fields


def _obey(notebook: Notebook, fields: Fields) -> Answer:
    undoes = fields.has("undo") and fields.flag("undo")
    is_turn = any(map(fields.has, _TURN_FIELDS))
    if undoes + is_turn + fields.has("own") != 1:
        raise InputError("assist.json.one_request")
    if is_turn:
        return _enter(notebook, _read_entry(fields))
    if not undoes:
        return _start(notebook, _read_own(fields, notebook.table))
    # Before the first round there was no answer to go back to.
    if notebook.previous == Page():
        raise InputError("assist.nothing_to_undo")
    notebook.undo()
    return _state(notebook)


def _read_own(fields: Fields, table: WallTable) -> Colours:
    own = fields.get("own")
    is_list = isinstance(own, list) and all(isinstance(item, str) for item in own)
    text = " ".join(own) if is_list else fields.text("own")
    with located(part="own"):
        reading = read_colours(words_in(text), table)
        colours = reading.placed_on(()) if reading.squares else reading.colours
        if len(colours) != len(CELLS):
            raise InputError("assist.colours.count", found=len(colours))
    return colours


def _read_entry(fields: Fields) -> Entry:
    press = fields.parsed("press", Button.parse)
    flash, white = (
        fields.parsed(name, Button.parse) if fields.has(name) else None
        for name in ("flash", "white")
    )
    shown = Shown.GREEN if white else None
    if fields.has("dig"):
        shown = _SHOWN[fields.choice("dig", _SHOWN)]
    result = Result(fields.choice("result", list(Result))) if fields.has("result") else Result.OPEN
    return Entry(press, flash, shown, white.square if white else None, result)


def _start(notebook: Notebook, colours: Colours) -> Answer:
    if not (found := faults(colours)):
        notebook.write(Page(colours))
        return _state(notebook)
    refusal = _refusal(found[0].at(part="own"))
    if fixes := likely_fixes(colours, notebook.table):
        refusal["error"] += ". " + tr("assist.fix.probably", fix=fix_text(colours, fixes[0]))
    return refusal | {"suggestions": list(map(letters_of, fixes))}


def _enter(notebook: Notebook, entry: Entry) -> Answer:
    try:
        notebook.enter(entry)
    except InputError as error:
        refusal = _refusal(error)
        if suspects := notebook.suspects(entry, error):
            refusal["error"] += ". " + suspects.text(notebook.page.entries)
            refusal["suspect_turns"] = suspects.numbers
        return refusal
    return _state(notebook)


def _state(notebook: Notebook) -> Answer:
    belief, advice = notebook.belief, notebook.advice
    assert belief is not None  # this interface writes no page without a maze
    counts = {"candidates": belief.candidates, "turns": belief.turn_count}
    if advice is None:
        return {"result": belief.result, **counts}
    why = {"reason": advice.reason, "threat": belief.threatened}
    return {"press": advice.press.name, **counts, **why}


def _refusal(error: InputError) -> Answer:
    # The line's number is left out: an answer is always about the line just given.
    text = tr("errors.placed", place=error.part, cause=error.cause) if error.part else error.cause
    return {"error": text, "code": error.key.partition(".")[2]}
