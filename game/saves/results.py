"""How each finished game went, one small file a game. See docs/file-formats.md."""

from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from ...common.disk import set_aside
from ...common.errors import InputError, located
from ...common.jsontext import ANY_COUNT, Fields, json_line, read_stored
from ...common.textfile import read_text
from ...rules import limits
from ...rules.bomb import Outcome
from ...rules.generator import check_playable
from ...rules.maze import Layout, Maze
from ...rules.turns import Result
from ..profile import result_paths
from ..state import Game, Mode

VERSION = 1
LIMIT_MEGABYTES = 1


class SolvedModule(NamedTuple):
    layout: Layout
    turns: int  # of the round that solved it


class GameResult(NamedTuple):
    finished: datetime
    mode: Mode
    opponent: str
    outcome: Outcome  # LIVE for a game that was given up
    daily: date | None
    mission: str | None
    played_ms: int
    hints: int
    solved: tuple[SolvedModule, ...]

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.DEFUSED


def dump_result(game: Game, finished: datetime) -> str:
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
        "daily": game.daily and game.daily.isoformat(),
        "mission": game.mission,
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
        stored.moment("daily").date() if stored.has("daily") else None,
        stored.text("mission") if stored.has("mission") else None,
        stored.number("played_ms", ANY_COUNT),
        stored.number("hints", ANY_COUNT),
        tuple(_load_solved(entry, stored.line) for entry in stored.items("solved")),
    )


def _load_solved(entry: object, line: int) -> SolvedModule:
    stored = Fields(entry if isinstance(entry, dict) else {}, line)
    layout = Layout(stored.parsed("own", Maze.parse), stored.parsed("hidden", Maze.parse))
    with located(line=line):
        check_playable(layout)
    return SolvedModule(layout, stored.number("turns", ANY_COUNT[1:]))


def read_results() -> tuple[list[GameResult], list[InputError]]:
    """The results from the oldest on, and a complaint for each file that had to be kept aside."""
    results, complaints = [], []
    for path in result_paths():
        try:
            results.append(_read_result(path))
        except InputError as error:
            complaints.append(set_aside(path, error))
    return sorted(results, key=lambda result: result.finished), complaints


def _read_result(path: Path) -> GameResult:
    with located(source=str(path)):
        return load_result(read_text(path, megabytes=LIMIT_MEGABYTES))
