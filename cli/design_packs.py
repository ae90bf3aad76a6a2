"""The `design` commands that make, change or share a pack."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ..common import site_address
from ..common.errors import InputError, complain, printable
from ..common.jsontext import json_line
from ..common.language import tr
from ..common.textfile import STANDARD_STREAM
from ..designer.analysis.checking import check
from ..designer.analysis.constraints import Constraint, read_constraints
from ..designer.choices import DEFAULT_GRIDS
from ..designer.files.links import code_link, pack_link
from ..designer.files.pack_files import save_text
from ..designer.files.pack_writing import pack_text
from ..designer.layouts import Pack
from ..drawing.words import grouped_number
from ..rules.chance import fresh_seed
from ..terminal.progress import with_progress
from .arguments import Options
from .design_input import chosen, flagged_settings
from .preferences import load_settings


def generate(options: Options) -> int:
    settings = flagged_settings(options)
    seed = fresh_seed() if options.seed is None else options.seed
    count = options.count or settings.modules or 1
    pack = Pack((), options.title, options.author, settings=settings)
    wants_puzzles = options.kind or options.grade or options.theme
    found = (_generate_puzzles if wants_puzzles else _generate_layouts)(options, pack, count, seed)
    if not options.json:
        print(tr("design.seed", seed=seed), file=sys.stderr)
    if found < count:
        complain(tr("design.too_few", found=found, wanted=count))
    return int(found < count)


def _generate_layouts(options: Options, empty: Pack, count: int, seed: int) -> int:
    from ..designer.analysis.rating import rating_record, ratings
    from ..designer.analysis.search import FittingLayouts
    from ..designer.generating import make_layouts

    constraints, shape = _constraints(options), {"rising": options.rising, "trap": options.trap}
    pack = replace(empty, layouts=make_layouts(count, seed, constraints, empty.settings, **shape))
    rated = list(with_progress(ratings(pack.entries), len(pack), tr("design.progress")))
    fitting = len(FittingLayouts(constraints))
    if pack and (options.output or not options.json):
        _write(pack, options, (f"{each.code}  {each.summary}" for each in rated))
    if options.json:
        for design, rating in zip(pack, rated, strict=True):
            print(json_line(rating_record(design, rating) | {"fitting": fitting}), flush=True)
    elif not options.trap:
        print(_how_many_fit(fitting), end=" ", file=sys.stderr)
    return len(pack)


def _generate_puzzles(options: Options, empty: Pack, count: int, seed: int) -> int:
    from ..designer.descriptions import grade_text, solved
    from ..designer.generating import make_puzzles
    from ..puzzles.json_form import puzzle_json
    from ..puzzles.model import Kind

    if options.trap or _constraints(options):
        raise InputError("design.error.constraints_with_kind")
    kinds = [Kind(each) for each in options.kind or ()]
    made = make_puzzles(count, seed, kinds, options.grade, options.theme, rising=options.rising)
    pack = replace(empty, layouts=list(with_progress(made, count, tr("design.progress"))))
    solutions = [solved(entry) for entry in pack.entries]
    if options.output or not options.json:
        told = zip(pack.entries, solutions, strict=True)
        _write(pack, options, (f"{entry.code}  {grade_text(*each)}" for entry, each in told))
    for each in solutions if options.json else ():
        print(json_line(puzzle_json(*each)), flush=True)
    return len(pack)


def count(options: Options) -> int:
    from ..designer.analysis.search import FittingLayouts

    fitting = FittingLayouts(_constraints(options))
    if options.json:
        clash = [] if fitting else [str(each) for each in fitting.clash()]
        print(json_line({"fitting": len(fitting), "clash": clash}))
    else:
        print(_how_many_fit(len(fitting)) if fitting else fitting.clash_error())
    return int(not fitting)


def convert(options: Options) -> int:
    pack, numbers, _ = chosen(options)
    pack = replace(pack, layouts=[pack.numbered(number) for number in numbers])
    if options.fix:
        fixed = [check(design).fixed for design in pack]
        mended = sum(before != after for before, after in zip(pack, fixed, strict=True))
        print(tr("design.mended", count=mended), file=sys.stderr)
        pack = replace(pack, layouts=fixed)
    _write(pack, options)
    return 0


def link(options: Options) -> int:
    if options.site is None:
        raise InputError("design.error.no_site", variable=site_address.VARIABLE)
    pack, _, entries = chosen(options, sound=True)
    if options.layout is None:
        print(pack_link(options.site, pack))
    else:
        print(code_link(options.site, entries[0].code))
    return 0


def edit(options: Options) -> int:
    from ..module.launch import edit_in_window

    return edit_in_window(load_settings(options), Path(options.file) if options.file else None)


def _constraints(options: Options) -> list[Constraint]:
    return read_constraints({name: getattr(options, name) for name in DEFAULT_GRIDS})


def _how_many_fit(fitting: int) -> str:
    return tr("design.fitting", count=fitting, number=grouped_number(fitting))


def _write(pack: Pack, options: Options, comments: Iterable[str] = ()) -> None:
    text = pack_text(pack, options.style, comments)
    if options.output in (None, STANDARD_STREAM):
        print("\n".join(map(printable, text.split("\n"))), end="")
        return
    copy = save_text(Path(options.output), text)
    print(tr("design.written", path=printable(options.output)), file=sys.stderr)
    if copy:
        print(tr("design.copy_kept", path=printable(str(copy))), file=sys.stderr)
