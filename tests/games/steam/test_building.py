"""Tiles, track and new cities, on the practice map."""

from collections import Counter

import pytest

import grandtour
from grandtour.core.tuples import put
from grandtour.games.steam import news
from grandtour.games.steam.hexes import hex_named
from grandtour.games.steam.network import Network
from grandtour.games.steam.phases import building
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Action, Word
from grandtour.games.steam.tiles import (
    CENTRE,
    DISCS,
    FULL_STOCK,
    SHAPES,
    TILES,
    exchange,
    in_stock,
    tile_with,
    tiles_left,
    used_up,
)
from tests.games.steam.positions import Position

STRAIGHT = 0


@pytest.fixture
def at():
    return Position(Phase.BUILD)


def run_out(at, need):
    network = at.network
    stock = put(network.stock, need, 0)
    parts = network.cities, network.new_cities, network.tiles, stock
    return at.set(network=Network(*parts, network.by_start, network.by_port))


def town(*edges):
    return tile_with((edge, CENTRE) for edge in edges)


def test_a2_the_tile_set():
    assert sum(tiles_left(FULL_STOCK).values()) == sum(shape.copies for shape in SHAPES) == 136
    kinds = Counter(str(tile.kind) for tile in TILES)
    assert kinds == {"simple": 15, "crossing": 15, "coexisting": 21, "town": 56}
    assert town(0, 3, 5).shape != town(0, 1, 3).shape
    with pytest.raises(grandtour.NotationError, match="no tile"):
        Position(Phase.BUILD).play("build c4 n-ne s-sw")


def test_a2_the_supply_is_a_hard_limit(at):
    run_out(at, STRAIGHT).refuses("build c4 n-s", "No straight is left")


def test_a3_towns_of_two_or_four_exits_take_a_disc(at):
    assert (FULL_STOCK[DISCS], town(0, 1, 2, 3, 4)) == (8, None)
    run_out(at.lay(0, "c4 n-s"), DISCS).refuses("build c5 town n s", "No town disc")
    at.refuses("build c5 town n ne s sw", "No town disc").play("build c5 town n se sw")


def test_a4_a_four_exit_town_takes_whichever_tile_is_left():
    crossing, coexisting = tile_with([(0, 3), (1, 4)]), tile_with([(0, 2), (3, 5)])
    stock = FULL_STOCK
    for _ in range(4):
        stock = exchange(stock, town(0, 1, 3, 4), None)
    assert [in_stock(used_up(stock), tile, None) for tile in (crossing, coexisting)] == [True] * 2
    gone = used_up(exchange(stock, crossing, None))
    assert not any(in_stock(gone, tile, None) for tile in (crossing, coexisting, town(0, 1, 3, 4)))


def test_a4_the_lifted_disc_serves_again(at):
    run_out(at.lay(0, "c4 n-s", "c5 town n s"), DISCS).play("build c5 town n ne s sw")
    assert at.network.stock[DISCS] == 0


def test_a4_a_refusal_names_what_is_missing_when_the_disc_serves_again(at):
    cross = town(0, 1, 3, 4)
    run_out(run_out(at.lay(0, "c4 n-s", "c5 town n s"), DISCS), cross.needs[0])
    at.refuses("build c5 town n ne s sw", "No tile with those exits")


def test_a4_a40_w2_the_only_copy_of_a_tile_can_be_turned(at):
    lifted = at.lay(0, "c8 n-se s-nw").network.tiles[hex_named("c8")]
    assert not in_stock(used_up(at.network.stock), lifted, None)
    assert at.cost("build c8 n-sw ne-s") == 2
    assert at.network.tiles[hex_named("c8")].shape == lifted.shape


def test_a24_a29_three_tiles_or_four_for_the_engineer(at):
    at.give(1, action=Action.ENGINEER).play("build c4 n-s", "build c2 n-s", "build c6 n-s")
    at.refuses("build c8 n-s", "all 3").play("done", "build c8 n-s", "build g7 n-s")
    at.play("build g8 n-s", "build g9 n-s").refuses("build g10 n-s", "all 4")
    assert at.play("done", "done").state.phase is Phase.MOVE


def test_a29_a_tile_must_be_affordable(at):
    at.give(0, money=3).refuses("build d3 se-nw", r"costs \$4, and you have \$3")


def test_a30_not_the_same_hex_twice(at):
    at.play("build c4 n-s").refuses("build c4 n-se", "already built")


def test_a31_cities_water_and_the_edge(at):
    at.refuses("build c3 n-s", "city takes no tile").refuses("build h7 n-sw", "on water")
    at.refuses("build z1 n-s", "off the map").refuses("build h6 s-nw", "into water")
    at.refuses("build g1 n-s", "off the map").play("build c4 n-s", "build b3 ne-se")
    assert at.section("b3").end is None


def test_a32_town_tiles_and_towns_go_together(at):
    at.play("build c4 n-s").refuses("build c5 n-s", "only town tiles")
    at.refuses("build c6 town s", "only on towns")


