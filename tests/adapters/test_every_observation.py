"""A seat's observations hold all that it knows, and nothing more."""

from random import Random

import pytest

import grandtour
from grandtour.adapters.knowledge import recall, sight
from grandtour.adapters.tree import Tree
from tests.adapters.walks import frozen_match, random_nodes, sensible_nodes
from tests.playing import some, twins

observation = pytest.importorskip("grandtour.adapters.observation")

pytestmark = pytest.mark.parametrize("game", grandtour.GAMES)


def bearing_on_play(view):
    """Without what only records the past."""
    fields = getattr(view, "_fields", ())
    view = view._replace(news=()) if "news" in fields else view
    if "awards" in fields:
        view = view._replace(awards=(), played=tuple(sorted(view.played)))
    return view


def with_near_misses(nodes, count):
    """Some nodes, and others that differ from them by one action or by the order of two."""
    rng = Random(0)
    for node in some(nodes, count):
        yield node
        for action in some(node.steps, 4, rng.random()):
            yield (child := node.child(action))
            yield from map(child.child, some(child.steps, 2, rng.random()))


@pytest.mark.parametrize("sensible", [True, False])
def test_the_array_tells_apart_what_the_seat_can(game, sensible):
    nodes = sensible_nodes(game) if sensible else random_nodes(game, 5)
    rules, seen = nodes[0].tree.rules, {}
    arrays = observation.Observation(nodes[0].tree)
    low, high = arrays.bounds()
    for node in with_near_misses(nodes, 40):
        for seat in 0, 1:
            array = arrays.of(node, seat)
            assert ((low <= array) & (array <= high)).all()
            view = bearing_on_play(rules.view(node.match.state, seat))
            knows = seat, view, node.picks_seen_by(seat)
            assert seen.setdefault(hash(array.tobytes()), knows) == knows
    assert len(seen) > 40


def test_nothing_shows_another_seats_secret(game):
    match = frozen_match(game)
    while match.length > 90:
        match = match.before
    tree = Tree(match.rules)
    arrays, pairs = observation.Observation(tree), some(twins(match), 6)
    assert bool(pairs) == match.rules.has_secrets
    for one, other, knowing in pairs:
        one, other = tree.node_of(one), tree.node_of(other)
        for seat in None, *range(match.rules.players):
            same = seat not in knowing
            assert (arrays.of(one, seat) == arrays.of(other, seat)).all() == same
            assert (sight(one, seat) == sight(other, seat)) == same
            assert (recall(one, seat) == recall(other, seat)) == same


def test_half_a_move_is_public_only_where_there_are_no_secrets(game):
    nodes = random_nodes(game, 5)
    arrays, secrets = observation.Observation(nodes[0].tree), nodes[0].tree.rules.has_secrets
    for node in some([node for node in nodes if node.picked], 10):
        for seat in range(node.tree.rules.players):
            same = secrets and seat != node.match.to_move
            assert (arrays.of(node, seat) == arrays.of(node.parent, seat)).all() == same
            assert (sight(node, seat) == sight(node.parent, seat)) == same
            assert (recall(node, seat) == recall(node.parent, seat)) == same


def test_a_seat_recalls_all_that_it_has_seen_and_done(game):
    seen = {}
    nodes = random_nodes(game, 6)
    for node in with_near_misses(nodes[:150], 30):
        rules = node.tree.rules
        for seat in 0, 1:
            memory = recall(node, seat)
            assert node.parent is None or memory.startswith(recall(node.parent, seat))
            own = [after.action for before, after in node.ancestry() if before.actor == seat]
            knows = rules.view(node.match.state, seat), own
            assert seen.setdefault(memory, knows) == knows
