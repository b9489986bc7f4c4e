"""Seeded positions of any game, as the adapters have them."""

from functools import cache
from random import Random

import grandtour
from grandtour.adapters.tree import Tree
from tests.corpus.frozen import ENTRIES
from tests.playing import random_match


def nodes_to(node):
    return [*reversed([before for before, _ in node.ancestry()]), node]


@cache
def frozen_match(game):
    """A whole game of sensible play, which reaches what random play does not."""
    links = [entry["link"] for entry in ENTRIES if entry["link"].startswith(f"{game}.")]
    return grandtour.load(links[0]) if links else random_match(game, 0)


@cache
def sensible_nodes(game):
    match = frozen_match(game)
    return nodes_to(Tree(match.rules).node_of(match))


@cache
def random_nodes(game, seed, picks=250):
    """Under random options. Random picks also take the longer ways to make a move."""
    rng = Random(seed)
    node = Tree(random_match(game, seed, 0).rules, picks).root().after_chance(rng)
    while node.actor is not None:
        node = node.child(rng.choice(sorted(node.steps))).after_chance(rng)
    return nodes_to(node)
