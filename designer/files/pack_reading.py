"""Reading a layout or a pack. See docs/layout-files.md."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ...common.collector import collector_paused
from ...common.errors import InputError, quoted
from ...common.jsontext import Fields, read_objects
from ...puzzles.codes import CODE_FORMATS, PUZZLE_CODES
from ...puzzles.model import Puzzle
from ...rules.bomb import BombPlan
from ...rules.formats.code_digits import code_like, find_codes, read_code
from ...rules.grid import EDGES
from ..layouts import GRIDS, HIDDEN, OWN, Design, Lines, Pack, PuzzleSetup, Settings
from ..squares import clean_squares, filled_in, squares_of, wall_votes, with_edge
from .field_values import PUZZLE_READERS, means_bomb, read_kind, read_setting
from .links import has_pack_link, linked_text
from .pack_fields import (
    CODE,
    PUZZLE_FIELDS,
    SETTINGS,
    STRAY,
    UNDER_FOG,
    UNNAMED,
    Field,
    field_meant,
    read_fields,
)

_JSON_OBJECT = re.compile(r'^[ \t\[]{0,9}\{\s{0,99}"', re.MULTILINE)
_MOST_REMARKS = 20
_LONGEST_TEXT_WITH_A_CODE = 10_000
_HEADINGS = ("title", "chapter")
_ADDING_UP = ("note", "played", "fog", "shown", "graves")


class Reading(NamedTuple):
    pack: Pack
    remarks: tuple[InputError, ...] = ()  # about what was passed over, or may have been misread


@collector_paused()
def read_pack(text: str) -> Reading:
    """Raises `InputError` unless the text holds a layout. A layout with faults still reads."""
    # A pack may mention a link to another in its notes.
    if has_pack_link(text) and not any(each.name in GRIDS for each in read_fields(text)):
        text = linked_text(text)
    if _JSON_OBJECT.search(text) and not re.search(r"^(own|hidden)\b", text, re.I | re.M):
        # A saved game is records under one line of its own.
        objects = read_objects(text.replace("\xa0", " "))
        if records := [each for each in objects if not each.has("strike_limit")]:
            return Reading(Pack([_from_json(each) for each in records]))
    reader = _PackReader(list(read_fields(text)))
    if pack := reader.pack():
        remarks = sorted(reader.remarks, key=lambda remark: remark.line or 0)
        return Reading(pack, tuple(remarks[:_MOST_REMARKS]))
    # A long code may be wrapped over several lines, or stand in a title or a comment.
    if found := find_codes(text[:_LONGEST_TEXT_WITH_A_CODE], *CODE_FORMATS):
        return Reading(Pack([design for each in found for design in designs_of(each)]))
    if reader.mistyped:
        raise reader.mistyped[0]
    raise InputError("errors.layout.none").at(line=next((r.line for r in reader.remarks), None))


def designs_of(played: BombPlan | Puzzle) -> list[Design]:
    """The layouts that a pack needs to play just that."""
    if isinstance(played, BombPlan):
        first, *others = map(Design.of, played.layouts)
        return [replace(first, settings=Settings.of(played)), *others]
    fog = frozenset(EDGES) - played.walls - played.passages
    setup = PuzzleSetup(
        played.kind, fog, played.start, played.turns, played.ask, played.graves, played.limit
    )
    return [Design(played.own.letters, filled_in(squares_of(played.passages), fog), puzzle=setup)]


def _from_json(record: Fields) -> Design:
    if record.has("kind") and record.has(CODE):
        (design,) = designs_of(record.parsed(CODE, lambda code: read_code(code, PUZZLE_CODES)))
    else:
        design = Design(*(record.parsed(grid, clean_squares) for grid in GRIDS))
    words = {name: record.text(name) for name in ("title", "author", "note") if record.has(name)}
    return replace(design, **words, lines=Lines(record.line, record.line))


@dataclass(slots=True)
class _Block:
    """The fields of one layout, or of one code."""

    words: list[Field]
    mazes: dict[str, Field] = field(default_factory=dict)
    decoded: Sequence[Design] = ()

    @property
    def is_whole(self) -> bool:
        return bool(self.decoded) or len(self.mazes) == len(GRIDS)


class _PackReader:
    """Fields describe the mazes below them, or those above if a title or the end follows."""

    def __init__(self, fields: list[Field]) -> None:
        self.remarks: list[InputError] = []
        self.mistyped: list[InputError] = []
        names = [each.name for each in fields if each.name in (*GRIDS, "title")]
        self._has_mazes = any(name in GRIDS for name in names)
        self._titles_follow = self._has_mazes and names[-1] == "title" != names[0]
        self._blocks: list[_Block] = []
        self._pack_words: list[Field] = []
        self._words: list[Field] = []  # since the last maze or code
        for section in _sections(fields):
            self._take(section)

    def pack(self) -> Pack:
        """Raises `InputError` at a value that is wrong."""
        if not self._blocks:
            return Pack(())
        if not self._blocks[-1].is_whole:
            (given,) = self._blocks[-1].mazes.values()
            missing = HIDDEN if given.name == OWN else OWN
            raise InputError("errors.json.missing", name=quoted(missing)).at(line=given.line)
        self._take_pack_words()
        self._blocks[-1].words += self._words
        designs: list[Design] = []
        chapter: list[Field] = []
        for block in self._blocks:
            if own_chapter := [word for word in block.words if word.kind == "chapter"]:
                chapter = own_chapter
            designs += self._designs(block, block.words if own_chapter else block.words + chapter)
        words = [
            each._replace(name=each.name.replace("pack", "title")) for each in self._pack_words
        ]
        described = self._described(words)
        self._refuse_puzzle_fields(words)
        return Pack(designs, **described, settings=Settings(**self._settings(words)))

    def _take(self, section: list[Field]) -> None:
        """A code beside mazes only repeats them, so it counts only in a section with none."""
        takes_codes = not self._has_mazes or (
            not self._titles_follow
            and section[0].name == "title"
            and not any(each.name in GRIDS for each in section)
        )
        for each in section:
            if each.name in GRIDS:
                self._take_maze(each)
            elif each.name not in (CODE, STRAY, UNNAMED):
                self._words.append(each)
            elif not (takes_codes and self._take_codes(each)) and each.name == STRAY:
                self._pass_over(each)

    def _take_maze(self, maze: Field) -> None:
        if not self._blocks or self._blocks[-1].is_whole:
            self._begin_block(maze)
        block = self._blocks[-1]
        if maze.name in block.mazes:
            raise InputError("errors.layout.twice", name=quoted(maze.name)).at(line=maze.line)
        if self._words:
            self._take_pack_words()
            block.words, self._words = block.words + self._words, []
        block.mazes[maze.name] = maze

    def _take_codes(self, line: Field) -> bool:
        text = line.value[:_LONGEST_TEXT_WITH_A_CODE]
        found = find_codes(text, *CODE_FORMATS)
        for played in found:
            self._begin_block(line)
            lines = Lines(line.line, line.line)
            self._blocks[-1].decoded = [replace(each, lines=lines) for each in designs_of(played)]
        if found or not (line.name == CODE or code_like(text)):
            return bool(found)
        try:
            read_code(text, *CODE_FORMATS)
        except InputError as error:
            self.mistyped.append(error.at(line=line.line))
            self.remarks.append(error)
        return True

    def _begin_block(self, first: Field) -> None:
        if not self._words:
            self._blocks.append(_Block([]))
            return
        self._take_pack_words()
        words, self._words = self._words, []
        if not self._blocks:
            end = _first_of(words, *_HEADINGS, "kind")
            self._pack_words += [word for word in words[:end] if word.name in SETTINGS]
            below = [word for word in words[:end] if word.name not in SETTINGS] + words[end:]
        else:
            above = self._describing_last(words, first)
            self._blocks[-1].words += above
            below = [word for word in words if word not in above]
        self._blocks.append(_Block(below))

    def _describing_last(self, words: list[Field], first: Field) -> list[Field]:
        """Those of the fields between two layouts that belong to the upper one."""
        if self._titles_follow:
            return [word for word in words if word.kind != "chapter"]
        end = _first_of(words, *_HEADINGS)
        is_headed = end < len(words)
        known = {word.name for word in self._blocks[-1].words if word.value}
        texts = [word for word in words[:end] if word.kind in ("author", "note")]
        if not is_headed or any(word.name in known for word in texts):
            texts = []
        # A blank line parts the other fields. Without one, a puzzle's stay with its mazes.
        gaps = [at for at, word in enumerate([*words, first][: end + 1]) if word.follows_gap]
        if gaps:
            end = gaps[-1]
        elif not is_headed:
            end = _first_of(words, "kind") if "kind" in known else 0
        return texts + [word for word in words[:end] if word.kind not in ("author", "note")]

    def _take_pack_words(self) -> None:
        """They run from `pack` to the first field that begins a layout."""
        start = _first_of(self._words, "pack")
        end = start + _first_of(self._words[start:], *_HEADINGS, "kind")
        rest = self._words[:start] + self._words[end:]
        self._pack_words += self._words[start:end] + [each for each in rest if each.kind == "pack"]
        self._words = [each for each in rest if each.kind != "pack"]

    def _designs(self, block: _Block, words: list[Field]) -> list[Design]:
        if block.decoded:
            first, *others = block.decoded
        else:
            own, hidden = block.mazes[OWN], block.mazes[HIDDEN]
            first, others = Design(own.value, hidden.value, lines=Lines(own.line, hidden.line)), []
            if not (words or own.fog or hidden.fog):
                return [first]
        words = [
            word
            for word in self._without_repeats(words)
            if not (word.name == "kind" and means_bomb(word.value))
        ]
        kinds = [word for word in words if word.name == "kind"]
        if kinds and not block.decoded:
            # A puzzle's limit is its own, and is not the turn limit that a pack hands down.
            words = [
                each._replace(name="limit") if each.name == "turns" else each for each in words
            ]
            first = _as_puzzle(first, kinds[0], words, block.mazes)
        else:
            self._refuse_puzzle_fields([*words, *block.mazes.values()])
        settings = Settings(**self._settings(words)).over(first.settings)
        first = replace(first, **self._described(words), settings=settings)
        return [first, *(replace(each, chapter=first.chapter) for each in others)]

    def _described(self, words: list[Field]) -> dict[str, Any]:
        """The texts, by the names of `Design`'s fields. Notes add up, a line each."""
        lines: dict[str, list[str]] = {}
        for word in self._without_repeats(words):
            if word.kind in (*_HEADINGS, "author", "note"):
                lines.setdefault(word.name, []).append(word.value)
        texts = {name: "\n".join(values) for name, values in lines.items()}
        translations = tuple(sorted(item for item in texts.items() if "." in item[0]))
        plain = {name: text for name, text in texts.items() if "." not in name}
        return plain | {"translations": translations}

    def _settings(self, words: list[Field]) -> dict[str, Any]:
        values = {}
        for word in self._without_repeats([word for word in words if word.name in SETTINGS]):
            with word.located():
                values[word.name] = read_setting(word.name, word.value)
        return values

    def _without_repeats(self, words: list[Field]) -> Iterator[Field]:
        """A second title, or a second value for a setting, is passed over."""
        seen: dict[str, str] = {}
        for word in words:
            if word.kind in _ADDING_UP or word.name not in seen:
                yield word
            elif seen[word.name] != word.value:
                self._pass_over(word)
            seen.setdefault(word.name, word.value)

    @staticmethod
    def _refuse_puzzle_fields(words: list[Field]) -> None:
        for word in words:
            if word.name in PUZZLE_FIELDS or word.fog:
                with word.located():
                    raise InputError("design.error.no_kind")

    def _pass_over(self, word: Field) -> None:
        if len(self.remarks) >= _MOST_REMARKS:
            return
        meant = field_meant(word.value) if word.name == STRAY else None
        key = "design.error.field_meant" if meant else "design.error.passed_over"
        remark = InputError(key, text=quoted(word.value), meant=meant)
        self.remarks.append(remark.at(line=word.line, column=word.column if meant else None))


