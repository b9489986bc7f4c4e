"""Deliveries and the locomotive, on the practice map."""

import pytest

from grandtour.games.steam import news
from grandtour.games.steam.goods import Colour, Cube
from grandtour.games.steam.hexes import hex_named
from grandtour.games.steam.phases import moving
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Action
from tests.games.steam.positions import Position


@pytest.fixture
def at():
    """Red, Halt, Blue and Rose in a line; the last two are joined twice."""
    position = Position(Phase.MOVE, locomotive=3).lay(0, "c4 n-s", "c5 town n s", "c6 n-s")
    return position.lay(1, "c8 n-s").lay(2, "b7 ne-s", "b8 n-se")


def test_a49_skipping_the_first_pass_keeps_the_second(at):
    at.cubes("c3 blue").play("skip", "skip", "skip")
    assert moving.second_pass(at.state)
    assert at.play("deliver c3 blue s s").each("income") == [2, 0, 0]


def test_a50_one_improvement_a_round_which_counts_at_once(at):
    at.cubes("c3 blue").give(0, locomotive=1, action=Action.LOCOMOTIVE).give(1, locomotive=6)
    at.play("improve").refuses("improve", "level 6").play("skip", "skip")
    assert at.refuses("improve", "already improved").moves() == ["skip", "deliver c3 blue s s"]


def test_a51_a_cube_goes_over_links_to_its_colour(at):
    at.cubes("c3 yellow", "c3 blue").lay(0, "c2 n-s")
    at.refuses("deliver c3 yellow s s", "end in a yellow city")
    at.refuses("deliver c3 blue n", "No finished link").refuses("deliver c7 blue n", "no blue cube")


def test_a52_towns_count_against_the_locomotive(at):
    at.cubes("c3 blue").give(0, locomotive=1).refuses("deliver c3 blue s s", "manages 1")
    assert "2 links away" in moving.why_not_cube(at.state, Cube(hex_named("c3"), Colour.BLUE))


def test_a53_no_stop_twice_and_no_passing_the_cubes_colour(at):
    at.cubes("c7 blue", "c3 blue").refuses("deliver c7 blue s nw", "twice")
    at.give(0, locomotive=6).refuses("deliver c3 blue s s s", "first blue city")


def test_a9_a_cube_in_its_own_colour_must_go_to_another_city(at):
    assert at.cubes("c3 red").play("deliver c3 red s s s").each("income") == [2, 1, 0]


def test_a54_any_links_may_be_used_and_each_pays_its_owner(at):
    at.cubes("c7 red", "c7 red", "c7 red").play("deliver c7 red sw")
    assert at.told(news.Delivered) == [((hex_named("c9"),), (0, 0, 1))]
    assert at.play("deliver c7 red n n").each("income") == [2, 0, 1]
    assert at.disown().play("deliver c7 red s").each("income") == [2, 0, 1]


def test_a55_the_cube_goes_back_into_the_bag(at):
    at.cubes("c3 blue").set(bag=(0,) * 5).play("deliver c3 blue s s")
    assert (at.state.goods, at.state.bag) == ((), (0, 1, 0, 0, 0))


def test_routes_are_offered_best_first(at):
    runs = at.cubes("c7 red").rules.runs(at.state, ("cube:c7:red",))
    assert [run[1:] for run in runs] == [(f"route:{n}", "confirm") for n in range(3)]
    assert at.rules.write(runs["cube:c7:red", "route:0", "confirm"]) == "deliver c7 red n n"
