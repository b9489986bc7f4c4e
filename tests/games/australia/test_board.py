"""The board as a graph, and that the picture shows the same graph."""

from collections import Counter
from itertools import combinations, pairwise
from math import cos, dist, sin, tau

import pytest

from grandtour.games.australia.board import BASE_KEYS, BASES, NEARBY, REGION_KEYS, REGIONS
from grandtour.games.australia.drawing import geometry, tracks
from grandtour.games.australia.drawing.geometry import BASE_RADIUS, PLACES, SPOTS, inside, outline
from grandtour.games.australia.pieces import COLOURS

LAND = [region for region in REGIONS if region.state]
SEAS = [region for region in REGIONS if not region.state]

NEIGHBOURS = """2 3 6 7 19; 1 3 4 24; 1 2 4 5 8; 2 3 5 24; 3 4 13 23; 1 7 9 19 20; 1 6 8 9;
3 7 10 13 14; 6 7 10 11 20 21; 8 9 11 12 14 16; 9 10 12 21; 10 11 17 21; 5 8 14 15 23;
8 10 13 15 16; 13 14 16 18 23; 10 14 15 17 18; 12 16 18 22; 15 16 17 22; 1 6 20 24; 6 9 19 21;
9 11 12 20 22; 17 18 21 23; 5 13 15 22 24; 2 4 19 23"""


def test_u1_u51_there_are_18_land_regions_in_six_states_and_6_seas():
    states = Counter(region.state for region in REGIONS)
    assert states == {"WA": 5, "NT": 3, "Qld": 4, "SA": 3, "NSW": 2, "Vic": 1, "": 6}


def test_u52_colours():
    colours = Counter(COLOURS[region.colour] for region in REGIONS)
    assert colours == {"blue": 6, "green": 5, "orange": 4, "grey": 3, "red": 3, "yellow": 3}
    assert {COLOURS[sea.colour] for sea in SEAS} == {"blue"}
    assert not any(a.mask & b.mask for a, b in combinations(LAND, 2) if a.colour == b.colour)


def test_u2_u53_camps_touch_three_or_four_regions_and_ships_two_seas():
    kinds = Counter((base.ship, len(base.regions)) for base in BASES)
    assert kinds == {(False, 3): 24, (False, 4): 8, (True, 2): 6}
    assert all(base.ship != any(REGIONS[at].state for at in base.regions) for base in BASES)


def test_u54_bases_of_each_region():
    assert Counter(len(region.bases) for region in REGIONS) == {4: 8, 5: 12, 6: 4}
    assert [sum(BASES[base].ship for base in sea.bases) for sea in SEAS] == [2] * 6


def test_u42_u55_neighbours_share_a_stretch_of_border():
    expected = [[int(number) - 1 for number in row.split()] for row in NEIGHBOURS.split(";")]
    assert [[at for at in near if at != region] for region, near in enumerate(NEARBY)] == expected
    shared = Counter((a.mask & b.mask).bit_count() for a, b in combinations(REGIONS, 2))
    assert (shared[2], max(shared)) == (55, 2)
    borders = {frozenset(ends) for at in range(len(REGIONS)) for ends in geometry.stretches(at)}
    assert len(BASES) - len(borders) + len(REGIONS) + 1 == 2
    reached = {0}
    for _ in REGIONS:
        reached = {near for at in reached for near in NEARBY[at]}
    assert len(reached) == len(REGIONS)


def regions_at(point):
    return [at for at in range(len(REGIONS)) if inside(point, outline(at))]


@pytest.mark.parametrize("base", range(len(BASES)), ids=BASE_KEYS)
def test_a_base_touches_in_the_picture_exactly_its_regions(base):
    """Look at what lies round the rim of the piece, at its smallest and at its largest."""
    x, y = PLACES[base]
    for radius in 13, 1.3 * BASE_RADIUS:
        rim = [(x + radius * cos(tau * n / 48), y + radius * sin(tau * n / 48)) for n in range(48)]
        assert sorted({at for point in rim for at in regions_at(point)}) == [*BASES[base].regions]


def test_the_regions_cover_the_board_once():
    left, top, width, height = geometry.WHOLE
    for x in range(left, left + width, 29):
        for y in range(top, top + height, 29):
            assert len(regions_at((x + 0.013, y + 0.007))) == 1, (x, y)


def test_each_region_keeps_its_pieces_inside_itself():
    for region, spots in enumerate(SPOTS):
        pieces = spots.counters, spots.planes, spots.windmill
        assert [regions_at(spot) for spot in pieces] == [[region]] * 3, REGION_KEYS[region]


def test_no_base_is_hidden_by_another_piece():
    left, top, width, height = tracks.BOX
    for x, y in PLACES:
        assert not (left - 25 < x < left + width + 25 and top - 25 < y < top + height + 25)
        assert all(dist((x, y), spots.counters) > 50 for spots in SPOTS)
        assert all(dist((x, y), s.planes) > 32 < dist((x, y), s.windmill) for s in SPOTS)
    assert min(map(geometry.reach, range(len(BASES)))) > 1.3 * BASE_RADIUS


def test_the_coast_has_no_gap():
    shore = [*geometry.MAINLAND, geometry.MAINLAND[0]]
    assert max(dist(a, b) for a, b in pairwise(shore)) < 30
