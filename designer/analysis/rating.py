"""How hard a layout is, and why. Only the hidden maze counts: the player can see the other."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ...common.language import tr
from ...drawing.words import opponent_name
from ...rules.formats import share_codes
from ...rules.grid import PAWN_START
from ...rules.limits import DEFAULT_OPPONENT
from ...solver.par import pars, terms_of
from ..layouts import Design, Entry, Pack
from .maze_measures import maze_measures

# Where each reason changes its words. They are near the quartiles of the mazes that are dealt.
_LONG_WAY = 8
_LITTLE_WAITING, _MUCH_WAITING = 6, 13
_FEW_CHOICES, _MANY_CHOICES = -2.5, 2.5
_RARE_BITS = 17

# Eight games in ten take between these multiples of par. From `benchmarks/workshop_spread.py`.
_SPREADS = {
    "classic": (0.5, 1.36),
    "wanderer": (0.48, 1.62),
    "stalker": (0.47, 1.69),
    "hunter": (0.46, 1.56),
    "warden": (0.32, 1.42),
    "mirror": (0.56, 1.58),
}


class Rating(NamedTuple):
    difficulty: int  # the same against every opponent
    par: int
    length: int
    dead_ends: int
    junctions: int
    code: str  # of the bomb that the layout is part of
    opponent: str

    @property
    def summary(self) -> str:
        return tr("design.rating", difficulty=self.difficulty, par=self.par)

    @property
    def spread(self) -> tuple[int, int]:
        low, high = _SPREADS[self.opponent]
        return round(self.par * low), round(self.par * high)

    @property
    def spread_text(self) -> str:
        low, high = self.spread
        return tr("design.spread", opponent=opponent_name(self.opponent), low=low, high=high)


class Reason(NamedTuple):
    name: str
    effect: int  # 1 if it makes the layout harder than most, -1 if easier
    value: int | None = None  # steps or turns

    @property
    def text(self) -> str:
        return tr(f"design.reason.{self.name}", count=self.value)


def ratings(bombs: Sequence[Entry]) -> Iterator[Rating]:
    """One for each layout of these bombs, which must have passed `check`."""
    mazes, designs = maze_measures(), [design for bomb in bombs for design in bomb.designs]
    own = mazes.trees([design.own for design in designs])
    hidden = mazes.trees([design.hidden for design in designs])
    measures = (mazes.difficulty, mazes.par, mazes.length, mazes.dead_ends, mazes.junctions)
    rows = iter(np.column_stack([measure[hidden] for measure in measures]).tolist())
    numbers = np.column_stack([mazes.numbers[own], mazes.numbers[hidden]]).ravel().tolist()
    pars_against = cache(lambda opponent: pars(hidden, opponent).round().astype(int).tolist())
    plan_of = cache(lambda settings, modules: settings.plan((), modules))
    start = 0
    for bomb in bombs:
        end, plan = start + len(bomb.designs), plan_of(bomb.settings, len(bomb.designs))
        code = share_codes.encode_numbered(numbers[2 * start : 2 * end], plan)
        for place in range(start, end):
            difficulty, par, *shape = next(rows)
            if plan.opponent != DEFAULT_OPPONENT:
                par = pars_against(plan.opponent)[place]
            yield Rating(difficulty, par, *shape, code=code, opponent=plan.opponent)
        start = end


def rating_of(design: Design) -> Rating:
    """As a bomb of its own."""
    return next(ratings(Pack([design]).entries))


def pars_of(designs: Sequence[Design], opponent: str) -> list[float]:
    return pars(maze_measures().trees([design.hidden for design in designs]), opponent).tolist()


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
    record = {"own": design.own, "hidden": design.hidden, **rating._asdict()}
    del record["opponent"]
    return record
