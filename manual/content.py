"""What the manual says and shows, apart from any page layout."""

from typing import NamedTuple

from ..common.language import tr
from ..drawing.shapes import Picture
from ..drawing.words import colour_name, wall_names
from ..rules.colours import COLOURS
from . import figures


class Prose(NamedTuple):
    text: str


class Caution(NamedTuple):
    text: str


class Steps(NamedTuple):
    items: list[str]


class Figure(NamedTuple):
    picture: Picture
    caption: str


class Figures(NamedTuple):
    """Pictures side by side."""

    figures: list[Figure]
    height_mm: float


class WallEntry(NamedTuple):
    letter: str
    name: str
    walls: str
    swatch: Picture
    pattern: Picture


class WallTable(NamedTuple):
    headings: list[str]
    entries: list[WallEntry]


class BlankLog(NamedTuple):
    headings: list[str]
    turns: int


Block = Prose | Caution | Steps | Figures | WallTable | BlankLog


class Section(NamedTuple):
    title: str
    blocks: list[Block]
    starts_page: bool = True


def sections() -> list[Section]:
    return [_rules(), _buttons(), _feedback(), _wall_table(), _method(), _worksheet()]


def _prose(key: str) -> list[Block]:
    return [Prose(text) for text in tr(key).split("\n")]


def _rules() -> Section:
    grids = [
        Figure(figures.example_colours(), tr("manual.figure.colours")),
        Figure(figures.example_maze(), tr("manual.figure.own")),
        Figure(figures.blank_grid(hidden=True, tokens=True), tr("manual.figure.hidden")),
    ]
    blocks = [
        Caution(tr("manual.warning")),
        *_prose("manual.rules.grids"),
        Figures(grids, height_mm=46),
        *_prose("manual.rules.turns"),
    ]
    return Section(tr("manual.rules.title"), blocks, starts_page=False)


def _buttons() -> Section:
    diagram = Figures([Figure(figures.buttons(), tr("manual.figure.buttons"))], height_mm=76)
    return Section(tr("manual.buttons.title"), [*_prose("manual.buttons.text"), diagram])


def _feedback() -> Section:
    examples = [
        Figure(picture, tr(f"manual.figure.{name}"))
        for name, picture in figures.feedback_examples().items()
    ]
    blocks = [Figures(examples, height_mm=40), *_prose("manual.feedback.text")]
    return Section(tr("manual.feedback.title"), blocks, starts_page=False)


def _wall_table() -> Section:
    entries = [
        WallEntry(
            colour.letter,
            colour_name(colour),
            wall_names(colour),
            figures.swatch(colour),
            figures.wall_pattern(colour),
        )
        for colour in sorted(COLOURS)
    ]
    table = WallTable(tr("manual.table.headings").split("|"), entries)
    return Section(tr("manual.table.title"), [*_prose("manual.table.text"), table])


def _method() -> Section:
    blocks = [
        Steps(tr("manual.method.steps").split("\n")),
        Caution(tr("manual.method.threat")),
        *_prose("manual.method.stuck"),
    ]
    return Section(tr("manual.method.title"), blocks)


def _worksheet() -> Section:
    grids = [
        Figure(figures.blank_squares(), tr("manual.worksheet.letters")),
        Figure(figures.blank_grid(hidden=False), tr("game.own_grid")),
        Figure(figures.blank_grid(hidden=True), tr("game.hidden_grid")),
    ]
    log = BlankLog(tr("manual.worksheet.headings").split("|"), turns=60)
    return Section(tr("manual.worksheet.title"), [Figures(grids, height_mm=55), log])
