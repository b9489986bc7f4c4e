"""A computer player for any game."""

from collections.abc import Callable
from math import inf
from random import Random
from statistics import fmean
from typing import Any

from grandtour.bots.playouts import settled, wins
from grandtour.bots.strategy import AnyStrategy, Effort, Strategy
from grandtour.core.errors import IllegalMoveError, SetupError, quoted
from grandtour.core.match import Match, generator
from grandtour.core.rules import CHANCE, M, R, Rules, S
from grandtour.core.setup import LEVELS

Strategies = Callable[[str], type[AnyStrategy]]
"""From a game's name to its strategy."""

_OUTCOMES = 8


def decide(strategy: Strategy[R, S, M], level: str, view: S, rng: Random, effort: Effort) -> M:
    rules: Rules[S, M] = strategy.rules
    if (forced := rules.forced(view)) is not None:
        return forced
    if level == "hard":
        return strategy.hard(view, rng, effort)
    if level == "normal":
        return strategy.normal(view, rng)
    if level == "easy":
        return strategy.easy(view, rng)
    return rng.choice(rules.moves(view))


def onlookers_chances(
    strategy: Strategy[R, S, M], view: S, rng: Random, effort: Effort
) -> tuple[float, ...]:
    """In any position: also where chance is to act, and at the end."""
    rules: Rules[S, M] = strategy.rules
    if rules.actor(view) is None:
        return wins(rules, view)
    if rules.actor(view) != CHANCE:
        return tuple(strategy.chances(view, rng, effort))
    share, found = effort.part(1 / _OUTCOMES), []
    for _ in range(_OUTCOMES):
        after = rules.view(settled(rules, rules.sample(view, rng), rng), None)
        found.append(onlookers_chances(strategy, after, rng, share))
    return tuple(map(fmean, zip(*found, strict=True)))


def movers_view(match: Match) -> Any:
    if match.to_move is None:
        raise IllegalMoveError("The game is over.")
    return match.rules.view(match.state, match.to_move)


class Bot:
    """Made by `grandtour.bot`. It keeps nothing between moves, so one can play many matches."""

    def __init__(
        self, strategies: Strategies, level: str, seed: int | None = None, work: float = 1
    ) -> None:
        if level not in ("random", *LEVELS):
            raise SetupError(f"A bot is random, easy, normal or hard, not {quoted(level)}.")
        self._strategies = strategies
        self.level = level
        self.seed = seed
        self.work = clean_work(work)

    def choose(self, match: Match) -> str:
        """A move for the seat to move, from what that seat may see."""
        view, rng = movers_view(match), generator(self.seed, f"bot {match.length}")
        strategy = self._strategies(match.game)(match.rules)
        return match.rules.write(decide(strategy, self.level, view, rng, Effort(self.work)))

    def __repr__(self) -> str:
        return f"<Bot {self.level}, seed {self.seed}>"


def clean_work(work: float) -> float:
    if not isinstance(work, int | float) or not 0 < work < inf:
        raise SetupError(f"The amount of work must be a number above 0, not {quoted(work)}.")
    return work
