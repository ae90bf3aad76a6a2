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
from .misheard_colours import faults, fix_text, letters_of, likely_fixes
from .tracker import Report, Tracker
from .turn_entry import Entry, Shown
from .vocabulary import words_in

_TURN_FIELDS = ("press", "flash", "dig", "white", "result")
_FIELDS = ("own", "undo", *_TURN_FIELDS)
_FIELD_NAME = re.compile(r'"(\w+)"\s*:')
_MISSPELT = 0.75
# Game records say `blocked` and `dug`.
_SHOWN = {"red": Shown.RED, "green": Shown.GREEN, "blocked": Shown.RED, "dug": Shown.GREEN}


def answer_lines(tracker: Tracker) -> None:
    with speaking(DEFAULT_LANGUAGE):
        json_loop.answer_lines(partial(answer, tracker), _refusal)


def answer(tracker: Tracker, line: str) -> Answer:
    """The answer to one line, in English whatever the language."""
    with speaking(DEFAULT_LANGUAGE):
        try:
            return _handle(tracker, _read_object(line.strip()))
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


def _handle(tracker: Tracker, fields: Fields) -> Answer:
    undoes = fields.has("undo") and fields.flag("undo")
    is_turn = any(map(fields.has, _TURN_FIELDS))
    if undoes + is_turn + fields.has("own") != 1:
        raise InputError("assist.json.one_request")
    if is_turn:
        return _enter(tracker, _read_entry(fields))
    if not undoes:
        return _start(tracker, _read_own(fields, tracker.table))
    # Before the first round there was no answer to go back to.
    if tracker.previous == Report():
        raise InputError("assist.nothing_to_undo")
    tracker.undo()
    return _state(tracker)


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


def _start(tracker: Tracker, colours: Colours) -> Answer:
    if not (found := faults(colours)):
        tracker.write(Report(colours))
        return _state(tracker)
    refusal = _refusal(found[0].at(part="own"))
    if fixes := likely_fixes(colours, tracker.table):
        refusal["error"] += ". " + tr("assist.fix.probably", fix=fix_text(colours, fixes[0]))
    return refusal | {"suggestions": list(map(letters_of, fixes))}


def _enter(tracker: Tracker, entry: Entry) -> Answer:
    try:
        tracker.enter(entry)
    except InputError as error:
        refusal = _refusal(error)
        if doubtful_turns := tracker.doubtful_turns(entry, error):
            refusal["error"] += ". " + doubtful_turns.text(tracker.report.entries)
            refusal["suspect_turns"] = doubtful_turns.numbers
        return refusal
    return _state(tracker)


def _state(tracker: Tracker) -> Answer:
    belief, advice = tracker.belief, tracker.advice
    assert belief is not None  # this interface writes no report without a maze
    counts = {"candidates": belief.candidates, "turns": belief.turn_count}
    if advice is None:
        return {"result": belief.result, **counts}
    why = {"reason": advice.reason, "threat": belief.threatened}
    return {"press": advice.press.name, **counts, **why}


def _refusal(error: InputError) -> Answer:
    # The line's number is left out: an answer is always about the line just given.
    text = tr("errors.placed", place=error.part, cause=error.cause) if error.part else error.cause
    return {"error": text, "code": error.key.partition(".")[2]}
