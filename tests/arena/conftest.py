from types import MappingProxyType

import pytest

from grandtour.arena import contest
from tools import tune


class Greedy:
    """Stands in for Queensland's strategy. The more `greed`, the more often it plays to score."""

    tuned = MappingProxyType({"greed": 0.4, "idle": 0.0})

    def __init__(self, rules, weights=None):
        self.rules, self.weights = rules, self.tuned | (weights or {})

    def easy(self, view, rng):
        return rng.choice(self.rules.moves(view))

    def normal(self, view, rng):
        rules, seat = self.rules, self.rules.actor(view)
        if rng.random() > self.weights["greed"]:
            return self.easy(view, rng)
        moves = rules.moves(view)
        return max(moves, key=lambda move: rules.scores(rules.apply_unchecked(view, move))[seat])


@pytest.fixture(autouse=True)
def greedy(monkeypatch):
    for module in contest, tune:
        monkeypatch.setattr(module, "strategy_of", lambda game: Greedy)
