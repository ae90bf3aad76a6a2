"""Packs on disk, and those that come with the game."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ...common.assets import asset_text
from ...common.errors import InputError, complain, located
from ...common.store import MEGABYTE
from ...common.textfile import STANDARD_STREAM, read_text, source_name, write_keeping_copy
from ...puzzles.codes import CODE_FORMATS
from ...puzzles.model import Puzzle
from ...rules.bomb import BombPlan
from ...rules.formats.code_digits import code_like, find_codes, read_code
from ...rules.formats.original_log import is_log
from ...rules.formats.reading import read_transcripts
from ...rules.limits import LAYOUT_FILE_MEGABYTES
from ...rules.rounds import Round
from ..choices import BUNDLED_PACKS
from ..layouts import Pack
from .links import has_pack_link
from .pack_reading import Reading, designs_of, read_pack

_FILE_NAME = re.compile(r"[/\\]|\.[A-Za-z]{1,6}$")
_CODE_START = re.compile(r"\s*[0-9].{9}")
_RECORD = re.compile(r'"turns"\s*:\s*\[')


def is_bundled(path: str | os.PathLike[str]) -> bool:
    """A real file called `starter` comes before the game's own pack."""
    return str(path) in BUNDLED_PACKS and not os.path.exists(path)


def bundled_pack(name: str) -> Pack:
    return read_pack(asset_text(f"{name}_pack.txt")).pack


def read_file(path: str | os.PathLike[str], encoding: str | None = None) -> Reading:
    """Raises `InputError`."""
    if is_bundled(path):
        return Reading(bundled_pack(str(path)))
    warnings: list[InputError] = []
    text = read_text(path, megabytes=LAYOUT_FILE_MEGABYTES, encoding=encoding, warn=warnings.append)
    return _read(text, source_name(path), warnings)


def read_source(name: str) -> Reading:
    """A file, or any text with share codes or a pack's link in it, given in a file's place."""
    if has_pack_link(name) and not names_a_file(name):
        return read_pack(name)
    if names_a_file(name) or not (code_like(name) or _CODE_START.match(name) or _codes(name)):
        return read_file(name)
    found = _codes(name) or [read_code(name, *CODE_FORMATS)]
    return Reading(Pack([design for each in found for design in designs_of(each)]))


def names_a_file(name: str) -> bool:
    if name == STANDARD_STREAM or is_bundled(name) or os.path.exists(name):
        return True
    # A link has slashes too.
    is_link = has_pack_link(name) or (("://" in name or "#code=" in name) and _codes(name))
    return _FILE_NAME.search(name) is not None and not is_link


def _codes(text: str) -> list[BombPlan | Puzzle]:
    return find_codes(text, *CODE_FORMATS)


def read_games(name: str) -> Sequence[Round] | Pack:
    """The games in a file of records or a log. Anything else is read for its layouts."""
    if name != STANDARD_STREAM and not os.path.exists(name):
        return read_source(name).pack
    text = read_text(name, megabytes=LAYOUT_FILE_MEGABYTES)
    if not is_log(text) and not _RECORD.search(text):
        return _read(text, source_name(name), []).pack
    with located(source=source_name(name)):
        return [transcript.replay(None) for transcript in read_transcripts(text, complain)]


def _read(text: str, source: str, warnings: list[InputError]) -> Reading:
    try:
        reading = read_pack(text)
    except InputError as error:
        # A wrong guess at the encoding may be the very cause.
        for warning in warnings:
            complain(warning)
        raise error.at(source=source) from None
    remarks = (*warnings, *(remark.at(source=source) for remark in reading.remarks))
    return reading._replace(remarks=remarks)


def save_text(path: Path, text: str, *, may_replace: bytes | None = None) -> Path | None:
    """As `write_keeping_copy`, unless the pack would be too large to read back."""
    if len(text.encode(errors="replace")) > LAYOUT_FILE_MEGABYTES * MEGABYTE:
        error = InputError("design.error.too_large_to_write", megabytes=LAYOUT_FILE_MEGABYTES)
        raise error.at(source=str(path))
    return write_keeping_copy(path, text, may_replace=may_replace)
