"""What runs in the worker. It is sent views and never a match, so it cannot learn a secret."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import Any

from grandtour.bots.player import decide
from grandtour.bots.strategy import Analysis, AnyStrategy, Effort
from grandtour.games import strategy_of
from grandtour.ui.computer.advice import Slip

MOVE_SECONDS = 1.8
ANALYSIS_SECONDS = 6
"""Longer, since nobody has to wait for it, and only a finished search is exact."""


# Both ends are this same code in one page; nothing from outside is ever unpickled.
def wrap(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def unwrap(text: str) -> Any:
    return pickle.loads(b64decode(text))


def answer(question: str) -> str:
    think, rules, seed, *arguments = unwrap(question)
    return wrap(think(strategy_of(rules.about.name)(rules), Random(seed), *arguments))


def move(strategy: AnyStrategy, rng: Random, view: Any, level: str) -> Any:
    return decide(strategy, level, view, rng, Effort(seconds=MOVE_SECONDS))


def hint(strategy: AnyStrategy, rng: Random, view: Any) -> tuple[Hashable, str]:
    best = move(strategy, rng, view, "hard")
    return best, strategy.reason(view, best)


def analysis(strategy: AnyStrategy, rng: Random, view: Any) -> Analysis[Any]:
    return strategy.analyse(view, rng, Effort(seconds=ANALYSIS_SECONDS))


def review(
    strategy: AnyStrategy, rng: Random, moves: Sequence[tuple[int, Any, Hashable]]
) -> tuple[Slip, ...]:
    """`moves` holds the steps before each move, the mover's view, and the move."""
    return tuple(_slips(strategy, rng, moves))[::-1]


def _slips(
    strategy: AnyStrategy, rng: Random, moves: Sequence[tuple[int, Any, Hashable]]
) -> Iterator[Slip]:
    for length, view, made in reversed(moves):
        values, exact = analysis(strategy, rng, view)
        if not exact:
            return  # Nobody is blamed on an estimate, and earlier positions are harder still.
        better = max(values, key=values.__getitem__)
        if values[better] >= 0 > values[made] or values[better] > 0 == values[made]:
            yield Slip(length, values[better], values[made], better)
