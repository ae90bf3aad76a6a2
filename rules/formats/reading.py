"""Telling game records from a log of the original, and reading either."""

from collections.abc import Iterator

from ...common.errors import InputError
from ...common.jsontext import read_objects
from .original_log import is_log, read_log
from .records import read_record
from .transcripts import Transcript

# So many bytes that are not text, so near the start, mean a picture, a PDF or the like.
_SNIFFED, _STRAY_BYTES = 8000, 100


def read_transcripts(text: str) -> Iterator[Transcript]:
    """Each round in the text. Raises `InputError` at the first damage, or if there is none."""
    if is_log(text):
        yield from read_log(text)
        return
    found = False
    is_text = text.count("\ufffd", 0, _SNIFFED) + text.count("\0", 0, _SNIFFED) < _STRAY_BYTES
    if "{" in text and is_text:
        for record in read_objects(text):
            # A saved game is records under one line of its own.
            if found or not record.has("strike_limit"):
                found = True
                yield read_record(record)
    if not found:
        raise InputError("errors.no_rounds")
