"""Fitting a network to the games on the graphics card."""

import functools
import math
from dataclasses import astuple, dataclass

import cupy
import numpy as np
from device import compile_kernels
from network import HEADS, INPUTS, Network

WEIGHT_DECAY = 0.01
# A warp's 32 threads have four units each.
WIDTH_STEP = 128


@dataclass(frozen=True)
class Recipe:
    """As `chuhe train network` has them."""

    result_weight: float
    lambda_: float
    rescoring: float


@functools.cache
def kernels() -> tuple[cupy.RawKernel, cupy.RawKernel]:
    module = compile_kernels("fit.cu")
    return module.get_function("differentiate"), module.get_function("descend")


class Model:
    def __init__(self, network: Network) -> None:
        self.source, self.steps = network, 0
        rows = network.padded(WIDTH_STEP)
        self.width = rows.shape[1]
        self.table = cupy.asarray(np.frombuffer(network.table, np.uint8))
        self.weights = cupy.asarray(np.concatenate([rows.ravel(), network.output_biases]))
        self.gradients = cupy.zeros_like(self.weights)
        self.own_moments = cupy.zeros((len(self.weights), 2), np.float32)
        self.shared_moments = cupy.zeros((INPUTS * self.width, 2), np.float32)
        # The sum of the squared errors, and their number.
        self.tally = cupy.zeros(2)

    def network(self) -> Network:
        weights = cupy.asnumpy(self.weights)
        rows = weights[:-HEADS].reshape(-1, self.width)[:, : self.source.width]
        return Network(self.source.table, rows, weights[-HEADS:])

    def loss(self, games: cupy.ndarray, recipe: Recipe) -> tuple[float, int]:
        """The mean squared error, and the number of samples."""
        self.tally[:] = 0
        self.differentiate(games, cupy.arange(len(games), dtype=np.int32), recipe, learns=False)
        return float(self.tally[0] / self.tally[1]), int(self.tally[1])

    def fit(
        self, games: cupy.ndarray, count: int, recipe: Recipe, rate: float, batch: int = 1024
    ) -> float:
        """Learns from `count` games, at a rate that falls evenly, and gives their mean loss."""
        epochs = [cupy.random.permutation(len(games)) for _ in range(math.ceil(count / len(games)))]
        order = cupy.concatenate(epochs).astype(np.int32)
        self.tally[:] = 0
        for first in range(0, count, batch):
            self.differentiate(games, order[first : first + batch], recipe, learns=True)
            self._descend(rate * (1 - first / count))
        return float(self.tally[0] / self.tally[1])

    def differentiate(
        self, games: cupy.ndarray, chosen: cupy.ndarray, recipe: Recipe, learns: bool
    ) -> None:
        """Adds to the tally, and if it learns, to the gradients."""
        given = (games, chosen, *map(np.float32, astuple(recipe)))
        shape = (self.table, np.int32(self.source.buckets))
        numbers = (self.weights, self.gradients, np.int32(learns), self.tally)
        kernels()[0]((len(chosen),), (self.width // 4,), (*given, *shape, *numbers))

    def _descend(self, rate: float) -> None:
        self.steps += 1
        # Adam's first steps are as long for a faint gradient as for a sure one.
        rate *= min(self.steps / 100, 1)
        unbiased = rate * math.sqrt(1 - 0.999**self.steps) / (1 - 0.9**self.steps)
        numbers = (self.weights, self.gradients, self.own_moments, self.shared_moments)
        shape = (np.int32(self.width), np.int32(self.source.buckets))
        sizes = (np.float32(unbiased), np.float32(1 - rate * WEIGHT_DECAY))
        count = (INPUTS + 1 + 2 * HEADS) * self.width + HEADS
        kernels()[1]((math.ceil(count / 256),), (256,), (*numbers, *shape, *sizes))
