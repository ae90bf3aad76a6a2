"""Setting up a game: reading who plays, asking for what is missing, and making the map."""

import re
from dataclasses import dataclass, replace
from string import ascii_uppercase
from zlib import crc32

from ....common.errors import InputError, not_a_choice, quoted
from ....common.jsontext import json_line
from ....common.language import LANGUAGES, current_language, tr
from ....rules.chance import Chance, fresh_seed
from ...panels import Buttons, choices
from ...story import Passage, Tone
from ...words import split_words
from ..bots.levels import BOTS
from ..maps.checks import name_errors, player_count_error
from ..maps.files import MapFile
from ..maps.generator import MapSettings, default_settings, generate
from ..maps.json_map import maze_values
from ..master.announcements import Ammo
from ..master.maze import DEFAULT_KIT, PLAYER_COUNTS, Maze
from ..master.rules import Respawning
from ..narrator.narration import Gender, Seat
from ..parser.lexicon import lexicon_of, plain
from ..parser.requests import keyword

DEFAULT_LEVEL = "medium"

_MOST = PLAYER_COUNTS[-1]
_BETWEEN_NAMES = re.compile(r"[,;]|\s(?:and|et|и|&)\s")
_LISTED_GENDERS = {"men": Gender.MAN, "women": Gender.WOMAN, "either": Gender.EITHER}
_FEMININE = re.compile(r"[а-я]+[ая]")
_MASCULINE = re.compile(r"[а-яё]+[бвгджзйклмнпрстфхцчшщ]")


def read_people(text: str, language: str) -> tuple[Seat, ...]:
    """A number, or names such as `Ann:f, Boris:ru`."""
    if keyword(text, language, ["me"]):
        return (Seat(""),)
    if plain(text) in map(plain, lexicon_of(language).keywords["none"]):
        return ()
    words = _significant_words(text, language)
    if len(words) == 1 and (count := _count(words[0], language)) is not None:
        return (Seat(""),) * count
    parts = _BETWEEN_NAMES.split(text) if _BETWEEN_NAMES.search(text) else text.split()
    parts = [part for part in parts if part.strip()]
    if len(parts) not in PLAYER_COUNTS:
        raise player_count_error()
    named = [_person(part) for part in parts if not keyword(part, language, ["me"])]
    for error in name_errors([seat.name for seat in named]):
        raise error
    return (*[Seat("")] * (len(parts) - len(named)), *named)


def mentions_bots(text: str, language: str) -> bool:
    return any(keyword(word, language, ["bot", *BOTS]) for word in split_words(text))


def read_bots(text: str, language: str) -> tuple[str, ...]:
    """Numbers and levels, such as `2`, `hard` or `2 easy, 1 hard`."""
    bots: list[str] = []
    count: int | None = None
    for word in _significant_words(text, language):
        if level := keyword(word, language, BOTS):
            bots += [level] * (1 if count is None else count)
            count = None
        elif count is not None or (count := _count(word, language)) is None:
            raise InputError("labyrinth.setup.bad_bots", found=quoted(text))
    if count is not None and bots:
        return (*bots[:-1], *bots[-1:] * count)  # "hard 2", and "a hard one"
    if count is None and not bots and keyword(text, language, ["yes", "bot"]):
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


def _significant_words(text: str, language: str) -> list[str]:
    """Without "bots", "please" and the like."""
    if re.search(r"(?<!\w)-\d", text):
        raise player_count_error()
    return [
        word
        for word in split_words(text)
        if _count(word, language) is not None
        or not (
            keyword(word, language, ["bot", "people", "yes"])
            or lexicon_of(language).is_filler(word)
        )
    ]


def _count(word: str, language: str) -> int | None:
    if word.isdecimal():
        if len(word) > 1 or int(word) > _MOST:
            raise player_count_error()
        return int(word)
    numbers = [plain(number) for number in lexicon_of(language).keywords["numbers"]]
    if word in numbers:
        return numbers.index(word) + 1
    return 0 if keyword(word, language, ["none"]) else None


@dataclass(frozen=True)
class GameOptions:
    """What was asked for. None leaves a choice to the game."""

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
    def names_the_players(self) -> bool:
        return not (self.people is None and self.bots is None and self.map_file is None)


