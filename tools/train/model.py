"""A net in floating point, which learns by Adam."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from scipy import optimize, special

from grandtour.bots.net import ONE, Rows
from tools.train.recipe import Array, Forecasts, Layers

_MOMENTUM, _SMOOTHING = 0.9, 0.995


class Model:
    def __init__(self, sizes: Sequence[int], rng: np.random.Generator) -> None:
        self._parts: list[Array] = []
        for depth, (inputs, units) in enumerate(pairwise(sizes)):
            # Few of the first layer's inputs are on, and the last starts with next to no opinion.
            size = 0.05 if depth == 0 else 0.01 if depth == len(sizes) - 2 else (2 / inputs) ** 0.5
            weights = rng.normal(0, size, (inputs, units))
            self._parts += [weights.astype(np.float32), np.zeros(units, np.float32)]
        self._means = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]
        self._steps = 0

    @property
    def layers(self) -> Layers:
        return tuple(zip(self._parts[::2], self._parts[1::2], strict=True))

    def learn(self, inputs: Any, targets: Array, scores: bool, rate: float, decay: float) -> float:
        """One step down the squared error of scores, or the log loss of chances. Gives the loss."""
        seen = [inputs]
        for weights, biases in self.layers[:-1]:
            seen.append(np.maximum(seen[-1] @ weights + biases, 0))
        weights, biases = self.layers[-1]
        error, loss = _error(seen[-1] @ weights + biases, targets, scores)
        slopes: list[Array] = []
        for (weights, _), below in zip(self.layers[::-1], seen[::-1], strict=True):
            slopes[:0] = below.T @ error, error.sum(axis=0)
            if below is not inputs:
                error = (error @ weights.T) * (below > 0)
        self._steps += 1
        step = rate * (1 - _SMOOTHING**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for part, slope, mean, square in zip(
            self._parts, slopes, self._means, self._squares, strict=True
        ):
            # The small terms keep an input that is never on from sinking into slow denormals.
            mean += (1 - _MOMENTUM) * (slope + 1e-12 - mean)
            square += (1 - _SMOOTHING) * (slope * slope + 1e-10 - square)
            part -= step * mean / np.sqrt(square) + rate * decay * part
        return loss


def _error(outputs: Array, targets: Array, scores: bool) -> tuple[Array, float]:
    seated, wanted = ~np.isnan(targets), np.nan_to_num(targets)
    if scores:
        error = (outputs - wanted) * seated
        return error / len(error), float((error**2).sum() / seated.sum())
    chances = special.softmax(np.where(seated, outputs, -np.inf), axis=1)
    loss = -special.xlogy(wanted, chances + 1e-9).sum() / len(chances)
    return (chances - wanted) / len(chances), float(loss)


def rounded(layers: Layers) -> list[Rows]:
    return [np.rint(np.vstack(layer) * ONE).astype(int).tolist() for layer in layers]


def fit_spread(forecasts: Forecasts) -> tuple[float, float]:
    """The spread that makes the winners likeliest."""
    scores = np.nan_to_num(forecasts.scores.astype(float), nan=-1e4)

    def loss(spread: Array) -> float:
        spreads = spread[0] + spread[1] * np.sqrt(forecasts.to_come)
        logs = special.log_softmax(scores / spreads[:, None], axis=1)
        return float(-(forecasts.wins * logs).sum() / len(logs))

    last, more = optimize.minimize(loss, [2, 8], bounds=[(0.5, 50), (0, 50)]).x
    return round(float(last), 2), round(float(more), 2)
