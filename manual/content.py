"""What the manual says and shows, apart from any page layout."""

from ..common.language import tr
from ..drawing.blocks import (
    BlankLog,
    Block,
    Caution,
    Columns,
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
from ..drawing.colour_names import spelling_alphabet
from ..drawing.grids import PICTURE_SIDE, lookout_grid, pawn_token, piece_token
from ..drawing.shapes import Disc, Picture
from ..drawing.words import colour_name, opponent_name, pawn_sentence, wall_names
from ..rules.buttons import Button
from ..rules.colours import Colour
from ..rules.grid import CELL_NAMES, CELLS, COLUMN_NAMES, ROW_NAMES, Edge
from ..rules.limits import OPPONENTS
from ..rules.turns import Observation, Positions, Result
from ..rules.variants import (
    MIDDLE_LINES,
    QUARTERS,
    SCRAPS_A_ROUND,
    clues_of,
    serial_number,
    serial_tables,
)
from .edition import Edition
from .figures import Illustrator, squared_paper
from .method import WAITS_IN_GIVING_WAY, WAITS_WHEN_BLOCKED, Sketch
from .sections import ADVENTURES, SECTION_NAMES
from .worked_example import example_round, example_rows

LOOK_ALIKES = ("GJ", "BZ", "BP", "MV", "RH", "NO", "FK")

CELL_MM = 21.5  # on the worksheet: enough for a small coin
_COUNTER_MM = 18
_LOOKOUT_TURNS = 2  # into the worked example, for the picture
_PAPER_WIDTH_MM = 164
# Short sections that share a page with the one before, if that is in the edition.
_FOLLOWS = {"alphabet": "colours", "protocol": "alphabet", "lookout": "scrap", "counters": "card"}


def sections(edition: Edition) -> list[Section]:
    """In the manual's order. One that is named twice comes twice, for spare worksheets."""
    writer, found = _Writer(edition), []
    for name in filter(edition.parts.__contains__, SECTION_NAMES):
        section = Section(
            name,
            tr(f"manual.{name}.title"),
            getattr(writer, name)(),
            starts_page=_FOLLOWS.get(name) not in edition.parts,
            part=tr("manual.other_games") if name in ADVENTURES else "",
        )
        copies = range(2, edition.parts.count(name) + 1)
        found += [
            section,
            *(section._replace(name=f"{name}-{n}", starts_page=True) for n in copies),
        ]
    return found


def _prose(key: str, **values: int) -> list[Block]:
    return [Prose(text) for text in tr(key, **values).split("\n")]


def _beside(text: list[Block], figure: Figure) -> Columns:
    return Columns([0.66, 0.34], [text, [Figures([figure])]])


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

    def alphabet(self) -> list[Block]:
        entries = [f"*{letter}* {word}" for letter, word in spelling_alphabet().items()]
        rows: list[list[TableCell]] = [[*entries[at : at + 5]] for at in range(0, len(entries), 5)]
        return [*_prose("manual.alphabet.text"), Rows([], [0.2] * 5, rows)]

    def protocol(self) -> list[Block]:
        return [_steps("manual.protocol.steps")]

    def strategy(self) -> list[Block]:
        start = Sketch()
        slid = start.after(_seen("A4", "B4"))
        again = slid.after(_seen("A4", "A3"))
        sketches = {"start": start, "left": slid, "down": again}
        figures = [
            Figure(self._draw.sketch(each), tr(f"manual.figure.{name}"), 36)
            for name, each in sketches.items()
        ]
        return [
            _steps("manual.strategy.steps"),
            Figures(figures),
            _text_rows("manual.strategy.red", [0.44, 0.56]),
            Caution(tr("manual.strategy.threat")),
        ]

    def stuck(self) -> list[Block]:
        return [
            *_prose("manual.stuck.text", blocked=WAITS_WHEN_BLOCKED, aside=WAITS_IN_GIVING_WAY),
            Subheading(tr("manual.strategy.faster_title")),
            *_prose("manual.strategy.faster"),
        ]

    def example(self) -> list[Block]:
        maze = self._example.layout.own
        letters = " ".join(colour.letter for colour in self._edition.table.squares(maze))
        opening = tr("manual.example.text", letters=letters)
        return [Prose(opening), example_rows(self._example, self._draw)]

    def opponents(self) -> list[Block]:
        blocks = _prose("manual.opponents.text")
        for name in OPPONENTS:
            blocks += [Subheading(opponent_name(name)), *_prose(f"manual.opponents.{name}")]
        return blocks

    def serial(self) -> list[Block]:
        hidden = self._example.layout.hidden
        lines = [edge for line in MIDDLE_LINES for edge in line]
        sketch = self._draw.sketch(Sketch().knowing(lines, set(lines) - hidden.passages))
        example = Figure(sketch, tr("manual.figure.serial", serial=serial_number(hidden)), 46)
        halves = [
            [(f"*{number}*", _places(line, walls, names)) for number, walls in table.items()]
            for line, table, names in zip(
                MIDDLE_LINES, serial_tables(), (ROW_NAMES, COLUMN_NAMES), strict=True
            )
        ]
        rows: list[list[TableCell]] = [[*left, *right] for left, right in zip(*halves, strict=True)]
        return [
            _beside(_prose("manual.serial.text"), example),
            Rows(tr("manual.serial.headings").split("|"), [0.13, 0.37] * 2, rows),
        ]

    def scrap(self) -> list[Block]:
        clues = clues_of("scrap", self._example, QUARTERS[1:3])
        assert clues is not None
        figure = Figure(self._draw.torn_map(clues.scraps), tr("manual.figure.scraps"), 46)
        text = _prose("manual.scrap.text", number=SCRAPS_A_ROUND)
        return [_beside(text, figure), *_prose("manual.scrap.advice")]

    def lookout(self) -> list[Block]:
        clues = clues_of("lookout", self._example.first(_LOOKOUT_TURNS), ())
        assert clues is not None and clues.lookout is not None
        grid = lookout_grid(clues.lookout, self._draw.inks)
        figure = Figure(grid, pawn_sentence(clues.lookout), 46)
        return [_beside(_prose("manual.lookout.text"), figure), *_prose("manual.lookout.advice")]

    def card(self) -> list[Block]:
        return [
            *_prose("manual.card.text"),
            _text_rows("manual.card.calls", [0.4, 0.6]),
            _beside(_prose("manual.card.variants"), Figure(self._draw.buttons(), "", 52)),
        ]

    def counters(self) -> list[Block]:
        draw, inks = self._draw, self._draw.inks
        tokens = [draw.counter(token(inks)) for token in (piece_token, pawn_token)] * 4
        dot = draw.counter((Disc((0, 0), 0.3, inks.pawn),))
        return [
            *_prose("manual.counters.text"),
            Figures([Figure(token, "", _COUNTER_MM) for token in tokens]),
            Figures([Figure(dot, "", _COUNTER_MM / 2)] * (len(CELLS) - 1)),
        ]

    def worksheet(self) -> list[Block]:
        draw, side = self._draw, CELL_MM * PICTURE_SIDE
        grids = {"game.own_grid": draw.own_grid(None), "game.hidden_grid": draw.hidden_grid(None)}
        left: list[Block] = [Figures([Figure(each, tr(key), side)]) for key, each in grids.items()]
        letters = Figures([Figure(draw.blank_squares(), tr("manual.worksheet.letters"), 50)])
        log = BlankLog([tr("manual.worksheet.log")], turns=50)
        return [Columns([0.61, 0.39], [left, [letters, log]])]

    def reference(self) -> list[Block]:
        colours = self._edition.table.colours
        rows = [
            [cell for colour in colours[2 * row :][:2] for cell in self._short_entry(colour)]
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
        return self._quick_start("labyrinth", squared_paper(22, 13))

    def dungeon(self) -> list[Block]:
        return self._quick_start("dungeon", squared_paper(44, 24))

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


def _seen(press: str, reply: str) -> Observation:
    return Observation(Button.parse(press), None, Button.parse(reply), Result.OPEN)


def _places(line: tuple[Edge, ...], walls: tuple[Edge, ...], names: str) -> str:
    """The rows or columns in which a middle line has a wall."""
    return ", ".join(names[line.index(wall)] for wall in walls) or tr("game.side.none")


def _without_column(table: Rows, column: int) -> Rows:
    """Its width goes to the next column, and so does its heading."""
    headings, shares = table.headings[:], table.shares[:]
    del headings[column + 1]
    shares[column] += shares.pop(column + 1)
    return Rows(headings, shares, [row[:column] + row[column + 1 :] for row in table.rows])
