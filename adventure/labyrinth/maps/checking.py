"""`fossoyeur labyrinth check`: everything that is wrong with a map file, or unfair in it."""

from ....common.errors import printable
from ....common.jsontext import json_line
from ....common.language import DEFAULT_LANGUAGE, speaking, tr
from ....common.textfile import source_name
from .fairness import broken_promises
from .files import open_map
from .text_map import MapErrors


def check_map(path: str, *, as_json: bool) -> tuple[bool, list[str]]:
    """Whether the map can be played, and the report. Raises `InputError` if there is no map."""
    try:
        errors, notes = [], list(broken_promises(open_map(path).maze))
    except MapErrors as faults:
        errors, notes = faults.errors, []
    if as_json:
        with speaking(DEFAULT_LANGUAGE):
            problems = [{"line": e.line, "column": e.column, "cause": e.cause} for e in errors]
            values = {"ok": not errors, "problems": problems, "unfair": list(map(tr, notes))}
        return not errors, [json_line(values)]
    if errors:
        return False, list(map(str, errors))
    verdict = "labyrinth_maps.playable" if notes else "labyrinth_maps.fair"
    return True, [tr(verdict, path=printable(source_name(path))), *(f"  - {tr(n)}" for n in notes)]
