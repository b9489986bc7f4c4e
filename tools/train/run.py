"""A run of training, which can be put away after any generation."""

from collections.abc import Callable, Iterable
from math import cos, pi
from statistics import fmean
from typing import Any

import numpy as np

from grandtour.bots.net import write_net
from tools.train.model import Model, fit_spread, rounded
from tools.train.recipe import Course, Player, Recipe, Samples, joined

PARTS = 2
"""A generation's games are seeded in so many parts, however many processes play them."""

_SPREAD_MEMORY = 12


class Run:
    def __init__(self, game: str, course: Course, recipe: Recipe) -> None:
        self.game, self.recipe = game, recipe
        self.generation = 0
        self._rng = np.random.default_rng(recipe.seed)
        self._model = Model([course.inputs, *recipe.hidden, course.outputs], self._rng)
        self._memory: list[Samples] = []
        self._spread = 2.0, 8.0

    @property
    def player(self) -> Player:
        progress = self.generation / self.recipe.generations
        return Player(self._model.layers, self._spread, self.recipe.trace, progress)

    def advance(self, course: Course, each: Callable[..., Iterable[Samples]] = map) -> float:
        """Play a generation and learn from it. `each` is a `map`, perhaps of a pool."""
        recipe, player, rng = self.recipe, self.player, self._rng
        seeds = rng.integers(2**31, size=PARTS).tolist()
        games = [len(range(part, recipe.games, PARTS)) for part in range(PARTS)]
        fresh = joined(list(each(course.play, [player] * PARTS, seeds, games)))
        self._memory = [*self._memory, fresh][-recipe.memory :]
        inputs, targets, _ = joined(self._memory)
        rate = recipe.rate * (1 + cos(pi * player.progress)) / 2
        losses = [
            self._model.learn(inputs[rows], targets[rows], course.gives_scores, rate, recipe.decay)
            for rows in rng.integers(len(targets), size=(recipe.steps, recipe.batch))
        ]
        self.generation += 1
        if self.generation % 10 == 0 or self.generation == recipe.generations:
            forecasts = joined(self._memory[-_SPREAD_MEMORY:]).forecasts
            self._spread = fit_spread(forecasts) if forecasts else self._spread
        return fmean(losses)

    def weights_file(self, course: Course) -> bytes:
        notes: dict[str, Any] = {"game": self.game, "recipe": self.recipe._asdict()}
        notes |= {"spread": self._spread} if course.gives_scores else {}
        return write_net(rounded(self._model.layers), notes)
