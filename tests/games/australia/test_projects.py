"""Scoring: the worked examples, and the cases that are easy to get wrong."""

from grandtour.games.australia.board import REGION_KEYS
from grandtour.games.australia.state import Phase
from tests.games.australia.positions import A, B, C, Position

NOTHING = (0, 0, 0)


def scored(position):
    return [f"{REGION_KEYS[award.region]} {award.source.value}" for award in position.state.awards]


def test_example_1_fresh_industry():
    position = Position(hand="orange-4").do("fly pilbara", "counter 4", "play orange-4 carnarvon 4")
    assert position.scores == (7, 0, 0)


def test_example_2_u28_a_ship_counts_once_and_scores_double_but_a_coastal_camp_does_not():
    position = Position("timor-sea", "blue-3", {"darwin": (B, 2)}, {"timor-sea": 5})
    assert position.do("play blue-3 s1 3").scores == (9, 2, 0)


def test_example_3_u25_u26_overshoot_then_withdraw():
    position = Position("gippsland", "red-4", {"eden": (B, 3)}, {"gippsland": 5})
    assert position.do("play red-4 albury 4", "draw 1", "card red").scores == NOTHING
    assert position.do("withdraw albury albury").scores == (5, 3, 0)


def test_example_4_u30_both_at_once():
    bases = {"townsville": (B, 1), "tambo": (B, 1), "bundaberg": (C, 2)}
    position = Position("capricornia", "grey-2", bases, {"capricornia": 6})
    assert position.do("play grey-2 hughenden 2").scores == (10, 4, 4)
    assert scored(position) == ["capricornia nature", "capricornia industry"]


def test_u13_u31_a_project_scores_by_itself_before_the_draw():
    position = Position("pilbara", "orange-4", up={"pilbara": 4}).do("play orange-4 broome 4")
    assert (position.scores, position.state.phase) == ((7, 0, 0), Phase.DRAW)


def test_u24_nature_needs_the_ships_too_but_no_plane():
    camps = {"darwin": (B, 1), "wyndham": (B, 1), "s1": (C, 1)}
    position = Position("pilbara", "orange-1 blue-1", camps, {"arafura-sea": 9}, money=(1, 0, 0))
    assert position.do("play orange-1 broome 1", "draw 4", "card red").scores == NOTHING
    position = Position("arafura-sea", "blue-1", camps | {"broome": (B, 1)})
    assert position.do("play blue-1 s2 1").scores == (5, 3, 2)
    assert scored(position) == ["timor-sea nature"]


def test_u25_a_ships_rangers_do_not_count_double_towards_the_number():
    position = Position("timor-sea", "blue-2", up={"timor-sea": 4})
    assert position.do("play blue-2 s1 2").scores == NOTHING


def test_u25_a_face_down_counter_never_scores():
    for rangers in range(1, 11):
        position = Position(bases={"eden": (A, rangers)}).do("withdraw eden")
        assert position.scores == NOTHING


def test_u26_u28_a_flight_completes_a_project_without_any_ranger_of_the_mover():
    position = Position(bases={"eden": (B, 5)}).do("fly gippsland", "counter 5")
    assert position.scores == (3, 5, 0)


def test_u26_a_paid_move_out_of_a_region_completes_its_project():
    position = Position(bases={"eden": (B, 6)}, up={"gippsland": 5}, money=(4, 0, 0))
    assert position.do("move eden darwin").scores == (3, 5, 0)


def test_u27_rangers_are_counted_only_after_the_whole_action():
    position = Position(bases={"eden": (A, 7)}, up={"gippsland": 5}, money=(4, 0, 0))
    assert position.do("withdraw eden eden eden").scores == NOTHING
    position = Position(bases={"eden": (A, 6)}, up={"gippsland": 5}, money=(4, 0, 0))
    assert position.do("move eden albury").scores == NOTHING


def test_u27_u30_every_region_is_checked_and_each_project_has_its_bonus():
    up = {"tasman-sea": 4, "blue-mountains": 4, "gippsland": 5}
    position = Position("gippsland", "red-4", up=up).do("play red-4 eden 4")
    assert scored(position) == ["blue-mountains industry", "tasman-sea industry"]
    assert position.scores == (14, 0, 0)


def test_u29_rangers_stay_and_a_project_scores_once():
    bases = {"carnarvon": (B, 1), "broome": (B, 1), "lake-dora": (B, 1)}
    position = Position("pilbara", "orange-1", bases, {"pilbara": 4}, money=(8, 0, 0))
    position.do("play orange-1 meekatharra 1", "draw 1", "card red")
    assert (position.scores, position.at("meekatharra")) == ((8, 6, 0), (A, 1))
    assert position.do("move meekatharra s4", "move s4 meekatharra").scores == (8, 6, 0)
