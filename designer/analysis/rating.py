"""How hard a layout is, and why. Only the hidden maze counts: the player can see the other."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...common.language import tr
from ...rules.bomb import BombPlan
from ...rules.formats import share_codes
from ...rules.grid import PAWN_START
from ...rules.limits import ORIGINAL_RULE_SEED
from ...solver.par import terms_of
from ..layouts import Design
from .maze_measures import maze_measures

# Where each reason changes its words. They are near the quartiles of the mazes that are dealt.
_LONG_WAY = 8
_LITTLE_WAITING, _MUCH_WAITING = 6, 13
_FEW_CHOICES, _MANY_CHOICES = -2.5, 2.5
_RARE_BITS = 17


class Rating(NamedTuple):
    difficulty: int
    par: int
    length: int
    dead_ends: int
    junctions: int
    code: str

    @property
    def summary(self) -> str:
        return tr("design.rating", difficulty=self.difficulty, par=self.par)


class Reason(NamedTuple):
    name: str
    effect: int  # 1 if it makes the layout harder than most, -1 if easier
    value: int | None = None  # steps or turns

    @property
    def text(self) -> str:
        return tr(f"design.reason.{self.name}", count=self.value)


def ratings(designs: Sequence[Design], rule_seed: int = ORIGINAL_RULE_SEED) -> Iterator[Rating]:
    """For layouts that have passed `check`."""
    mazes, settings = maze_measures(), BombPlan((), rule_seed=rule_seed)
    own = mazes.trees([design.own for design in designs])
    hidden = mazes.trees([design.hidden for design in designs])
    measures = (mazes.difficulty, mazes.par, mazes.length, mazes.dead_ends, mazes.junctions)
    rows = np.column_stack([measure[hidden] for measure in measures]).tolist()
    numbers = np.column_stack([mazes.numbers[own], mazes.numbers[hidden]]).tolist()
    for row, pair in zip(rows, numbers, strict=True):
        yield Rating(*row, code=share_codes.encode_numbered(pair, settings))


def rating_of(design: Design) -> Rating:
    return next(ratings([design]))


def reasons(designs: Sequence[Design]) -> Iterator[tuple[Reason, ...]]:
    """For each layout, what its par follows from."""
    trees = maze_measures().trees([design.hidden for design in designs])
    terms = terms_of(trees)
    columns = (terms.distance, terms.drifting_turns, terms.early_choice, terms.rarity)
    doors = maze_measures().exits[trees, PAWN_START]
    for row in zip(*(column.tolist() for column in (*columns, doors)), strict=True):
        yield tuple(_reasons(*row))


def _reasons(
    length: int, sighted_turns: float, early_choice: float, rarity: float, doors: int
) -> Iterator[Reason]:
    yield Reason("way", int(length >= _LONG_WAY), length)
    waiting = _effect(round(sighted_turns), _LITTLE_WAITING, _MUCH_WAITING)
    if waiting > 0:
        yield Reason("cornered_pawn" if doors == 1 else "narrow", 1, round(sighted_turns))
    else:
        yield Reason("roomy" if waiting else "sighted", waiting, round(sighted_turns))
    if choice := _effect(early_choice, _FEW_CHOICES, _MANY_CHOICES):
        yield Reason("many_choices" if choice > 0 else "few_choices", choice)
    if rarity >= _RARE_BITS:
        yield Reason("rare", 1)


def _effect(value: float, easy: float, hard: float) -> int:
    return (value >= hard) - (value <= easy)


def rating_record(design: Design, rating: Rating) -> dict[str, Any]:
    return {"own": design.own, "hidden": design.hidden, **rating._asdict()}
