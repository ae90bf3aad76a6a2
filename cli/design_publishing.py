"""The `design` commands that write pictures, animations and books."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from ..common.errors import InputError, located, printable
from ..common.language import tr
from ..common.textfile import source_name
from ..designer.files.pack_files import read_games
from ..designer.layouts import Design
from ..designer.publish import publishing
from ..drawing.formats import PICTURE_FORMATS
from ..manual.edition import Edition
from ..rules.chance import fresh_seed
from ..rules.rule_seeds import WallTable
from ..terminal.progress import with_progress
from .arguments import Options
from .design_input import chosen_pack

T = TypeVar("T")


def picture(options: Options) -> int:
    path, table = Path(options.output), WallTable(options.rule_seed)
    publishing.require_format(path, *PICTURE_FORMATS)
    pack = chosen_pack(options, sound=True)
    publishing.require_few(pack)
    paths = [path]
    if len(pack) > 1:
        digits = len(str(len(pack)))
        paths = [path.with_stem(f"{path.stem}-{n:0{digits}}") for n in range(1, len(pack) + 1)]
    for design, its_path in zip(_tracked(pack.layouts), paths, strict=True):
        publishing.save_picture(design, its_path, options.view, table)
    return _written(" … ".join(map(str, dict.fromkeys([paths[0], paths[-1]]))))


def gif(options: Options) -> int:
    """Of a game in the file if it holds any, and else of the solver playing its layout."""
    path, number, title = Path(options.output), options.layout or 1, ""
    publishing.require_format(path, ".gif")
    found = read_games(options.file)
    with located(source=source_name(options.file)):
        if number > len(found):
            raise InputError("design.error.no_such_layout", number=number, last=len(found))
        round_ = found[number - 1]
        if isinstance(round_, Design):
            seed, title = fresh_seed() if options.seed is None else options.seed, round_.title
            round_ = publishing.solvers_game(round_, options.opponent, seed)
    publishing.save_gif(round_, title, path, WallTable(options.rule_seed))
    return _written(options.output)


def book(options: Options) -> int:
    edition = Edition(WallTable(options.rule_seed), options.ink_saver)
    pack = chosen_pack(options, sound=True)
    publishing.save_book(pack, Path(options.output), edition, options.paper, _tracked)
    return _written(options.output)


def _tracked(items: Sequence[T]) -> Iterable[T]:
    return with_progress(items, len(items), tr("design.progress"))


def _written(names: str) -> int:
    print(tr("design.written", path=printable(names)))
    return 0
