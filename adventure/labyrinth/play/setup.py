"""Reading who plays, from a flag or from the answer to a question. Both raise `InputError`."""

import re
from dataclasses import dataclass, replace
from string import ascii_uppercase
from zlib import crc32

from ....common.errors import InputError, not_a_choice, quoted
from ....common.jsontext import json_line
from ....common.language import LANGUAGES, current_language, tr
from ....rules.chance import Chance, fresh_seed
from ...story import Passage, Tone
from ...words import split_words
from ..bots.levels import BOTS
from ..maps.checks import name_errors
from ..maps.files import MapFile
from ..maps.generator import Recipe, default_recipe, generate
from ..maps.json_map import maze_values
from ..master.announcements import Ammo
from ..master.maze import DEFAULT_KIT, PLAYER_COUNTS, Maze
from ..master.rules import Fate
from ..narrator.narration import Gender, Seat
from ..parser.lexicon import lexicon_of, plain
from ..parser.requests import table_word

DEFAULT_LEVEL = "medium"

_MOST = PLAYER_COUNTS[-1]
_BETWEEN_NAMES = re.compile(r"[,;&]|\s(?:and|et|и)\s")
_LISTED_GENDERS = {"men": Gender.MAN, "women": Gender.WOMAN, "either": Gender.EITHER}
_FEMININE = re.compile(r"[а-я]+[ая]")
_MASCULINE = re.compile(r"[а-яё]+[бвгджзйклмнпрстфхцчшщ]")


def read_people(text: str, language: str) -> tuple[Seat, ...]:
    """A number, or names such as `Ann:f, Boris:ru`."""
    if table_word(text, language, ["me"]):
        return (Seat(""),)
    if plain(text) in map(plain, lexicon_of(language).table["none"]):
        return ()
    words = _telling_words(text, language)
    if len(words) == 1 and (count := _count(words[0], language)) is not None:
        return (Seat(""),) * count
    parts = _BETWEEN_NAMES.split(text) if _BETWEEN_NAMES.search(text) else text.split()
    parts = [part for part in parts if part.strip()]
    if len(parts) not in PLAYER_COUNTS:
        raise InputError("labyrinth_maps.players", most=_MOST)
    named = [_person(part) for part in parts if not table_word(part, language, ["me"])]
    for error in name_errors([seat.name for seat in named]):
        raise error
    return (*[Seat("")] * (len(parts) - len(named)), *named)


def mentions_bots(text: str, language: str) -> bool:
    return any(table_word(word, language, ["bot", *BOTS]) for word in split_words(text))


def read_bots(text: str, language: str) -> tuple[str, ...]:
    """Numbers and levels, such as `2`, `hard` or `2 easy, 1 hard`."""
    bots: list[str] = []
    count: int | None = None
    for word in _telling_words(text, language):
        if level := table_word(word, language, BOTS):
            bots += [level] * (1 if count is None else count)
            count = None
        elif count is not None or (count := _count(word, language)) is None:
            raise InputError("labyrinth.setup.bad_bots", found=quoted(text))
    if count is not None and bots:
        return (*bots[:-1], *bots[-1:] * count)  # "hard 2", and "a hard one"
    if count is None and not bots and table_word(text, language, ["yes", "bot"]):
        count = 1
    return (*bots, *[DEFAULT_LEVEL] * (count or 0))


def guess_gender(name: str) -> Gender:
    """From a list of common names or a Russian ending. In doubt the narration avoids gender."""
    for language in LANGUAGES:
        if listed := lexicon_of(language).names.get(plain(name)):
            return _LISTED_GENDERS[listed]
    if _FEMININE.fullmatch(name.lower()):
        return Gender.WOMAN
    return Gender.MAN if _MASCULINE.fullmatch(name.lower()) else Gender.EITHER


def _person(text: str) -> Seat:
    name, *tags = (part.strip() for part in text.split(":"))
    seat = Seat(name, guess_gender(name))
    for tag in map(str.lower, tags):
        if tag in LANGUAGES:
            seat = seat._replace(language=tag)
        elif tag in list(Gender):
            seat = seat._replace(gender=Gender(tag))
        else:
            raise not_a_choice(tag, [*Gender, *LANGUAGES])
    return seat


def _telling_words(text: str, language: str) -> list[str]:
    """Without "bots", "please" and the like."""
    if re.search(r"(?<!\w)-\d", text):
        raise InputError("labyrinth_maps.players", most=_MOST)
    return [
        word
        for word in split_words(text)
        if _count(word, language) is not None
        or not (
            table_word(word, language, ["bot", "people", "yes"])
            or lexicon_of(language).is_filler(word)
        )
    ]


def _count(word: str, language: str) -> int | None:
    if word.isdecimal():
        if len(word) > 1 or int(word) > _MOST:
            raise InputError("labyrinth_maps.players", most=_MOST)
        return int(word)
    numbers = [plain(number) for number in lexicon_of(language).table["numbers"]]
    if word in numbers:
        return numbers.index(word) + 1
    return 0 if table_word(word, language, ["none"]) else None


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


class Setup:
    def __init__(self, wishes: Wishes) -> None:
        self.wishes = wishes

    @property
    def question(self) -> Passage:
        if self.wishes.people is None:
            return Passage(tr("labyrinth.setup.people"), Tone.QUESTION)
        usual = tr("labyrinth.setup.usual", count=len(self._usual_bots))
        usual = usual if self._usual_bots else tr("labyrinth.setup.no_bots")
        return Passage(tr("labyrinth.setup.bots", most=self._room, usual=usual), Tone.QUESTION)

    def take(self, line: str) -> Wishes | None:
        """The whole wish, if this answer completes it. Raises `InputError`."""
        language, line = current_language(), line.strip()
        if self.wishes.people is None and mentions_bots(line, language):
            # "Me and two bots" answers both questions.
            return replace(self.wishes, people=(Seat(""),), bots=read_bots(line, language))
        if self.wishes.people is None:
            people = read_people(line, language) if line else (Seat(""),)
            if len(people) == PLAYER_COUNTS[-1]:
                return replace(self.wishes, people=people)
            self.wishes = replace(self.wishes, people=people)
            return None
        bots = read_bots(line, language) if line else self._usual_bots
        if len(self.wishes.people) + len(bots) not in PLAYER_COUNTS:
            raise InputError("labyrinth_maps.players", most=PLAYER_COUNTS[-1])
        return replace(self.wishes, bots=bots)

    @property
    def _room(self) -> int:
        return PLAYER_COUNTS[-1] - len(self.wishes.people or ())

    @property
    def _usual_bots(self) -> tuple[str, ...]:
        """Enough for there to be a race."""
        return (DEFAULT_LEVEL,) * (2 - len(self.wishes.people or ()))
