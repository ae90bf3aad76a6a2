"""A bomb or a puzzle as it is printed, and a puzzle's answer. Lengths are in millimetres."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...common.language import tr
from ...drawing import fog, grids
from ...drawing.shapes import BLACK, Disc, Line, Picture, Shape, Shapes, placed
from ...drawing.words import action_name, button_label
from ...manual.edition import Edition
from ...manual.figures import Illustrator
from ...puzzles import codes
from ...puzzles.model import Kind, Puzzle, Solution
from ...puzzles.text_form import task_sentence
from ...rules.bomb import BombPlan
from ...rules.buttons import Button
from ...rules.grid import CELL_NAMES, EDGES, PLAYER_START
from ...rules.rule_seeds import WallTable
from .. import descriptions
from .lettering import GREY, PALE, Column, width_of
from .qr_codes import beside_qr_code

_TITLE, _TEXT, _SMALL = 5.0, 3.5, 2.9
_LARGE_CELL, _CELL, _ANSWER_CELL = 18.5, 14.2, 7.6
_BOX, _SWATCH = 9.5, 5.0
_MODULES_IN_A_ROW, _MODULE_CELL = 3, 11.0
_LARGEST_DOT = 0.045  # its radius, in cells
_ASKED = (222, 140, 10)


class Card(NamedTuple):
    """Every text is a single line that is safe to print."""

    name: str
    puzzle: Puzzle
    solution: Solution
    about: str = ""  # its author and its note
    chapter: str = ""
    colours_only: bool = False
    reward: str = ""
    link: str = ""  # to the puzzle on the web, for a QR code


class BombCard(NamedTuple):
    """Every text is a single line that is safe to print."""

    name: str
    plan: BombPlan
    code: str
    about: str
    chapter: str
    link: str


class CardPainter:
    def __init__(self, edition: Edition, width: float) -> None:
        self._edition = edition
        self._draw = Illustrator(edition)
        self._inks = self._draw.inks
        self._width = width

    def puzzle(self, card: Card, *, with_rules: bool = False) -> Picture:
        """It shows no more than the game shows a player who opens its code."""
        page, puzzle = Column(0, self._width), card.puzzle
        head, corner = beside_qr_code(page, card.link)
        self._heading(head, card.name, descriptions.grade_text(puzzle, card.solution))
        head.write(card.about, _SMALL + 0.2, GREY)
        head.write(task_sentence(puzzle), _TEXT, bold=True)
        head.y += 1.5
        page.pass_below(head, corner)
        (self._deduction if puzzle.kind is Kind.DEDUCE else self._both_grids)(page, card)
        if with_rules:
            page.write(tr("sheet.rules"), _SMALL, GREY)
            page.y += 1
        page.write(_how_to_play(codes.encode(puzzle), card.link), _TEXT)
        return page.picture()

    def bomb(self, card: BombCard) -> Picture:
        """Its modules as they first appear, which gives nothing of the hidden mazes away."""
        page, plan = Column(0, self._width), card.plan
        head, corner = beside_qr_code(page, card.link)
        self._heading(head, card.name, descriptions.kind_name(None))
        head.write(card.about, _SMALL + 0.2, GREY)
        head.write(descriptions.settings_text(plan), _TEXT, bold=True)
        page.pass_below(head, corner, gap=1.5)
        draw = Illustrator(Edition(WallTable(plan.rule_seed), self._edition.ink_saver))
        pitch = self._width / _MODULES_IN_A_ROW
        # In a variant, the expert who holds the book may not be meant to know the own grid.
        layouts = () if plan.variant else plan.layouts
        for first in range(0, len(layouts), _MODULES_IN_A_ROW):
            row = [page.part(place * pitch, pitch) for place in range(_MODULES_IN_A_ROW)]
            for column, layout in zip(row, layouts[first:], strict=False):
                column.draw(draw.colours(layout.own), _MODULE_CELL)
            page.pass_below(*row, gap=3)
        page.write(_how_to_play(card.code, card.link), _TEXT)
        return page.picture()

    def answer(self, card: Card, *, with_reward: bool = False) -> Iterator[Picture]:
        """In pieces, between which a page may end."""
        page = Column(0, self._width)
        self._heading(page, card.name, descriptions.themes_text(card.puzzle, card.solution), 4.0)
        side = grids.PICTURE_SIDE * _ANSWER_CELL
        words, beside = page.part(0, self._width - side - 4), page.part(self._width - side, side)
        beside.draw(self._solved_grid(card), _ANSWER_CELL)
        words.write(descriptions.answer_text(card.puzzle, card.solution), _TEXT, bold=True)
        if with_reward and card.reward:
            words.write(tr("sheet.reward", reward=card.reward), _TEXT, bold=True)
        for number, step in enumerate(card.solution.steps, start=1):
            if words.y > beside.y:
                page.pass_below(words)
                yield page.picture()
                page = words = Column(0, self._width)
                beside = page.part(0, 0)
            words.y += 0.8
            words.part(0, 7).write(f"{number}.", _SMALL + 0.3, GREY)
            indent = 10 if step.is_supposed else 6
            words.write(descriptions.step_text(step), _SMALL + 0.3, indent=indent)
        page.pass_below(words, beside, gap=4)
        yield page.picture()

    def _heading(self, page: Column, name: str, aside: str, size: float = _TITLE) -> None:
        room = min(0.62 * page.width, width_of(aside) * (_SMALL + 0.2) + 4)
        title, right = page.part(0, page.width - room), page.part(page.width - room, room)
        title.write(name, size, bold=True)
        right.y += size - _SMALL
        right.write(aside, _SMALL + 0.2, GREY, flush_right=True)
        page.pass_below(title, right, gap=0.3)
        page.rule(BLACK, 0.3)
        page.y += 1.5

    def _deduction(self, page: Column, card: Card) -> None:
        """The own grid plays no part in it."""
        side = grids.PICTURE_SIDE * _LARGE_CELL
        grid, words = page.part(0, side), page.part(side + 6, self._width - side - 6)
        grid.draw(self._hidden_grid(card.puzzle), _LARGE_CELL)
        words.y += 4
        self._turn_table(words, card.puzzle)
        words.y += 2
        words.write(self._legend(card), _SMALL, GREY)
        words.y = max(words.y + 3, grid.y - 7)
        self._blank(words, tr("sheet.answer"))
        page.pass_below(grid, words, gap=2)

    def _both_grids(self, page: Column, card: Card) -> None:
        puzzle, side = card.puzzle, grids.PICTURE_SIDE * _CELL
        own, hidden = page.part(0, side), page.part(side + 2, side)
        words = page.part(2 * side + 6, self._width - 2 * side - 6)
        for column, name in ((own, "game.own_grid"), (hidden, "game.hidden_grid")):
            column.write(tr(name), _SMALL + 0.2, GREY, indent=grids.LABEL_ROOM * _CELL)
        own.draw(self._own_grid(card), _CELL)
        hidden.draw(self._hidden_grid(puzzle), _CELL)
        if puzzle.turns:
            words.write(tr("sheet.played"), _SMALL, bold=True)
        for number, turn in enumerate(puzzle.turns, start=1):
            words.write(f"{number}. {descriptions.turn_text(turn)}", _SMALL + 0.2)
        words.write(self._legend(card), _SMALL, GREY)
        page.pass_below(own, hidden, words, gap=2)
        if card.colours_only:
            self._wall_table(page, puzzle)
        if puzzle.kind is Kind.PLAN:
            self._boxes(page, puzzle.limit or 0)
        else:
            self._blank(page.part(0, self._width / 2), tr("sheet.first_press"))
            page.y += 8

    def _legend(self, card: Card) -> str:
        puzzle = card.puzzle
        lines = [tr("sheet.legend.before" if puzzle.turns else "sheet.legend.pieces")]
        if fog.is_mostly_fog(puzzle.walls, puzzle.passages):
            lines.append(tr("sheet.legend.mostly_fog"))
        elif len(puzzle.walls | puzzle.passages) < len(EDGES):
            lines.append(tr("sheet.legend.fog"))
        if card.colours_only and puzzle.kind is not Kind.DEDUCE:
            lines.append(tr("sheet.legend.colours"))
        return " ".join((*lines, tr(f"sheet.legend.{puzzle.kind}")))

    def _turn_table(self, table: Column, puzzle: Puzzle) -> None:
        def row(number: str, yours: str, its: str, *, bold: bool = False) -> None:
            share = (table.width - 6) * 0.55
            cells = (
                table.part(0, 6),
                table.part(6, share - 2),
                table.part(6 + share, table.width - 6 - share),
            )
            for cell, text in zip(cells, (number, yours, its), strict=True):
                cell.y += 0.7
                cell.write(text, _SMALL + 0.3, bold=bold)
            table.pass_below(*cells, gap=0.7)
            table.rule()

        if puzzle.turns:
            row("", tr("sheet.you"), tr("sheet.pawn"), bold=True)
        for number, turn in enumerate(puzzle.turns, start=1):
            yours = _action(turn.press)
            if result := descriptions.dig_text(turn):
                yours = tr("errors.placed", place=yours, cause=result)
            row(str(number), yours, _action(turn.flash) if turn.flash else "")

    def _blank(self, column: Column, name: str) -> None:
        column.y += 2
        column.write(name, _TEXT, bold=True)
        start = width_of(name, bold=True) * _TEXT + 2
        column.part(start, column.width - start).rule(BLACK, 0.2)

    def _boxes(self, page: Column, count: int) -> None:
        """One for each press of the line."""
        in_a_row = int(self._width // (_BOX + 1))
        for start in range(0, count, in_a_row):
            for place in range(min(in_a_row, count - start)):
                box = page.part(place * (_BOX + 1), _BOX)
                corners = ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
                page.shapes += placed([Line(corners, 0.02, GREY)], (box.left, box.y), _BOX)
                box.write(str(start + place + 1), 2.2, GREY, indent=0.6)
            page.y += _BOX + 1.5

    def _wall_table(self, page: Column, puzzle: Puzzle) -> None:
        """Only the colours that the grid shows."""
        colours = sorted(set(self._edition.table.squares(puzzle.own)))
        pitch = min(3.2 * _SWATCH, self._width / len(colours))
        side = pitch / 3.2
        for place, colour in enumerate(colours):
            page.part(place * pitch, 0).draw(self._draw.swatch(colour, lettered=True), side)
            # Any nearer, and a wall on the left would merge with the swatch's outline.
            page.part(place * pitch + 1.25 * side, 0).draw(self._draw.wall_pattern(colour), side)
        page.y += side + 2

    def _own_grid(self, card: Card) -> Picture:
        puzzle, inks = card.puzzle, self._inks
        if not card.colours_only:
            return self._draw.own_grid(puzzle.own, puzzle.start)
        colours = enumerate(self._edition.table.squares(puzzle.own))
        swatches = (
            placed(self._draw.swatch(colour, lettered=True).shapes, (x - 0.29, y - 0.29), 0.32)
            for (x, y), colour in ((grids.centre_of(cell), colour) for cell, colour in colours)
        )
        faint = tuple(grids.wall_line(edge, PALE, 0.015) for edge in EDGES)
        tokens = placed(grids.tokens(puzzle.start.you, puzzle.start.pawn, inks), (0.08, 0.06))
        floor = grids.floor(PLAYER_START, inks)
        return grids.labelled([floor, faint, grids.walls((), inks), *swatches, tokens], inks.label)

    def _hidden_grid(
        self, puzzle: Puzzle, marks: Shapes = (), *, with_dots: bool = True
    ) -> Picture:
        inks, start, shown = self._inks, puzzle.start, (puzzle.walls, puzzle.passages)
        maze = fog.fogged_maze(*shown, inks, mostly_fog=fog.is_mostly_fog(*shown))
        maze = tuple(_on_paper(maze, with_dots=with_dots))
        if isinstance(puzzle.ask, tuple) and puzzle.ask not in puzzle.walls | puzzle.passages:
            marks += fog.question(puzzle.ask, _ASKED, inks)
        tokens = grids.tokens(start.you_hidden, start.pawn_hidden, inks)
        return grids.labelled([maze, fog.graves(puzzle.graves, inks), tokens, marks], inks.label)

    def _solved_grid(self, card: Card) -> Picture:
        """With what the reasoning proves. The rest of the hidden maze stays secret."""
        puzzle, steps, answer = card.puzzle, card.solution.steps, card.solution.answer
        walls = puzzle.walls.union(*(step.walls for step in steps))
        passages = puzzle.passages.union(*(step.passages for step in steps))
        ring: Shapes = ()
        if isinstance(answer, str) and answer in CELL_NAMES:
            corners = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
            centre = grids.centre_of(CELL_NAMES.index(answer))
            ring = placed([Line(corners, 0.2, _ASKED)], centre, 0.38)
        return self._hidden_grid(
            replace(puzzle, walls=walls, passages=passages), ring, with_dots=False
        )


def _on_paper(shapes: Shapes, *, with_dots: bool) -> Iterator[Shape]:
    """A book has thousands of the fog's dots. As round-ended lines they are far smaller."""
    for shape in shapes:
        if not (isinstance(shape, Disc) and shape.radius < _LARGEST_DOT):
            yield shape
        elif with_dots:
            yield Line((shape.centre, shape.centre), 2 * shape.radius, shape.colour)


def _how_to_play(code: str, link: str) -> str:
    return tr("sheet.scan_or_code" if link else "sheet.code", code=code)


def _action(button: Button) -> str:
    return f"{button_label(button)} {action_name(button)}"
