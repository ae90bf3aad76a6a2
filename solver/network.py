"""A small neural network in whole numbers, which gives the same answer on every platform."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..common.assets import asset_path
from .mazes import Array

WEIGHT_UNIT = 1 << 12  # how a weight of 1 is written


class Network(NamedTuple):
    """Two layers of rectified units, beside a direct path from the inputs to the output.

    Biases are on the scale of the inputs. Everything is held in doubles, which multiply faster
    than integers and are exact here: every sum is a whole number far below 2**53.
    """

    first: Array  # [input, unit]
    first_biases: Array
    second: Array  # [unit of the first layer, unit]
    second_biases: Array
    output: Array  # [unit of the second layer]
    direct: Array  # [input]
    output_bias: Array

    def __call__(self, inputs: Array) -> Array:
        # Row by row: one large product would start threads, which stall on a busy machine.
        inputs = inputs.astype(np.float64)[:, None]
        units = _rectified(inputs @ self.first, self.first_biases)
        units = _rectified(units @ self.second, self.second_biases)
        sums = units @ self.output + inputs @ self.direct
        return (np.floor(sums[:, 0] / WEIGHT_UNIT) + self.output_bias).astype(np.int64)


@cache
def network_against(opponent: str) -> Network:
    """One of those that benchmarks/solver_training.py wrote."""
    with np.load(asset_path("networks", f"{opponent}.npz")) as parts:
        return Network(*(parts[name].astype(np.float64) for name in Network._fields))


def _rectified(sums: Array, biases: Array) -> Array:
    return np.maximum(np.floor(sums / WEIGHT_UNIT) + biases, 0)
