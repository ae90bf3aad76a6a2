"""Reading a text file, whichever editor saved it."""

import codecs
import os
import sys

from .errors import InputError, file_error
from .language import tr

STANDARD_STREAM = "-"
MEGABYTE = 1024 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def source_name(path: str | os.PathLike[str]) -> str:
    return tr("errors.standard_input") if path == STANDARD_STREAM else os.fspath(path)


def read_text(path: str | os.PathLike[str], *, megabytes: int) -> str:
    """The text of a file, or of standard input for `-`, refused if larger than `megabytes`."""
    limit = megabytes * MEGABYTE
    try:
        if path == STANDARD_STREAM:
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise file_error("errors.cannot_read", source_name(path), error) from error
    if len(data) > limit:
        raise InputError("errors.too_large", megabytes=megabytes).at(source=source_name(path))
    return decode(data)


def decode(data: bytes) -> str:
    """Text with plain line ends and spaces, and no byte-order marks.

    A stray byte becomes U+FFFD, so it is an error only where it matters, and on a known line.
    """
    text = data.decode(detect_encoding(data), errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").replace("\xa0", " ").removesuffix("\x1a")


def detect_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero byte that goes with each ASCII character.
    start = data[:512]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    if start[0::2].count(0) > len(start) / 4:
        return "utf-16-be"
    return "utf-8"
