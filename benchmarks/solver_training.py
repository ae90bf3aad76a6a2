"""Train one of the solver's networks by self-play, going on from the one that is bundled.

    python benchmarks/solver_training.py --opponent classic --output assets/networks

This is TD(λ) on the branches of the look-ahead. Most of a game's length is luck, so the part that
can be measured is taken out first. With `--afresh` it starts from a rough guess, as it must after
a change to the measures.
"""

import argparse
from collections import deque
from pathlib import Path

import numpy as np

from fossoyeur.rules.buttons import SLIDES
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.grid import CELLS, EDGES, edge_between
from fossoyeur.rules.limits import OPPONENTS
from fossoyeur.rules.matches import play_against
from fossoyeur.rules.rounds import Round
from fossoyeur.rules.turns import Result
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.belief import Belief
from fossoyeur.solver.lookahead import look_ahead
from fossoyeur.solver.mazes import MIRROR, PRESSES, Array
from fossoyeur.solver.measures import ONE, SIGHTED_TURNS
from fossoyeur.solver.network import WEIGHT_UNIT, Network, network_against
from fossoyeur.solver.tables import warm_up

UNITS = (128, 32)
LONGEST_GAME = 200
TEMPERATURE = 0.07  # in turns: how readily a press that looks worse is tried
WILD_SHARE = 0.02  # of presses are picked evenly, so that bad ones get a price too
TRACE = 0.6  # λ. The noise of a higher one does more harm than its lesser bias does good.
ROUNDS_KEPT = 15
REUSE = 10  # how often each example is learnt from
BATCH = 512
DECAY = 0.1
FIRST_RATE, LAST_RATE = 1.5e-3, 2e-4
SCALES = [ONE if "bias" in name else WEIGHT_UNIT for name in Network._fields]

Example = tuple[Array, float]  # a branch's measures, and the turns that followed it


def play(seed: str, opponent: str, network: Network, rng: np.random.Generator) -> list[Example]:
    round_, chance = Round(deal_layout(Chance(seed, "deal"))), Chance(seed, "opponent")
    belief = Belief.start(round_.layout.own, opponent)
    branches, steps = look_ahead(belief, network), []
    while len(round_.turns) < LONGEST_GAME:
        press = belief.sure_win() or PRESSES[exploring(branches.safe_prices(belief.grid), rng)]
        round_ = play_against(round_, press, opponent_named(opponent), chance)
        if round_.result is not Result.OPEN:
            break
        seen, earlier = round_.turns[-1].observation, branches
        belief = belief.after(seen)
        branches = look_ahead(belief, network)
        if (branch := earlier.branch_of(seen)) is not None:
            found = 1 if belief.sure_win() else branches.safe_prices(belief.grid).min() / ONE
            inputs = np.concatenate(earlier.measures, axis=1)[branch].astype(np.int16)
            estimate = earlier.turns_left[branch] / ONE
            error = found + earlier.luck_until(branches, branch) - estimate
            steps.append((inputs, estimate, error))
    examples, traced = [], 0.0
    for inputs, estimate, error in reversed(steps):
        traced = error + TRACE * traced
        examples.append((inputs, estimate + traced))
    return examples


def exploring(prices: Array, rng: np.random.Generator) -> int:
    keenness = np.exp((prices.min() - prices) / ONE / TEMPERATURE)
    odds = np.isfinite(prices) if rng.random() < WILD_SHARE else keenness
    return rng.choice(len(odds), p=odds / odds.sum())


def reflected(widths: list[int]) -> Array:
    """The order of the measures with the grids reflected, which makes a second example of each."""
    ways = [1, 0, 3, 2]
    by_width = {
        1: [0],
        len(ways): ways,
        len(SLIDES): [3 * way + count for way in ways for count in range(3)],
        len(CELLS): MIRROR,
        len(EDGES): [EDGES.index(edge_between(MIRROR[one], MIRROR[two])) for one, two in EDGES],
        len(ways) * len(CELLS): [way * len(CELLS) + cell for way in ways for cell in MIRROR],
    }
    starts = np.cumsum(widths) - widths
    return np.concatenate([at + by_width[n] for at, n in zip(starts, widths, strict=True)])


