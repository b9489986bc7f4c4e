"""What runs in the worker. To play, it is sent a view, so that it cannot learn a secret."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Hashable, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from grandtour.api import load
from grandtour.bots.net import NETS, read_net
from grandtour.bots.player import decide
from grandtour.bots.puzzles import Response, Solver
from grandtour.bots.review import Moments, Results, Task, carry_out, moments_of
from grandtour.bots.strategy import Analysis, AnyStrategy, Effort
from grandtour.core.rules import AnyRules
from grandtour.games import challenge_of, strategy_of

REVIEW_SECONDS = 0.4
"""After which it reports what it has."""
MOVE_SECONDS = 1.8
ANALYSIS_SECONDS = 6
"""Longer, since nobody has to wait for it, and only a finished search is exact."""


# Both ends are this same code in one page; nothing from outside is ever unpickled.
def wrap(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def unwrap(text: str) -> Any:
    return pickle.loads(b64decode(text))


def lacking(question: str) -> str:
    """The game whose judge must be fetched before this can be answered, if there is one."""
    think, rules, *_ = unwrap(question)
    game: str = rules.about.name
    return game if think is not respond and strategy_of(game).learned and game not in NETS else ""


def install(game: str, data: bytes) -> None:
    NETS[game] = read_net(data)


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


@lru_cache(maxsize=1)
def _moments(link: str) -> Moments:
    return moments_of(load(link))


def review(strategy: AnyStrategy, rng: Random, link: str, tasks: Sequence[Task]) -> Results:
    """Some of the tasks. The game is over, so its link holds no secret any more."""
    results, batch = {}, Effort(seconds=REVIEW_SECONDS)
    for task in tasks:
        results[task] = carry_out(
            strategy, _moments(link), task, 0, Effort(seconds=ANALYSIS_SECONDS)
        )
        if batch.late:
            break
    return results


@lru_cache(maxsize=1)
def _solver(rules: AnyRules, start: Any, turns: int) -> Solver:
    return Solver(challenge_of(rules.about.name)(rules, start, turns))


def respond(
    strategy: AnyStrategy, rng: Random, start: Any, turns: int, target: int, state: Any
) -> Response:
    return _solver(strategy.rules, start, turns).respond(state, target)
