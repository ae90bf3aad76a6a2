"""What a command is given from a layout file, and the flags that change a pack's bombs."""

from collections.abc import Sequence
from dataclasses import fields
from typing import NamedTuple

from ..common.errors import InputError, complain, located
from ..common.textfile import source_name
from ..designer.analysis.checking import require_sound
from ..designer.choices import flag_of
from ..designer.files.field_values import read_setting
from ..designer.files.pack_files import read_source
from ..designer.layouts import Entry, Pack, Settings
from .arguments import Options


class Chosen(NamedTuple):
    pack: Pack  # all of it, with the settings that flags give
    numbers: range  # of every layout, or of the one that `--layout` names
    entries: Sequence[Entry]  # that hold those layouts


def chosen(options: Options, *, sound: bool = False) -> Chosen:
    """`sound` refuses layouts that have a problem."""
    reading = read_source(options.file)
    for remark in reading.remarks:
        complain(remark)
    pack, number = reading.pack.with_settings(flagged_settings(options)), options.layout
    with located(source=source_name(options.file)):
        entries = pack.entries if number is None else [pack.entry_with(number)]
        if sound:
            require_sound(design for entry in entries for design in entry.designs)
    return Chosen(pack, range(number or 1, (number or len(pack)) + 1), entries)


def flagged_settings(options: Options) -> Settings:
    values = {}
    for name in (each.name for each in fields(Settings)):
        if (text := getattr(options, name, None)) is not None:
            try:
                values[name] = read_setting(name, str(text))
            except InputError as error:
                error.part = flag_of(name)
                raise
    return Settings(**values)
