"""The module in sentences, so that a screen reader loses nothing."""

from collections.abc import Iterable, Iterator

from ..common.language import tr
from ..drawing.words import (
    button_and_action,
    button_label,
    colour_name,
    countdown_text,
    decimal_text,
    duration_text,
    pawn_sentence,
    wall_names,
)
from ..game.state import Aid, Mode
from ..game.views import BombStatus
from ..rules.buttons import Button
from ..rules.colours import COLOUR_BY_LETTER
from ..rules.formats.maze_text import draw_maze
from ..rules.grid import CELL_NAMES, COLUMN_NAMES, ROW_NAMES, SIDE, Edge, edge_name
from ..rules.rule_seeds import WallTable
from ..rules.turns import Observation, Result
from ..rules.variants import Clues, Lookout, quarter_name


def colour_rows(squares: str) -> Iterator[str]:
    for row in range(SIDE):
        colours = (COLOUR_BY_LETTER[each] for each in squares[row * SIDE : (row + 1) * SIDE])
        names = ", ".join(f"{colour_name(colour)} ({colour.letter})" for colour in colours)
        yield tr("terminal.row", number=row + 1, colours=names)


def wall_table(table: WallTable) -> Iterator[str]:
    for colour in table.colours:
        name, walls = colour_name(colour), wall_names(colour)
        yield tr("terminal.table_entry", letter=colour.letter, name=name, walls=walls)


def turn_sentence(seen: Observation, mode: Mode) -> str:
    def named(button: Button) -> str:
        # What the buttons do is for the expert to know.
        return button_and_action(button) if mode.allows(Aid.REFERENCE) else button_label(button)

    press = named(seen.press)
    if seen.flash is None:
        is_won = seen.result is Result.SOLVED
        return tr("terminal.solved" if is_won else "terminal.strike", press=press)
    flash = named(seen.flash)
    if not seen.press.digs:
        return tr("terminal.slid", press=press, flash=flash)
    if seen.dug is None:
        return tr("terminal.blocked", press=press, flash=flash)
    return tr("terminal.dug", press=press, cell=CELL_NAMES[seen.dug], flash=flash)


def scrap_lines(clues: Clues) -> Iterator[str]:
    for quarter, walls in clues.scraps:
        if walls is not None:
            yield tr("variant.scrap_walls", scrap=quarter_name(quarter), walls=_edge_list(walls))
    if clues.unfolds_left:
        folded = (
            f"{quarter_name(quarter)} ({tr('variant.wall_count', count=count)})"
            for (quarter, walls), count in zip(clues.scraps, clues.wall_counts, strict=True)
            if walls is None
        )
        yield tr("variant.scraps_folded", scraps=", ".join(folded), number=clues.unfolds_left)


def lookout_lines(lookout: Lookout, *, with_walls: bool) -> Iterator[str]:
    pawn = "?" if lookout.replies_since else "X"
    drawing = draw_maze(lookout.maze, {lookout.pawn_last_seen: pawn, lookout.you: "@"})
    yield f"   {' '.join(COLUMN_NAMES)}"
    yield from map("{} {}".format, f" {' '.join(ROW_NAMES)} ", drawing)
    if with_walls:
        yield tr("variant.walls", walls=_edge_list(lookout.maze.inner_walls))
        yield tr("variant.reading_replies")
    yield f"{tr('variant.you_are', cell=CELL_NAMES[lookout.you])} {pawn_sentence(lookout)}"


def _edge_list(edges: Iterable[Edge]) -> str:
    return ", ".join(map(edge_name, edges))


def status_sentence(status: BombStatus, module: int) -> str:
    parts = []
    if len(status.solved) > 1:
        solved, total = sum(status.solved), len(status.solved)
        parts.append(tr("terminal.module", number=module + 1, total=total, solved=solved))
    if status.remaining_ms is not None:
        parts.append(tr("terminal.time_left", time=countdown_text(status.remaining_ms)))
        if status.clock_rate > 1:
            parts.append(tr("terminal.clock_rate", rate=decimal_text(status.clock_rate)))
    if status.turns_left is not None:
        parts.append(tr("game.turns_left", count=status.turns_left) + ".")
    strikes = "terminal.strikes_of" if status.strike_limit else "terminal.strikes"
    parts.append(tr(strikes, strikes=status.strikes, limit=status.strike_limit))
    return " ".join(parts)


def ending(status: BombStatus) -> Iterator[str]:
    yield tr(f"terminal.ending.{status.outcome}")
    time = duration_text(status.played_ms)
    yield tr("terminal.totals", turns=status.turn_count, strikes=status.strikes, time=time)
