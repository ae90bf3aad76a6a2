"""Packs on disk, and the one that comes with the game."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...common.assets import asset_path
from ...common.errors import InputError, complain, located
from ...common.language import tr
from ...common.textfile import MEGABYTE, STANDARD_STREAM, read_text, source_name, write_keeping_copy
from ...rules.formats import share_codes
from ...rules.formats.original_log import is_log
from ...rules.formats.reading import read_transcripts
from ...rules.limits import LAYOUT_FILE_MEGABYTES
from ...rules.rounds import Round
from ..choices import STARTER
from ..layouts import Design, Pack
from .pack_reading import Reading, read_pack

_FILE_NAME = re.compile(r"[/\\]|\.[A-Za-z]{1,6}$")
_CODE_START = re.compile(r"\s*[0-9].{9}")
_RECORD = re.compile(r'"turns"\s*:\s*\[')


def read_file(path: str | os.PathLike[str]) -> Reading:
    """Raises `InputError`. A real file called `starter` comes before the game's own pack."""
    if path == STARTER and not os.path.exists(path):
        return Reading(starter_pack())
    return _read(read_text(path, megabytes=LAYOUT_FILE_MEGABYTES), source_name(path))


def read_source(name: str) -> Reading:
    """A file, or a share code typed in its place."""
    if names_a_file(name) or not _CODE_START.match(name):
        return read_file(name)
    bomb = share_codes.decode(name)
    return Reading(Pack([Design.of(layout) for layout in bomb.layouts]), bombs=(bomb,))


def names_a_file(name: str) -> bool:
    is_special = name in (STARTER, STANDARD_STREAM)
    return is_special or os.path.exists(name) or _FILE_NAME.search(name) is not None


def read_games(name: str) -> Sequence[Round] | Pack:
    """The games in a file of records or a log. Anything else is read for its layouts."""
    if name != STANDARD_STREAM and not os.path.exists(name):
        return read_source(name).pack
    text = read_text(name, megabytes=LAYOUT_FILE_MEGABYTES)
    if not is_log(text) and not _RECORD.search(text):
        return _read(text, source_name(name)).pack
    with located(source=source_name(name)):
        return [transcript.replay(None) for transcript in read_transcripts(text, complain)]


def _read(text: str, source: str) -> Reading:
    with located(source=source):
        reading = read_pack(text)
    for remark in reading.remarks:
        remark.at(source=source)
    return reading


def starter_pack() -> Pack:
    """With its titles in the current language."""
    designs = read_file(asset_path("starter_pack.txt")).pack
    titles = tr("design.starter.titles").split("\n")
    titled = [replace(design, title=title) for design, title in zip(designs, titles, strict=True)]
    return Pack(titled, tr("design.starter.title"), note=tr("design.starter.note"))


def save_text(path: Path, text: str, *, may_replace: bytes | None = None) -> Path | None:
    """Write a pack's text. What the file held is kept in a copy, whose path is returned,
    unless it is the same text or `may_replace`. Raises `InputError`.
    """
    data = text.encode(errors="replace")
    if len(data) > LAYOUT_FILE_MEGABYTES * MEGABYTE:
        error = InputError("design.error.too_large_to_write", megabytes=LAYOUT_FILE_MEGABYTES)
        raise error.at(source=str(path))
    return write_keeping_copy(path, text, may_replace=may_replace)
