"""From values to chances."""

from collections.abc import Mapping, Sequence
from math import exp, sqrt
from random import Random

from grandtour.core.rules import M


def shares(values: Sequence[float], spread: float) -> list[float]:
    """Chances that add up to 1. A value that is `spread` lower gets about a third as much."""
    top = max(values)
    weights = [exp((value - top) / spread) for value in values]
    total = sum(weights)
    return [weight / total for weight in weights]


def best(values: Mapping[M, float]) -> M:
    """The first move with the highest value."""
    return max(values, key=values.__getitem__)


def roughly_best(values: Mapping[M, float], spread: float, rng: Random) -> M:
    """A move drawn at random, the better ones more often."""
    return rng.choices(list(values), shares(list(values.values()), spread))[0]


def spread_of(fitted: Sequence[float], to_come: float) -> float:
    """The spread that turns expected scores into chances, with this share of a game to come."""
    at_the_end, more = fitted
    return at_the_end + more * sqrt(to_come)
