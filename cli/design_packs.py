"""The `design` commands that make or change a pack."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..common.errors import complain, printable
from ..common.jsontext import json_line
from ..common.language import tr
from ..common.textfile import STANDARD_STREAM
from ..designer.analysis.checking import check
from ..designer.choices import DEFAULT_GRIDS
from ..designer.files.pack_files import save_text
from ..designer.files.pack_writing import pack_text
from ..designer.layouts import Pack
from ..drawing.words import grouped_number
from ..rules.chance import fresh_seed
from ..terminal.progress import with_progress
from .arguments import Options
from .design_input import chosen_pack
from .preferences import load_settings

if TYPE_CHECKING:
    from ..designer.analysis.search import FittingLayouts


def generate(options: Options) -> int:
    from ..designer.analysis.rating import rating_record, ratings

    space = _space(options)
    seed = fresh_seed() if options.seed is None else options.seed
    pack = Pack(space.draw(options.count, seed), options.title, options.author)
    rated = list(with_progress(ratings(pack.layouts), len(pack), tr("design.progress")))
    if options.output or not options.json:
        _write(pack, options, (f"{each.code}  {each.summary}" for each in rated))
    if options.json:
        for design, rating in zip(pack, rated, strict=True):
            print(json_line(rating_record(design, rating) | {"fitting": len(space)}), flush=True)
    else:
        print(_how_many_fit(space), tr("design.seed", seed=seed), file=sys.stderr)
    if len(pack) < options.count:
        complain(tr("design.too_few", found=len(pack), wanted=options.count))
    return int(len(pack) < options.count)


def count(options: Options) -> int:
    space = _space(options)
    if options.json:
        clash = [] if space else [str(each) for each in space.clash()]
        print(json_line({"fitting": len(space), "clash": clash}))
    else:
        print(_how_many_fit(space) if space else space.clash_error())
    return int(not space)


def convert(options: Options) -> int:
    pack = chosen_pack(options)
    if options.fix:
        fixed = [check(design).fixed for design in pack]
        mended = sum(before != after for before, after in zip(pack, fixed, strict=True))
        print(tr("design.mended", count=mended), file=sys.stderr)
        pack = replace(pack, layouts=fixed)
    _write(pack, options)
    return 0


def edit(options: Options) -> int:
    from ..module.launch import edit_in_window

    return edit_in_window(load_settings(options), Path(options.file) if options.file else None)


def _space(options: Options) -> "FittingLayouts":
    from ..designer.analysis.constraints import read_constraints
    from ..designer.analysis.search import FittingLayouts

    return FittingLayouts(
        read_constraints({name: getattr(options, name) for name in DEFAULT_GRIDS})
    )


def _how_many_fit(space: "FittingLayouts") -> str:
    return tr("design.fitting", count=len(space), number=grouped_number(len(space)))


def _write(pack: Pack, options: Options, comments: Iterable[str] = ()) -> None:
    text = pack_text(pack, options.style, comments)
    if options.output in (None, STANDARD_STREAM):
        print("\n".join(map(printable, text.split("\n"))), end="")
        return
    copy = save_text(Path(options.output), text)
    print(tr("design.written", path=printable(options.output)), file=sys.stderr)
    if copy:
        print(tr("design.copy_kept", path=printable(str(copy))), file=sys.stderr)
