"""Players who mix sensible moves, which reach the late rounds, with random ones."""

from collections.abc import Hashable, Sequence
from math import inf
from random import Random
from typing import Any

from grandtour import Match
from grandtour.bots.player import decide, movers_view
from grandtour.bots.strategy import Effort
from grandtour.core.rules import AnyRules
from grandtour.games import strategy_of

PATIENCE = {"niagara": 120, "australia": 180}
"""Random play drags these games out, so after so many steps every seat is mostly sensible."""


def click_at_random(rules: AnyRules, view: Any, rng: Random) -> Hashable:
    """The move that random clicking makes. Unlike a random move, it favours no kind of move."""
    picked: tuple[str, ...] = ()
    while True:
        offer = rules.offer(view, picked)
        assert offer, f"a dead end: nothing can be picked after {picked}"
        pick = rng.choice(list(offer))
        move: Hashable = offer[pick]
        if move is not None:
            return move
        picked += (pick,)


class Players:
    """`whims` holds, for each seat, the share of its moves that are random and not the bot's."""

    def __init__(self, rules: AnyRules, whims: Sequence[float], rng: Random) -> None:
        self._strategy = strategy_of(rules.about.name)(rules)
        self._whims = whims
        self._rng = rng
        self.random_moves = self.sensible_moves = 0

    def choose(self, match: Match, moves: Sequence[Hashable] = ()) -> Hashable:
        """`moves` saves listing the legal moves again."""
        assert match.to_move is not None
        rules, view, rng = match.rules, movers_view(match), self._rng
        whim = self._whims[match.to_move]
        if match.length >= PATIENCE.get(match.game, inf):
            whim = min(whim, 0.08)
        if rng.random() >= whim:
            self.sensible_moves += 1
            move: Hashable = decide(self._strategy, "easy", view, rng, Effort())
            return move
        self.random_moves += 1
        if rng.random() < 0.5:
            return click_at_random(rules, view, rng)
        return rng.choice(moves or rules.moves(view))
