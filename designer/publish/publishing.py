"""Writing pictures, sheets, animations and books. Nothing with a problem is written."""

import io
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any
from unicodedata import normalize

from ...common.collector import collector_paused
from ...common.disk import write_atomically
from ...common.errors import InputError, shortened
from ...common.language import tr
from ...common.site_address import site_address
from ...drawing.formats import PICTURE_FORMATS, picture_file
from ...drawing.shapes import Picture
from ...manual.edition import Edition
from ...puzzles import codes
from ...puzzles.deduce.adapting import puzzle_on
from ...puzzles.model import GRADES, Puzzle, Solution
from ...rules import limits
from ...rules.maze import Layout
from ...rules.rounds import Round
from ...rules.rule_seeds import WallTable
from .. import descriptions
from ..analysis.checking import require_sound
from ..files.links import code_link
from ..layouts import Design, Entry, Pack
from .cards import BombCard, Card, CardPainter
from .lettering import Column, missing_glyphs
from .pictures import layout_picture, with_qr_code

SHEET_FORMATS = (".pdf", *PICTURE_FORMATS)

_PIXELS_A_UNIT = 96
_DOTS_AN_INCH = 300
_PIXELS_A_MM = _DOTS_AN_INCH / 25.4
_HALF_PAGES_MM = {"a4": (210, 148.5), "letter": (215.9, 139.7)}
_MARGIN_MM = 10
_LONGEST_TITLE, _LONGEST_NOTE = 200, 1000
_MOST_GLYPHS_NAMED = 20
# The top grade takes the longest to explain, in time and in pages, so it must be asked for.
_RISING_GRADES = GRADES[:-1]

# Passes items on, perhaps showing how far it has got.
Tracker = Callable[[Sequence[Any]], Iterable[Any]]


