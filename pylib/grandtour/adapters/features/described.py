"""The features of a game that brings none: what `describe` gives, value by value."""

from collections.abc import Hashable, Iterator
from enum import IntEnum
from functools import lru_cache
from random import Random
from typing import Any

from grandtour.adapters.features.base import UNBOUNDED, Features, Parts, Plane
from grandtour.adapters.tree import Tree
from grandtour.core.rules import AnyRules, Picks

_TRIAL_GAMES = 4
_TRIAL_PICKS = 500
_MARGIN = 2


class Kind(IntEnum):
    NULL = 0
    NUMBER = 1
    TEXT = 2
    LETTER = 3
    LIST = 4
    OBJECT = 5


def tokens(data: Any) -> Iterator[tuple[Kind, float]]:
    """JSON data in order, with a length before whatever has one, so that it could be read back."""
    if data is None:
        yield Kind.NULL, 0
    elif isinstance(data, int | float):
        yield Kind.NUMBER, data
    elif isinstance(data, str):
        yield Kind.TEXT, len(data)
        yield from ((Kind.LETTER, ord(letter)) for letter in data)
    else:
        keyed = isinstance(data, dict)
        yield Kind.OBJECT if keyed else Kind.LIST, len(data)
        for part in [part for item in data.items() for part in item] if keyed else data:
            yield from tokens(part)


@lru_cache(maxsize=16)
def _room(rules: AnyRules) -> int:
    """Twice the tokens of the longest description in a few random games."""
    rng, longest = Random(0), 0
    for _ in range(_TRIAL_GAMES):
        node = Tree(rules, _TRIAL_PICKS).root()
        while True:
            view = rules.view(node.match.state, max(0, node.actor or 0))
            longest = max(longest, len(list(tokens(rules.describe(view)))))
            if node.actor is None:
                break
            node = node.child(rng.choice(sorted(node.steps)))
    return _MARGIN * longest


class Described(Features[AnyRules, Hashable]):
    """While descriptions keep their shape, each of their numbers keeps its place."""

    def planes(self) -> dict[str, Plane]:
        room = _room(self.rules)
        return {"kinds": Plane((room, len(Kind))), "values": Plane((room,), -UNBOUNDED, UNBOUNDED)}

    def write(self, view: Hashable, picked: Picks, out: Parts) -> None:
        for at, (kind, value) in enumerate(tokens(self.rules.describe(view))):
            if at == len(out["values"]) or abs(value) > UNBOUNDED:
                raise NotImplementedError(
                    f"This position of {self.rules.about.title} does not fit the default "
                    "observation. Give the game a module in grandtour/adapters/features."
                )
            out["kinds"][at, kind] = 1
            out["values"][at] = value
