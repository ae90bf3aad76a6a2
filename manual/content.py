"""What the manual says and shows, apart from any page layout."""

from ..common.language import tr
from ..drawing.blocks import (
    BlankLog,
    Block,
    Caution,
    Figure,
    Figures,
    Large,
    Prose,
    Rows,
    Section,
    Steps,
    Subheading,
    TableCell,
)
from ..drawing.shapes import Picture
from ..drawing.words import colour_name, wall_names
from ..rules.colours import Colour
from ..rules.grid import CELL_NAMES
from ..rules.turns import Positions
from .edition import Edition
from .figures import Illustrator, squared_paper
from .sections import SECTION_NAMES
from .worked_example import example_round, example_rows

LOOK_ALIKES = ("GJ", "BZ", "BP", "MV", "RH", "NO", "FK")

_PAPER_WIDTH_MM = 164
# Short sections that share a page with the one before, if that is in the edition.
_FOLLOWS = {"protocol": "colours"}


def sections(edition: Edition) -> list[Section]:
    writer = _Writer(edition)
    return [
        Section(
            name,
            tr(f"manual.{name}.title"),
            getattr(writer, name)(),
            starts_page=_FOLLOWS.get(name) not in edition.parts,
        )
        for name in SECTION_NAMES
        if name in edition.parts
    ]


def _prose(key: str) -> list[Block]:
    return [Prose(text) for text in tr(key).split("\n")]


def _steps(key: str) -> Steps:
    return Steps(tr(key).split("\n"))


def _text_rows(key: str, shares: list[float]) -> Rows:
    """A table written with a line for each row, headings first, and `|` between the cells."""
    headings, *rows = (line.split("|") for line in tr(key).split("\n"))
    return Rows(headings, shares, [list(row) for row in rows])


class _Writer:
    """One method for each name in `SECTION_NAMES`."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._draw = Illustrator(edition)
        self._example = example_round()

    def rules(self) -> list[Block]:
        draw, maze, start = self._draw, self._example.layout.own, Positions()
        grids = [
            Figure(draw.colours(maze), tr("manual.figure.colours"), 46),
            Figure(draw.own_grid(maze, start), tr("manual.figure.own"), 46),
            Figure(draw.hidden_grid(None, start), tr("manual.figure.hidden"), 46),
        ]
        return [
            Caution(tr("manual.warning")),
            *_prose("manual.rules.grids"),
            Figures(grids),
            *_prose("manual.rules.turns"),
        ]

    def buttons(self) -> list[Block]:
        examples = {
            "slid": self._draw.feedback("A1", None, "B3"),
            "blocked": self._draw.feedback("D2", None, "D4"),
            "dug": self._draw.feedback("D1", CELL_NAMES.index("A2"), "D3"),
        }
        return [
            *_prose("manual.buttons.text"),
            Figures([Figure(self._draw.buttons(), tr("manual.figure.buttons"), 80)]),
            Subheading(tr("manual.feedback.title")),
            Figures(
                [Figure(each, tr(f"manual.figure.{name}"), 42) for name, each in examples.items()]
            ),
            *_prose("manual.feedback.text"),
        ]

    def table(self) -> list[Block]:
        rows: list[list[TableCell]] = [
            [
                Large(colour.letter),
                Figure(self._draw.swatch(colour), "", 10),
                colour_name(colour),
                Figure(self._draw.wall_pattern(colour), "", 10),
                wall_names(colour),
            ]
            for colour in self._edition.table.colours
        ]
        table = Rows(tr("manual.table.headings").split("|"), [0.1, 0.11, 0.23, 0.11, 0.45], rows)
        if self._edition.ink_saver:
            table = _without_column(table, 1)
        return [*_prose("manual.table.text"), table]

    def colours(self) -> list[Block]:
        rows: list[list[TableCell]] = []
        for pair in LOOK_ALIKES:
            colours = map(self._edition.table.colour, pair)
            swatches = (Figure(self._draw.swatch(each, lettered=True), "", 9) for each in colours)
            rows.append([*swatches, tr(f"manual.colours.pair.{pair}")])
        return [*_prose("manual.colours.text"), Rows([], [0.08, 0.08, 0.84], rows)]

    def protocol(self) -> list[Block]:
        return [_steps("manual.protocol.steps")]

    def example(self) -> list[Block]:
        maze = self._example.layout.own
        letters = " ".join(colour.letter for colour in self._edition.table.squares(maze))
        opening = tr("manual.example.text", letters=letters)
        return [Prose(opening), example_rows(self._example, self._draw)]

    def strategy(self) -> list[Block]:
        return [
            _steps("manual.strategy.steps"),
            Caution(tr("manual.strategy.threat")),
            Subheading(tr("manual.strategy.faster_title")),
            *_prose("manual.strategy.faster"),
            Subheading(tr("manual.strategy.stuck_title")),
            *_prose("manual.strategy.stuck"),
        ]

    def worksheet(self) -> list[Block]:
        grids = [
            Figure(self._draw.blank_squares(), tr("manual.worksheet.letters"), 55),
            Figure(self._draw.own_grid(None), tr("game.own_grid"), 55),
            Figure(self._draw.hidden_grid(None), tr("game.hidden_grid"), 55),
        ]
        return [Figures(grids), BlankLog(tr("manual.worksheet.headings").split("|"), turns=60)]

    def reference(self) -> list[Block]:
        colours = self._edition.table.colours
        rows = [
            [cell for colour in colours[row::8] for cell in self._short_entry(colour)]
            for row in range(8)
        ]
        return [
            Caution(tr("manual.reference.warning")),
            Rows([], [0.075, 0.085, 0.34] * 2, rows),
            Figures([Figure(self._draw.buttons(), "", 52)]),
            _text_rows("manual.reference.signals", [0.3, 0.7]),
        ]

    def family(self) -> list[Block]:
        return [
            *_prose("manual.family.text"),
            _steps("manual.family.steps"),
            _text_rows("manual.family.counts", [0.68, 0.32]),
            Caution(tr("manual.family.quirk")),
        ]

    def labyrinth(self) -> list[Block]:
        return self._quick_start("labyrinth", squared_paper(22, 15))

    def dungeon(self) -> list[Block]:
        return self._quick_start("dungeon", squared_paper(44, 27))

    def _quick_start(self, game: str, paper: Picture) -> list[Block]:
        height_mm = _PAPER_WIDTH_MM * paper.height / paper.width
        return [
            *_prose(f"manual.{game}.text"),
            _text_rows(f"manual.{game}.commands", [0.46, 0.54]),
            Figures([Figure(paper, tr(f"manual.{game}.paper"), height_mm)]),
        ]

    def _short_entry(self, colour: Colour) -> list[TableCell]:
        pattern = Figure(self._draw.wall_pattern(colour), "", 8)
        return [
            Figure(self._draw.swatch(colour, lettered=True), "", 8),
            pattern,
            colour_name(colour),
        ]


def _without_column(table: Rows, column: int) -> Rows:
    """Its width goes to the next column, and so does its heading."""
    headings, shares = table.headings[:], table.shares[:]
    del headings[column + 1]
    shares[column] += shares.pop(column + 1)
    return Rows(headings, shares, [row[:column] + row[column + 1 :] for row in table.rows])
