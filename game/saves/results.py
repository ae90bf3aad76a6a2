"""How each finished game went, one small file a game. See docs/file-formats.md."""

import json
from datetime import datetime
from typing import NamedTuple

from ...common.errors import InputError
from ...common.jsontext import ANY_COUNT, Fields, json_line, read_stored
from ...rules import limits
from ...rules.bomb import Outcome
from ...rules.maze import colour_letters
from ...rules.turns import Result
from ..challenges.challenge import Challenge, Series, dump_challenge, load_challenge
from ..profile import Profile
from ..state import GameState, Mode

VERSION = 2
LIMIT_MEGABYTES = 1
RESULTS = "results"
RECORDS = "records"
_PER_CENT = range(101)
_LUCK_TENTHS = range(-(10**9), 10**9)


class SolvedModule(NamedTuple):
    # As letters, since building the mazes of thousands of results would take seconds.
    own: str
    hidden: str
    turns: int  # of the round that solved it


class GameResult(NamedTuple):
    finished: datetime
    mode: Mode
    opponent: str
    outcome: Outcome  # LIVE for a game that was given up
    challenge: Challenge | None
    played_ms: int
    hints: int
    solved: tuple[SolvedModule, ...]
    turn_count: int = 0
    is_replay: bool = False  # its mazes had been met before, so it is kept out of streaks
    # The coach adds these later, as it needs time to think.
    accuracy: int | None = None
    luck: float = 0
    name: str = ""  # in the store

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.DEFUSED

    def name_in(self, series: Series) -> str | None:
        """The name of its challenge, if that was one of this series."""
        return self.challenge.name if self.challenge and self.challenge.series is series else None


def dump_result(game: GameState, finished: datetime, is_replay: bool = False) -> str:
    bomb = game.bomb
    solved = [
        {
            "own": each.layout.own.letters,
            "hidden": each.layout.hidden.letters,
            "turns": len(each.turns),
        }
        for each in bomb.rounds
        if each.result is Result.SOLVED
    ]
    values = {
        "version": VERSION,
        "finished": finished.isoformat(),
        "mode": game.mode.value,
        "opponent": bomb.plan.opponent,
        "outcome": bomb.outcome.value,
        **dump_challenge(game.challenge),
        "hints": game.hints,
        "turns": bomb.turn_count,
        "strikes": bomb.strikes,
        "played_ms": bomb.played_ms,
        "solved": solved,
        "replay": is_replay,
    }
    return json_line(values) + "\n"


def load_result(text: str) -> GameResult:
    stored = read_stored(text, VERSION)
    return GameResult(
        stored.moment("finished"),
        Mode(stored.choice("mode", list(Mode))),
        stored.choice("opponent", limits.OPPONENTS),
        Outcome(stored.choice("outcome", list(Outcome))),
        load_challenge(stored),
        stored.number("played_ms", ANY_COUNT),
        stored.number("hints", ANY_COUNT),
        tuple(_load_solved(entry, stored.line) for entry in stored.items("solved")),
        stored.number("turns", ANY_COUNT),
        stored.has("replay") and stored.flag("replay"),
        stored.number("accuracy", _PER_CENT) if stored.has("accuracy") else None,
        stored.number("luck_tenths", _LUCK_TENTHS) / 10 if stored.has("luck_tenths") else 0,
    )


def _load_solved(entry: object, line: int) -> SolvedModule:
    stored = Fields(entry if isinstance(entry, dict) else {}, line)
    own, hidden = (stored.parsed(grid, colour_letters) for grid in ("own", "hidden"))
    return SolvedModule(own, hidden, stored.number("turns", ANY_COUNT[1:]))


def record_of(result_name: str) -> str:
    """Where the rounds of that game are."""
    stem = result_name.removeprefix(f"{RESULTS}/").removesuffix(".json")
    return f"{RECORDS}/{stem}.jsonl"


def read_result(profile: Profile, name: str) -> GameResult:
    """Raises `InputError`, having kept the file aside if it is damaged."""
    return profile.store.load(name, load_result, LIMIT_MEGABYTES)._replace(name=name)


def add_score(profile: Profile, name: str, accuracy: int, luck: float) -> None:
    """The rest stays as it is, so that the release that wrote it can still read it."""
    values = profile.store.peek(name, json.loads, LIMIT_MEGABYTES)
    values |= {"accuracy": accuracy, "luck_tenths": round(luck * 10)}
    profile.store.write(name, json_line(values) + "\n")


def read_results(profile: Profile) -> list[GameResult]:
    """From the oldest on. A file that cannot be read adds to the profile's problems."""
    results = []
    for name in reversed(profile.store.names(RESULTS, ".json")):
        try:
            results.append(read_result(profile, name))
        except InputError as problem:
            profile.problems.append(problem)
    return sorted(results, key=lambda result: result.finished)
