"""JSON objects in a text, read so that every complaint names its line."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from datetime import datetime
from typing import Any, TypeVar

from .errors import InputError, quoted

T = TypeVar("T")

ANY_COUNT = range(10**15)

_WHOLE_NUMBER = re.compile(r"\s*([0-9]{1,15})(?:\.0*)?\s*")
_DECODER = json.JSONDecoder()
# Objects may stand one a line or in a list, with blank lines and comments among them.
_BETWEEN_OBJECTS = re.compile(r"(?:[\s,\[\]]+|(?:#|//)[^\n]*)*+")
# A title has nothing of JSON in it; a record that has lost its beginning has.
_TITLE_LINES = re.compile(r'(?:(?![^\n]*"\s*:)[^{}\n]*\n)*+')


class Fields:
    """One JSON object, with checked access to its values. Letter case in names is ignored."""

    def __init__(self, values: dict[str, Any], line: int, source: str = "") -> None:
        self._values = {name.strip().lower(): value for name, value in values.items()}
        self._source = source
        self.line = line

    def names(self) -> list[str]:
        return list(self._values)

    def get(self, name: str) -> Any:
        return self._values.get(name)

    def has(self, name: str) -> bool:
        return self.get(name) is not None

    def text(self, name: str) -> str:
        """JSON can spell half of a character, which nothing can encode. It becomes a `?`."""
        return self.file_name(name).encode(errors="replace").decode()

    def file_name(self, name: str) -> str:
        """Here the halves are kept: they stand for the bytes of a name that is not Unicode."""
        return self._typed(name, str, "errors.json.not_text")

    def flag(self, name: str) -> bool:
        return self._typed(name, bool, "errors.json.not_flag")

    def items(self, name: str) -> list[Any]:
        return self._typed(name, list, "errors.json.not_list")

    def number(self, name: str, allowed: range) -> int:
        value = self._required(name)
        if isinstance(value, str | float) and (whole := _WHOLE_NUMBER.fullmatch(str(value))):
            value = int(whole[1])
        if type(value) is not int or value not in allowed:
            raise self.error(name, "errors.json.not_in_range", low=allowed[0], high=allowed[-1])
        return value

    def choice(self, name: str, allowed: Collection[str]) -> str:
        value = self.text(name).strip().lower()
        if value not in allowed:
            choices = ", ".join(allowed)
            raise self.error(name, "errors.not_a_choice", value=quoted(value), choices=choices)
        return value

    def moment(self, name: str) -> datetime:
        """An ISO date, with or without a time. A time zone is dropped."""
        text = self.text(name)
        try:
            return datetime.fromisoformat(text).replace(tzinfo=None)
        except ValueError:
            raise self.error(name, "errors.json.not_date") from None

    def parsed(self, name: str, parse: Callable[[str], T]) -> T:
        text = self.text(name)
        try:
            return parse(text)
        except InputError as error:
            raise self._place(name, error) from None

    def check_version(self, newest: int) -> None:
        """Refuse a later format than this release reads. An object without a version is 1."""
        if self.has("version") and self.number("version", range(1, 10**6)) > newest:
            raise self.error("version", "errors.newer_version", version=self.get("version"))

    def error(self, name: str, key: str, /, **values: object) -> InputError:
        return self._place(name, InputError(key, **values))

    def _required(self, name: str) -> Any:
        if not self.has(name):
            raise InputError("errors.json.missing", name=quoted(name)).at(line=self.line)
        return self._values[name]

    def _typed(self, name: str, kind: type[T], complaint: str) -> T:
        value = self._required(name)
        if not isinstance(value, kind):
            raise self.error(name, complaint)
        return value

    def _place(self, name: str, error: InputError) -> InputError:
        found = re.search(rf'"{re.escape(name)}"\s*:', self._source, re.IGNORECASE)
        lines_down = self._source.count("\n", 0, found.start()) if found else 0
        return error.at(line=self.line + lines_down, part=name)


def read_objects(text: str) -> Iterator[Fields]:
    """Each JSON object in a text that a person may have edited, on one line or over several."""
    position = _skip(_TITLE_LINES, text, 0)
    line, counted = 1, 0
    while (position := _skip(_BETWEEN_OBJECTS, text, position)) < len(text):
        line += text.count("\n", counted, position)
        counted = position
        values, position = _read_object(text, position, line)
        yield Fields(values, line, text[counted:position])


def read_stored(text: str, version: int) -> Fields:
    """The one object of a file that the game wrote, unless its format is later than `version`."""
    stored = _plain_object(text, 1)
    stored.check_version(version)
    return stored


def read_stored_lines(text: str) -> Iterator[Fields]:
    """The objects of a file that the game wrote, one a line."""
    lines = enumerate(text.split("\n"), start=1)
    return (_plain_object(line, number) for number, line in lines if line.strip())


def _plain_object(text: str, line: int) -> Fields:
    if not text.strip():
        raise InputError("errors.empty").at(line=line)
    values, end = _read_object(text.strip(), 0, line)
    if end < len(text.strip()):
        raise InputError("errors.json.second_object").at(line=line + text.count("\n", 0, end))
    return Fields(values, line, text)


def json_line(values: dict[str, Any]) -> str:
    return json.dumps(values, separators=(",", ":"))


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


def _read_object(text: str, start: int, line: int) -> tuple[dict[str, Any], int]:
    if text[start] != "{":
        found = text[start : start + 80].partition("\n")[0]
        raise InputError("errors.json.not_object", found=quoted(found)).at(line=line)
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise _syntax_error(text, start, line, error) from None
    except (RecursionError, ValueError):
        raise InputError("errors.json.absurd").at(line=line) from None


def _syntax_error(text: str, start: int, line: int, error: json.JSONDecodeError) -> InputError:
    first_line = text[start:].partition("\n")[0].rstrip()
    # The decoder notices that a one-line object was cut short only on the line after it.
    if first_line != "{" and error.pos >= start + len(first_line):
        return InputError("errors.json.cut_short").at(line=line)
    line -= text.count("\n", 0, start) + 1  # how many of the file's lines come before `text`
    if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
        last_line = text.rstrip().count("\n") + 1
        return InputError("errors.json.cut_short").at(line=line + min(error.lineno, last_line))
    found = quoted(text[error.pos : error.pos + 12].partition("\n")[0])
    problem = InputError("errors.json.syntax", column=error.colno, found=found)
    return problem.at(line=line + error.lineno)
