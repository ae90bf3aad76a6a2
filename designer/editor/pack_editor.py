"""A pack being edited, with its locks, its history and its file. It knows nothing of screens."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ...common.errors import InputError
from ...common.language import current_language
from ...common.textfile import read_text
from ...rules.chance import Chance
from ...rules.generator import deal_layout
from ...rules.grid import Edge
from ...rules.limits import LAYOUT_FILE_MEGABYTES, MOST_EDITED
from ..analysis.checking import Findings, check
from ..choices import STYLES
from ..files.pack_files import is_bundled, read_file, save_text
from ..files.pack_writing import pack_text
from ..layouts import GRIDS, OWN, Design, Entry, Pack
from ..squares import wall_votes, with_edge
from .puzzle_edits import fitted, is_fitted, replayed

Lock = tuple[str, Edge]  # a grid, and an edge of it that regenerating leaves as it is

_STEPS_KEPT = 1000


class EditorState(NamedTuple):
    """All that undo restores."""

    pack: Pack
    place: int = 0
    locks: frozenset[tuple[int, str, Edge]] = frozenset()  # each with its layout's place


class PackEditor:
    def __init__(self, state: EditorState, path: Path | None = None, *, saved: bool = True) -> None:
        self.state = state
        self.path = path
        self.remarks: Sequence[InputError] = ()
        self._saved = state.pack if saved else None
        self._undone: list[EditorState] = []
        self._done: list[EditorState] = []
        self._typing_in: tuple[int | None, str] | None = None
        self._style = "drawing"
        self._replaceable: bytes | None = None  # the file's text, if saving loses nothing of it
        self._checked: tuple[object, Findings] | None = None

    @staticmethod
    def new(chance: Chance) -> "PackEditor":
        return PackEditor(EditorState(Pack([Design.of(deal_layout(chance))])))

    @staticmethod
    def opened(path: Path) -> "PackEditor":
        """Raises `InputError`."""
        reading = read_file(path)
        _require_room(len(reading.pack), path)
        editor = PackEditor(
            EditorState(reading.pack), None if is_bundled(path) else path.absolute()
        )
        editor.remarks = reading.remarks
        if editor.path:
            text = read_text(path, megabytes=LAYOUT_FILE_MEGABYTES, warn=lambda told_already: None)
            if f"{OWN}: {reading.pack[0].own}" in text:
                editor._style = "letters"
            for style in (each for each in STYLES if pack_text(reading.pack, each) == text):
                editor._style, editor._replaceable = style, text.encode()
        return editor

    @staticmethod
    def opened_or_new(path: Path, chance: Chance) -> "PackEditor":
        if os.path.exists(path) or is_bundled(path):
            return PackEditor.opened(path)
        return PackEditor(PackEditor.new(chance).state, path.absolute(), saved=False)

    @property
    def pack(self) -> Pack:
        return self.state.pack

    @property
    def design(self) -> Design:
        return _ready_to_edit(self.pack[self.state.place])

    @property
    def entry(self) -> Entry:
        """The bomb or the puzzle that the current layout is part of."""
        return self.pack.entry_with(self.state.place + 1)

    @property
    def locks(self) -> frozenset[Lock]:
        state = self.state
        return frozenset((grid, edge) for place, grid, edge in state.locks if place == state.place)

    @property
    def findings(self) -> Findings:
        """The fixes spare what is locked, and the wall that was clicked last."""
        if self._checked is None or self._checked[0] is not self.state:
            sparing = {*self.locks, *self._last_moved_walls()}
            self._checked = self.state, check(self.design, sparing=sparing)
        return self._checked[1]

    @property
    def is_saved(self) -> bool:
        return self.pack == self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._travel(self._done, self._undone)

    def redo(self) -> None:
        self._travel(self._undone, self._done)

    def toggle_wall(self, grid: str, edge: Edge) -> None:
        squares = self.design.squares(grid)
        is_wall = wall_votes(squares)[edge] == 2
        self._revise(**{grid: with_edge(squares, edge, wall=not is_wall)})

    def toggle_lock(self, grid: str, edge: Edge) -> None:
        state = self.state
        self._step(state._replace(locks=state.locks ^ {(state.place, grid, edge)}))

    def unlock(self, grid: str) -> None:
        state = self.state
        kept = (lock for lock in state.locks if lock[:2] != (state.place, grid))
        self._step(state._replace(locks=frozenset(kept)))

    def fix(self) -> None:
        fixed = self.findings.fixed
        self._revise(own=fixed.own, hidden=fixed.hidden)

    def put(self, design: Design) -> None:
        """In place of the current layout."""
        if design != self.design:
            self._step(self._holding(design))

    def set_limit(self, limit: int) -> None:
        """A proof has found it. That is no step of the designer's, so undo passes over it."""
        design = self.pack[self.state.place]
        if design.puzzle and design.puzzle.limit != limit and not self.is_saved:
            self.state = self._holding(replace(design, puzzle=design.puzzle._replace(limit=limit)))

    def write(self, field: str, text: str, *, of_pack: bool = False) -> None:
        """Set a text such as the title, or its translation if it has one in this language."""
        described = self.pack if of_pack else self.design
        name, translations = f"{field}.{current_language()}", dict(described.translations)
        if name in translations:
            changed = tuple((translations | {name: text}).items())
            self._adjust(field, replace(described, translations=changed))
        else:
            self._adjust(field, replace(described, **{field: text}))

    def set(self, name: str, value: object, *, of_pack: bool = False) -> None:
        """Change one of the `Settings`. Raises `InputError` for a value that it cannot have."""
        described = self.pack if of_pack else self.design
        settings = replace(described.settings, **{name: value})
        self._adjust(name, replace(described, settings=settings))

    def _adjust(self, field: str, changed: Design | Pack) -> None:
        """A run of changes to one field, such as typing, is undone as a whole."""
        if isinstance(changed, Pack):
            target, state = (None, field), self.state._replace(pack=changed)
        else:
            target, state = (self.state.place, field), self._holding(changed)
        if self._typing_in == target:
            self.state = self._done.pop()
        self._step(state)
        self._typing_in = target

    def turn_to(self, place: int) -> None:
        self.state, self._typing_in = self.state._replace(place=place % len(self.pack)), None

    def insert(self, design: Design) -> None:
        """After the current layout. Raises `InputError` if the pack is full."""
        _require_room(len(self.pack) + 1, self.path)
        order: list[int | Design] = list(range(len(self.pack)))
        order.insert(self.state.place + 1, _in_chapter_of(design, self.design))
        self._rearrange(order, self.state.place + 1)

    def delete(self) -> None:
        """A pack's last layout stays."""
        order = [place for place in range(len(self.pack)) if place != self.state.place]
        if order:
            self._rearrange(order, min(self.state.place, len(order) - 1))

    def move(self, step: int) -> None:
        """Change places with the layout above, or the one below."""
        moved = self._kept_together(self.state.place)
        beside = moved.stop if step > 0 else moved.start - 1
        if not 0 <= beside < len(self.pack):
            return
        upper, lower = sorted((moved, self._kept_together(beside)), key=min)
        order = [*range(upper.start), *lower, *upper, *range(lower.stop, len(self.pack))]
        self._rearrange(order, order.index(self.state.place))

    def _kept_together(self, place: int) -> range:
        """A bomb that its first layout defines would fall apart if its layouts moved alone."""
        entry = self.pack.entry_with(place + 1)
        if entry.designs[0].settings.modules:
            return range(entry.layouts.start - 1, entry.layouts.stop - 1)
        return range(place, place + 1)

    def save(self, path: Path) -> Path | None:
        """Returns where the file's former text is kept, if need be. Raises `InputError`."""
        text = pack_text(self.pack, self._style)
        copy = save_text(path, text, may_replace=self._replaceable)
        self.path, self._saved = path.absolute(), self.pack
        self._replaceable = text.encode(errors="replace")
        return copy

    def _revise(self, **mazes: str) -> None:
        self._step(self._holding(replayed(replace(self.design, **mazes))))

    def _holding(self, design: Design) -> EditorState:
        layouts = list(self.pack)
        layouts[self.state.place] = design
        return self.state._replace(pack=replace(self.pack, layouts=layouts))

    def _rearrange(self, order: Sequence[int | Design], place: int) -> None:
        """`order` holds the former place of each layout, or a new layout."""
        layouts = [self.pack[each] if isinstance(each, int) else each for each in order]
        moved = {former: new for new, former in enumerate(order)}
        locks = ((moved[at], grid, edge) for at, grid, edge in self.state.locks if at in moved)
        self._step(EditorState(replace(self.pack, layouts=layouts), place, frozenset(locks)))

    def _step(self, state: EditorState) -> None:
        self._done = [*self._done[1 - _STEPS_KEPT :], self.state]
        self._undone = []
        self.state, self._typing_in = state, None

    def _travel(self, source: list[EditorState], destination: list[EditorState]) -> None:
        if source:
            destination.append(self.state)
            self.state, self._typing_in = source.pop(), None

    def _last_moved_walls(self) -> list[Lock]:
        if not self._done or self._done[-1].place != self.state.place:
            return []
        before = self._done[-1].pack[self.state.place]
        moved = []
        for grid in GRIDS:
            was, votes = wall_votes(before.squares(grid)), wall_votes(self.design.squares(grid))
            moved += [(grid, edge) for edge in votes if votes[edge] != was[edge]]
        return moved


@lru_cache(maxsize=64)
def _ready_to_edit(design: Design) -> Design:
    return design if is_fitted(design) else fitted(design)


def _in_chapter_of(design: Design, other: Design) -> Design:
    own = (each for each in design.translations if not each[0].startswith("chapter."))
    its = (each for each in other.translations if each[0].startswith("chapter."))
    return replace(design, chapter=other.chapter, translations=tuple(sorted((*own, *its))))


def _require_room(layouts: int, path: Path | None) -> None:
    if layouts > MOST_EDITED:
        error = InputError("design.error.too_many_to_edit", limit=MOST_EDITED, found=layouts)
        raise error.at(source=path and str(path))