def test_a33_track_leads_on_from_a_city_or_ones_own(at):
    at.refuses("build e5 n-s", "lead on from").refuses("build c4 n-s ne-sw", "lead on from")
    at.play("build c4 n-se", "build d4 se-nw", "build g7 n-s")
    assert len(at.network.unfinished) == 2


def test_a33_unowned_track_from_a_town_needs_a_spur_there(at):
    at.lay(0, "c4 n-s", "c5 town n se").set(network=at.network.without_owner(at.network.unfinished))
    at.play("done").refuses("build d5 se-nw", "track in that town")
    assert "track in that town" in building.why_not_hex(at.game, at.state, hex_named("d5"))
    at.play("build c6 n-s", "build c5 town n se s", "build d5 se-nw")
    assert at.owners("c5") == [0, 1, 1]


def test_a34_a_town_must_be_reached(at):
    at.refuses("build c5 town n", "lead on from").play("build c4 n-s", "build c5 town n se sw")
    assert at.owners("c5") == [0, 0, 0]
    at.play("done").refuses("build c5 town n se sw nw", "lead on from")
    at.turn(Phase.BUILD, 0).play("build c5 town n se sw nw")


def test_a35_tracks_meet_only_at_stops(at):
    at.lay(1, "g3 n-s", "c4 n-s").lay(0, "c6 n-s").refuses("build c5 town n s", "another player")
    at.lay(1, "b2 se-s").refuses("build b3 n-ne", "another player")


def test_a36_no_loop_but_any_number_of_parallel_links(at):
    at.play("build c4 n-nw").refuses("build b3 ne-se", "back to itself")
    at.lay(0, "c8 n-s", "b7 ne-s", "b8 n-se")
    assert [link.owner for link in at.network.links] == [0, 0]


def test_a36_no_loop_through_a_town(at):
    at.lay(0, "c4 n-s", "c5 town n se", "d5 n-nw", "d4 s-sw")
    at.refuses("build c5 town n ne se", "back to itself")


@pytest.mark.parametrize(
    ("before", "tile", "price"),
    [
        ((), "c4 n-s", 2),
        ((), "b3 ne-sw", 3),
        ((), "d3 se-nw", 4),
        ((), "c8 n-se s-nw", 3),
        (("c4 n-nw",), "b3 ne-s se-nw", 5),
        (("c4 n-nw",), "b3 ne-nw se-sw", 4),
        (("c4 n-ne",), "d3 se-nw s-sw", 5),
        (("c4 n-ne",), "d3 ne-sw se-nw", 6),
        (("c4 n-s",), "c5 town n", 2),
        (("c4 n-s",), "c5 town n se s sw", 5),
    ],
)
def test_a37_first_tiles(at, before, tile, price):
    assert at.lay(0, *before).cost(f"build {tile}") == price


def test_a37_a_crossing_on_an_empty_hex_makes_two_sections(at):
    assert at.cost("build c8 n-sw s-nw") == 4
    assert [section.root for section in at.network.unfinished] == [hex_named("c7"), hex_named("c9")]


def test_a38_a_replacement_keeps_track_and_owners(at):
    at.lay(1, "c4 n-s").lay(0, "b3 ne-se").refuses("build c4 n-s", "already there")
    at.refuses("build c4 n-sw se-nw", "must stay").refuses("build c4 se-nw", "must stay")
    assert at.play("build c4 n-s se-nw").owners("c4") == [1, 0]


@pytest.mark.parametrize(
    ("tile", "price"), [("d3 ne-sw se-nw", 3), ("d3 se-nw s-sw", 2), ("c5 town n se s sw", 3)]
)
def test_a39_a_replacement_ignores_terrain(at, tile, price):
    at.lay(0, "c6 n-s", "c5 town s", "d3 se-nw", "c4 n-ne")
    assert at.cost(f"build {tile}") == price


def test_a40_only_the_open_end_of_ones_own_track_turns(at):
    at.lay(0, "d3 se-nw", "c8 n-s", "c6 n-s", "c5 town se s", "g7 n-s", "g8 n-s").lay(1, "c2 n-s")
    for fixed in "c8 n-sw", "c5 town s sw", "g7 n-se", "c2 ne-s":
        at.refuses(f"build {fixed}", "must stay")
    at.refuses("build d3 n-se", "keep the end")
    assert at.cost("build d3 s-nw") == 2


def test_a40_one_price_for_turning_and_adding(at):
    assert at.lay(0, "c8 n-sw").cost("build c8 n-nw ne-s") == 2


def test_a40_no_segment_may_vanish(at):
    at.lay(0, "c8 n-sw s-nw").refuses("build c8 n-s", "keep the end")


def test_a41_a_link_is_owned_for_good(at):
    assert at.play("build c8 n-s").told(news.Linked) == [(at.section("c8"),)]
    assert at.play("done").turn(Phase.BUILD, 0, 1).play("done").owners("c8") == [0]


