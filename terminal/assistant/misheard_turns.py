"""When entries contradict each other: the earlier ones that were likeliest misheard.

Each entry is changed in every small way, and the round is replayed. A change scores the weight of
the mazes that then fit, times the chance of the replies, times the chance of such a mistake.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...common.language import tr
from ...rules.buttons import DIGS, SLIDES, Button
from ...rules.classic import PeekingView, classic_odds
from ...rules.grid import CELLS, PAWN_START, column_and_row
from ...rules.turns import Result
from ...solver.belief import Belief
from ...solver.mazes import BLOCKED
from ...solver.own_grid import CLASSIC, OwnGrid
from ...solver.worlds import Worlds
from .turn_entry import Entry, Shown
from .vocabulary import either

# Both keep a refusal quick. The work is counted, not timed, so that answers are repeatable.
_TURNS_BACK = 12
_WORLD_STEPS = 60_000_000

# How much rarer each mistake is than getting a square's letter or its digit wrong.
_WHOLE_SQUARE_WRONG = 0.1
_COLOUR_WRONG = 0.1
_PRESS_WRONG = 0.2  # the expert usually dictates it

_UNHEARD_OF_REPLY = 0.001
_MOST_DOUBTFUL = 3
_CLEAR_SHARE = 0.9


class Correction(NamedTuple):
    number: int  # of the turn, from 1
    entry: Entry  # what would have fitted


class DoubtfulTurns(NamedTuple):
    numbers: tuple[int, ...]  # the turns to check, the likeliest first
    correction: Correction | None  # only if nearly certain: a wrong one misplaces the pawn

    def text(self, entries: Sequence[Entry]) -> str:
        if self.correction is None:
            return tr("assist.suspect.turns", numbers=either(map(str, self.numbers)))
        number, fitting = self.correction.number, self.correction.entry.typed()
        entered = entries[number - 1].typed()
        return tr("assist.suspect.slip", number=number, entered=entered, fitting=fitting)


def find_doubtful_turns(start: Belief, entries: Sequence[Entry]) -> DoubtfulTurns | None:
    """The earlier entries to doubt, given that the last contradicts them."""
    first = max(0, len(entries) - 1 - _TURNS_BACK)
    replay = _Replay(start.grid, start.worlds, 1.0)
    befores = {}
    for index, entry in enumerate(entries[:-1]):
        if index == first:
            # Earlier replies are the same for every change, and their product could underflow.
            replay = replay._replace(chance=1.0)
        if index >= first:
            befores[index] = replay
        replay = replay.after(entry)
    weights: dict[Correction, float] = {}
    work = 0
    for index, replay in reversed(befores.items()):
        for variant, ease in _variants(entries[index]):
            weight, steps = _weigh(replay, [variant, *entries[index + 1 :]])
            work += steps
            if weight:
                weights[Correction(index + 1, variant)] = weight * ease
        if work > _WORLD_STEPS:
            break
    return _ranked(weights) if weights else None


def reply_chance(grid: OwnGrid, reply: Button) -> float:
    """The chance of this reply among those of its type. Only the classic opponent's is known."""
    if grid.opponent != CLASSIC:
        return 1 / len(DIGS if reply.digs else SLIDES)
    odds = dict(classic_odds(PeekingView(grid.maze, grid.pawn, grid.remembered), reply.digs))
    return odds.get(reply, 0) / sum(odds.values())


class _Replay(NamedTuple):
    """Like a belief, but cheaper, and it may be left with no possible maze."""

    grid: OwnGrid
    worlds: Worlds
    chance: float  # of the replies so far

    def after(self, entry: Entry) -> "_Replay":
        press, reply = entry.press, entry.reply
        if press.digs:
            white = PAWN_START if entry.wins else entry.white
            dug = self.worlds.dug_by_player(press)
            if entry.result is Result.STRIKE:
                return self._replace(worlds=self.worlds.where(dug != PAWN_START))
            worlds = self.worlds.where(dug == (BLOCKED if white is None else white))
        else:
            worlds = self.worlds.after_press(press)
            worlds = worlds.after_reply(reply) if reply else worlds
        if reply is None or entry.wins:
            return self._replace(worlds=worlds)
        grid = self.grid.after(press, reply)
        chance = max(reply_chance(self.grid, reply), _UNHEARD_OF_REPLY)
        return _Replay(grid, worlds, self.chance * chance)


def _weigh(replay: _Replay, entries: Sequence[Entry]) -> tuple[float, int]:
    """How likely the entries are, and how much work it took to find out."""
    steps = 0
    for entry in entries:
        if not _ends_as_reported(replay.grid, entry):
            return 0, steps
        steps += len(replay.worlds)
        replay = replay.after(entry)
        if not replay.worlds:
            return 0, steps
    return replay.chance * int(replay.worlds.weights.sum()), steps


def _ends_as_reported(grid: OwnGrid, entry: Entry) -> bool:
    if entry.result is Result.STRIKE:
        return grid.threatened
    reply = entry.reply
    return entry.wins or not (reply and reply.digs and grid.is_struck_by(reply))


def _variants(entry: Entry) -> Iterator[tuple[Entry, float]]:
    """Each entry that differs in one thing, and how likely that mistake is."""
    press, reply, white = entry.press, entry.reply, entry.white
    for other in DIGS if press.digs else SLIDES:
        if other != press:
            yield entry._replace(press=other), _PRESS_WRONG * _ease(press.square, other.square)
        if reply is not None and other != reply:
            yield entry._replace(flash=other), _ease(reply.square, other.square)
    if not press.digs:
        return
    for cell in CELLS:
        if cell not in (white, PAWN_START):
            ease = _COLOUR_WRONG if white is None else _ease(white, cell)
            yield Entry(press, reply, Shown.GREEN, cell), ease
    if white is not None:
        yield Entry(press, reply, Shown.RED), _COLOUR_WRONG


def _ease(said: int, meant: int) -> float:
    pairs = zip(column_and_row(said), column_and_row(meant), strict=True)
    return 1 if any(first == second for first, second in pairs) else _WHOLE_SQUARE_WRONG


def _ranked(weights: dict[Correction, float]) -> DoubtfulTurns:
    by_turn: dict[int, float] = defaultdict(float)
    for correction, weight in weights.items():
        by_turn[correction.number] += weight
    numbers = sorted(by_turn, key=lambda number: -by_turn[number])
    enough = _CLEAR_SHARE * sum(weights.values())
    clear = next((correction for correction, weight in weights.items() if weight > enough), None)
    return DoubtfulTurns(tuple(numbers[:_MOST_DOUBTFUL]), clear)
