"""The `design` commands that write pictures, sheets, animations and books."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from ..common.collector import collector_paused
from ..common.errors import InputError, complain, located, printable
from ..common.language import tr
from ..common.textfile import source_name
from ..designer.files.pack_files import read_games
from ..designer.layouts import Pack
from ..designer.publish import publishing
from ..designer.publish.publishing import Publisher
from ..drawing.formats import PICTURE_FORMATS
from ..rules.chance import fresh_seed
from ..rules.rule_seeds import WallTable
from ..terminal.progress import with_progress
from .arguments import Options
from .design_input import chosen, flagged_settings

T = TypeVar("T")


def picture(options: Options) -> int:
    publisher, paths, has_spoiled = Publisher(complain, site=options.site), [], False
    with located(source=source_name(options.file)):
        for pack, number, path in _numbered_paths(options, PICTURE_FORMATS):
            usual_view = "module" if pack.entry_with(number).kind else "both"
            publisher.picture(pack, number, path, options.view or usual_view)
            has_spoiled |= not options.view and usual_view == "both"
            paths.append(path)
    if has_spoiled:
        print(tr("design.shows_hidden"), file=sys.stderr)
    return _written(paths)


def sheet(options: Options) -> int:
    publisher, paths, answers = _printer(options), [], []
    with located(source=source_name(options.file)):
        for pack, number, path in _numbered_paths(options, publishing.SHEET_FORMATS):
            answers.append(publisher.sheet(pack, number, path))
            paths.append(path)
    _written(paths)
    return _written(answers)


def gif(options: Options) -> int:
    """Of a game in the file if it holds any, and else of the solver playing its layout."""
    path, number, title = Path(options.output), options.layout or 1, ""
    publishing.require_format(path, ".gif")
    found, settings = read_games(options.file), flagged_settings(options)
    with located(source=source_name(options.file)):
        if isinstance(found, Pack):
            design = found.numbered(number)
            title = design.text("title")
            settings = settings.over(found.entry_with(number).settings)
            seed = fresh_seed() if options.seed is None else options.seed
            round_ = publishing.solvers_game(design, settings.plan(()).opponent, seed)
        elif number > len(found):
            raise InputError("design.error.no_such_layout", number=number, last=len(found))
        else:
            round_ = found[number - 1]
    Publisher(complain).gif(round_, title, path, WallTable(settings.plan(()).rule_seed))
    return _written([path])


@collector_paused()
def book(options: Options) -> int:
    path = Path(options.output)
    publishing.require_format(path, ".pdf")
    if options.layout:
        return sheet(options)
    pack = chosen(options, sound=True).pack
    with located(source=source_name(options.file)):
        _printer(options).book(pack, path, _tracked)
    return _written([path])


def _printer(options: Options) -> Publisher:
    return Publisher(
        complain,
        paper=options.paper,
        ink_saver=options.ink_saver,
        grade=options.grade,
        site=options.site,
    )


def _numbered_paths(options: Options, formats: Sequence[str]) -> Iterator[tuple[Pack, int, Path]]:
    """The pack, a layout's number and its file. Several files are numbered."""
    path = Path(options.output)
    publishing.require_format(path, *formats)
    pack, numbers, _ = chosen(options, sound=True)
    publishing.require_few(len(numbers))
    for number in _tracked(numbers):
        stem = f"{path.stem}-{number:0{len(str(len(numbers)))}}" if numbers[1:] else path.stem
        yield pack, number, path.with_stem(stem)


def _tracked(items: Sequence[T]) -> Iterable[T]:
    return with_progress(items, len(items), tr("design.progress"))


def _written(paths: Sequence[Path]) -> int:
    names = " … ".join(map(str, dict.fromkeys([paths[0], paths[-1]])))
    print(tr("design.written", path=printable(names)))
    return 0
