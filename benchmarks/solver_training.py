"""Train the solver's two networks by self-play against the classic opponent.

    python benchmarks/solver_training.py --output assets/networks

This is fitted Q(λ). One network learns the turns left, the other what each press adds to them.
Most of a game's length is luck, so the part of it that can be measured is taken out first.
"""

import argparse
import math
import textwrap
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fossoyeur.rules.buttons import SLIDES, Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.classic import answer_as_classic
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.matches import play_against
from fossoyeur.rules.rounds import Round
from fossoyeur.rules.turns import Result, Turn
from fossoyeur.solver.advice import worth_considering
from fossoyeur.solver.belief import Belief
from fossoyeur.solver.lookahead import every_press
from fossoyeur.solver.mazes import PRESSES, SLIDING, Array, maze_table
from fossoyeur.solver.measures import MEASURES, ONE, Outlook, outlook_of
from fossoyeur.solver.network import WEIGHT_BITS, Network
from fossoyeur.solver.tables import warm_up
from fossoyeur.solver.values import TURN

UNITS = 32
LONGEST_GAME = 150
TEMPERATURE = 0.08  # in turns: how readily a press that looks worse is tried
WILD_SHARE = 0.04  # of presses are picked evenly, so that bad ones get a price too
TRACE = 0.85  # λ
BATCH = 512
FIRST_GUESS = {"regret": 1, "next_regret": 0.7, "drift": 0.5, "bits": -0.7}


class Decisions(NamedTuple):
    """Each field has an entry for each decision, in the order played."""

    inputs: Array  # [press, measure]
    odds: Array  # with which each press was tried
    chosen: Array
    luck: Array  # several measures that average zero, whatever is pressed
    won: Array
    last: Array  # of its game


class Learner:
    """A `Network` in floating point, on standardised inputs, with Adam's running means."""

    def __init__(self, inputs: Array, rng: np.random.Generator) -> None:
        rows = inputs.reshape(-1, len(MEASURES)) / ONE
        self.centre = rows.mean(axis=0).astype(np.float32)
        self.scale = (rows.std(axis=0) + 0.05).astype(np.float32)
        self.weights = rng.normal(0, 0.15, (len(MEASURES), UNITS + 1)).astype(np.float32)
        self.weights[:, -1] = 0
        self.biases = np.zeros(UNITS + 1, np.float32)
        self.outputs = np.zeros(UNITS + 1, np.float32)
        self.outputs[-1] = 1
        self.parts = (self.weights, self.biases, self.outputs)
        self._moments = [(np.zeros_like(part), np.full_like(part, 1e-3)) for part in self.parts]

    def __call__(self, inputs: Array) -> Array:
        pieces = np.array_split(inputs, len(inputs) // BATCH + 1)
        return np.concatenate([self._forward(piece)[2] for piece in pieces])

    def step(self, inputs: Array, mix: Array, targets: Array, rate: float) -> None:
        """Bring each mix of outputs nearer to its target."""
        rows, units, results = self._forward(inputs)
        errors = (results * mix).sum(axis=1) - targets
        blame = (errors[:, None] * mix / len(errors)).astype(np.float32).ravel()
        by_unit = (units != 0) * self.outputs
        by_unit[:, -1] = self.outputs[-1]
        by_unit *= blame[:, None]
        slopes = (rows.T @ by_unit, by_unit.sum(axis=0), blame @ units)
        for part, slope, (mean, square) in zip(self.parts, slopes, self._moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope**2 - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-8) + 0.02 * part)

    def rounded(self) -> Network:
        weights = self.weights / self.scale[:, None]
        biases = (self.biases - self.centre @ weights) * ONE
        parts = (weights * 2**WEIGHT_BITS, biases, self.outputs * 2**WEIGHT_BITS)
        return Network(*(np.rint(part).astype(np.int64) for part in parts))

    def _forward(self, inputs: Array) -> tuple[Array, Array, Array]:
        rows = inputs.reshape(-1, len(MEASURES)).astype(np.float32)
        rows -= self.centre * ONE
        rows *= 1 / (self.scale * ONE)
        units = rows @ self.weights + self.biases
        direct = units[:, -1].copy()
        np.maximum(units, 0, out=units)
        units[:, -1] = direct
        return rows, units, (units @ self.outputs).reshape(inputs.shape[:-1])


def first_guess() -> Network:
    weights = np.array([[FIRST_GUESS.get(name, 0) * 2**WEIGHT_BITS] for name in MEASURES], int)
    return Network(weights, np.zeros(1, int), np.full(1, 2**WEIGHT_BITS))


def play(seed: str, press_cost: Network, rng: np.random.Generator) -> list[tuple]:
    """One game, as rows of `Decisions`."""
    round_, chance = Round(deal_layout(Chance(seed, "deal"))), Chance(seed, "opponent")
    belief = Belief.start(round_.layout.own)
    outlook, rows = outlook_of(belief), []
    while True:
        inputs = outlook.inputs()
        odds = _exploring(belief, outlook, press_cost(inputs) / ONE)
        chosen = int(np.searchsorted(odds.cumsum(), rng.random() * odds.sum(), side="right"))
        round_ = play_against(round_, PRESSES[chosen], answer_as_classic, chance)
        turn, won = round_.turns[-1], round_.result is Result.SOLVED
        later = belief.after(turn.observation)
        next_outlook = outlook if won else outlook_of(later)
        turns = 0 if won else next_outlook.situation.turns
        luck = _luck(belief, outlook, turn, turns / ONE, math.log2(belief.weight / later.weight))
        last = won or len(round_.turns) == LONGEST_GAME
        rows.append((inputs.astype(np.int16), odds.astype(np.float32), chosen, luck, won, last))
        if last:
            return rows
        belief, outlook = later, next_outlook


