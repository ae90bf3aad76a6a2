"""Telling game records from a log of the original, and reading either."""

from collections.abc import Iterator

from ..common.errors import InputError
from ..common.jsontext import read_objects
from .original_log import is_log, read_log
from .records import read_record
from .transcripts import Transcript


def read_transcripts(text: str) -> Iterator[Transcript]:
    """Each round in the text. Raises `InputError` at the first damage, or if there is none."""
    if is_log(text):
        yield from read_log(text)
        return
    found = False
    if "{" in text:
        for record in read_objects(text):
            found = True
            yield read_record(record)
    if not found:
        raise InputError("errors.no_rounds")
