"""From lines to a tree of statements, whose parts are taken one by one as they are understood."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from .....common.language import LANGUAGES
from ..model.text import NO_TEXT, Text
from ..problems import Origin, PlanError, Report, closest
from .source import Line
from .values import is_number

T = TypeVar("T")
D = TypeVar("D")

MOST_WORDS = 400
DEEPEST = 12

_FIELD = re.compile(r"([^\W\d][\w-]{0,30})(?:\.(\w{1,8}))?[ \u202f]{0,9}:(.*)")
_DASHES = str.maketrans("−–—‑", "----")
_AMERICAN = {"color": "colour", "center": "centre", "gray": "grey", "rumor": "rumour"}
_WORD_LISTS = ("serves=", "stop=", "trigger=", "boundary=")


class Field(NamedTuple):
    name: str
    language: str  # empty for the plan's own
    value: str
    origin: Origin


@dataclass(slots=True)
class Reading:
    """What the statements of one plan share."""

    report: Report
    language: str = "en"


class Statement:
    def __init__(self, reading: Reading, origin: Origin, words: list[str]) -> None:
        self.reading = reading
        self.origin = origin
        self.keyword = words[0]
        self.id = ""
        self.words = [word for word in words[1:] if "=" not in word]
        self.settings: dict[str, list[str]] = {}
        for name, sign, value in (word.partition("=") for word in words[1:]):
            if sign:
                self.settings.setdefault(_AMERICAN.get(name, name), []).append(value)
        self.fields: dict[str, list[Field]] = {}
        self.children: list[Statement] = []
        self._understood: list[str] = []

    def add_field(self, field: Field) -> None:
        self.fields.setdefault(field.name, []).append(field)

    def next_word(self) -> str:
        """The first word that is left, or nothing."""
        return self.words.pop(0) if self.words else ""

    def flag(self, name: str) -> bool:
        self._understood.append(name)
        if name not in self.words:
            return False
        self.words = [word for word in self.words if word != name]
        return True

    def flags(self, names: Iterable[str]) -> list[str]:
        """Those of the names that are given, in the order written."""
        self._understood += names
        if not self.words:
            return []
        given = [word for word in self.words if word in names]
        self.words = [word for word in self.words if word not in given]
        return list(dict.fromkeys(given))

    def expect(self, names: Iterable[str]) -> None:
        """Note words that are read by other means, to suggest them for a misspelling."""
        self._understood += names

    def setting(self, name: str, read: Callable[[str], T], default: D = None) -> T | D:
        """The value of `name=`. A bad one is reported, and the default stands in for it."""
        values = self.each_setting(name, read)
        if len(values) > 1:
            self.complain("given_twice", word=name)
        return values[0] if values else default

    def each_setting(self, name: str, read: Callable[[str], T]) -> list[T]:
        self._understood.append(name)
        values = []
        for written in self.settings.pop(name, ()):
            with self.reading.report.at(self.origin):
                values.append(read(written))
        return values

    def code(self, name: str) -> list[Field]:
        """The fields of that name which hold no prose, in small letters."""
        self._understood.append(name)
        return [field._replace(value=plain(field.value)) for field in self.fields.pop(name, ())]

    def text(self, name: str) -> Text:
        if name not in self.fields:
            self._understood.append(name)
            return NO_TEXT
        origin = self.fields[name][-1].origin
        first, *others = self.texts(name)
        if others:
            self.reading.report.error(origin, "given_twice", word=name)
        return first

    def texts(self, name: str) -> tuple[Text, ...]:
        """A field that may be repeated. The second in French goes with the second in English."""
        self._understood.append(name)
        by_language: dict[str, list[str]] = {self.reading.language: []}
        for field in self.fields.pop(name, ()):
            by_language.setdefault(field.language or self.reading.language, []).append(field.value)
        return tuple(
            Text(tuple(pair for pair in zip(by_language, row, strict=True) if pair[1]))
            for row in zip_longest(*by_language.values(), fillvalue="")
        )

    def complain(self, code: str, /, **values: object) -> None:
        self.reading.report.error(self.origin, code, **values)

    def finish(self) -> None:
        """Report whatever has not been taken."""
        left = [(self.origin, "unknown_word", word) for word in self.words]
        left += [(self.origin, "unknown_setting", name) for name in self.settings]
        left += [(each[0].origin, "unknown_field", name) for name, each in self.fields.items()]
        for origin, code, word in left:
            error = PlanError(code, word=word, meant=closest(word, self._understood))
            self.reading.report.add(origin, error)

    def finish_leaf(self) -> None:
        """The same, for a statement that can have no other inside it."""
        for child in self.children:
            child.complain("misplaced", word=child.keyword)
        self.finish()


def plain(text: str) -> str:
    """Code as it is compared: no comment, no capitals, and single spaces."""
    text = unicodedata.normalize("NFC", text.partition("#")[0]).lower().translate(_DASHES)
    return " ".join(text.split())


def parse(lines: list[Line], reading: Reading) -> Statement:
    """The root is the header. Its children are the unindented lines, fields among them."""
    root = Statement(reading, lines[0].origin, ["dungeon"])
    stack = [(-1, root)]
    index = 1
    while index < len(lines):
        line = lines[index]
        while stack[-1][0] >= line.indent:
            stack.pop()
        parent = stack[-1][1]
        end = _end_of_block(lines, index)
        written = _FIELD.fullmatch(line.text)
        if written and not _is_heading(written, lines[index + 1 : end]):
            _add_field(parent, _field(written, lines[index:end], reading), parent is root)
            index = end
            continue
        words = _words(line.text)
        if len(words) > MOST_WORDS or len(stack) > DEEPEST:
            reading.report.error(line.origin, "too_long" if len(stack) <= DEEPEST else "too_deep")
            index = end
            continue
        if words:
            parent.children.append(Statement(reading, line.origin, words))
            stack.append((line.indent, parent.children[-1]))
        index += 1
    return root


def _end_of_block(lines: list[Line], start: int) -> int:
    end = start + 1
    while end < len(lines) and lines[end].indent > lines[start].indent:
        end += 1
    return end


def _is_heading(written: re.Match[str], below: list[Line]) -> bool:
    """`cupboard:` with fields or single words below it is a statement with a stray colon."""
    if written[3].strip() or not below:
        return False
    first = below[0].text
    return first[0].islower() and (" " not in first or bool(_FIELD.fullmatch(first)))


def _field(written: re.Match[str], lines: list[Line], reading: Reading) -> Field:
    name, language = written[1].lower(), (written[2] or "").lower()
    if language and language not in LANGUAGES:
        reading.report.error(lines[0].origin, "unknown_language", word=language)
    value = " ".join([written[3], *(line.text for line in lines[1:])])
    value = unicodedata.normalize("NFC", " ".join(filter(None, value.split(" "))))
    return Field(_AMERICAN.get(name, name), language, value, lines[0].origin)


def _add_field(parent: Statement, field: Field, at_top: bool) -> None:
    if at_top:
        # Its place among the statements decides whether it belongs to a translation.
        parent.children.append(Statement(parent.reading, field.origin, [""]))
        parent = parent.children[-1]
    parent.add_field(field)


def _words(text: str) -> list[str]:
    text = plain(text).replace(" =", "=").replace("= ", "=").replace(" ,", ",")
    text = re.sub(r"(?<=\d) ?([x×х*]) ?(?=\d)", r"\1", text)
    words: list[str] = []
    for word in text.split()[: 4 * MOST_WORDS]:
        if words and _continues(words[-1], word):
            words[-1] += word
        else:
            words.append(word)
    bare = (word.rstrip(",;:") for word in words)
    return [_AMERICAN.get(word, word) for word in bare if word]


def _continues(before: str, word: str) -> bool:
    """Whether a comma and a space lie within one value, as in `at=2, 3`."""
    if not before.endswith(",") or "=" in word:
        return False
    if before.startswith(_WORD_LISTS):
        return True
    in_value = "=" in before or (before.count(",") == 1 and is_number(before[:-1]))
    return in_value and is_number(word.partition(",")[0])