def first_guess(widths: list[int], rng: np.random.Generator) -> Network:
    """Twice the turns of a player who sees the grid; the layers add nothing yet."""
    inputs, (first, second) = sum(widths), UNITS
    direct = 2.0 * (np.arange(inputs) == sum(widths[:SIGHTED_TURNS]))
    layers = rng.normal(0, 0.03, (inputs, first)), rng.normal(0, 0.1, (first, second))
    parts = (layers[0], np.zeros(first), layers[1], np.zeros(second), np.zeros(second), direct)
    return Network(*(np.rint(part * WEIGHT_UNIT) for part in parts), np.zeros(()))


class Learner:
    """A `Network` in floating point, on centred and scaled inputs, trained with Adam."""

    def __init__(self, network: Network, inputs: Array) -> None:
        self._centre = (inputs / ONE).mean(axis=0).astype(np.float32)
        # Chances of single cells vary little, and would add only noise if they were scaled up.
        self._scale = np.maximum((inputs / ONE).std(axis=0), 1).astype(np.float32)
        parts = Network(*(part / unit for part, unit in zip(network, SCALES, strict=True)))
        parts = _for_inputs(parts, self._centre, self._scale)
        self._parts = Network(*(np.array(part, np.float32) for part in parts))
        self._moments = [(np.zeros_like(part), np.full_like(part, 1e-4)) for part in self._parts]

    def step(self, inputs: Array, targets: Array, rate: float) -> None:
        parts, rows = self._parts, (inputs.astype(np.float32) / ONE - self._centre) / self._scale
        first = np.maximum(rows @ parts.first + parts.first_biases, 0)
        second = np.maximum(first @ parts.second + parts.second_biases, 0)
        errors = second @ parts.output + rows @ parts.direct + parts.output_bias - targets
        errors /= len(errors)
        by_second = errors[:, None] * parts.output * (second > 0)
        by_first = by_second @ parts.second.T * (first > 0)
        slopes = Network(
            first=rows.T @ by_first,
            first_biases=by_first.sum(axis=0),
            second=first.T @ by_second,
            second_biases=by_second.sum(axis=0),
            output=errors @ second,
            direct=errors @ rows,
            output_bias=errors.sum(),
        )
        for part, slope, (mean, square) in zip(parts, slopes, self._moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope**2 - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-6) + DECAY * (part.ndim == 2) * part)

    def rounded(self) -> Network:
        parts = _for_inputs(self._parts, -self._centre / self._scale, 1 / self._scale)
        units = zip(parts, SCALES, strict=True)
        return Network(*(np.rint(part * unit).astype(np.int32) for part, unit in units))


def _for_inputs(parts: Network, centre: Array, scale: Array) -> Network:
    """The network that gives the same results from `(inputs - centre) / scale`."""
    return parts._replace(
        first=parts.first * scale[:, None],
        first_biases=parts.first_biases + centre @ parts.first,
        direct=parts.direct * scale,
        output_bias=parts.output_bias + centre @ parts.direct,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Train one of the solver's networks.")
    parser.add_argument("--opponent", choices=OPPONENTS, default="classic")
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--games", type=int, default=1000, help="in each round")
    parser.add_argument("--output", type=Path, required=True, help="a folder")
    options = parser.parse_args()
    warm_up()
    rng, opponent = np.random.default_rng(1), options.opponent
    start = Belief.start(deal_layout(Chance("widths")).own, opponent)
    widths = [block.shape[1] for block in look_ahead(start, lambda rows: rows[:, 0]).measures]
    network = first_guess(widths, rng) if options.afresh else network_against(opponent)
    order, kept, learner = reflected(widths), deque(maxlen=ROUNDS_KEPT), None
    for number, rate in enumerate(np.linspace(FIRST_RATE, LAST_RATE, options.rounds).tolist()):
        seeds = (f"train/{number}/{game}" for game in range(options.games))
        kept.append([each for seed in seeds for each in play(seed, opponent, network, rng)])
        inputs, targets = map(np.array, zip(*(each for part in kept for each in part), strict=True))
        learner = learner or Learner(network, inputs)
        for batch in rng.integers(len(targets), size=(len(kept[-1]) * REUSE // BATCH, BATCH)):
            rows = inputs[batch]
            rows[::2] = rows[::2, order]
            learner.step(rows, targets[batch].astype(np.float32), rate)
        network = learner.rounded()
        np.savez_compressed(options.output / f"{opponent}.npz", **network._asdict())
        print(f"round {number}: {1 + len(kept[-1]) / options.games:.1f} turns a game", flush=True)


if __name__ == "__main__":
    main()
