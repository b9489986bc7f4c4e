"""The page of Age of Steam, as markup."""

import re
from functools import cache
from itertools import combinations
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest

import grandtour
from grandtour.draw.boxes import overlap
from grandtour.draw.scene import Scene, event_between
from grandtour.draw.words import player_name
from grandtour.games import drawing_for
from grandtour.games.steam.board import Chart, Terrain
from grandtour.games.steam.drawing import cubes, labels, weather
from grandtour.games.steam.drawing.board import frame
from grandtour.games.steam.drawing.geometry import RADIUS, centre, journey
from grandtour.games.steam.drawing.land import draw_map
from grandtour.games.steam.goods import Colour
from grandtour.games.steam.hexes import hex_named
from grandtour.games.steam.mapfile import built_in, read_map
from grandtour.games.steam.phases import accounts, moving
from grandtour.games.steam.state import Phase, Player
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


def test_the_map_shows_every_name_as_text():
    chart = game_on("argentina").rules.game.chart
    city, *others = chart.cities
    chart = chart._replace(title='"<i>', cities=(city._replace(name="<b>&"), *others))
    names = {label.text for label in ElementTree.fromstring(labels.names(chart)).iter("text")}
    assert names == {stop.name for stop in (*chart.cities, *chart.towns)}
    assert "<b>&" in ElementTree.fromstring(draw_map(chart)).itertext()


@pytest.mark.parametrize("map_name", MAPS)
def test_set_up_gives_the_rulings_and_owns_up_to_our_layouts(map_name):
    rules = game_on(map_name).rules
    drawing = drawing_for(rules)
    for words in text(drawing.setup_notes()), text(drawing.rules_page()):
        assert ("may blow the same way twice" in words) == (map_name == "argentina")
        assert ("needs the Engineer" in words) == (map_name == "riviera")
        assert "share the win" in words or map_name != "rust-belt"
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


def own_map(rules, *rows):
    terrain = "\n".join(f"{number} {' '.join(row)}" for number, row in enumerate(rows, 1))
    cities = "a1 red L1 2 West\nc1 blue - 2 East"
    wind = "wind: n n n n s se\n" * (rules == "argentina")
    return f"title: Ours\nrules: {rules}\n{wind}[terrain]\n{terrain}\n[cities]\n{cities}\n"


@pytest.mark.parametrize("rules", ["argentina", "riviera"])
def test_an_own_map_is_promised_nothing_that_it_lacks(rules):
    match = grandtour.new("steam", 3, {"map_file": own_map(rules, "...", "...")}, seed=1)
    drawing, scene = drawing_for(match.rules), table_at(match).scene
    panels = [panel.body for panel in drawing.panels(scene)]
    words = text(drawing.setup_notes(), drawing.rules_page(), panels, drawing.board(scene))
    assert not re.findall(r"(?i)\b(fires?|wind|pampa|coast|sea link|reserve)\b", words)


@pytest.mark.parametrize(
    "chart",
    [
        built_in("argentina"),
        read_map(own_map("argentina", "...", "ppp")),
        read_map(own_map("argentina", *["." * 20] * 5, "p" * 20)),
        read_map(own_map("argentina", *["....."] * 12, "pp~~~")),
    ],
    ids=["argentina", "tiny", "wide", "tall"],
)
def test_the_wind_dial_is_in_the_picture_and_covers_no_land(chart):
    (x, y), reach = weather.dial_spot(chart), weather.DIAL_RADIUS
    land = [at for at, kind in chart.terrain().items() if kind is not Terrain.WATER]
    assert min(dist((x, y), centre(at)) for at in land) >= reach + RADIUS
    box = (x - reach, y - reach, 2 * reach, 2 * reach)
    assert overlap(box, frame(chart)) == pytest.approx(4 * reach**2)


@pytest.mark.parametrize("map_name", MAPS)
def test_names_are_legible_and_never_pile_up_at_any_scale(map_name):
    chart, network = built_in(map_name), game_on(map_name).state.network
    for new in frozenset(), frozenset(network.new_cities.values()):
        every = labels.layout(chart, new).values()
        for scale in (n / 100 for n in (19, *range(20, 200, 2))):
            shown = [label for label in every if label.scale <= scale]
            assert all(labels.font_size(scale, label.city) * scale >= 11 for label in shown)
            boxes = [label.box(scale) for label in shown]
            assert all(overlap(a, b) < 1 for a, b in combinations(boxes, 2)), scale
        # A phone shows a whole map at about a third of a pixel to the unit.
        assert sum(label.scale <= 0.33 for label in every) >= 10
        assert max(label.scale for label in every) <= 1


