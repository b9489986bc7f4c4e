"""The page of Age of Steam, as markup."""

import re
from functools import cache
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest

import grandtour
from grandtour.draw.scene import Scene, event_between
from grandtour.games import drawing_for
from grandtour.games.steam.board import Chart
from grandtour.games.steam.drawing.geometry import centre, journey
from grandtour.games.steam.drawing.land import draw_map
from grandtour.games.steam.phases import accounts, moving
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Deliver
from grandtour.ui.play.table import Table
from tests.games.steam.sensible import sensible_match
from tests.playing import play_at_random
from tests.reading import text

MAPS = ("rust-belt", "argentina", "riviera")


def game_on(map_name):
    return sensible_match(map_name, 4, 1)


@cache
def events_on(map_name):
    return [event_between(*pair) for pair in game_on(map_name).history()][::-1]


def table_at(match):
    return Table.open(match, None)


@pytest.mark.parametrize("map_name", MAPS)
def test_an_onlooker_gets_a_well_formed_board_with_nothing_to_press(map_name):
    match, events = game_on(map_name), events_on(map_name)
    board = drawing_for(match.rules).board(Scene(match.state, match.names, recent=events))
    assert ElementTree.fromstring(board).tag == "svg"
    assert not re.search("data-(pick|why|act)", board)


@pytest.mark.parametrize("map_name", MAPS)
def test_a_cube_travels_without_a_jump_from_its_hex_to_its_city(map_name):
    events = [e for e in events_on(map_name) if isinstance(e.step, Deliver)]
    assert events
    for event in events:
        route = moving.route_of(event.before, event.step)
        spots = journey(game_on(map_name).rules.game.chart, event.step.origin, route)
        way = [centre(event.step.origin), *spots]
        assert spots[-1] == centre(route[-1].to)
        assert max(map(dist, way, spots)) < 60


def test_the_log_tells_each_move_and_each_round():
    match, told = game_on("argentina"), ""
    drawing = drawing_for(match.rules)
    for event in events_on("argentina"):
        lines = text(drawing.tell(event, match.names))
        assert lines or event.seat == -1 or event.before.phase is Phase.PRODUCTION
        told += lines
    assert re.findall(r"Round (\d) of 8", told) == list("12345678")
    assert all(words in told for words in ("Fire broke out", "The wind blew", " delivered "))


def test_a_game_that_ends_in_bankruptcy_says_so():
    match = play_at_random(grandtour.new("steam", 3, seed=2), Random(2), 2000)
    assert None in match.scores
    words = text(drawing_for(match.rules).outcome(table_at(match).scene))
    assert words.startswith("Bankruptcies ended the game.")
    assert words.count("bankrupt") == match.scores.count(None)


@pytest.mark.parametrize("rows", [("-",), ("r",), ("~~", "~-"), ("rrr", "rrr", "^pc")])
def test_a_bare_map_can_be_drawn_while_it_is_unfinished(rows):
    chart = Chart("New", "standard", True, (), rows, (), (), ())
    assert ElementTree.fromstring(draw_map(chart)).get("aria-label") == "Map: New"


def test_a_bare_map_shows_every_name_as_text():
    chart = game_on("argentina").rules.game.chart
    city, *others = chart.cities
    chart = chart._replace(title='"<i>', cities=(city._replace(name="<b>&"), *others))
    picture = ElementTree.fromstring(draw_map(chart))
    names = {label.text for label in picture.iter("text")}
    assert {stop.name for stop in (*chart.cities, *chart.towns)} <= names


@pytest.mark.parametrize("map_name", MAPS)
def test_set_up_gives_the_rulings_and_owns_up_to_our_layouts(map_name):
    rules = game_on(map_name).rules
    drawing = drawing_for(rules)
    for words in text(drawing.setup_notes()), text(drawing.rules_page()):
        assert all(ruling in words for ruling in rules.game.rulings)
        assert ("our own design" in words) == (map_name != "rust-belt")


def test_w1_the_rules_page_shows_the_reductions_that_the_engine_makes():
    markup = drawing_for(game_on("rust-belt").rules).rules_page()
    bands = re.findall(r">(\d+)(?:–(\d+)|\+)</th>", markup)
    losses = re.findall(r"<td>(\d+)</td>", markup)
    assert bands[-1] == ("50", "")
    for (least, most), loss in zip(bands, losses, strict=True):
        assert accounts.reduction(int(least)) == accounts.reduction(int(most or 99)) == int(loss)


def test_the_cards_give_the_final_places_and_not_the_last_turn_order():
    match = game_on("riviera")
    drawing, scene = drawing_for(match.rules), table_at(match).scene
    order = drawing.seat_order(scene)
    assert [match.scores[seat] for seat in order] == sorted(match.scores, reverse=True)
    first = [seat for seat in order if text(drawing.holdings(scene, seat)).endswith("1st place")]
    assert first == list(match.winners)
