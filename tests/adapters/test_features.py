"""Each game's own planes, and the default."""

import pytest

import grandtour
from grandtour.adapters.tree import Tree
from tests.adapters.walks import nodes_to, sensible_nodes
from tests.core.tiny import Tiny
from tests.playing import random_match, some

np = pytest.importorskip("numpy")
described = pytest.importorskip("grandtour.adapters.features.described")
observation = pytest.importorskip("grandtour.adapters.observation")

LEFT_OUT = {
    "niagara": {"round"},
    # `occupied` repeats `rangers`.
    "australia": {"awards", "occupied", "windmill_points"},
    "steam": {"news"},
}


def swaps(one, other, path=""):
    """`one` with a single field, at any depth, taken from `other`."""
    for name, mine, theirs in zip(one._fields, one, other, strict=True):
        if mine == theirs:
            continue
        if hasattr(mine, "_fields"):
            inner = swaps(mine, theirs, f"{name}.")
        elif name == "players":
            inner = ((at, (new, *mine[1:])) for at, new in swaps(mine[0], theirs[0], "players."))
        else:
            inner = [(path + name, theirs)]
        yield from ((at, one._replace(**{name: new})) for at, new in inner)


def array_of(arrays, view, picked=()):
    array = arrays.blank()
    arrays.features.write(view, picked, arrays.split(array))
    return array.tobytes(), arrays.features.rules.scores(view), arrays.features.rules.actor(view)


@pytest.mark.parametrize("game", LEFT_OUT)
def test_every_field_of_the_state_reaches_the_array(game):
    nodes = sensible_nodes(game)
    if game == "australia":
        match = next(m for n in range(9) if (m := random_match(game, n, 150)).options["windmill"])
        nodes = nodes_to(Tree(match.rules).node_of(match))
    arrays, tried, shown = observation.Observation(nodes[0].tree), set(), set()
    for node in nodes[1:]:
        before = node.parent.match.state
        for field, changed in swaps(before, node.match.state):
            if field not in shown | LEFT_OUT[game]:
                tried.add(field)
                if array_of(arrays, changed) != array_of(arrays, before):
                    shown.add(field)
    assert len(tried) > 10
    assert shown == tried


def test_queenslands_board_is_by_rank_and_file():
    match = grandtour.new("queensland", options={"width": 5, "height": 3}).play("e1").play("b3")
    tree = Tree(match.rules)
    node = tree.node_of(match).after([tree.numbers["e1"], tree.numbers["e3"]])
    arrays = observation.Observation(tree)
    planes = arrays.split(arrays.of(node, 0))
    assert np.argwhere(planes["board"]).tolist() == [[0, 0, 4], [1, 2, 1], [2, 0, 4], [3, 2, 4]]
    assert planes["picked"][[4, 14]].tolist() == [0.25, 0.5]


def test_a_picked_cube_shows_what_each_route_pays():
    nodes = [n for n in sensible_nodes("steam") if len(n.picked) == 1 and "cube" in n.picked[0]]
    tree = nodes[0].tree
    arrays = observation.Observation(tree)
    for node in some(nodes, 10):
        routes = arrays.split(arrays.of(node, node.actor))["routes"] * 6
        offered = [action for action in node.steps if "route" in tree.alphabet[action]]
        assert np.count_nonzero(routes[:, -1]) == len(offered)
        delivered = node.after([tree.numbers["route:0"], tree.numbers["confirm"]])
        assert routes[0, :-1].tolist() == pytest.approx(delivered.match.state.news[0].payouts)


def test_the_default_tells_any_two_descriptions_apart():
    data = [None, 0, 1, "", "1", "ab", [], {}, [[]], [[], []], [[[]]], ["a", "b"], {"a": "b"}, [0]]
    assert len({tuple(described.tokens(each)) for each in data}) == len(data)


def test_the_default_refuses_what_it_cannot_hold():
    arrays = observation.Observation(Tree(Tiny()))
    for hidden in (1,) * 99, (2**24 + 1,):
        with pytest.raises(NotImplementedError, match="adapters/features"):
            array_of(arrays, Tiny().start()._replace(hidden=hidden))
