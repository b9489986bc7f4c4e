"""The whole-number net gives what floating point does, and its file keeps it."""

import numpy as np
import pytest

from grandtour.bots.net import ONE, Net, net_of, read_net, write_net
from tools.train.command import GAMES, course_of


def random_layers(rng):
    return [rng.integers(-ONE, ONE, (a + 1, b)).tolist() for a, b in [(20, 12), (12, 7), (7, 3)]]


def in_floating_point(layers, units):
    for depth, rows in enumerate(layers):
        units = np.append(np.maximum(units, 0) if depth else units, 1) @ np.array(rows) / ONE
    return units


@pytest.mark.parametrize("seed", range(20))
def test_outputs_are_those_of_floating_point(seed):
    rng = np.random.default_rng(seed)
    layers, amounts, named = random_layers(rng), rng.uniform(-2, 2, 20), rng.integers(20, size=9)
    net = read_net(write_net(layers, {"seed": seed}))
    assert net.notes == {"seed": seed, "sizes": [20, 12, 7, 3]}
    assert net.outputs(net.weigh(amounts)) == pytest.approx(
        in_floating_point(layers, amounts), abs=0.02
    )
    assert net.outputs(net.total(named)) == pytest.approx(
        in_floating_point(layers, np.bincount(named, minlength=20)), abs=0.02
    )


def test_totals_add_up_and_can_be_taken_away():
    net = Net(random_layers(np.random.default_rng(0)), {})
    assert net.total([1, 2, 2]) + net.total([7]) - net.total([2]) == net.total([1, 2, 7])


@pytest.mark.parametrize("game", GAMES)
def test_the_packages_weights_name_todays_recipe(game):
    course, notes = course_of(game), net_of(game).notes
    assert notes["game"] == game
    assert notes["recipe"] == course.recipe._asdict() | {"hidden": [*course.recipe.hidden]}
    assert notes["sizes"] == [course.inputs, *course.recipe.hidden, course.outputs]
