"""Reading a text file, whichever editor saved it."""

import codecs
import os
import re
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
_SNIFFED = 100_000
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19]")
_DOS_RULE = re.compile(rb"\xc4{3}|\xcd{3}")
_DOS_WORD = re.compile(rb"[\x80-\xaf\xe0-\xf1]+")
_DOS_ONLY_LETTER = re.compile(rb"[\x80-\x83\x86-\x8b\x8d-\x90\xa1-\xa6\xa8-\xaa\xac-\xaf]")
_HIGH_RUN = re.compile(rb"[\x80-\xff]{2,}")
_HIGH_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\xa8\xb8\xc0-\xff][A-Za-z\xa8\xb8\xc0-\xff]*")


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
    except (OSError, ValueError) as error:
        raise file_error("errors.cannot_read", source_name(path), error) from error
    if len(data) > limit:
        raise InputError("errors.too_large", megabytes=megabytes).at(source=source_name(path))
    return decode(data)


def decode(data: bytes) -> str:
    """Text with plain line ends and spaces, and no byte-order marks.

    A stray byte becomes U+FFFD, so it is an error only where it matters, and on a known line.
    """
    text = data.decode(detect_encoding(data), errors="replace")
    if "\ufffd" in text and (code_page := _code_page(data, text)):
        text = data.decode(code_page, errors="replace")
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


def _code_page(data: bytes, as_utf8: str) -> str | None:
    """Which of Windows' code pages it is in, if the data is text and plainly not UTF-8."""
    start = as_utf8.index("\ufffd")
    sample = as_utf8[max(0, start - _SNIFFED) : start + _SNIFFED]
    beyond_ascii = len(sample) - len(sample.encode("ascii", "ignore"))
    if 2 * sample.count("\ufffd") <= beyond_ascii or _CONTROL_BYTES.search(data, 0, _SNIFFED):
        return None
    if _is_from_a_console(data[start : start + _SNIFFED]):
        return "cp866"
    # French accents stand among Latin letters, and Russian letters make whole words.
    words = _HIGH_WORD.findall(data, max(0, start - 1), start + _SNIFFED)
    whole = sum(len(word) > 1 and min(word) >= 0x80 for word in words)
    return "cp1251" if 2 * whole >= sum(len(word) > 1 for word in words) > 0 else "cp1252"


def _is_from_a_console(data: bytes) -> bool:
    """Whether it has the box lines or the Russian words that `>` writes in a Windows console."""
    runs = _HIGH_RUN.findall(data)
    words = sum(bool(_DOS_WORD.fullmatch(run) and _DOS_ONLY_LETTER.search(run)) for run in runs)
    return 2 * words > len(runs) or any(map(_DOS_RULE.search, runs))