class Publisher:
    """Every method raises `InputError`. `warn` is told of characters that the fonts lack."""

    def __init__(
        self,
        warn: Callable[[InputError], object],
        *,
        paper: str = "a4",
        ink_saver: bool = False,
        grade: int | None = None,
        site: str | None = None,
    ) -> None:
        """`grade` is that of the puzzles made from bombs. Without it, they rise through a pack.

        QR codes lead to `site`, or else to the environment's. With neither, there are none.
        """
        self._site = site or site_address()
        self._warn = warn
        self._grade = grade
        self._paper = paper
        self._ink_saver = ink_saver
        self._missing: dict[str, None] = {}

    def picture(self, pack: Pack, number: int, path: Path, view: str) -> None:
        require_format(path, *PICTURE_FORMATS)
        entry = pack.entry_with(number)
        require_sound(entry.designs)
        module = entry.layouts.index(number)
        design = entry.designs[module]
        if entry.kind:
            summary = descriptions.grade_text(*descriptions.solved(entry))
        else:
            from ..analysis.rating import ratings

            summary = list(ratings([entry]))[module].summary
        headline = self._printed(_joined(design.text("title"), design.author))
        picture = layout_picture(design, view, _table(entry), headline, entry.code, summary)
        if link := self._link(entry.code):
            picture = with_qr_code(picture, link)
        save_shapes(picture, self._printed(design.text("title")) or tr("game.title"), path)
        self._name_missing_glyphs(path)

    def sheet(self, pack: Pack, number: int, path: Path) -> Path:
        """One puzzle on half a page. Returns the path of its answer, which is a file of its own."""
        require_format(path, *SHEET_FORMATS)
        entry = pack.entry_with(number)
        require_sound(entry.designs)
        card = self._card(pack, number, set())
        card = card._replace(name=card.name.removeprefix(f"{entry.number}. "))
        width, height = _HALF_PAGES_MM[self._paper]
        painter = CardPainter(Edition(_table(entry), self._ink_saver), width - 2 * _MARGIN_MM)
        answer_path = path.with_stem(f"{path.stem}-{tr('sheet.answer_stem')}")
        pieces = {
            path: [painter.puzzle(card, with_rules=True)],
            answer_path: painter.answer(card, with_reward=True),
        }
        for its_path, pictures in pieces.items():
            _save_page(_on_page(pictures, width, height), card.name, its_path)
        self._name_missing_glyphs(path)
        return answer_path

    def gif(self, round_: Round, title: str, path: Path, table: WallTable) -> None:
        from .animation import game_gif

        require_format(path, ".gif")
        if len(round_.turns) > limits.MOST_ANIMATED_TURNS:
            raise InputError("design.error.long_game", limit=limits.MOST_ANIMATED_TURNS)
        write_atomically(path, game_gif(round_, self._printed(title), table), make_folder=False)
        self._name_missing_glyphs(path)

    @collector_paused()
    def book(self, pack: Pack, path: Path, track: Tracker = iter) -> None:
        from .book import Cover, build_book

        require_format(path, ".pdf")
        require_few(len(pack))
        require_sound(pack)
        cover = Cover(
            self._printed(pack.text("title"), in_book=True) or tr("sheet.book.untitled"),
            self._printed(pack.author, in_book=True),
            self._printed(pack.text("note"), _LONGEST_NOTE, in_book=True),
        )
        met: set[object] = set()
        if self._grade or not any(entry.kind for entry in pack.entries):
            listed = [self._bomb_card(entry) for entry in pack.entries if not entry.kind]
            cards = [self._card(pack, number, met) for number in track(range(1, len(pack) + 1))]
        else:
            # The pack has puzzles of its own, so none is made from its bombs.
            listed = []
            cards = [
                self._card(pack, entry.layouts[0], met) if entry.kind else self._bomb_card(entry)
                for entry in track(pack.entries)
            ]
        edition = Edition(_table(pack.entries[0]), self._ink_saver)
        book = build_book(cover, listed, cards, edition, self._paper)
        write_atomically(path, book, make_folder=False)
        self._name_missing_glyphs(path)

    def _bomb_card(self, bomb: Entry) -> BombCard:
        name, about = self._printed(bomb.name), self._about(bomb.designs[0])
        chapter = self._printed(bomb.chapter, in_book=True)
        return BombCard(name, bomb.plan, bomb.code, about, chapter, self._link(bomb.code))

    def _card(self, pack: Pack, number: int, met: set[object]) -> Card:
        """A puzzle's own, or for a bomb's layout a deduction that is set in its hidden maze."""
        entry, design = pack.entry_with(number), pack.numbered(number)
        if entry.kind:
            puzzle, solution = descriptions.solved(entry)
        else:
            rising = _RISING_GRADES[(2 * number - 1) * len(_RISING_GRADES) // (2 * len(pack))]
            puzzle, solution = _unlike(met, design.playable(), self._grade or rising)
        return Card(
            self._printed(_layout_name(entry, number)),
            puzzle,
            solution,
            self._about(design),
            self._printed(entry.chapter, in_book=True),
            bool(entry.settings.colours_only),
            self._printed(entry.settings.reward or "") if entry.kind else "",
            self._link(entry.code if entry.kind else codes.encode(puzzle)),
        )

    def _link(self, code: str) -> str:
        return code_link(self._site, code) if self._site else ""

    def _about(self, design: Design) -> str:
        return self._printed(_joined(design.author, design.text("note")), _LONGEST_NOTE)

    def _printed(self, text: str, longest: int = _LONGEST_TITLE, *, in_book: bool = False) -> str:
        """A designer's words as one line. No font has the narrow space that French likes."""
        line = normalize("NFC", shortened(text, longest)).replace("\u202f", "\xa0")
        self._missing |= dict.fromkeys(missing_glyphs(line, in_book=in_book))
        return line

    def _name_missing_glyphs(self, path: Path) -> None:
        missing, self._missing = list(self._missing), {}
        # An SVG file is shown in its reader's fonts.
        if missing and path.suffix.lower() != ".svg":
            characters = shortened(" ".join(missing), 2 * _MOST_GLYPHS_NAMED)
            warning = InputError("design.error.glyphs", characters=characters)
            self._warn(warning.at(source=str(path)))


def _layout_name(entry: Entry, number: int) -> str:
    """It has the number of its bomb or puzzle, as in the game's own list."""
    module = entry.layouts.index(number)
    if len(entry.designs) == 1:
        return entry.name
    title = entry.designs[module].text("title") if module else ""
    return _joined(tr("sheet.module", name=entry.name, number=module + 1), title)


def _unlike(met: set[object], layout: Layout, grade: int) -> tuple[Puzzle, Solution]:
    """One idea fits many mazes, so a repeat, even a mirrored one, is drawn again. Adds to `met`."""

    def idea(puzzle: Puzzle, solution: Solution) -> object:
        slides = tuple(turn.press.steps for turn in puzzle.turns)
        return slides, tuple(step.technique for step in solution.steps)

    grades = [each for each in (grade, grade, grade, grade + 1, grade - 1) if each in GRADES]
    drawn = (puzzle_on(layout, each, seed) for seed, each in enumerate(grades))
    fresh = (each for each in drawn if idea(*each) not in met)
    found = next(fresh, None) or puzzle_on(layout, grade)
    met.add(idea(*found))
    return found


def _joined(*texts: str) -> str:
    return " · ".join(filter(None, texts))


def _table(entry: Entry) -> WallTable:
    return WallTable(entry.settings.given.get("rule_seed", limits.ORIGINAL_RULE_SEED))


def _on_page(pictures: Iterable[Picture], width: float, height: float) -> Picture:
    """One under another, within the margins. They shrink if they must."""
    pictures = list(pictures)
    scale = min(1, (height - 2 * _MARGIN_MM) / sum(each.height for each in pictures))
    page = Column(0, width, _MARGIN_MM)
    for picture in pictures:
        page.draw(picture, scale, (width - picture.width * scale) / 2)
    return page.picture()._replace(height=height)


def _save_page(page: Picture, title: str, path: Path) -> None:
    if path.suffix.lower() == ".pdf":
        from .book import single_page

        data = single_page(page, title)
    else:
        data = picture_file(page, path.suffix, title, _PIXELS_A_MM)
        data = _at_true_size(data, page, path)
    write_atomically(path, data, make_folder=False)


def _at_true_size(data: bytes, page: Picture, path: Path) -> bytes:
    """The file with its size on paper, so that a word processor places it at half a page."""
    if path.suffix.lower() == ".svg":
        size = f'width="{page.width}mm" height="{page.height}mm"'.encode()
        return re.sub(rb'width="[^"]*" height="[^"]*"', size, data, count=1)
    from PIL import Image

    output = io.BytesIO()
    Image.open(io.BytesIO(data)).save(output, "PNG", dpi=(_DOTS_AN_INCH, _DOTS_AN_INCH))
    return output.getvalue()


def require_format(path: Path, *extensions: str) -> None:
    if path.suffix.lower() not in extensions:
        error = InputError("design.error.format", extensions=", ".join(extensions))
        raise error.at(source=str(path))


def require_few(layouts: int) -> None:
    if not 1 <= layouts <= limits.MOST_PUBLISHED:
        raise InputError("design.error.how_many", found=layouts, limit=limits.MOST_PUBLISHED)


def save_shapes(picture: Picture, title: str, path: Path) -> None:
    """As PNG or SVG, by the path's extension."""
    require_format(path, *PICTURE_FORMATS)
    data = picture_file(picture, path.suffix, title, _PIXELS_A_UNIT)
    write_atomically(path, data, make_folder=False)


def solvers_game(design: Design, opponent: str, seed: int) -> Round:
    from ...rules.matches import play_match
    from ...solver.answers import opponent_named
    from ...solver.player import solver_player

    if design.puzzle:
        raise InputError("design.error.only_bombs")
    require_sound([design])
    player, answer = solver_player(opponent), opponent_named(opponent)
    return play_match(design.playable(), player, answer, f"gif/{seed}", limits.MOST_ANIMATED_TURNS)
