"""Either adventure, with its panels. Each game is imported, and so fetched, only when opened."""

import time
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from ....adventure import panels
from ....adventure.panels import Animation, Drawing, Edit, Panels, Slide, SquaredPaper
from ....adventure.paper import LONGEST_NOTE, STEPS_TO_UNDO, Corner, Paper
from ....adventure.story import Attachment, Passage, StoryWithPanels, Tone, exchange, split_row
from ....common.console import LONGEST_LINE
from ....common.errors import printable
from ....drawing.shapes import Point, Shapes
from ..screen import Screen, action
from ..tab import Tab

# Bots may play many turns in a row. What they have done is shown after so many seconds.
_LONGEST_STEP = 0.1


class ToldPassage(NamedTuple):
    text: str
    tone: Tone
    rows: list[tuple[str, str]]  # of a table
    attachment: Attachment | None


class PaperSheet(NamedTuple):
    title: str
    shapes: Shapes
    notes: tuple[tuple[Corner, str], ...]
    middle: Point
    can_undo: bool
    longest_note: int = LONGEST_NOTE


class AdventureView(NamedTuple):
    game: str
    opened_at: str  # the address, by which the page knows whether it has kept the earlier text
    step: int  # changes whenever `told` is new. The page keeps the transcript.
    told: list[ToldPassage]
    has_more: bool  # the page is to ask for it, with `go_on`
    is_closed: bool
    prompt: str
    completions: list[str]
    sheets: list[Drawing | PaperSheet | Animation]
    facts: list[panels.Facts]
    buttons: list[panels.Buttons]
    verbs: tuple[panels.Verb, ...]
    longest_line: int = LONGEST_LINE


class AdventureScreen(Screen):
    def __init__(self, tab: Tab, game: str, story: StoryWithPanels, opened_at: str) -> None:
        super().__init__(tab)
        self._game = game
        self._story = story
        self._opened_at = opened_at
        self._step = 0
        self._told: list[ToldPassage] = []
        self._untold: Iterator[Passage] | None = None
        self._panels = Panels()
        self._earlier_papers: list[Paper] = []
        self._tell(story.opening())

    @property
    def address(self) -> str:
        """It names the autosave, so that each tab reopens its own game."""
        autosave = self._story.autosave
        if autosave is None or not self.tab.profile.store.has(autosave):
            return self._game
        return f"{self._game}={autosave.rpartition('/')[2].removesuffix('.json')}"

    def view(self) -> AdventureView:
        story, (sheets, groups, verbs) = self._story, self._panels
        return AdventureView(
            self._game,
            self._opened_at,
            self._step,
            self._told,
            has_more=self._untold is not None,
            is_closed=story.is_closed,
            prompt=story.prompt.strip(),
            completions=list(dict.fromkeys(story.completions())),
            sheets=[self._sheet_view(sheet) for sheet in sheets],
            facts=[group for group in groups if isinstance(group, panels.Facts)],
            buttons=[_described(group) for group in groups if isinstance(group, panels.Buttons)],
            verbs=verbs,
        )

    @action
    def say(self, line: str) -> None:
        self._tell(exchange(self._story, line[:LONGEST_LINE]))

    @action
    def go_on(self) -> None:
        self._tell(())

    @action
    def lay(self, piece: str, cell: list[int] | None) -> None:
        self._edit(Slide(piece, (cell[0], cell[1]) if cell else None))

    @action
    def try_next_place(self, name: str) -> None:
        for piece in (each for drawing in self._drawings for each in drawing.pieces):
            if piece.name == name:
                self._edit(piece.to_next_place())

    @action
    def tap_cell(self, x: int, y: int, chosen: str) -> None:
        for slide in filter(None, (each.slide_onto((x, y), chosen) for each in self._drawings)):
            self._edit(slide)

    @action
    def draw_line(self, x: int, y: int, end_x: int, end_y: int) -> None:
        self._draw(self._paper.with_line((x, y), (end_x, end_y)))

    @action
    def write_note(self, x: int, y: int, text: str) -> None:
        self._draw(self._paper.with_note((x, y), text))

    @action
    def erase(self, path: list[Point]) -> None:
        paper = self._paper
        for start, end in pairwise([path[0], *path]):
            paper = paper.erased_along(start, end)
        self._draw(paper)

    @action
    def undo_drawing(self) -> None:
        if self._earlier_papers:
            *earlier, paper = self._earlier_papers
            self._edit(paper)
            self._earlier_papers = earlier

    @property
    def _drawings(self) -> list[Drawing]:
        return [sheet for sheet in self._panels.sheets if isinstance(sheet, Drawing)]

    @property
    def _paper(self) -> Paper:
        sheets = self._panels.sheets
        return next((each.paper for each in sheets if isinstance(each, SquaredPaper)), Paper())

    def _draw(self, paper: Paper) -> None:
        if paper != self._paper:
            earlier = [*self._earlier_papers[-STEPS_TO_UNDO:], self._paper]
            self._edit(paper)
            self._earlier_papers = earlier

    def _edit(self, change: Edit) -> None:
        self._tell(self._story.edit(change))

    def _tell(self, passages: Iterable[Passage]) -> None:
        """The passage that took too long waits, so that it is shown with those that follow it."""
        untold, deadline = chain(self._untold or (), passages), time.monotonic() + _LONGEST_STEP
        self._step, self._told, self._untold = self._step + 1, [], None
        for passage in untold:
            if self._told and time.monotonic() > deadline:
                self._untold = chain([passage], untold)
                return
            self._told.append(_told(passage))
        paper = self._paper
        self._panels = Panels() if self._story.is_closed else self._story.panels()
        if self._paper != paper:
            # It may be another game's, into which Undo must not bring this one's marks.
            self._earlier_papers = []

    def _sheet_view(self, sheet: panels.Sheet) -> Drawing | PaperSheet | Animation:
        if not isinstance(sheet, SquaredPaper):
            return sheet
        paper, can_undo = sheet.paper, bool(self._earlier_papers)
        return PaperSheet(sheet.title, paper.shapes(), paper.notes, paper.middle, can_undo)


def open_labyrinth(tab: Tab, query: dict[str, str]) -> Screen:
    from ....adventure.labyrinth.play.story import StartOptions, labyrinth_story

    start = StartOptions(autosave=_autosave_in(query, "labyrinth"))
    story = labyrinth_story(start=start, store=tab.profile.store)
    return AdventureScreen(tab, "labyrinth", story, f"labyrinth={query['labyrinth']}")


def open_dungeon(tab: Tab, query: dict[str, str]) -> Screen:
    from ....adventure.dungeon.play.setup import Presets
    from ....adventure.dungeon.play.story import dungeon_story

    story = dungeon_story(Presets(autosave=_autosave_in(query, "dungeon")), tab.profile.store)
    return AdventureScreen(tab, "dungeon", story, f"dungeon={query['dungeon']}")


def _autosave_in(query: dict[str, str], game: str) -> str:
    return f"{game}/{query[game]}.json"


def _told(passage: Passage) -> ToldPassage:
    lines = [printable(line) for line in passage.text.split("\n")]
    rows = [split_row(line) for line in lines if line] if passage.tone is Tone.TABLE else []
    return ToldPassage("\n".join(lines), passage.tone, rows, passage.attachment)


def _described(group: panels.Buttons) -> panels.Buttons:
    return group._replace(buttons=tuple(b._replace(tip=b.description) for b in group.buttons))