def test_a42_track_that_did_not_grow_lapses(at):
    at.lay(0, "c4 n-s", "g7 n-s", "c2 n-s").lay(1, "c6 n-s")
    at.play("build g8 n-s", "build c2 ne-s", "build k3 n-s", "done")
    assert [at.owners(h)[0] for h in ("c4", "c2", "g7", "k3", "c6")] == [None, None, 0, 0, 1]
    assert len(at.told(news.Lapsed)) == 2


def test_a42_w9_each_open_spur_lapses_on_its_own(at):
    at.lay(0, "c4 n-s", "c5 town n se sw").play("build d5 se-nw", "done")
    assert at.owners("c5") == [0, 0, None]


def test_a43_extending_unowned_track_takes_all_of_it(at):
    at.lay(1, "g7 n-s", "g8 n-s").disown().play("build g9 n-s")
    assert at.told(news.Claimed) == [(0, at.section("g7"))]
    assert at.play("done").owners("g7") == [0]


def test_a43_so_does_joining_it_from_the_open_side(at):
    at.lay(1, "c4 n-s", "c5 town n s").disown().play("build c6 n-s")
    assert at.owners("c5") == [None, 0]


def test_a44_turning_unowned_track_holds_it_for_the_turn_only(at):
    at.lay(1, "g7 n-s", "c8 n-sw", "c4 n-s").disown()
    at.play("build g7 n-sw", "build c8 n-s")
    assert at.owners("g7") == [0]
    assert (at.play("done").owners("g7"), at.owners("c8")) == ([None], [0])
    assert at.play("build c4 n-se", "build d4 se-nw", "done").owners("c4") == [1]


def test_a45_two_sections_become_one_link(at):
    at.lay(1, "k3 n-s", "k4 n-s", "k5 n-s").disown().lay(0, "k9 n-s", "k8 n-s", "k7 n-s")
    (link,) = at.play("build k6 n-s").network.sections
    assert (link.owner, link.points) == (0, 7)


def test_a26_a46_urbanization(at):
    at.refuses("urbanize c5 a", "Only the player").give(0, action=Action.URBANIZATION)
    at.refuses("urbanize c4 a", "on a town").refuses("urbanize c3 a", "on a town")
    assert at.cost("urbanize c5 b") == 0
    at.refuses("urbanize g4 a", "already placed").play("build d5 se-nw", "build c4 n-s")
    at.play("build c6 n-s").turn(Phase.BUILD, 0).refuses("urbanize g4 b", "already on the map")
    at.refuses("urbanize c5 a", "on a town").play("build c8 n-s")
    at.refuses("urbanize g4 a", "before any tile")


def test_a29_w7_a_player_with_no_money_may_still_urbanize(at):
    assert at.give(0, money=0).rules.forced(at.state) is Word.DONE
    assert at.give(0, action=Action.URBANIZATION).rules.forced(at.state) is None
    assert "hex:c5" in at.rules.offer(at.state, ())


def test_a47_the_towns_tile_goes_and_its_links_stay(at):
    at.lay(1, "c4 n-s", "c5 town n se").give(0, action=Action.URBANIZATION).play("urbanize c5 c")
    (link,) = at.network.sections
    assert (link.owner, link.points, at.network.stock[DISCS]) == (1, 1, 8)
    assert at.state.cubes_in(hex_named("c5")) == []


def test_a47_a_link_of_one_spur_vanishes(at):
    at.lay(1, "c10 town n").give(0, action=Action.URBANIZATION)
    assert (len(at.network.links), at.play("urbanize c10 a").network.links) == (1, ())


def test_a48_w6_track_that_faces_the_new_city_becomes_a_link(at):
    at.lay(1, "c4 n-s").disown().lay(2, "c6 n-s").give(0, action=Action.URBANIZATION)
    assert [link.owner for link in at.play("urbanize c5 a").network.links] == [0, 2]


def test_a48_a_dead_loop(at):
    at.lay(0, "c4 n-s", "c5 town n se", "d5 n-nw", "d4 s-sw").give(0, action=Action.URBANIZATION)
    loop = at.play("urbanize c5 a").section("d4")
    assert (loop.owner, loop.is_link, loop.points) == (None, False, 0)
    at.refuses("build d4 n-s", "must stay")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("h7", "water"),
        ("c3", "city takes no tile"),
        ("e5", "Nothing leads here"),
        ("c5", "not reached this town"),
        ("g8", "None of your track"),
        ("c8", "no room"),
        ("k6", "cannot turn the track here"),
        ("d3", "cheapest tile here costs $4"),
        ("c2", "already built"),
    ],
)
def test_a_hex_says_why_it_cannot_be_built_on(at, name, reason):
    at.lay(0, *(f"k{row} n-s" for row in range(3, 10)))
    at.lay(1, "g7 n-s", "c8 n-sw s-nw").play("build c2 n-s").give(0, money=3)
    assert reason in building.why_not_hex(at.game, at.state, hex_named(name))
