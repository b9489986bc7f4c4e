"""The advanced game."""

import pytest

import grandtour
from grandtour.games.australia.picks import REGION_OF
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.scoring import windmill_shares
from grandtour.games.australia.state import Source
from tests.games.australia.positions import A, B, C, Position, windmill_position

SIX = (Source.NATURE,) * 6


def test_u36_the_windmill_starts_anywhere_at_2():
    rules = Australia(2, {"windmill": True})
    assert list(rules.odds(rules.start()).values()) == [1] * 24
    match = grandtour.load("game: australia\noption windmill: on\nwindmill coral-sea")
    windmill = match.seen_by(None)["position"]["windmill"]
    assert (windmill["region"], windmill["value"], match.to_move) == ("coral-sea", 2, 0)


@pytest.mark.parametrize("value", range(4, 10))
@pytest.mark.parametrize("start", ["pilbara", "tanami"])
def test_u37_a_6_or_a_7_brings_the_windmill_and_raises_it(start, value):
    state = windmill_position(at=start).do("fly tanami", f"counter {value}").state
    expected = ("tanami", 3) if value in (6, 7) else (start, 2)
    assert (state.windmill, state.windmill_value) == (REGION_OF[expected[0]], expected[1])


def test_u37_the_value_rises_before_the_scoring_and_stays():
    position = windmill_position(bases={"eden": (B, 6)}, counters=SIX, track=(C,), windmill_value=5)
    assert position.do("fly gippsland", "counter 6").scores == (3, 6, 6)
    assert position.state.windmill_value == 6


def test_u37_the_basic_game_has_no_windmill():
    position = Position(hand="red-2").do("fly tanami", "counter 6")
    position.refuses("play red-2 track 1", "Only the windmill game")


def test_u38_u40_a_card_may_be_split_between_the_track_and_a_base():
    position = windmill_position("pilbara", "orange-3", track=(B,))
    position.refuses("play orange-3 broome 2 track 2", "only 3")
    position.do("play orange-3 broome 1 track 2")
    assert (position.state.track, position.at("broome")) == ((B, A, A), (A, 1))
    assert position.state.supply[A] == 11


def test_u39_u40_the_ranger_track_has_12_spaces():
    position = windmill_position("pilbara", "orange-3", track=(B,) * 10)
    position.refuses("play orange-3 track 3", "room for 2")
    assert len(position.do("play orange-3 track 2").state.track) == 12
    full = windmill_position("pilbara", "orange-3", track=(B,) * 12)
    full.refuses("play orange-3 track 1", "room for no more")


def test_u40_u42_the_plane_must_be_at_the_windmill_or_across_a_border():
    assert windmill_position("indian-ocean", "blue-1").moves("play blue-1 track")
    # These two meet only at Broome.
    windmill_position("timor-sea", "blue-1").refuses("play blue-1 track 1", "next to the windmill")


def test_u41_the_fee_is_paid_once_and_no_free_base_is_needed():
    windmill_position("pilbara", "red-4").refuses("play red-4 track 1", r"costs \$3")
    paid = windmill_position("pilbara", "red-4", money=(3, 0, 0))
    assert paid.do("play red-4 broome 2 track 2").state.money[A] == 0
    taken = dict.fromkeys(["carnarvon", "broome", "lake-dora", "meekatharra"], (B, 1))
    crowded = windmill_position("pilbara", "orange-1", bases=taken)
    assert crowded.moves("play") == ["play orange-1", "play orange-1 track 1"]


def test_u43_rangers_on_the_track_are_out_of_reach_and_in_no_region():
    position = windmill_position("pilbara", "orange-4", up={"pilbara": 4}, money=(4, 0, 0))
    position.do("play orange-4 track 4", "draw 1", "card red")
    assert position.scores == (0, 0, 0)
    assert not position.moves("withdraw") + position.moves("move")


def test_u39_u44_the_seventh_counter_scores_and_the_rest_go_on_the_empty_track():
    up = {"tasman-sea": 4, "blue-mountains": 4, "gippsland": 4}
    setting = {"at": "gippsland", "up": up, "bases": {"eden": (A, 1)}}
    position = windmill_position("gippsland", "red-4", counters=SIX[:5], **setting)
    state = position.do("play red-4 eden 3 track 1").state
    sources = [award.source.value for award in state.awards]
    assert sources == ["industry", "industry", "windmill", "industry"]
    assert (state.counters, state.track, position.scores) == ((Source.INDUSTRY,), (), (23, 0, 0))


@pytest.mark.parametrize(
    ("track", "value", "shares"),
    [
        ((), 12, (0, 0, 0, 0)),
        ((2,), 9, (0, 0, 9, 0)),
        ((3, 2, 1, 0), 11, (0, 2, 5, 11)),
        ((0, 1, 1), 3, (1, 3, 0, 0)),
        ((0, 1, 1, 0, 2), 2, (2, 1, 0, 0)),
    ],
)
def test_u45_full_half_and_quarter_with_ties_to_the_higher_ranger(track, value, shares):
    assert windmill_shares(track, value, 4) == shares


def test_example_5_u45_u46_a_windmill_scoring():
    position = windmill_position(
        bases={"eden": (B, 4)}, counters=SIX, track=(B, A, A, C, B, A, C), windmill_value=7
    )
    before = position.state.supply
    state = position.do("fly gippsland", "counter 4").state
    assert (state.windmill_points, state.track, state.counters) == ((7, 3, 1), (B, A, C), ())
    assert [now - then for now, then in zip(state.supply, before, strict=True)] == [2, 1, 1]


def test_u46_a_player_who_scored_nothing_takes_rangers_back_too():
    position = windmill_position(
        bases={"eden": (B, 4)}, players=4, counters=SIX, track=(0, 0, 1, 1, 2, 2, 3)
    )
    state = position.do("fly gippsland", "counter 4").state
    assert (state.track, state.supply[3], state.points[3]) == ((0, 1, 2), 11, 0)


def test_u33_u47_the_windmill_scores_at_the_end_even_with_no_counter():
    position = windmill_position(
        hand="red-1", piles=(0, 0, 0, 0), actions=1, track=(C, B, B), windmill_value=9
    )
    assert (position.do("play red-1").actor, position.scores) == (None, (3, 9, 4))
