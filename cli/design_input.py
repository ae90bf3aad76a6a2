"""The layouts that a `design` command is given."""

from dataclasses import replace

from ..common.errors import complain, located
from ..common.textfile import source_name
from ..designer.analysis.checking import require_sound
from ..designer.files.pack_files import read_source
from ..designer.layouts import Pack
from .arguments import Options


def chosen_pack(options: Options, *, sound: bool = False) -> Pack:
    """The file's layouts, or the one that `--layout` names. `sound` refuses any with a problem."""
    reading = read_source(options.file)
    for remark in reading.remarks:
        complain(remark)
    pack = reading.pack
    with located(source=source_name(options.file)):
        if options.layout is not None:
            pack = replace(pack, layouts=[pack.numbered(options.layout)])
        if sound:
            require_sound(pack)
    return pack


def first_number(options: Options) -> int:
    return options.layout or 1