def prepare_game(options: GameOptions) -> tuple[Maze, Respawning, tuple[Seat, ...]]:
    """The map, where bodies appear, and the seats in order of play. Raises `InputError`."""
    seed = fresh_seed() if options.seed is None else options.seed
    if options.map_file:
        maze, respawning = options.map_file.maze, Respawning(seed, options.map_file.respawns)
        seats = _seats_of_map(maze, options)
    else:
        seats = _seats(options)
        if not options.keeps_order:
            seats = Chance(seed, "order of play").shuffled(seats)
        entrants = [(seat.shown, options.kit or DEFAULT_KIT) for seat in seats]
        maze = generate(_map_settings(options, len(seats)), entrants, seed)
        respawning = Respawning(seed)
    for error in name_errors([seat.shown for seat in seats]):
        raise error
    if options.rounds is not None:
        maze = replace(maze, round_limit=options.rounds or None)
    return maze, respawning, tuple(seats)


def with_letter_names(options: GameOptions) -> GameOptions:
    """For files and programs: players without a name are A, B and so on, in that order."""
    if options.map_file:
        return options
    people = zip(options.people or [Seat("")] * 2, ascii_uppercase, strict=False)
    named = tuple(seat._replace(name=seat.name or letter) for seat, letter in people)
    return replace(options, people=named, keeps_order=True)


def _map_settings(options: GameOptions, players: int) -> MapSettings:
    usual = default_settings(players, options.size)
    given = {"walls": options.walls, "pillars": options.pillars, "arsenals": options.arsenals}
    return usual._replace(**{name: count for name, count in given.items() if count is not None})


def _seats(options: GameOptions) -> list[Seat]:
    people = [Seat("")] if options.people is None else list(options.people)
    bots = options.bots or (() if options.names_the_players else (DEFAULT_LEVEL,))
    if len(people) + len(bots) not in PLAYER_COUNTS:
        raise player_count_error()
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


def _seats_of_map(maze: Maze, options: GameOptions) -> list[Seat]:
    """People take the map's first starts, and bots the rest."""
    bots, count = options.bots or (), len(maze.entrants)
    people = [Seat("")] * (count - len(bots)) if options.people is None else list(options.people)
    if options.bots is None:
        bots = (DEFAULT_LEVEL,) * (count - len(people))
    if len(people) + len(bots) != count:
        raise InputError("labyrinth.setup.map_seats", count=count)
    return [
        seat if seat.name else seat._replace(name=name, gender=guess_gender(name))
        for seat, name in zip([*people, *(Seat("", bot=b) for b in bots)], maze.names, strict=True)
    ]


def origin_of(options: GameOptions) -> str:
    """A checksum of the options, by which the same command finds its unfinished game again.

    It is empty if no option was given, and then any unfinished game will do.
    """
    if replace(options, has_notebook=True) == GameOptions():
        return ""
    drawn = json_line(maze_values(*options.map_file)) if options.map_file else ""
    # Saves hold this checksum, so the text must stay as it is: the word, and the fields' names.
    fields = ascii(replace(options, map_file=None)).removeprefix(GameOptions.__name__)
    return f"{crc32(f'{drawn}Wishes{fields}'.encode()):08x}"


class Setup:
    """The two questions before a game: which people, and which bots."""

    def __init__(self, options: GameOptions) -> None:
        self.options = options

    @property
    def question(self) -> Passage:
        if self.options.people is None:
            return Passage(tr("labyrinth.setup.people"), Tone.QUESTION)
        usual = tr("labyrinth.setup.usual", count=len(self._usual_bots))
        usual = usual if self._usual_bots else tr("labyrinth.setup.no_bots")
        return Passage(tr("labyrinth.setup.bots", most=self._room, usual=usual), Tone.QUESTION)

    @property
    def answers(self) -> Buttons:
        """The likeliest answers to the question."""
        asked = "people" if self.options.people is None else "bots"
        title, *lines = tr(f"labyrinth.panel.{asked}").split("\n")
        return choices(title, lines)

    def take(self, line: str) -> GameOptions | None:
        """The finished options, if this answer completes them. Raises `InputError`."""
        language, line = current_language(), line.strip()
        if self.options.people is None and mentions_bots(line, language):
            # "Me and two bots" answers both questions.
            return replace(self.options, people=(Seat(""),), bots=read_bots(line, language))
        if self.options.people is None:
            people = read_people(line, language) if line else (Seat(""),)
            if len(people) == _MOST:
                return replace(self.options, people=people)
            self.options = replace(self.options, people=people)
            return None
        bots = read_bots(line, language) if line else self._usual_bots
        if len(self.options.people) + len(bots) not in PLAYER_COUNTS:
            raise player_count_error()
        return replace(self.options, bots=bots)

    @property
    def _room(self) -> int:
        return _MOST - len(self.options.people or ())

    @property
    def _usual_bots(self) -> tuple[str, ...]:
        """One bot for a lone person, and none for several."""
        return (DEFAULT_LEVEL,) * (2 - len(self.options.people or ()))
