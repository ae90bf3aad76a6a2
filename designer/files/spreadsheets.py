"""A layout file saved from a spreadsheet, as the lines that would have been typed."""

import csv
import re
from collections.abc import Callable, Iterator

from ...common.errors import InputError
from ..layouts import GRIDS
from ..squares import CLEAN_SQUARES
from .written_mazes import Line

_DELIMITERS = ",;\t"
_INSPECTED = 20_000  # characters, in which a sheet has shown its first maze or its header
_TYPED_FIELD = re.compile(r"^([\w ]{1,20}):[^,;\t\n]*$", re.MULTILINE)
_TABLE_NEEDS = (set(GRIDS), {"title", "code"})
# Their values may run over several cells.
_LISTS = ("fog", "shown", "own_start", "hidden_start", "played", "graves")

# The field that a cell names, if any.
Namer = Callable[[str], str | None]


def delimiter_of(text: str, field_named: Namer) -> str | None:
    """What separates the cells, if a maze or a code has its name in a cell of its own."""
    start = text[:_INSPECTED]
    # A title may have commas and names of fields in it, but a maze that is plainly typed decides.
    if any(field_named(name) in GRIDS for name in _TYPED_FIELD.findall(start)):
        return None
    for line in start.split("\n"):
        for delimiter in (each for each in _DELIMITERS if each in line):
            cells = (cell.strip(' "') for cell in line.split(delimiter))
            if any(field_named(re.split(r"[:=]", cell)[0]) in (*GRIDS, "code") for cell in cells):
                return delimiter if _is_row(line, delimiter, field_named) else None
    return None


def _is_row(line: str, delimiter: str, field_named: Namer) -> bool:
    """`own: A,Y,Z,P` was typed, but `own,AYZP…` and `own: AYZP…,,` come from a spreadsheet."""
    cells = [cell.strip(' "') for cell in line.split(delimiter)]
    return not cells[-1] or any(field_named(cell.rstrip(" :=")) for cell in cells)


def sheet_lines(text: str, delimiter: str, field_named: Namer) -> Iterator[Line]:
    """A row is a field and its value or, below a header that names the mazes, a whole layout."""
    raw = text.split("\n")
    rows = list(_rows(raw, delimiter))
    has_remarks = any(_is_maze_with_room_beside(cells, field_named) for _, cells in rows)
    header: list[str | None] = []
    for number, cells in rows:
        names = [field_named(cell) for cell in cells]
        if any(needs <= set(names) for needs in _TABLE_NEEDS) and not _is_pairs(names):
            header = names
        elif header and any(map(str.strip, cells)) and not cells[0].startswith("#"):
            yield from _table_row(header, cells, Line(number, raw[number - 1]))
        else:
            is_cut = has_remarks and _is_one_value(cells, names)
            kept = cells[:2] if is_cut else cells
            yield from _plain_row(kept, delimiter, names[:1] == ["note"], number)


def _rows(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the number of the line on which it begins."""
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, strict=True)
    number = 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        raise InputError("design.error.quotes").at(line=number) from None


def _is_maze_with_room_beside(cells: list[str], field_named: Namer) -> bool:
    """A whole maze needs no third column, so that column holds the designer's own remarks."""
    is_maze = len(cells) > 2 and field_named(cells[0]) in GRIDS and not field_named(cells[2])
    return is_maze and CLEAN_SQUARES.fullmatch(cells[1].strip()) is not None


def _is_one_value(cells: list[str], names: list[str | None]) -> bool:
    if len(cells) <= 2 or names[0] in (None, *_LISTS) or names[2] or not cells[1].strip():
        return False
    return names[0] not in GRIDS or CLEAN_SQUARES.fullmatch(cells[1].strip()) is not None


def _is_pairs(names: list[str | None]) -> bool:
    """As in `own,AYZP…,hidden,AYZP…`, which is a layout and not a header."""
    return all(names[0::2]) and not any(names[1::2]) and len(names) % 2 == 0


def _plain_row(cells: list[str], delimiter: str, is_note: bool, number: int) -> Iterator[Line]:
    joined = delimiter.join(cells).rstrip(delimiter + " ")
    text = joined.lstrip(delimiter)
    first, *others = text.split("\n")
    yield Line(number, first, len(joined) - len(text))
    for below, line in enumerate(others, start=number + 1):
        yield Line(below, f"note: {line}" if is_note else line)


def _table_row(header: list[str | None], cells: list[str], row: Line) -> Iterator[Line]:
    filled = {
        name: cell for name, cell in zip(header, cells, strict=False) if name and cell.strip()
    }
    if filled.keys() & {*GRIDS, "code"}:
        # A title, even an empty one, tells where a layout's fields begin.
        filled = {"title": ""} | filled
    elif "title" in filled or not filled.keys() & {"pack", "chapter"}:
        # Its cells, such as totals, must not be taken for those of another layout.
        yield row
        return
    for name, cell in filled.items():
        label = f"{name}: "
        first, *others = cell.split("\n")
        yield Line(row.number, label + first, max(0, row.text.find(first)) - len(label))
        is_text = name.partition(".")[0] in ("note", "played")
        yield from (Line(row.number, label + line if is_text else line) for line in others)
