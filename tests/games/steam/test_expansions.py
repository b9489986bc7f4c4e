"""The rules of Argentina and of the French Riviera."""

from itertools import combinations

import pytest

import grandtour
from grandtour.games.steam import news
from grandtour.games.steam.argentina import fire_chooser
from grandtour.games.steam.board import Terrain
from grandtour.games.steam.goods import Colour
from grandtour.games.steam.hexes import distance, hex_name, hex_named, neighbours
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Action, Ignite
from tests.games.steam.positions import PRACTICE, Position, dealt, rules_on
from tests.playing import moments

RUBY_TO_NAVY = [f"k{row} n-s" for row in range(3, 10)]


def argentina(players=3, seed=0):
    return grandtour.new("steam", players, {"map": "argentina"}, seed=seed)


def pampa(phase, fires="", reserve=10):
    return Position(phase, "argentina").fires(fires, reserve)


def windy(at):
    return at.end_round().play("roll 1 1 1", "roll 1 1 1")


def burning(at):
    return " ".join(map(hex_name, at.state.fire.hexes))


def test_ar1_fr1_the_new_terrains():
    assert argentina().rules.game.hexes_of(Terrain.PAMPA)
    assert grandtour.new("steam", 3, {"map": "riviera"}).rules.game.hexes_of(Terrain.COAST)


def test_ar2_cities_then_the_reserve_then_the_display():
    match = dealt(argentina().rules, ["red"] * 4 + ["blue"] * 11 + ["black"] * 11)
    cities = match.seen_by(0)["position"]["cities"].values()
    assert {c["name"] for c in cities if len(c["cubes"]) != 2} == {"Buenos Aires", "Montevideo"}
    state = match.state
    assert (len(state.goods), len(state.fire.hexes), state.fire.reserve) == (26, 2, 14)
    assert (state.bag[Colour.RED], state.display.count(Colour.RED)) == (0, 0)


@pytest.mark.parametrize("players", range(3, 7))
def test_ar3_spaced_fires(players):
    for seed in range(4):
        match = argentina(players, seed)
        fires = match.state.fire.hexes
        assert len(fires) == players - 1
        assert {match.rules.game.terrain[at] for at in fires} == {Terrain.PAMPA}
        assert min(distance(a, b) for a, b in combinations(fires, 2)) >= 3


