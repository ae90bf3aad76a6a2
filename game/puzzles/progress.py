"""Which puzzles the player has solved, and the rating. See docs/file-formats.md."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import NamedTuple

from ...common.errors import InputError
from ...common.jsontext import ANY_COUNT, Fields, json_line, read_stored
from ...common.language import tr
from ...puzzles.model import GRADES
from ..profile import Profile

VERSION = 1
LIMIT_MEGABYTES = 16
FILE_NAME = "puzzles/progress.json"

RATINGS = range(100, 3001)
GRADE_RATINGS = dict(zip(GRADES, (600, 900, 1200, 1500, 1800), strict=True))
_FIRST_RATING = 700
# A new rating moves quickly, so that a strong player is not kept on easy puzzles for long.
_EARLY_PUZZLES, _EARLY_STAKE, _USUAL_STAKE = 10, 120, 48


class Mark(StrEnum):
    """From the worst to the best."""

    TRIED = "tried"
    SOLVED = "solved"
    PERFECT = "perfect"  # at the first try, with no hint


class Progress(NamedTuple):
    # By a puzzle's share code, or for a daily one by its date and number.
    marks: Mapping[str, Mark]
    rating: int = _FIRST_RATING
    best_rating: int = _FIRST_RATING
    rated: int = 0  # how many puzzles the rating rests on

    @property
    def grade(self) -> int:
        """The one whose puzzles the player should solve about half of the time, or a bit more."""
        return min(GRADES, key=lambda grade: abs(GRADE_RATINGS[grade] - self.rating))

    @property
    def stake(self) -> int:
        return _EARLY_STAKE if self.rated < _EARLY_PUZZLES else _USUAL_STAKE

    @property
    def figures(self) -> dict[str, int]:
        """By their words, with the rating first."""
        marks = list(self.marks.values())
        figures = {
            "rating": self.rating,
            "best": self.best_rating,
            "grade": self.grade,
            "solved": len(marks) - marks.count(Mark.TRIED),
            "perfect": marks.count(Mark.PERFECT),
        }
        return {tr(f"puzzle.hub.figure.{name}"): value for name, value in figures.items()}

    def is_solved(self, key: str) -> bool:
        return self.marks.get(key) in (Mark.SOLVED, Mark.PERFECT)

    def with_mark(self, key: str, mark: Mark) -> "Progress":
        """Only a first try can be perfect, and nothing solved is ever lost."""
        if self.is_solved(key):
            return self
        is_late = key in self.marks and mark is Mark.PERFECT
        return self._replace(marks={**self.marks, key: Mark.SOLVED if is_late else mark})

    def merged(self, other: "Progress") -> "Progress":
        """Each puzzle's better mark, and the rating that rests on more puzzles."""
        both = sorted(
            (*self.marks.items(), *other.marks.items()), key=lambda each: list(Mark).index(each[1])
        )
        best_rating = max(self.best_rating, other.best_rating)
        surer = other if other.rated > self.rated else self
        return surer._replace(marks=dict(both), best_rating=best_rating)

    def with_game(self, grade: int, *, won: bool) -> "Progress":
        """Elo's rule, with the puzzle as the opponent. Each result moves it at least a point."""
        expected = 1 / (1 + 10 ** ((GRADE_RATINGS[grade] - self.rating) / 400))
        change = max(1, round(self.stake * abs(won - expected)))
        return self.with_points(change if won else -change)._replace(rated=self.rated + 1)

    def with_points(self, change: int) -> "Progress":
        rating = min(max(self.rating + change, RATINGS[0]), RATINGS[-1])
        return self._replace(rating=rating, best_rating=max(rating, self.best_rating))


def read_progress(profile: Profile) -> Progress:
    """A file that cannot be read adds to the profile's problems, and gives a fresh start."""
    return _read(profile) or Progress({})


def change_progress(profile: Profile, change: Callable[[Progress], Progress]) -> Progress:
    """Apply a change to what is stored now, since another copy of the program may be playing."""
    stored = _read(profile)
    progress = change(stored or Progress({}))
    # A file that is there and could not be read may be sound, so it is never written over.
    if progress != stored and (stored or not profile.store.has(FILE_NAME)):
        try:
            profile.store.write(FILE_NAME, dump_progress(progress))
        except InputError as problem:
            profile.problems.append(problem)
    return progress


def _read(profile: Profile) -> Progress | None:
    try:
        if profile.store.has(FILE_NAME):
            return profile.store.load(FILE_NAME, load_progress, LIMIT_MEGABYTES)
    except InputError as problem:
        profile.problems.append(problem)
    return None


def dump_progress(progress: Progress) -> str:
    lists = {
        mark.value: [key for key, given in progress.marks.items() if given is mark] for mark in Mark
    }
    ratings = {name: getattr(progress, name) for name in ("rating", "best_rating", "rated")}
    return json_line({"version": VERSION, **ratings, **lists}) + "\n"


def load_progress(text: str) -> Progress:
    stored = read_stored(text, VERSION)
    return Progress(
        {key: mark for mark in Mark for key in _texts(stored, mark)},
        stored.number("rating", RATINGS),
        stored.number("best_rating", RATINGS),
        stored.number("rated", ANY_COUNT),
    )


def _texts(stored: Fields, name: str) -> list[str]:
    if not all(isinstance(item, str) for item in stored.items(name)):
        raise stored.error(name, "errors.json.not_text")
    return stored.items(name)
