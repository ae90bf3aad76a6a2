"""The one kind of error that a user is meant to read."""

import errno
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from .language import tr

# Python counts these as unprintable, but they are ordinary text: special spaces, and joiners.
_HARMLESS = "\xa0\u2009\u202f\u3000\u200c\u200d"
_BREAKING_SPACES = re.compile(r"[^\S\xa0\u202f]+")
_FILE_PROBLEMS = {
    errno.ENOENT: "errors.os.missing",
    errno.ENOTDIR: "errors.os.missing",
    errno.EACCES: "errors.os.denied",
    errno.EPERM: "errors.os.denied",
    errno.EROFS: "errors.os.denied",
    errno.EISDIR: "errors.os.folder",
    errno.ENOSPC: "errors.os.full",
    errno.ENAMETOOLONG: "errors.os.bad_name",
}


class InputError(ValueError):
    """Something given to the game cannot be used. `str()` gives the place and the cause.

    It holds a key and not a sentence, so that it reads in the language current when shown.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
        self.source: str | None = None
        self.line: int | None = None
        self.column: int | None = None
        self.part: str | None = None

    def at(
        self,
        *,
        source: str | None = None,
        line: int | None = None,
        column: int | None = None,
        part: str | None = None,
    ) -> "InputError":
        """Add to the place of the error. What is already known is more exact, and stays."""
        self.source = self.source or source
        self.line = self.line or line
        self.column = self.column or column
        self.part = self.part or part
        return self

    @property
    def cause(self) -> str:
        return tr(self.key, **self.values)

    @property
    def sentence(self) -> str:
        """With a capital and a full stop, unless it begins with a file's name."""
        text = str(self)
        is_whole = self.source is not None or text.endswith((".", "?"))
        return text if is_whole else f"{text[:1].upper()}{text[1:]}."

    def __str__(self) -> str:
        line = tr("errors.line", number=self.line) if self.line else None
        column = tr("errors.column", number=self.column) if self.column else None
        names = (self.source, line, column, self.part)
        place = ", ".join(printable(name) for name in names if name)
        return tr("errors.placed", place=place, cause=self.cause) if place else self.cause


class FileError(InputError):
    """A file could not be reached. What it holds may be sound, and the trouble may pass."""

    @staticmethod
    def missing() -> "FileError":
        return FileError("errors.cannot_read", reason=tr("errors.os.missing"))


@contextmanager
def located(
    *,
    source: str | None = None,
    line: int | None = None,
    column: int | None = None,
    part: str | None = None,
) -> Iterator[None]:
    """Give a place to any `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        error.at(source=source, line=line, column=column, part=part)
        raise


def file_error(key: str, path: object, error: OSError | ValueError) -> InputError:
    """A `ValueError` is how Python refuses a name with a NUL, or one outside the locale."""
    if isinstance(error, ValueError):
        reason = tr("errors.os.bad_name")
    elif known := _windows_problem(str(path), error) or _FILE_PROBLEMS.get(error.errno or 0):
        reason = tr(known)
    else:
        reason = error.strerror or type(error).__name__
    return FileError(key, reason=reason).at(source=str(path))


def _windows_problem(path: str, error: OSError) -> str | None:
    """Windows denies permission for a folder too, and for a file that a program holds open."""
    if sys.platform != "win32":
        return None
    if error.errno == errno.EACCES and os.path.isdir(path):
        return "errors.os.folder"
    if error.errno == errno.EACCES and os.access(path, os.W_OK):
        return "errors.os.in_use"
    return "errors.os.bad_name" if error.errno == errno.EINVAL else None


def not_a_choice(value: str, choices: Iterable[str]) -> InputError:
    return InputError("errors.not_a_choice", value=quoted(value), choices=", ".join(choices))


def complain(problem: object) -> None:
    print(f"fossoyeur: {problem}", file=sys.stderr)


def printable(text: str) -> str:
    """The text with control characters spelt out, so that none can act on a terminal."""
    return "".join(
        char if char.isprintable() or char in _HARMLESS else ascii(char)[1:-1] for char in text
    )


def one_line(text: str) -> str:
    """A user's own words as a single line that is safe to show."""
    return printable(_BREAKING_SPACES.sub(" ", text).strip())


def shortened(text: str, longest: int) -> str:
    line = one_line(text[: 2 * longest])
    return line if len(line) <= longest else line[:longest] + "…"


def quoted(value: object, longest: int = 40) -> str:
    """A user's own words, shortened and in quotation marks."""
    text = str(value)
    if len(text) > longest:
        text = text[:longest] + "…"
    return tr("errors.quoted", text=printable(text))
