"""What a seat sees, as an array of a fixed size."""

from math import prod

import numpy as np

from grandtour.adapters.features import features_for
from grandtour.adapters.features.base import UNBOUNDED, Array, Parts, Plane
from grandtour.adapters.tree import Node, Tree


class Observation:
    """One flat array, made of named planes: those that every game has, then the game's own."""

    def __init__(self, tree: Tree) -> None:
        self.features = features_for(tree.rules)
        players = tree.rules.players
        self.planes = {
            "seat": Plane((players,)),
            "to_move": Plane((players,)),
            "scores": Plane((players,), -UNBOUNDED, UNBOUNDED),
            "eliminated": Plane((players,)),
            "picked": Plane((len(tree.alphabet),)),
            "picks_made": Plane((1,), 0, UNBOUNDED),
            **self.features.planes(),
        }
        self._places = {}
        self.size = 0
        for name, plane in self.planes.items():
            self._places[name] = slice(self.size, self.size + prod(plane.shape))
            self.size += prod(plane.shape)

    def blank(self) -> Array:
        return np.zeros(self.size, np.float32)

    def split(self, array: Array) -> Parts:
        """The planes by name, each in its own shape. They share the array's memory."""
        return {
            name: array[..., self._places[name]].reshape(*array.shape[:-1], *plane.shape)
            for name, plane in self.planes.items()
        }

    def bounds(self) -> tuple[Array, Array]:
        low, high = self.blank(), self.blank()
        for name, plane in self.planes.items():
            low[self._places[name]], high[self._places[name]] = plane.low, plane.high
        return low, high

    def of(self, node: Node, seat: int | None) -> Array:
        """None stands for an onlooker. The game's planes get the view, so they cannot leak."""
        array, rules = self.blank(), node.tree.rules
        out, view = self.split(array), rules.view(node.match.state, seat)
        for name, who in ("seat", seat), ("to_move", rules.actor(view)):
            if who is not None and who >= 0:
                out[name][who] = 1
        for each, score in enumerate(rules.scores(view)):
            out["scores"][each] = (score or 0) / self.features.good_score
            out["eliminated"][each] = score is None
        picked = node.picks_seen_by(seat)
        # The latest pick adds 1/2, the one before it 1/4, and so on, which keeps their order.
        for age, pick in enumerate(reversed(picked), 1):
            out["picked"][node.tree.numbers[pick]] += 0.5**age
        out["picks_made"][0] = len(picked) / 4
        self.features.write(view, picked, out)
        return array
