"""Map files, and the maps that come with the game."""

import pickle
from contextlib import suppress
from random import Random

import pytest

from grandtour.core.match import Match
from grandtour.games.steam.board import Terrain
from grandtour.games.steam.goods import PRINTED_COLUMNS, Colour
from grandtour.games.steam.hexes import hex_named, neighbours
from grandtour.games.steam.mapfile import MapError, built_in, built_in_text, read_map
from grandtour.games.steam.mapwriter import write_map
from grandtour.games.steam.options import MAP
from tests.games.steam.positions import rules_on
from tests.playing import play_at_random

SMALL = """\
title: Two <b>Harbours</b>
rules: argentina
wind: s s se sw n n
[terrain]
   a b c d
1  . p p .
2  . ^ ~ -
[cities]
a1 red L1 2 St. Mary’s, Upper # 1
d1 black - 0 Coal
[towns]
a2 Halt
[sea links]
a1 d1 $4 Ferry
"""


def test_a_map_is_a_plain_value():
    chart = read_map(SMALL)
    assert chart[:5] == (
        "Two <b>Harbours</b>",
        "argentina",
        False,
        (3, 3, 2, 4, 0, 0),
        (".pp.", ".^~-"),
    )
    assert chart.cities[0] == (hex_named("a1"), "St. Mary’s, Upper # 1", Colour.RED, "L1", 2)
    assert (chart.cities[1].column, chart.sea_links[0].price) == (None, 4)
    assert len({chart, pickle.loads(pickle.dumps(chart))}) == 1


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + SMALL.replace("\n", "\r\n"),
        SMALL.replace("\n", "\r"),
        "My map, second try\n=====\n```\n" + SMALL + "```\n\x1a",
        "".join(f"> {line}\n" for line in SMALL.split("\n")),
        SMALL.replace("argentina", '"Argentina" # for the fire').replace(
            "[towns]", "[ Towns ] # 1"
        ),
        SMALL.replace("2  . ^ ~ -", "2;.;^;~;–;;").replace("a2 Halt", 'a2;"Halt";;\n;;;'),
        SMALL.replace("rules:", "rules\uff1a").replace("$4", "\uff14$"),
        SMALL.replace(" ", "\t").rstrip(),
        SMALL.replace("$4", "$ 4"),
        SMALL.replace("a1 d1 $4 Ferry", '"# Hexes, price, name",,\n"a1","d1","$4.00","Ferry",""'),
        "".join(f'"{line}",,\n' for line in SMALL.splitlines()),
        SMALL.replace(" ", "\u00a0").replace("\n", "  \n\n# note\n"),
        SMALL.replace("[cities]", "[Cities]").replace("a1 red L1 2", "A1, Red, l1, 2,"),
        SMALL.replace("1  . p p .", "1 .PP.").replace("   a b c d\n", ""),
    ],
)
def test_a_file_may_be_saved_in_any_usual_way(saved):
    assert read_map(saved) == read_map(SMALL)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("rules:", "rule:", 2, "not a setting"),
        ("rules: argentina", "title: Again", 2, "twice"),
        ("rules:", "rules", 2, "Expected a setting"),
        ("argentina", "mars", 2, "not a rule set"),
        ("n n\n", "n\n", 3, "six directions"),
        ("n n\n", "n e\n", 3, "not a direction"),
        ("[terrain]", "[towns]", 4, "must come before"),
        ("[terrain]", "[land]", 4, "not a heading"),
        ("[towns]", "Towns:", 11, "needs its brackets"),
        ("[cities]\n", "", 8, r"like \[cities\] missing"),
        ("a2 Halt", "wind: n", 12, "belongs at the top"),
        ("2  . ^", "3  . ^", 7, "Expected row 2"),
        ("~ -", "~", 7, "has 3 hexes, but the first has 4"),
        ("^", "x", 7, "not a terrain symbol"),
        ("1  . p p .", "1 " + "." * 27, 6, "at most 26"),
        ("red", "green", 9, "not a colour"),
        ("L1", "L7", 9, "not a column"),
        ("L1 2", "L1 7", 9, "from 0 to 6"),
        ("black -", "black L1", 10, "already belongs"),
        ("d1 black", "d2 black", 10, "off the map"),
        ("d1 black", "c2 black", 10, "is water"),
        ("d1 black", "1,4 black", 10, "not a hex"),
        (" 0 Coal", " Coal", 10, "Something is missing"),
        ("a2 Halt", "b1 Halt", 12, "is pampa"),
        ("a2 Halt", "a1 Halt", 12, "already taken"),
        ("Halt", "H" * 41, 12, "1 to 40 characters"),
        ("Halt", "Ha\0lt", 12, "control character"),
        ("a1 d1", "a1 a2", 14, "No city"),
        ("a1 d1", "a1 a1", 14, "two different"),
        ("$4", "$0", 14, "from 1 to 99"),
        ("a1 d1 $4 Ferry\n", "a1 d1 $4 Ferry\n" * 11, 24, "at most 10 sea links"),
        ("title", "# title", None, "needs a title"),
        (SMALL, "title: Nowhere", None, "at least two"),
        ("Halt", "H" * 20_000, None, "20,000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_names_its_line_and_cause(old, new, line, cause):
    with pytest.raises(MapError, match=cause) as refusal:
        read_map(SMALL.replace(old, new, 1))
    assert refusal.value.line == line
    assert str(refusal.value).startswith(f"Line {line} ") == (line is not None)


@pytest.mark.parametrize(
    ("line", "name"),
    [('a2,"The ""Halt"", Upper",', 'The "Halt", Upper'), ('a2  The,"Halt"', 'The,"Halt"')],
)
def test_only_a_spreadsheets_quotes_are_dropped(line, name):
    chart = read_map(SMALL.replace("a2 Halt", line))
    assert chart.towns[0].name == name
    assert read_map(write_map(chart)) == chart


def test_a_mangled_file_is_refused_or_can_be_played_to_the_end():
    rng, played = Random(0), 0
    for _ in range(150):
        at = rng.randrange(len(SMALL))
        text = SMALL[:at] + rng.choice(["", *".p~-1a \n[:²,"]) + SMALL[at + 1 :]
        with suppress(MapError):
            read_map(text)
            if played < 12:
                match = play_at_random(Match.begin(rules_on(text), seed=at), rng, 5000)
                assert match.to_move is None
                played += 1
    assert played == 12


@pytest.mark.parametrize("name", MAP.values)
def test_the_built_in_maps(name):
    chart = built_in(name)
    assert (chart.title, chart.own_design) == (MAP.values[name], name != "rust-belt")
    assert read_map(built_in_text(name)) == chart
    assert sorted(city.column for city in chart.cities) == sorted(PRINTED_COLUMNS)
    stops = {stop.at for stop in (*chart.cities, *chart.towns)}
    assert not any(near in stops for stop in stops for near in neighbours(stop))
    land = {at for at, terrain in chart.terrain().items() if terrain is not Terrain.WATER}
    reached = [chart.cities[0].at]
    for at in reached:
        reached += [near for near in neighbours(at) if near in land and near not in reached]
    assert set(reached) == land


def test_on_the_riviera_all_land_by_the_sea_or_a_port_is_coast():
    chart = built_in("riviera")
    terrain = chart.terrain()
    shore = {at for at, kind in terrain.items() if kind is Terrain.WATER}
    shore |= {city.at for city in chart.cities if city.cubes == 3}
    for at, kind in terrain.items():
        if kind is not Terrain.WATER:
            assert (kind is Terrain.COAST) == any(near in shore for near in neighbours(at))
