"""A layout as its designer wrote it, faults and all; a pack of them; and what a pack plays as."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from numbers import Integral
from typing import Any, NamedTuple

from ..common.errors import InputError, located, not_a_choice, one_line, printable
from ..common.language import current_language, tr
from ..puzzles import codes as puzzle_codes
from ..puzzles.model import Kind, Piece, Puzzle
from ..rules import limits
from ..rules.bomb import BombPlan
from ..rules.formats import share_codes
from ..rules.generator import check_playable
from ..rules.grid import EDGES, Cell, Edge
from ..rules.maze import Layout, Maze
from ..rules.turns import Observation, Positions
from .squares import Squares, clean_squares

OWN, HIDDEN = GRIDS = ("own", "hidden")

SETTING_RANGES = {
    "strikes": limits.STRIKES,
    "turns": limits.TURN_LIMITS,
    "rule_seed": limits.RULE_SEEDS,
    "modules": limits.MODULES,
}
MOST_MINUTES = limits.SECONDS[-1] // 60

# Each text in another language, under a name such as `title.fr`, in the order of the names.
Translations = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Settings:
    """What a pack or a layout says of its bomb. None leaves it to the pack, or to the default."""

    opponent: str | None = None
    minutes: float | None = None  # on the clock of the whole bomb; 0 for no clock
    strikes: int | None = None
    turns: int | None = None
    rule_seed: int | None = None
    modules: int | None = None
    reward: str | None = None
    variant: str | None = None
    colours_only: bool | None = None  # a puzzle shows the own grid without its walls

    def __post_init__(self) -> None:
        """Raises `InputError` for a value that a share code cannot hold."""
        for name, allowed in SETTING_RANGES.items():
            if (value := getattr(self, name)) is not None:
                require_whole(name, value, allowed)
        for name, choices in (("opponent", limits.OPPONENTS), ("variant", limits.VARIANTS)):
            if (value := getattr(self, name)) not in (None, *choices):
                raise not_a_choice(str(value), filter(None, choices)).at(part=name)
        if self.minutes is not None:
            is_number = type(self.minutes) in (int, float)
            if not (is_number and 0 <= self.minutes * 60 <= limits.SECONDS[-1]):
                raise InputError("design.error.minutes", most=MOST_MINUTES).at(part="minutes")
            object.__setattr__(self, "minutes", round(self.minutes * 60) / 60)
        if self.reward is not None:
            object.__setattr__(self, "reward", printable(" ".join(str(self.reward).splitlines())))
            if len(self.reward) > limits.LONGEST_REWARD:
                error = InputError("design.error.long_reward", limit=limits.LONGEST_REWARD)
                raise error.at(part="reward")

    @cached_property
    def given(self) -> dict[str, Any]:
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        return {name: value for name, value in values.items() if value is not None}

    def over(self, others: "Settings") -> "Settings":
        return replace(others, **self.given) if self.given else others

    def plan(self, layouts: tuple[Layout, ...], modules: int | None = None) -> BombPlan:
        """The player's own preferences play no part, so that a design has one code everywhere.

        Work in bulk may leave the layouts out, and give their count as `modules`.
        """
        given = self.given
        return BombPlan(
            layouts,
            round(60 * given.get("minutes", limits.DEFAULT_MINUTES * (modules or len(layouts)))),
            given.get("strikes", limits.DEFAULT_STRIKES),
            given.get("opponent", limits.DEFAULT_OPPONENT),
            given.get("rule_seed", limits.ORIGINAL_RULE_SEED),
            given.get("turns", 0),
            given.get("reward", "").strip(),
            given.get("variant", ""),
        )

    @staticmethod
    def of(plan: BombPlan) -> "Settings":
        """The fewest settings that give this plan."""

        def stated(plan: BombPlan) -> dict[str, Any]:
            return {
                "opponent": plan.opponent,
                "minutes": plan.seconds / 60,
                "strikes": plan.strike_limit,
                "turns": plan.turn_limit,
                "rule_seed": plan.rule_seed,
                "reward": plan.reward,
                "variant": plan.variant,
            }

        usual = stated(NO_SETTINGS.plan(plan.layouts))
        unusual = {name: value for name, value in stated(plan).items() if value != usual[name]}
        return Settings(**unusual, modules=len(plan.layouts) if plan.layouts[1:] else None)


def require_whole(name: str, value: object, allowed: range) -> None:
    if not isinstance(value, Integral) or int(value) not in allowed:
        raise InputError("errors.json.not_in_range", low=allowed[0], high=allowed[-1]).at(part=name)


NO_SETTINGS = Settings()


class PuzzleSetup(NamedTuple):
    """What makes a layout a puzzle. The walls under the fog are no part of the puzzle."""

    kind: Kind
    fog: frozenset[Edge] = frozenset()
    start: Positions = Positions()
    turns: tuple[Observation, ...] = ()
    ask: Piece | Edge | None = None
    graves: frozenset[Cell] = frozenset()
    limit: int | None = None  # the fewest presses that win, once that is known


class Lines(NamedTuple):
    """Where each maze begins in its file."""

    own: int | None = None
    hidden: int | None = None


@dataclass(frozen=True, slots=True)
class Design:
    """Each maze is sixteen colour letters, which need not agree with each other."""

    own: Squares
    hidden: Squares
    title: str = ""
    author: str = ""
    note: str = ""
    settings: Settings = field(default=NO_SETTINGS, kw_only=True)
    puzzle: PuzzleSetup | None = field(default=None, kw_only=True)
    chapter: str = field(default="", kw_only=True)
    translations: Translations = field(default=(), kw_only=True)
    lines: Lines = field(default=Lines(), compare=False, repr=False, kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, OWN, clean_squares(self.own))
        object.__setattr__(self, HIDDEN, clean_squares(self.hidden))

    @staticmethod
    def of(layout: Layout) -> "Design":
        return Design(layout.own.letters, layout.hidden.letters)

    def squares(self, grid: str) -> Squares:
        return self.own if grid == OWN else self.hidden

    def playable(self) -> Layout:
        """Raises `InputError` at the first fault."""
        mazes = []
        for grid, line in zip(GRIDS, self.lines, strict=True):
            with located(line=line, part=grid):
                mazes.append(Maze.parse(self.squares(grid)))
                if not mazes[-1].is_perfect:
                    raise InputError("errors.maze.imperfect")
        layout = Layout(*mazes)
        if self.puzzle is None:
            with located(line=self.lines.hidden):
                check_playable(layout)
        return layout

    def as_puzzle(self, setup: PuzzleSetup) -> Puzzle:
        """What the player is shown. Raises `InputError` if a maze has a fault."""
        layout, shown = self.playable(), frozenset(EDGES) - setup.fog
        walls, passages = shown - layout.hidden.passages, shown & layout.hidden.passages
        kind, _, start, turns, ask, graves, limit = setup
        return Puzzle(kind, layout.own, start, walls, passages, turns, ask, limit, graves)

    def text(self, name: str) -> str:
        """The title, note or chapter, in the current language if it has been translated."""
        return _translated(self, name)

    def name(self, number: int) -> str:
        """What a list calls it, given its place from 1."""
        title = one_line(self.text("title"))
        untitled = "design.puzzle" if self.puzzle else "design.layout"
        return f"{number}. {title}" if title else tr(untitled, number=number)


@dataclass(frozen=True)
class Entry:
    """One thing to play: a puzzle, or a bomb with a layout for each of its modules."""

    number: int  # its place among the pack's entries, from 1
    layouts: range  # the places of its layouts in the pack, from 1
    designs: tuple[Design, ...]
    settings: Settings  # those of its layouts, over those of the pack

    @property
    def kind(self) -> Kind | None:
        """None for a bomb."""
        return self.designs[0].puzzle and self.designs[0].puzzle.kind

    @property
    def name(self) -> str:
        if self.designs[1:] and not self.title:
            return tr("design.bomb", number=self.number)
        return self.designs[0].name(self.number)

    @property
    def title(self) -> str:
        return self.designs[0].text("title")

    @property
    def author(self) -> str:
        return self.designs[0].author

    @property
    def note(self) -> str:
        return self.designs[0].text("note")

    @property
    def chapter(self) -> str:
        return self.designs[0].text("chapter")

    @property
    def plan(self) -> BombPlan:
        """Of a bomb. Raises `InputError` if it has a fault."""
        return self.settings.plan(tuple(design.playable() for design in self.designs))

    @cached_property
    def playable(self) -> BombPlan | Puzzle:
        """Raises `InputError` if it has a fault."""
        first = self.designs[0]
        if first.puzzle is None:
            return self.plan
        from ..puzzles.kinds import with_limit

        with located(line=first.lines.own):
            return with_limit(first.as_puzzle(first.puzzle))

    @cached_property
    def code(self) -> str:
        """Raises `InputError` if it has a fault."""
        if isinstance(self.playable, BombPlan):
            return share_codes.encode(self.playable)
        return puzzle_codes.encode(self.playable)


@dataclass(frozen=True)
class Pack:
    layouts: Sequence[Design]
    title: str = ""
    author: str = ""
    note: str = ""
    settings: Settings = field(default=NO_SETTINGS, kw_only=True)
    translations: Translations = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, "layouts", tuple(self.layouts))

    def __len__(self) -> int:
        return len(self.layouts)

    def __iter__(self) -> Iterator[Design]:
        return iter(self.layouts)

    def __getitem__(self, index: int) -> Design:
        return self.layouts[index]

    def text(self, name: str) -> str:
        """The title or note, in the current language if it has been translated."""
        return _translated(self, name)

    def numbered(self, number: int) -> Design:
        """The layout at that place, from 1. Raises `InputError` past the end."""
        if not 1 <= number <= len(self):
            raise InputError("design.error.no_such_layout", number=number, last=len(self))
        return self[number - 1]

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        entries, start = [], 0
        while start < len(self):
            designs = self._together_from(start)
            settings = self.settings
            for design in reversed(designs):
                settings = design.settings.over(settings)
            places = range(start + 1, start + 1 + len(designs))
            entries.append(Entry(len(entries) + 1, places, designs, settings))
            start += len(designs)
        return tuple(entries)

    def entry_with(self, number: int) -> Entry:
        """The entry that holds that layout, from 1. Raises `InputError` past the end."""
        self.numbered(number)
        return next(entry for entry in self.entries if number in entry.layouts)

    def with_settings(self, settings: Settings) -> "Pack":
        """These settings hold for every layout, whatever it said itself."""
        if not settings.given:
            return self
        unset = dict.fromkeys(settings.given)
        layouts = [replace(each, settings=replace(each.settings, **unset)) for each in self]
        return replace(self, layouts=layouts, settings=settings.over(self.settings))

    def _together_from(self, start: int) -> tuple[Design, ...]:
        """A bomb ends early at a puzzle, a new chapter, or a layout that sets `modules` itself."""
        first = self[start]
        modules = 1 if first.puzzle else first.settings.modules or self.settings.modules or 1
        designs = [first]
        for design in self.layouts[start + 1 : start + modules]:
            if design.puzzle or design.settings.modules or design.chapter != first.chapter:
                break
            designs.append(design)
        return tuple(designs)


def _translated(described: Design | Pack, name: str) -> str:
    untranslated: str = getattr(described, name)
    return dict(described.translations).get(f"{name}.{current_language()}", untranslated)
