"""Telling game records from a log of the original, and reading either."""

import re
from collections.abc import Callable, Iterator

from ...common.errors import InputError
from ...common.jsontext import read_objects
from .original_log import is_log, read_log
from .records import read_record
from .transcripts import Transcript

# Other modules log braces and JSON too, but a record is known by its own fields.
_RECORD_FIELD = re.compile(r'"(?:own|hidden|press|flash|strike_limit)"\s*[:;]', re.IGNORECASE)
_LOG_LINE = re.compile(r"^[^\n{\[]{0,60}\[[A-Za-z][^\n\]]{0,60}\] ", re.MULTILINE)


def read_transcripts(
    text: str, warn: Callable[[InputError], object] = lambda warning: None
) -> Iterator[Transcript]:
    """Each round in the text. Raises `InputError` at the first damage, or if there is none."""
    text = text.replace("\xa0", " ")  # a web page's way of keeping spaces
    if is_log(text):
        yield from read_log(text, warn)
        return
    found = False
    if _RECORD_FIELD.search(text):
        for record in read_objects(text):
            # A saved game is records under one line of its own.
            if found or not record.has("strike_limit"):
                found = True
                yield read_record(record)
    if not found:
        raise InputError("errors.log.no_module" if _LOG_LINE.search(text) else "errors.no_rounds")