def _exploring(belief: Belief, outlook: Outlook, costs: Array) -> Array:
    if outlook.situation.best_win == ONE and (winning := belief.sure_win()) is not None:
        return np.eye(len(PRESSES))[PRESSES.index(winning)]
    allowed = worth_considering(outlook)
    costs = np.where(allowed, costs, np.inf)
    keen = np.exp((costs.min() - costs) / TEMPERATURE)
    return (1 - WILD_SHARE) * keen / keen.sum() + WILD_SHARE * allowed / allowed.sum()


def _luck(belief: Belief, outlook: Outlook, turn: Turn, turns: float, bits: float) -> list[float]:
    """How what happened differs from what the press could be expected to bring."""
    if not turn.press.digs:
        return [turns - _turns_expected(belief, turn.press), 0, 0, 0, 0, 0, 0]
    place, prospects = PRESSES.index(turn.press), outlook.prospects
    win = prospects.win[place] / ONE
    return [
        0,
        turns - (outlook.situation.turns / ONE - win),
        (turn.result is Result.SOLVED) - win,
        ((turn.result is Result.SOLVED) - win) * (1 - win),
        bits - prospects.bits[place] / ONE,
        (turn.dug is not None) - prospects.success[place] / ONE,
        ((turn.dug is not None) - prospects.success[place] / ONE) * prospects.scatter[place] / ONE,
    ]


def _turns_expected(belief: Belief, slide: Button) -> float:
    trees, you, pawn = belief.sample
    you = maze_table().reached(trees, you, pawn, slide)
    pawns = maze_table().reached_by_all(trees, pawn, you)[SLIDING]
    values = every_press(trees, np.broadcast_to(you, pawns.shape), pawns).values.mean(axis=-1)
    odds = belief.grid.reply_odds
    return np.average(values, weights=[odds[reply.direction] for reply in SLIDES]) / TURN


def improve(
    seen: Decisions, cost: Learner, left: Learner, steps: int, rate: float, rng: np.random.Generator
) -> None:
    """Fit both learners to targets worked out from their present estimates."""
    each = np.arange(len(seen.chosen))
    costs = np.where(seen.odds > 0, cost(seen.inputs), np.inf)
    best_inputs = seen.inputs[each, costs.argmin(axis=1)][:, None]
    losses = np.where(seen.odds > 0, costs - costs.min(axis=1, keepdims=True), 0)
    turns = left(best_inputs)[:, 0]
    errors = _traced_errors(seen, turns, losses[each, seen.chosen])
    # Measured against the presses tried, an error in the turns left cannot favour any of them.
    mixes = np.eye(len(PRESSES), dtype=np.float32)[seen.chosen] - seen.odds
    cost_targets, left_targets = (losses * mixes).sum(axis=1) + errors, turns + errors
    for step in range(steps):
        slowing = rate * (1 - step / steps)
        batch = rng.integers(len(each), size=BATCH)
        cost.step(seen.inputs[batch], mixes[batch], cost_targets[batch], slowing)
        for batch in rng.integers(len(each), size=(2, BATCH)):
            left.step(best_inputs[batch], np.ones((BATCH, 1)), left_targets[batch], 3 * slowing)


def _traced_errors(seen: Decisions, turns: Array, losses: Array) -> Array:
    """How many more turns each press took than was estimated, luck apart."""
    errors = 1 + np.where(seen.won, 0, np.roll(turns, -1)) - turns - losses
    counts = seen.won | ~seen.last
    errors -= seen.luck @ np.linalg.lstsq(seen.luck[counts], errors[counts])[0]
    traced = errors = errors * counts
    for _ in range(round(4 / (1 - TRACE))):
        traced = errors + TRACE * np.roll(traced, -1) * ~seen.last
    return traced


def learners(seen: Decisions, rng: np.random.Generator) -> tuple[Learner, Learner]:
    cost, left = Learner(seen.inputs, rng), Learner(seen.inputs, rng)
    cost.weights[:, -1] = [FIRST_GUESS.get(name, 0) for name in MEASURES] * cost.scale
    turns = MEASURES.index("turns")
    left.weights[turns, -1] = 1.5 * left.scale[turns]
    left.biases[-1] = 1.5 * left.centre[turns] + 3
    return cost, left


def as_text(network: Network) -> str:
    units = np.column_stack([network.outputs, network.biases, network.weights.T])
    return "\n\n".join(textwrap.fill(" ".join(map(str, unit)), 100) for unit in units) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the solver's networks by self-play.")
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--games", type=int, default=500, help="in each round")
    parser.add_argument("--output", type=Path, required=True, help="a folder")
    options = parser.parse_args()
    warm_up()
    rng = np.random.default_rng(1)
    press_cost, batches, cost, left = first_guess(), [], None, None
    for number in range(options.rounds):
        seeds = (f"train/{number}/{game}" for game in range(options.games))
        rows = [row for seed in seeds for row in play(seed, press_cost, rng)]
        batches.append(Decisions(*map(np.array, zip(*rows, strict=True))))
        seen = Decisions(*map(np.concatenate, zip(*batches, strict=True)))
        if cost is None or left is None:
            cost, left = learners(seen, rng)
        # The last round takes more and smaller steps, to let the weights settle.
        passes, rate = (12, 0.0006) if number == options.rounds - 1 else (3, 0.002)
        for _ in range(passes):
            improve(seen, cost, left, min(300, len(seen.won) // 400 + 1), rate, rng)
        press_cost = cost.rounded()
        print(f"round {number}: {len(rows) / options.games:.1f} turns a game", flush=True)
        for name, network in (("press_cost", press_cost), ("turns_left", left.rounded())):
            (options.output / f"{name}.txt").write_text(as_text(network), encoding="ascii")


if __name__ == "__main__":
    main()
