"""What game is wanted, and the map and the seats that come of it."""

from dataclasses import dataclass, replace
from string import ascii_uppercase
from zlib import crc32

from ....common.errors import InputError
from ....common.jsontext import json_line
from ....common.language import tr
from ....rules.chance import Chance, fresh_seed
from ..maps.files import MapFile
from ..maps.generator import Recipe, default_recipe, generate
from ..maps.json_map import maze_values
from ..maps.validity import name_errors
from ..master.announcements import Ammo
from ..master.maze import DEFAULT_KIT, PLAYER_COUNTS, Maze
from ..master.state import Fate
from ..narrator.cast import Seat
from .company import DEFAULT_LEVEL, guess_gender


@dataclass(frozen=True)
class Wishes:
    """None leaves a choice to the game."""

    people: tuple[Seat, ...] | None = None
    bots: tuple[str, ...] | None = None
    map_file: MapFile | None = None
    seed: int | None = None
    size: int | None = None
    walls: int | None = None
    pillars: int | None = None
    arsenals: int | None = None
    kit: Ammo | None = None
    # Zero for no limit.
    rounds: int | None = None
    keeps_order: bool = False
    has_notebook: bool = True
    ends_turns: bool = False

    @property
    def names_the_company(self) -> bool:
        return not (self.people is None and self.bots is None and self.map_file is None)


def arrange(wishes: Wishes) -> tuple[Maze, Fate, tuple[Seat, ...]]:
    """The map, its fate, and the seats in order of play. Raises `InputError`."""
    seed = fresh_seed() if wishes.seed is None else wishes.seed
    if wishes.map_file:
        maze, fate = wishes.map_file.maze, Fate(seed, wishes.map_file.respawns)
        seats = _seats_of_map(maze, wishes)
    else:
        seats = _seats(wishes)
        if not wishes.keeps_order:
            seats = Chance(seed, "order of play").shuffled(seats)
        entrants = [(seat.shown, wishes.kit or DEFAULT_KIT) for seat in seats]
        maze, fate = generate(_recipe(wishes, len(seats)), entrants, seed), Fate(seed)
    for error in name_errors([seat.shown for seat in seats]):
        raise error
    if wishes.rounds is not None:
        maze = replace(maze, round_limit=wishes.rounds or None)
    return maze, fate, tuple(seats)


def lettered(wishes: Wishes) -> Wishes:
    """For files and programs: players without a name are A, B and so on, in that order."""
    if wishes.map_file:
        return wishes
    people = zip(wishes.people or [Seat("")] * 2, ascii_uppercase, strict=False)
    named = tuple(seat._replace(name=seat.name or letter) for seat, letter in people)
    return replace(wishes, people=named, keeps_order=True)


def _recipe(wishes: Wishes, players: int) -> Recipe:
    usual = default_recipe(players, wishes.size)
    wished = {"walls": wishes.walls, "pillars": wishes.pillars, "arsenals": wishes.arsenals}
    return usual._replace(**{name: count for name, count in wished.items() if count is not None})


def _seats(wishes: Wishes) -> list[Seat]:
    people = [Seat("")] if wishes.people is None else list(wishes.people)
    bots = wishes.bots or (() if wishes.names_the_company else (DEFAULT_LEVEL,))
    if len(people) + len(bots) not in PLAYER_COUNTS:
        raise InputError("labyrinth_maps.players", most=PLAYER_COUNTS[-1])
    if len(people) > 1:
        people = [
            seat._replace(name=seat.name or tr("labyrinth.player", letter=letter))
            for seat, letter in zip(people, ascii_uppercase, strict=False)
        ]
    taken = {seat.name.casefold() for seat in people}
    names = [name for name in tr("labyrinth.bot_names").split() if name.casefold() not in taken]
    return people + [
        Seat(name, guess_gender(name), level) for name, level in zip(names, bots, strict=False)
    ]


def _seats_of_map(maze: Maze, wishes: Wishes) -> list[Seat]:
    """People take the map's first starts, and bots the rest."""
    bots, count = wishes.bots or (), len(maze.entrants)
    people = [Seat("")] * (count - len(bots)) if wishes.people is None else list(wishes.people)
    if wishes.bots is None:
        bots = (DEFAULT_LEVEL,) * (count - len(people))
    if len(people) + len(bots) != count:
        raise InputError("labyrinth.setup.map_seats", count=count)
    return [
        seat if seat.name else seat._replace(name=name, gender=guess_gender(name))
        for seat, name in zip([*people, *(Seat("", bot=b) for b in bots)], maze.names, strict=True)
    ]


def origin_of(wishes: Wishes) -> str:
    """What a save keeps of the wishes: empty for none, which any unfinished game will meet."""
    if replace(wishes, has_notebook=True) == Wishes():
        return ""
    drawn = json_line(maze_values(*wishes.map_file)) if wishes.map_file else ""
    return f"{crc32((drawn + ascii(replace(wishes, map_file=None))).encode()):08x}"
