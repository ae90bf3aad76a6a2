"""A small neural network in whole numbers, which gives the same answer on every platform."""

from typing import NamedTuple

import numpy as np

from ..common.assets import asset_path
from .mazes import Array

WEIGHT_BITS = 12  # a weight of 1 is written as 2**12


class Network(NamedTuple):
    """One layer of rectified units, beside a direct path from the inputs to the output."""

    weights: Array  # [input, unit]; the last unit is the direct path, which is not rectified
    biases: Array  # [unit], on the scale of the inputs
    outputs: Array  # [unit]

    @staticmethod
    def parse(text: str) -> "Network":
        """From a paragraph for each unit: its output weight, its bias, then its input weights."""
        units = np.array([unit.split() for unit in text.strip().split("\n\n")], np.int64)
        return Network(np.ascontiguousarray(units[:, 2:].T), units[:, 1], units[:, 0])

    @staticmethod
    def bundled(name: str) -> "Network":
        """One of those that benchmarks/solver_training.py wrote."""
        with open(asset_path("networks", f"{name}.txt"), encoding="ascii") as file:
            return Network.parse(file.read())

    def __call__(self, inputs: Array) -> Array:
        # Doubles multiply much faster, and are exact: every sum is a whole number far below 2**53.
        sums = inputs.astype(np.float64) @ self.weights.astype(np.float64)
        units = (sums.astype(np.int64) >> WEIGHT_BITS) + self.biases
        np.maximum(units[..., :-1], 0, out=units[..., :-1])
        return units @ self.outputs >> WEIGHT_BITS
