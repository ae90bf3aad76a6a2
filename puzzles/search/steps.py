"""Putting a step into words."""

from collections.abc import Iterable
from typing import Any

from ...common.language import tr
from ...rules.grid import Cell, edge_name
from ..model import Step
from ..reasoning.masks import cell_mask
from ..reasoning.phrases import all_of, one_of

_OWN = "own_"


def say(key: str, **places: Any) -> str:
    """A sentence whose values are cells, lists of possible cells, `edges`, or a `count`."""
    return tr(key, **{name: _in_words(name, value) for name, value in places.items()})


def step(key: str, **places: Any) -> Step:
    """The step with that sentence, which lights up every place that it names.

    The key's third part is the technique. A value named `own_…` is on the own grid.
    """
    hidden: list[Cell] = []
    own: list[Cell] = []
    for name, value in places.items():
        if name not in ("count", "edges"):
            (own if name.startswith(_OWN) else hidden).extend(_cells(value))
    return Step(
        key.split(".")[2],
        say(key, **places),
        edges=tuple(places.get("edges", ())),
        cells=tuple(dict.fromkeys(hidden)),
        own_cells=tuple(dict.fromkeys(own)),
    )


def _cells(value: Cell | Iterable[Cell]) -> Iterable[Cell]:
    return (value,) if isinstance(value, int) else value


def _in_words(name: str, value: Any) -> str | int:
    if name == "count":
        return value
    if name == "edges":
        return all_of([edge_name(edge) for edge in value])
    return one_of(cell_mask(_cells(value)))
