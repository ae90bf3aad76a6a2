"""How each finished game went, one small file a game. See docs/file-formats.md."""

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

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.DEFUSED

    def name_in(self, series: Series) -> str | None:
        """The name of its challenge, if that was one of this series."""
        return self.challenge.name if self.challenge and self.challenge.series is series else None


def dump_result(game: GameState, finished: datetime) -> str:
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
    )


def _load_solved(entry: object, line: int) -> SolvedModule:
    stored = Fields(entry if isinstance(entry, dict) else {}, line)
    own, hidden = (stored.parsed(grid, colour_letters) for grid in ("own", "hidden"))
    return SolvedModule(own, hidden, stored.number("turns", ANY_COUNT[1:]))


def read_results(profile: Profile) -> list[GameResult]:
    """From the oldest on. A file that cannot be read adds to the profile's problems."""
    results = []
    for name in reversed(profile.store.names(RESULTS, ".json")):
        try:
            results.append(profile.store.load(name, load_result, LIMIT_MEGABYTES))
        except InputError as problem:
            profile.problems.append(problem)
    return sorted(results, key=lambda result: result.finished)
