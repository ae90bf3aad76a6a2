"""Which puzzle comes next: by the rating, by a theme, by the date, or from the player's games."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from ...common.errors import InputError
from ...common.language import tr
from ...puzzles import bank, codes, kinds
from ...puzzles.model import Kind, Puzzle
from ...rules.chance import Chance
from ...rules.rounds import Round
from ..challenges.challenge import Challenge, Series
from ..profile import Profile
from ..saves.games import LIMIT_MEGABYTES
from ..saves.results import RECORDS
from .progress import Mark, Progress, read_progress
from .session import Offer, daily_key

DAILY_GRADES = (2, 3, 4)
# Spelt out, so that a larger bank or a new kind never changes a day's puzzles.
_DAILY_KINDS = (Kind.DEDUCE, Kind.FORCE, Kind.PLAN)
_DAILY_POOL = 200
_GAMES_SEARCHED = 30


class Topic(NamedTuple):
    """What to practise. Whatever is None is left to the game."""

    kind: Kind | None = None
    theme: str | None = None
    grade: int | None = None

    @property
    def challenge(self) -> Challenge:
        return Challenge(Series.PRACTICE, "/".join(str(part or "") for part in self))

    @staticmethod
    def of(challenge: Challenge) -> "Topic":
        kind, theme, grade = challenge.name.split("/")
        return Topic(Kind(kind) if kind else None, theme or None, int(grade) if grade else None)

    def choices(self) -> dict[str, dict[Any, str]]:
        """For each field, the values that it may take now, with their words."""
        kind = self.kind or Kind.DEDUCE
        themes = {theme.name: theme.title for theme in kinds.themes_of(kind)}
        grades = {grade: str(grade) for grade in kinds.grades_for(kind, theme=self.theme)}
        return {
            "kind": {each: tr(f"puzzle_making.kind.{each}") for each in Kind},
            "theme": {None: tr("puzzle.hub.any"), **themes},
            "grade": {None: tr("puzzle.hub.by_rating"), **grades},
        }

    def choosing(self, field: str, value: Any) -> "Topic":
        """What depends on the choice is cleared, since not every theme has every grade."""
        later = self._fields[self._fields.index(field) + 1 :]
        return self._replace(**{field: value}, **dict.fromkeys(later))


ENDLESS = Challenge(Series.ENDLESS, "")
OWN_GAMES = Challenge(Series.OWN_GAMES, "")


def daily_challenge(day: date, number: int) -> Challenge:
    return Challenge(Series.DAILY, day.isoformat(), number, len(DAILY_GRADES))


def offer_for(profile: Profile, challenge: Challenge) -> Offer:
    """Until it has been tried, asking again gives the same puzzle. Raises `InputError`."""
    if challenge.series is Series.DAILY:
        return daily_offer(challenge)
    progress = read_progress(profile)
    if challenge.series is Series.OWN_GAMES:
        return _from_own_games(profile, progress)
    topic = Topic.of(challenge) if challenge.series is Series.PRACTICE else Topic()
    return _untried(progress, topic, challenge)


def daily_kind(challenge: Challenge) -> Kind:
    """One of each kind a day. The kinds take turns at being the easiest."""
    day = date.fromisoformat(challenge.name).toordinal()
    return _DAILY_KINDS[(day + challenge.number) % len(_DAILY_KINDS)]


def daily_offer(challenge: Challenge) -> Offer:
    day, grade = date.fromisoformat(challenge.name).toordinal(), DAILY_GRADES[challenge.number - 1]
    pool = bank.entries(daily_kind(challenge), grade)[:_DAILY_POOL]
    return _banked(pool[day // len(_DAILY_KINDS) % len(pool)], challenge)


def daily_marks(progress: Progress, day: date) -> list[Mark | None]:
    numbers = range(1, len(DAILY_GRADES) + 1)
    return [progress.marks.get(daily_key(daily_challenge(day, number))) for number in numbers]


def _untried(progress: Progress, topic: Topic, challenge: Challenge) -> Offer:
    tried = len(progress.marks)
    kind = topic.kind or list(Kind)[tried % len(Kind)]
    grades = kinds.grades_for(kind, topic.grade, topic.theme)
    grade = min(grades, key=lambda grade: abs(grade - progress.grade))
    fitting = bank.entries(kind, grade, topic.theme)
    if fresh := [entry for entry in fitting if entry.code not in progress.marks]:
        return _banked(Chance("puzzle", tried).choice(fresh), challenge)
    made = kinds.generate(kind, grade, f"beyond the bank/{tried}", topic.theme)
    return offer_in_run(made, challenge)


def _banked(entry: bank.Entry, challenge: Challenge) -> Offer:
    return offer_in_run(entry.puzzle, challenge)._replace(grade=entry.grade)


def offer_in_run(puzzle: Puzzle, challenge: Challenge) -> Offer:
    """Reading colours is a chore once it is learnt, so only its own practice asks for it."""
    reads_colours = challenge.series is Series.PRACTICE and Topic.of(challenge).theme == "colours"
    return Offer(puzzle, challenge, colours_only=reads_colours)


def _from_own_games(profile: Profile, progress: Progress) -> Offer:
    from ...puzzles.deduce.from_games import puzzles_in  # It loads the whole reasoner.

    for round_ in _latest_rounds(profile):
        for turn, puzzle in puzzles_in(round_):
            if codes.encode(puzzle) not in progress.marks:
                return Offer(puzzle, OWN_GAMES._replace(note=tr("puzzle.own.note", turn=turn)))
    raise InputError("puzzle.own.none")


def _latest_rounds(profile: Profile) -> Iterator[Round]:
    from ...rules.formats.reading import read_transcripts  # A game starts sooner without it.

    def parse(text: str) -> list[Round]:
        return [transcript.replay(None) for transcript in read_transcripts(text)]

    for name in profile.store.names(RECORDS, ".jsonl")[:_GAMES_SEARCHED]:
        try:
            yield from profile.store.peek(name, parse, LIMIT_MEGABYTES)
        except InputError:
            continue  # the history of games reports it
