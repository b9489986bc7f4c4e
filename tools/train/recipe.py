"""What a game brings to training, and what its self-play hands back."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Array = NDArray[Any]
Layers = tuple[tuple[Array, Array], ...]
"""The weights and the biases of each."""


class Recipe(NamedTuple):
    """With the code, all that a run depends on. A generation plays games, and then learns."""

    generations: int
    games: int
    """In each generation."""
    hidden: tuple[int, int]
    memory: int
    """For how many generations a position is learnt from."""
    steps: int
    """Batches in each generation."""
    batch: int
    rate: float
    """Adam's step, which falls to nothing over the run."""
    decay: float
    trace: float
    """The lambda of TD(lambda): 0 learns from the next judgement alone, and 1 from the result."""
    seed: int = 0


class Player(NamedTuple):
    """The judge as it stands."""

    layers: Layers
    spread: tuple[float, float]
    """See `grandtour.bots.odds.spread_of`."""
    trace: float
    progress: float
    """From 0 to 1. Play gets less random as it grows."""


class Forecasts(NamedTuple):
    """For a judge that expects scores: what it expected of each seat, and who won."""

    scores: Array
    """NaN for a seat that is empty or out of the game."""
    to_come: Array
    wins: Array


class Samples(NamedTuple):
    inputs: Any
    """A sparse matrix."""
    targets: Array
    """NaN where an output stands for no seat."""
    forecasts: Forecasts | None = None


class Course(NamedTuple):
    recipe: Recipe
    inputs: int
    outputs: int
    play: Callable[[Player, int, int], Samples]
    """Given a seed and a number of games."""
    gives_scores: bool
    """Otherwise its outputs are the logarithms of chances."""


def joined(parts: Sequence[Samples]) -> Samples:
    forecasts = [part.forecasts for part in parts if part.forecasts]
    return Samples(
        sparse.vstack([part.inputs for part in parts], format="csr"),
        np.concatenate([part.targets for part in parts]),
        Forecasts(*map(np.concatenate, zip(*forecasts, strict=True))) if forecasts else None,
    )


def matrix(numbers: Array, amounts: Array, inputs: int) -> Any:
    """From rows of input numbers and their amounts, padded with amounts of 0."""
    used = amounts != 0
    ends = np.concatenate([[0], used.sum(axis=1).cumsum()])
    values = amounts[used].astype(np.float32)
    return sparse.csr_matrix((values, numbers[used], ends), shape=(len(numbers), inputs))