def _sections(fields: list[Field]) -> Iterator[list[Field]]:
    """The fields, cut before each title."""
    starts = [0, *(at for at, each in enumerate(fields) if at and each.name == "title")]
    ends = [*starts[1:], len(fields)]
    return (fields[start:end] for start, end in zip(starts, ends, strict=True) if start < end)


def _first_of(words: list[Field], *kinds: str) -> int:
    return next((at for at, word in enumerate(words) if word.kind in kinds), len(words))


def _as_puzzle(design: Design, kind: Field, words: list[Field], mazes: dict[str, Field]) -> Design:
    if mazes[OWN].fog:
        with mazes[OWN].located():
            raise InputError("design.error.own_fog")
    drawn_fog = mazes[HIDDEN].fog
    with kind.located():
        setup = PuzzleSetup(read_kind(kind.value), drawn_fog)
    hidden = filled_in(design.hidden, drawn_fog)
    for word in words:
        with word.located():
            if word.name in PUZZLE_READERS:
                setup = PUZZLE_READERS[word.name](setup, word.value)
            elif word.name == UNDER_FOG:
                votes = wall_votes(clean_squares(word.value))
                for edge in drawn_fog:
                    hidden = with_edge(hidden, edge, wall=votes[edge] > 0)
    return replace(design, hidden=hidden, puzzle=setup)
