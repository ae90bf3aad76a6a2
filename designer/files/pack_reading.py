"""Reading a layout or a pack. See docs/layout-files.md."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ...common.collector import collector_paused
from ...common.errors import InputError, quoted
from ...common.jsontext import Fields, read_objects
from ...rules.bomb import BombPlan
from ...rules.formats import share_codes
from ..layouts import GRIDS, HIDDEN, OWN, Design, Lines, Pack
from ..squares import clean_squares
from .pack_fields import STRAY, TEXT_FIELDS, Field, read_fields

_JSON_OBJECT = re.compile(r'^[ \t\[]{0,9}\{\s{0,99}"', re.MULTILINE)
_MOST_REMARKS = 20
_LONGEST_LINE_WITH_A_CODE = 10_000


class Reading(NamedTuple):
    pack: Pack
    remarks: tuple[InputError, ...] = ()  # about lines that were passed over
    bombs: tuple[BombPlan, ...] = ()  # if the layouts came as share codes, which hold settings too


@collector_paused()
def read_pack(text: str) -> Reading:
    """Raises `InputError` unless the text holds a layout. A layout with faults still reads."""
    if _JSON_OBJECT.search(text) and not re.search(r"^(own|hidden)\b", text, re.I | re.M):
        # A saved game is records under one line of its own.
        records = [each for each in read_objects(text) if not each.has("strike_limit")]
        if records:
            return Reading(Pack([_from_json(each) for each in records]))
    fields = list(read_fields(text))
    grouping = _Grouping(words_follow=_has_titles_below(fields))
    for field in fields:
        grouping.take(field)
    if pack := grouping.finished():
        return Reading(pack, tuple(grouping.remarks))
    if reading := _read_codes(text):
        return reading
    raise InputError("errors.layout.none").at(line=next((r.line for r in grouping.remarks), None))


def _has_titles_below(fields: list[Field]) -> bool:
    """Whether the first layout has no title above it, and the last has one below."""
    names = [field.name for field in fields if field.name in (*GRIDS, "title")]
    return names[-1:] == ["title"] and names[0] != "title"


def _from_json(record: Fields) -> Design:
    own, hidden = (record.parsed(grid, clean_squares) for grid in GRIDS)
    words = (record.text(name) if record.has(name) else "" for name in TEXT_FIELDS[1:])
    return Design(own, hidden, *words, lines=Lines(record.line, record.line))


def _read_codes(text: str) -> Reading | None:
    """The first code must be sound. A later one with a typo only gets a remark."""
    bombs, remarks = [], []
    for number, line in enumerate(text.split("\n"), start=1):
        code = line and share_codes.find_in(line.strip()[:_LONGEST_LINE_WITH_A_CODE])
        if code and (not bombs or code.strip()[0].isdigit()):
            try:
                bombs.append(share_codes.decode(code))
            except InputError as error:
                if not bombs:
                    raise error.at(line=number) from None
                remarks.append(error.at(line=number))
    layouts = [Design.of(layout) for bomb in bombs for layout in bomb.layouts]
    return Reading(Pack(layouts), tuple(remarks[:_MOST_REMARKS]), tuple(bombs)) if bombs else None


class _Grouping:
    """Words describe the mazes below them, or those above if a title or the end follows."""

    def __init__(self, *, words_follow: bool) -> None:
        self._words_follow = words_follow
        self.remarks: list[InputError] = []
        self._designs: list[Design] = []
        self._pack_words: dict[str, str] = {}
        self._words: list[Field] = []  # since the last maze
        self._heading: dict[str, str] = {}  # of the layout whose mazes are being read
        self._mazes: dict[str, Field] = {}

    def take(self, field: Field) -> None:
        if field.name in GRIDS:
            self._take_maze(field)
        elif field.name == STRAY:
            self._pass_over(field)
        elif field.name in TEXT_FIELDS:
            self._words.append(field)

    def finished(self) -> Pack:
        if self._mazes:
            self._refuse_half()
        self._take_pack_words()
        self._add_to_last(self._words)
        words = self._pack_words
        return Pack(self._designs, *(words.get(name, "") for name in ("pack", "author", "note")))

    def _take_maze(self, maze: Field) -> None:
        if maze.name in self._mazes:
            raise InputError("errors.layout.twice", name=quoted(maze.name)).at(line=maze.line)
        if self._words:
            self._sort_words()
        self._mazes[maze.name] = maze
        if len(self._mazes) == len(GRIDS):
            own, hidden = self._mazes[OWN], self._mazes[HIDDEN]
            lines = Lines(own.line, hidden.line)
            self._designs.append(Design(own.value, hidden.value, **self._heading, lines=lines))
            self._mazes, self._heading = {}, {}

    def _refuse_half(self) -> None:
        (given,) = self._mazes.values()
        missing = HIDDEN if given.name == OWN else OWN
        raise InputError("errors.json.missing", name=quoted(missing)).at(line=given.line)

    def _sort_words(self) -> None:
        self._take_pack_words()
        words, self._words = self._words, []
        names = [word.name for word in words]
        if self._designs and not self._mazes and self._words_follow:
            self._add_to_last(words)
            words = []
        elif self._designs and not self._mazes and "title" in names:
            before_title, last = words[: names.index("title")], self._designs[-1]
            if not any(getattr(last, word.name) for word in before_title):
                self._add_to_last(before_title)
                words = words[len(before_title) :]
        self._heading = self._merged(self._heading, words)

    def _take_pack_words(self) -> None:
        """They run from `pack` to the next title."""
        names = [word.name for word in self._words]
        if "pack" not in names:
            return
        start = names.index("pack")
        end = (*names, "title").index("title", start)
        self._pack_words = self._merged(self._pack_words, self._words[start:end])
        rest = self._words[:start] + self._words[end:]
        self._words = [word for word in rest if word.name != "pack"]

    def _add_to_last(self, words: list[Field]) -> None:
        if self._designs and words:
            last = self._designs[-1]
            known = {name: getattr(last, name) for name in TEXT_FIELDS[1:] if getattr(last, name)}
            self._designs[-1] = replace(last, **self._merged(known, words))

    def _merged(self, known: dict[str, str], words: Iterable[Field]) -> dict[str, str]:
        """Notes add up, a line each. A second title or author is passed over."""
        merged, notes = dict(known), [known["note"]] if "note" in known else []
        for word in words:
            if word.name == "note":
                notes.append(word.value)
            elif merged.setdefault(word.name, word.value) != word.value:
                self._pass_over(word)
        return merged | {"note": "\n".join(notes)} if notes else merged

    def _pass_over(self, field: Field) -> None:
        if len(self.remarks) < _MOST_REMARKS:
            remark = InputError("design.error.passed_over", text=quoted(field.value))
            self.remarks.append(remark.at(line=field.line))