def test_ar3_each_allowed_hex_is_as_likely():
    first = next(m for m in moments(argentina()) if m.state.phase is Phase.FIRES)
    pampa = first.rules.game.hexes_of(Terrain.PAMPA)
    assert first.rules.odds(first.state) == {Ignite(at): 1 for at in pampa}
    lit = pampa[len(pampa) // 2]
    near = {far for at in neighbours(lit) for far in neighbours(at)}
    assert {s.at for s in first.rules.odds(first.take(Ignite(lit)).state)} == set(pampa) - near


def test_ar3_a_short_reserve_places_what_there_is():
    fire = dealt(argentina(6).rules, ["red"] * 18 + ["blue"] * 8).state.fire
    assert (len(fire.hexes), fire.reserve) == (2, 0)


def test_ar3_no_room_means_starting_again_but_not_for_ever():
    cramped = PRACTICE.format(rules="argentina").replace("p p p p p", ". . . . .", 6)
    match = dealt(rules_on(cramped, 6), [])
    assert sum(isinstance(step, Ignite) for step in match.steps()) > 20
    assert (match.state.phase, len(match.state.fire.hexes) in (1, 2)) == (Phase.SHARES, True)
    match.rules.audit(match.state)


def test_ar4_the_last_boxes_stay_empty():
    display = dealt(argentina().rules, ["blue"] * 13 + ["black"] * 13).seen_by(0)["position"][
        "display"
    ]
    assert [(c, boxes.index(None)) for c, boxes in display.items() if None in boxes] == [
        ("G", 1),
        ("H", 1),
    ]


@pytest.mark.parametrize(
    ("fires", "tile", "price"),
    [
        ("", "c4 n-s", 2),
        ("", "k3 n-s", 2),
        ("k3", "k3 n-s", 3),
        ("", "d3 se-nw", 4),
        ("k3", "k3 n-ne se-nw", 4),
        ("k3", "k3 n-s se-nw", 5),
    ],
)
def test_ar5_prices(fires, tile, price):
    assert pampa(Phase.BUILD, fires).lay(0, "j2 ne-se").cost(f"build {tile}") == price


def test_ar6_sea_links():
    at = pampa(Phase.BUILD).refuses("buy sea3", "no such")
    assert [at.cost("buy sea1"), at.cost("build c4 n-s"), at.cost("build c2 n-s")] == [6, 2, 2]
    at.refuses("buy sea2", "all 3").play("done").refuses("buy sea1", "already been bought")
    assert at.give(1, money=3).refuses("buy sea2", r"costs \$4").give(1, money=4).cost("buy sea2")
    assert at.rules.scores(at.state) == (-5, -5, -6)
    at.cubes("g2 red").turn(Phase.MOVE, 2, 0).play("deliver g2 red sea1")
    assert at.each("income") == [1, 0, 0]


def test_ar6_a_sea_link_outlives_its_owner():
    at = pampa(Phase.MOVE).lay(0, "buy sea1").give(0, money=0).end_round().cubes("g2 red")
    at.turn(Phase.BUILD, 1).refuses("buy sea1", "already been bought")
    assert at.turn(Phase.MOVE, 1, 2).play("deliver g2 red sea1").each("income")[1:] == [0, 0]


def test_ar7_the_cube_stays_with_its_segment():
    at = pampa(Phase.BUILD, "k3").lay(0, "j2 ne-se").play("build k3 n-s se-nw cube se-nw")
    assert (burning(at), at.told(news.Loaded)) == ("", [(hex_named("k3"),)])
    at.disown().lay(1, "k3 n-s sw-nw").turn(Phase.MOVE, 2, 0)
    assert at.moves()[2:] == ["deliver k3 red nw"]
    assert at.play("deliver k3 red nw").each("income") == [0, 1, 0]


def test_ar7_the_builder_is_asked_only_on_a_complex_tile_on_a_fire():
    at = pampa(Phase.BUILD, "k3").lay(0, "j2 ne-se")
    assert list(at.rules.offer(at.state, ("hex:k3", "tile:n-s"))) == ["confirm"]
    assert list(at.rules.offer(at.state, ("hex:k3", "tile:n-s+se-nw"))) == [
        "carrier:0",
        "carrier:1",
    ]
    at.fires("").refuses("build k3 n-s se-nw cube se-nw", "no cube")


def test_ar7_w8_going_back_puts_the_fire_back():
    at = pampa(Phase.BUILD, "k3")
    before = at.state
    assert (burning(at.play("build k3 n-s")), len(at.state.loads)) == ("", 1)
    assert (before.fire.hexes, before.loads, before.network.tiles) == ((hex_named("k3"),), (), {})


def test_ar8_ar9_anyone_may_deliver_from_unfinished_track_to_its_root():
    at = pampa(Phase.MOVE, "k3").lay(1, "k3 n-s").set(round=4)
    assert at.moves() == ["skip", "improve", "deliver k3 red n"]
    assert at.refuses("deliver k3 red s", "No finished link").play("deliver k3 red n")
    assert (at.each("income"), at.state.loads) == ([0, 1, 0], ())


def test_ar9_the_cube_goes_on_but_not_over_its_own_link():
    at = pampa(Phase.MOVE, "k5").lay(0, *RUBY_TO_NAVY).give(0, locomotive=2)
    at.refuses("deliver k5 red s n", "link that it started on")
    at.lay(1, "l2 s-nw", *(f"l{row} n-s" for row in range(3, 9)), "l9 n-sw")
    assert set(at.moves()[2:]) == {"deliver k5 red n", "deliver k5 red s ne"}
    at.give(0, locomotive=1).refuses("deliver k5 red s ne", "manages 1")
    assert at.give(0, locomotive=2).play("deliver k5 red s ne").each("income") == [1, 1, 0]


def test_ar10_fire_cubes_hinder_nothing_and_end_in_the_bag():
    at = pampa(Phase.MOVE, "k5 j5").lay(0, *RUBY_TO_NAVY).cubes("k2 blue").set(bag=(0,) * 5)
    at.play("deliver k2 blue s", "deliver k5 red n")
    assert (at.state.bag[Colour.RED], at.state.fire.reserve) == (1, 10)
    assert at.rules.scores(at.state)[0] == 7


@pytest.mark.parametrize(("die", "target"), [*enumerate(["l4", "m5", "m6", "l6", "k6", "k5"], 1)])
def test_ar11_the_wind_key(die, target):
    at = windy(pampa(Phase.MOVE, "l5")).play(f"roll {die}")
    assert at.told(news.Burnt) == [(hex_named("l5"), hex_named(target))]
    assert (at.state.round, at.state.fire.reserve) == (2, 9)


def test_ar11_no_wind_without_fire_or_reserve_or_in_the_last_round():
    assert windy(pampa(Phase.MOVE)).state.phase is Phase.SHARES
    assert windy(pampa(Phase.MOVE, "l5", reserve=0)).state.phase is Phase.SHARES
    assert windy(pampa(Phase.MOVE, "l5").set(round=10)).state.phase is Phase.OVER


def test_ar12_each_group_gains_one_and_track_cubes_are_no_fires():
    at = pampa(Phase.MOVE, "k3 j5 j6 n5").lay(0, "k3 n-s")
    assert burning(windy(at).play("roll 4")) == "j5 j6 j7 n5 n6"


def test_ar13_fire_spreads_only_to_bare_pampa():
    at = windy(pampa(Phase.MOVE, "k4 n3").lay(0, "k3 n-s")).play("roll 1")
    assert (burning(at), at.state.fire.reserve, at.state.phase) == ("k4 n3", 10, Phase.SHARES)


def test_ar14_the_lowest_income_chooses_and_must():
    at = windy(pampa(Phase.MOVE, "j5 k5 m8 n8").give(2, income=1)).play("roll 1")
    assert (at.mover, at.moves()) == (1, ["spread j5", "spread k5", "spread m8", "spread n8"])
    at.refuses("skip", "where the fire spreads").refuses("spread a1", "no fire").play("spread n8")
    at.refuses("spread m8", "already spread").refuses("spread n7", "already spread")
    assert burning(at.play("spread j5")) == "j4 j5 k5 m8 n7 n8"
    assert at.state.phase is Phase.SHARES


def test_ar14_the_eliminated_do_not_choose():
    assert fire_chooser(pampa(Phase.MOVE).give(2, money=0).end_round().state) == 1


def test_ar15_a_short_reserve_is_shared_out_by_the_chooser():
    at = windy(pampa(Phase.MOVE, "j5 l5 n5", reserve=2)).play("roll 1", "spread n5", "spread j5")
    assert (burning(at), at.state.phase) == ("j4 j5 l5 n4 n5", Phase.SHARES)


def coast(action=Action.ENGINEER):
    return Position(Phase.BUILD, "riviera").give(0, action=action)


def test_fr2_cities_by_the_sea_start_with_three_cubes():
    match = grandtour.new("steam", 3, {"map": "riviera"})
    game = match.rules.game
    for city in game.cities:
        by_sea = any(game.terrain.get(at) is Terrain.WATER for at in neighbours(city))
        assert len(match.state.cubes_in(city)) == 2 + by_sea


@pytest.mark.parametrize(
    ("tile", "price"),
    [("c4 n-s", 2), ("b3 ne-sw", 3), ("g3 n-s", 3), ("g3 n-ne se-nw", 4), ("g3 n-s se-nw", 5)],
)
def test_fr3_prices(tile, price):
    assert coast().lay(0, "f2 ne-se").cost(f"build {tile}") == price


def test_fr4_every_tile_on_the_coast_needs_the_engineer():
    at = coast().lay(0, "g3 n-s", "f2 ne-se").give(0, action=Action.FIRST_BUILD)
    tiles = {"g5 n-s": 3, "g4 town n": 2, "g3 n-sw": 2, "g3 n-s se-nw": 3}
    for tile, price in tiles.items():
        at.refuses(f"build {tile}", "Only the Engineer")
        assert coast().set(network=at.network).cost(f"build {tile}") == price


@pytest.mark.parametrize("place", range(3))
def test_fr5_one_coast_tile_at_any_point_makes_the_limit_three(place):
    builds = ["build c4 n-s", "build c2 n-s"]
    builds.insert(place, "build g3 n-s")
    coast().play(*builds).refuses("build c8 n-s", "all 3")


def test_fr5_w3_four_tiles_inland_but_the_fourth_not_on_the_coast():
    at = coast().play("build c4 n-s", "build c2 n-s", "build c6 n-s")
    assert at.refuses("build g3 n-s", "only 3 tiles").play("build c8 n-s").state.works.laid == 4


def test_fr5_all_three_may_be_on_the_coast():
    assert len(coast().play("build g3 n-s", "build g4 town n s", "build g5 n-s").network.links) == 2


def test_fr6_others_may_build_up_to_the_coast_and_deliver_over_it():
    at = coast().lay(0, "g3 n-s", "g4 town n s", "g5 n-s", "h2 s-nw")
    at.lay(0, "h3 n-se").give(0, action=None).play("build i4 se-nw", "build f2 ne-se")
    at.cubes("g2 purple").give(1, locomotive=2).turn(Phase.MOVE, 1, 2)
    assert at.play("deliver g2 purple s s").each("income") == [2, 0, 0]


def test_fr7_a_town_on_the_coast_can_be_urbanized():
    at = coast(Action.URBANIZATION).play("urbanize g4 a")
    assert (at.network.cities[hex_named("g4")], at.state.goods) == (Colour.RED, ())


def test_fr8_track_on_the_coast_lapses_as_usual():
    assert coast().lay(0, "g3 n-s").give(0, action=None).play("done").owners("g3") == [None]