def test_a_city_shows_its_cubes_and_those_to_come():
    match = grandtour.new("steam", 3, {"map": "rust-belt"}, seed=1)
    state, chicago = match.state, hex_named("h6")
    city = cubes.draw_city(state, chicago, "L1", ())
    assert re.findall(r"st-cube st-(\w+)", city) == list(map(str, state.cubes_in(chicago)))
    assert re.findall(r"st-flat st-(\w+)", city) == [str(state.display[n]) for n in (0, 12, 24)]
    assert city in drawing_for(match.rules).board(table_at(match).scene)


def test_a_city_with_many_cubes_piles_them_up_with_their_numbers():
    red, blue, *_ = Colour
    assert text(cubes.city_with(red, (red,) * 5 + (blue,) * 4)) == "54"


def test_each_seats_track_is_marked_as_its_own():
    match = game_on("argentina")
    board = ElementTree.fromstring(drawing_for(match.rules).board(table_at(match).scene))
    for seat in range(4):
        owned = sum(section.owner == seat for section in match.state.network.sections)
        rails = board.findall(f".//*[@data-owner='{seat}']//*[@class='st-rail']")
        assert len(rails) == owned > 0


@pytest.mark.parametrize("map_name", MAPS)
def test_every_hex_that_the_log_names_is_among_its_places_and_named_on_the_map(map_name):
    match, found = game_on(map_name), 0
    drawing = drawing_for(match.rules)
    on_map = set(ElementTree.fromstring(drawing.board(table_at(match).scene)).itertext())
    for event in events_on(map_name):
        for name in re.findall(r"\b([a-z]\d+), near", text(drawing.tell(event, match.names))):
            x, y = centre(hex_named(name))
            assert any(overlap(box, (x, y, 1, 1)) for box in drawing.places(event))
            assert name in on_map
            found += 1
    assert found > 30


def test_the_income_track_puts_each_seat_in_the_band_that_the_engine_applies():
    match = game_on("rust-belt")
    players = tuple(Player(income=income) for income in (10, 11, 49, 73))
    scene = Scene(match.state._replace(players=players), ("Ana", "You", "Cy", "Di"))
    panel = next(p for p in drawing_for(match.rules).panels(scene) if p.title == "Income")
    assert re.findall(r"Income (\S+) falls by (\d+)\. (\w+ ha\w+ \d+)", text(panel.body)) == [
        ("0–10", "0", "Ana has 10"),
        ("11–20", "2", "You have 11"),
        ("41–49", "8", "Cy has 49"),
        ("50+", "10", "Di has 73"),
    ]
    assert re.findall(r"<span>(\d+)<svg[^>]*badge", panel.body) == ["10", "11", "49", "73"]


@pytest.mark.parametrize(
    ("player", "words"),
    [
        (
            Player(money=4, income=12),
            "Expenses $3 a round. As things stand, $13 is left, and income falls by 2.",
        ),
        (Player(money=0, income=4, shares=5), "$2 short"),
        (Player(money=0, income=1, shares=5), "bring bankruptcy"),
        (Player(income=-1), "Bankrupt"),
    ],
)
def test_a_seats_details_say_how_the_round_would_leave_it(player, words):
    match = grandtour.new("steam", 3, seed=1)
    scene = Scene(match.state._replace(players=(player,) * 3), match.names)
    assert words in text(drawing_for(match.rules).seat_details(scene, 0))


def test_sentences_about_you_are_in_the_second_person():
    match, names = game_on("argentina"), ("You", "Bo", "Cy", "Di")
    drawing, scene = drawing_for(match.rules), Scene(match.state, names)
    marked = [player_name(name, seat) for seat, name in enumerate(names)]
    lines = [line for event in events_on("argentina") for line in drawing.tell(event, marked)]
    words = " ".join(map(text, (*lines, *drawing.in_words(scene), drawing.outcome(scene))))
    assert "You own " in words
    assert "You gained " in words
    assert not re.findall(r"You [a-z]+s\b|You’s|(?:for|to|is) You", words)
