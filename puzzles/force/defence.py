"""The pawn's best reply, and the colour of a dig when the fog resolves against the player."""

from ...rules.buttons import DIGS, Button
from ...rules.grid import PAWN_START, PLAYER_START, SIDE, Cell, column_and_row
from ...rules.turns import Observation, Result, dig
from .search import Search, State


def defend(search: Search, state: State, press: Button, left: int) -> tuple[State, Observation]:
    """The turn that is worst for a player who has `left` presses after this one."""
    if not press.digs:
        return _worst(search, _slide_outcomes(search, state, press), left)
    outcomes = dig_outcomes(search, state, press)
    if not outcomes:
        return state, Observation(press, None, None, Result.SOLVED)
    if search.is_threat(state.own):
        return state, Observation(press, None, None, Result.STRIKE)
    return _worst(search, outcomes, left)


def dig_reply(search: Search, state: State) -> Button:
    """The dig that strikes, or else the one that comes nearest to it."""
    you, pawn = state.own
    return min(DIGS, key=lambda reply: _miss(dig(search.own, pawn, you, reply)))


def dig_outcomes(search: Search, state: State, press: Button) -> list[tuple[State, Observation]]:
    """One for each colour that a dig may show without winning, red first."""
    reply = dig_reply(search, state)
    beliefs = state.belief.after_dig(press)
    return [
        (State(beliefs[dug], state.own), Observation(press, dug, reply, Result.OPEN))
        for dug in sorted(beliefs, key=lambda dug: -1 if dug is None else dug)
    ]


def _slide_outcomes(search: Search, state: State, press: Button) -> list[tuple[State, Observation]]:
    """One for each reply, the most menacing first."""
    moved = state.belief.after_slide(press)
    replies = search.own_replies(search.own_after_slide(state.own, press))

    def harmlessness(outcome: tuple[State, Observation]) -> tuple[int, ...]:
        belief, own = outcome[0]
        to_d1 = min(_distance(pawn, PAWN_START) for pawn in belief.pawns)
        return not belief.is_cut_off, search.slides_to_strike[own[1]], to_d1

    outcomes = [
        (State(moved.after_reply(reply), pair), Observation(press, None, reply, Result.OPEN))
        for pair, alike in replies.items()
        for reply in alike
    ]
    return sorted(outcomes, key=harmlessness)


def _worst(
    search: Search, outcomes: list[tuple[State, Observation]], left: int
) -> tuple[State, Observation]:
    """The first that cannot be won in time, or else the first that takes every press left."""
    for presses in (left, left - 1):
        for outcome in outcomes:
            if not search.wins(outcome[0], presses):
                return outcome
    return outcomes[0]


def _miss(dug: Cell | None) -> int:
    return 2 * SIDE if dug is None else _distance(dug, PLAYER_START)


def _distance(cell: Cell, other: Cell) -> int:
    return sum(abs(a - b) for a, b in zip(column_and_row(cell), column_and_row(other), strict=True))
