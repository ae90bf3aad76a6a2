"""Writing pictures, animations and books. Nothing is written of a layout that has a problem."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from ...common.disk import write_atomically
from ...common.errors import InputError, one_line
from ...common.language import tr
from ...drawing.formats import PICTURE_FORMATS, picture_file
from ...drawing.shapes import Picture
from ...manual.edition import Edition
from ...rules import limits
from ...rules.rounds import Round
from ...rules.rule_seeds import WallTable
from ..analysis.checking import require_sound
from ..analysis.rating import ratings
from ..layouts import Design, Pack
from .pictures import layout_picture

_PIXELS_A_UNIT = 96

# Passes items on, perhaps showing how far it has got.
Tracker = Callable[[Sequence[Any]], Iterable[Any]]


def require_format(path: Path, *extensions: str) -> None:
    if path.suffix.lower() not in extensions:
        error = InputError("design.error.format", extensions=", ".join(extensions))
        raise error.at(source=str(path))


def require_few(pack: Pack) -> None:
    if not 1 <= len(pack) <= limits.MOST_PUBLISHED:
        raise InputError("design.error.how_many", found=len(pack), limit=limits.MOST_PUBLISHED)


def save_shapes(picture: Picture, title: str, path: Path) -> None:
    """As PNG or SVG, by the path's extension."""
    require_format(path, *PICTURE_FORMATS)
    data = picture_file(picture, path.suffix, title, _PIXELS_A_UNIT)
    write_atomically(path, data, make_folder=False)


def save_picture(design: Design, path: Path, view: str, table: WallTable) -> None:
    require_sound([design])
    (rating,) = ratings([design], table.seed)
    picture = layout_picture(design, view, table, f"{rating.code} · {rating.summary}")
    save_shapes(picture, one_line(design.title) or tr("game.title"), path)


def solvers_game(design: Design, opponent: str, seed: int) -> Round:
    from ...rules.matches import play_match
    from ...solver.answers import opponent_named
    from ...solver.player import solver_player

    require_sound([design])
    player, answer = solver_player(opponent), opponent_named(opponent)
    return play_match(design.playable(), player, answer, f"gif/{seed}", limits.MOST_ANIMATED_TURNS)


def save_gif(round_: Round, title: str, path: Path, table: WallTable) -> None:
    from .animation import game_gif

    require_format(path, ".gif")
    if len(round_.turns) > limits.MOST_ANIMATED_TURNS:
        raise InputError("design.error.long_game", limit=limits.MOST_ANIMATED_TURNS)
    write_atomically(path, game_gif(round_, one_line(title), table), make_folder=False)


def save_book(pack: Pack, path: Path, edition: Edition, paper: str, track: Tracker = iter) -> None:
    from .book import Entry, build_book
    from .puzzles import make_puzzle

    require_format(path, ".pdf")
    require_few(pack)
    require_sound(pack)
    rated = zip(track(pack.layouts), ratings(pack.layouts, edition.table.seed), strict=True)
    entries = (
        Entry(number, design, rating, make_puzzle(design.playable()))
        for number, (design, rating) in enumerate(rated, start=1)
    )
    write_atomically(path, build_book(pack, entries, edition, paper), make_folder=False)
