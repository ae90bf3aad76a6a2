"""How a bomb plays: the very game that its code fixes, other games like it, and its traps."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...common.language import tr
from ...drawing.words import button_label, decimal_text, whole_percent
from ...rules.bomb import Bomb, BombPlan, Outcome
from ...rules.buttons import DIGS, SLIDES, Button
from ...rules.chance import Chance
from ...rules.matches import Answer, Player
from ...rules.rounds import Round
from ...rules.turns import Result, is_threat
from ...solver.answers import opponent_named
from ...solver.baselines import BLIND_CYCLES
from ...solver.simulation import player_named
from ..choices import TRAP_TURNS

_TURN_MS = 10_000  # what a turn is taken to cost on the clock
_BLIND_RUNS = 25  # of each cycle


class Spread(NamedTuple):
    """Of the turns that some games took. Eight in ten lie between `low` and `high`."""

    mean: float
    low: int
    median: float
    high: int

    @staticmethod
    def of(turns: Sequence[int]) -> "Spread":
        ordered, tenth = sorted(turns), math.floor(len(turns) / 10)
        mean, median = round(statistics.fmean(ordered), 1), statistics.median(ordered)
        return Spread(mean, ordered[tenth], median, ordered[-1 - tenth])


class Trap(NamedTuple):
    """The first turn at which a dig can be a strike, given the replies that the code fixes."""

    turn: int
    share: float  # of the openings made of slides
    presses: tuple[Button, ...]  # one way into it


class Playtest(NamedTuple):
    outcomes: Counter[Outcome]  # of games in which the pawn draws its replies afresh
    turns: Spread | None  # of those that were won
    fixed_game: Bomb  # against the replies that every player of this code meets
    blind_wins: float  # the share that the best blind cycle wins, against those replies
    trap: Trap | None  # in the first module


def playtest(
    plan: BombPlan, player: str = "solver", games: int = 20, seed: int = 0, max_turns: int = 200
) -> Playtest:
    """`max_turns` is for each module, and matters only where nothing else ends the game."""
    answer, most = opponent_named(plan.opponent), max_turns * len(plan.layouts)

    def played(presser: Player, answer: Answer, *keys: int | str) -> Bomb:
        return _played(plan, presser, answer, Chance("playtest", seed, *keys), most)

    def blind_wins(name: str) -> int:
        runs = (played(BLIND_CYCLES[name], answer, name, run) for run in range(_BLIND_RUNS))
        return sum(bomb.outcome is Outcome.DEFUSED for bomb in runs)

    presser = player_named(player, plan.opponent)
    others = [played(presser, _afresh(answer, seed, game), game) for game in range(games)]
    won = [bomb.turn_count for bomb in others if bomb.outcome is Outcome.DEFUSED]
    return Playtest(
        Counter(bomb.outcome for bomb in others),
        Spread.of(won) if won else None,
        played(presser, answer, "fixed"),
        max(map(blind_wins, BLIND_CYCLES)) / _BLIND_RUNS,
        first_trap(plan),
    )


def _afresh(answer: Answer, seed: int, game: int) -> Answer:
    chance = Chance("replies", seed, game)
    return lambda round_, press, _: answer(round_, press, chance)


def _played(plan: BombPlan, player: Player, answer: Answer, chance: Chance, most: int) -> Bomb:
    bomb = Bomb.armed(plan)
    for module in range(len(plan.layouts)):
        while (
            bomb.outcome is Outcome.LIVE and not bomb.is_solved(module) and bomb.turn_count < most
        ):
            press = player(bomb.modules[module][-1].player_view, chance)
            bomb = bomb.wait(_TURN_MS).press(module, press, answer)
    return bomb


def first_trap(plan: BombPlan, last_turn: int = TRAP_TURNS[-1]) -> Trap | None:
    answer = opponent_named(plan.opponent)
    openings = [Round(plan.layouts[0])]
    for turn in range(2, last_turn + 1):
        openings = [_after(plan, each, slide, answer) for each in openings for slide in SLIDES]
        if strikes := [strike for each in openings if (strike := _strike(plan, each, answer))]:
            presses = tuple(each.press for each in strikes[0].turns)
            return Trap(turn, len(strikes) / len(openings), presses)
    return None


def has_trap_at(plan: BombPlan, turn: int) -> bool:
    """Whether the first trap comes at that turn, and most openings lead into it."""
    answer, round_ = opponent_named(plan.opponent), Round(plan.layouts[0])
    # Few layouts have one, so the commonest opening is tried before all the others.
    for slide in (Button.parse(name) for name in ("A1", "A2", "A1")[: turn - 1]):
        round_ = _after(plan, round_, slide, answer)
    trap = _strike(plan, round_, answer) and first_trap(plan, turn)
    return trap is not None and trap.turn == turn and trap.share > 1 / 2


def _after(plan: BombPlan, round_: Round, press: Button, answer: Answer) -> Round:
    return Bomb(plan, ((round_,),)).press(0, press, answer).modules[0][0]


def _strike(plan: BombPlan, round_: Round, answer: Answer) -> Round | None:
    at = round_.positions
    if not is_threat(round_.layout.own, at.you, at.pawn):
        return None
    dug = (_after(plan, round_, dig, answer) for dig in DIGS)
    return next((each for each in dug if each.result is Result.STRIKE), None)


def playtest_lines(test: Playtest, player: str) -> Iterator[str]:
    name, game = tr(f"design.test.player.{player}"), test.fixed_game
    if games := test.outcomes.total():
        endings = (
            tr("design.test.times", outcome=tr(f"design.test.outcome.{outcome}"), number=number)
            for outcome, number in test.outcomes.most_common()
        )
        yield tr("design.test.games", count=games, player=name, endings=", ".join(endings))
    if test.turns:
        numbers = {key: decimal_text(value) for key, value in test.turns._asdict().items()}
        yield tr("design.test.turns", **numbers)
    ending = tr(f"design.test.outcome.{game.outcome}")
    yield tr(
        "design.test.fixed", player=name, ending=ending, turns=game.turn_count, strikes=game.strikes
    )
    rounds = (" ".join(button_label(turn.press) for turn in each.turns) for each in game.rounds)
    yield tr("design.test.presses", presses=" / ".join(filter(None, rounds)))
    yield tr("design.test.blind", percent=whole_percent(test.blind_wins))
    if trap := test.trap:
        percent, presses = whole_percent(trap.share), " ".join(map(button_label, trap.presses))
        yield tr("design.test.trap", turn=trap.turn, percent=percent, presses=presses)


def playtest_record(test: Playtest) -> dict[str, Any]:
    game, trap = test.fixed_game, test.trap
    return {
        "outcomes": {outcome.value: test.outcomes[outcome] for outcome in Outcome},
        "turns": test.turns and test.turns._asdict(),
        "fixed_game": {
            "outcome": game.outcome.value,
            "turns": game.turn_count,
            "strikes": game.strikes,
            "presses": [turn.press.name for round_ in game.rounds for turn in round_.turns],
        },
        "blind_wins": test.blind_wins,
        "trap": trap and trap._asdict() | {"presses": [press.name for press in trap.presses]},
    }
