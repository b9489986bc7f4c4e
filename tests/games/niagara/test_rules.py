"""Niagara's numbered rules. Those of a canoe's move are in test_paddling.py."""

from itertools import product
from random import Random

import pytest

import grandtour
from grandtour.games.niagara.board import COLOURS, DRIFT, PLACES, SITE, route
from grandtour.games.niagara.current import flow_of, possible_flows
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import CLOUD, Phase
from grandtour.games.niagara.steps import Plain
from tests.games.niagara.positions import (
    RULES,
    after,
    before_flow,
    canoes,
    legal,
    position,
    turn,
    whole_game,
)
from tests.playing import moments, play

ALL_CARDS = ["1", "2", "3", "4", "5", "6", "cloud"]


def flowed(cards, *canoes, rules=RULES, **fields):
    return after(before_flow(cards, *canoes, rules=rules, **fields), "flow", rules=rules)


def test_n1_to_n4_the_set_up():
    seen = grandtour.new("niagara", 4).seen_by(None)["position"]
    docked = {"place": "dock", "cargo": None}
    seat = {"canoes": {"a": docked, "b": docked}, "collected": {}, "hand": ALL_CARDS, "card": None}
    assert seen["seats"] == [seat] * 4
    assert seen["sites"] == {colour: {colour: 7} for colour in COLOURS}
    assert (seen["weather"], seen["next_arm"], seen["ring"]) == (0, "left", 0)


@pytest.mark.parametrize("players", [2, 6])
def test_the_game_is_for_three_to_five(players):
    with pytest.raises(grandtour.SetupError, match="3 to 5"):
        grandtour.new("niagara", players)


def test_n5_n7_the_arms_meet_only_at_the_fork():
    way = route(PLACES.index("dock"), PLACES.index("7R"))
    assert [PLACES[place] for place in way] == ["dock", "1", "2", "3", "4", "5", "6R", "7R"]
    for left, right in product(("6L", "7L"), ("6R", "7R")):
        assert route(PLACES.index(left), PLACES.index(right)) is None


def test_n6_the_sites():
    sites = {PLACES[place]: COLOURS[site] for place, site in enumerate(SITE) if site is not None}
    trunk = {"3": "purple", "4": "white", "5": "orange"}
    assert sites == trunk | {"6L": "blue", "6R": "blue", "7L": "pink", "7R": "pink"}


def test_n9_n11_the_course_of_a_round():
    match = grandtour.new("niagara", 3)
    steps = [*["card 1"] * 3, *["reveal", "a to 1"] * 3, "flow"]
    movers = [moment.to_move for moment in moments(play(match, *steps))]
    assert movers == [1, 2, 0, 0, 0, 1, 1, 2, 2, 2, 2]
    assert play(match, *steps).state.ring == 1


def test_n10_a_player_with_no_canoe_still_chooses():
    state = position("dock", "dock", "fallen", "fallen")
    assert (state.seat, legal(state)) == (1, {f"card {card}" for card in ALL_CARDS})


def test_n11_n45_a_card_is_secret_until_its_owners_turn():
    match = play(grandtour.new("niagara", 3), "card 5", "card cloud", "card 2", "reveal")

    def cards(seat):
        return [each["card"] for each in match.seen_by(seat)["position"]["seats"]]

    assert cards(None) == cards(0) == ["2", "hidden", "hidden"]
    assert cards(1) == ["2", "5", "hidden"]
    assert match.seen_by(0)["position"]["seats"][1]["hand"] == ALL_CARDS
    match = play(match, "a to 2")
    assert cards(0) == ["2", "hidden", "hidden"]
    match = play(match, "reveal")
    assert cards(0) == ["2", "5", "hidden"]


def test_n45_other_secrets_change_nothing_that_a_seat_sees():
    start = grandtour.new("niagara", 3)
    one, other = (play(start, card, "card 3", "card 2", "reveal") for card in ("card 1", "card 6"))
    assert str(one) == str(other)
    for seat in (None, 0, 2):
        assert one.seen_by(seat) == other.seen_by(seat)
    assert one.seen_by(1) != other.seen_by(1)


def test_n45_a_sample_may_hold_any_card_of_the_hand():
    view, rng = RULES.view(turn(2), 0), Random(0)
    assert {RULES.sample(view, rng).cards[1] for _ in range(99)} == set(range(1, 8))


def test_n12_cards_come_back_after_seven_rounds():
    states = [moment.state for moment in moments(whole_game(3, 1))]
    sizes = {s.round: len(legal(s)) for s in states if s.phase is Phase.CHOOSE}
    assert [sizes[number] for number in range(1, 10)] == [7, 6, 5, 4, 3, 2, 1, 7, 6]


def test_n12_a_used_card_is_refused():
    state = flowed((3, 3, 3))
    with pytest.raises(grandtour.IllegalMoveError, match="used your 3"):
        after(state, "card 3")


@pytest.mark.parametrize(
    ("weather", "ways"), [(-1, ["up"]), (0, ["up", "down"]), (1, ["up", "down"]), (2, ["down"])]
)
def test_n28_the_cloud_must_shift_the_weather_and_moves_no_canoe(weather, ways):
    assert legal(turn(CLOUD, "3", "4", weather=weather)) == {f"weather {way}" for way in ways}


def test_n28_clouds_apply_one_by_one_and_count_at_once():
    steps = ["card cloud", "card 1", "card cloud", *["reveal", "weather up"] * 2]
    state = after(position(), *steps, "reveal", "a to 1", "flow")
    assert (state.weather, canoes(state)[4]) == (2, "4")


@pytest.mark.parametrize(
    ("cards", "weather", "flow"),
    [
        ((4, 2, 6), 0, 2),
        ((4, CLOUD, 6), -1, 3),
        ((6, 6, CLOUD), 2, 8),
        ((CLOUD,) * 3, 2, 2),
        ((CLOUD,) * 3, -1, 0),
        ((1, 5, 5), -1, 0),
    ],
)
def test_n29_n30_the_flow_is_the_lowest_number_and_the_weather(cards, weather, flow):
    assert flow_of(before_flow(cards, weather=weather)) == flow


DRIFTS = {
    "1": "2 3 4 5 6L 6L 7L 7L",
    "2": "3 4 5 6R 6R 7R 7R F",
    "3": "4 5 6L 6L 7L 7L F F",
    "4": "5 6R 6R 7R 7R F F F",
    "5": "6L 6L 7L 7L F F F F",
    "6L": "7L 7L F F F F F F",
    "7L": "F F F F F F F F",
    "6R": "6R 7R 7R F F F F F",
    "7R": "7R F F F F F F F",
}


@pytest.mark.parametrize("arm", [0, 1])
@pytest.mark.parametrize("start", DRIFTS)
def test_n31_where_the_flow_takes_a_canoe(start, arm):
    mirror = str.maketrans("LR", "RL") if arm else {}
    place = PLACES.index(start.translate(mirror))
    ends = " ".join(PLACES[carried[place]] for carried in DRIFT[arm][1:])
    assert ends.replace("fallen", "F") == DRIFTS[start].translate(mirror)


def test_n32_the_next_arm_carries_over_even_on_an_empty_river():
    assert [flowed((card, 6, 6), arm=1).arm for card in (1, 2, 3)] == [0, 1, 0]


def test_n33_the_dock_does_not_drift():
    assert canoes(flowed((3, 6, 6), "dock", "1"))[:2] == ["dock", "4"]


def test_n34_n35_a_fallen_gem_goes_to_its_home_site():
    state = flowed((1, 6, 6), "7L white")
    assert (canoes(state)[0], state.sites) == ("fallen", RULES.start().sites)


def test_n36_a_gem_of_ones_choice_buys_a_canoe():
    state = flowed((1, 6, 6), "7L", "1 blue", gems=["white pink"])
    assert legal(state) == {"buy white", "buy pink", "pass"}
    state = after(state, "buy pink")
    assert (canoes(state)[:2], state.collected[0]) == (["dock", "2 blue"], (0, 1, 0, 0, 0))
    assert (state.sites[4][4], state.phase) == (7, Phase.CHOOSE)


def test_n37_buying_goes_clockwise_from_the_new_ring_and_may_wait():
    lost = ["fallen", "dock", "fallen", "fallen", "fallen", "dock"]
    state = flowed((1, 6, 6), *lost, gems=["blue", "blue pink white", "blue"])
    buyers = []
    for move in "buy blue", "buy pink", "pass", "pass":
        buyers.append(state.seat)
        state = after(state, move)
    assert (buyers, state.phase) == ([1, 1, 2, 0], Phase.CHOOSE)
    assert flowed((1, 6, 6), *canoes(state), gems=["blue"], ring=1).phase is Phase.BUY


def test_n38_a_canoe_is_free_with_no_canoe_and_no_gem():
    state = flowed((1, 6, 6), "7L", "fallen")
    assert RULES.forced(state) is Plain.RESCUE
    state = after(state, "rescue")
    assert (canoes(state)[:2], state.phase) == (["dock", "fallen"], Phase.CHOOSE)


def test_n38_no_canoe_is_free_to_a_player_with_a_canoe_or_a_gem():
    assert flowed((1, 6, 6), "7L", "dock").phase is Phase.CHOOSE
    state = flowed((1, 6, 6), "7L", "fallen", gems=["blue"])
    assert legal(state) == {"buy blue", "pass"}
    assert canoes(after(state, "pass"))[:2] == ["fallen", "fallen"]
    state = after(state, "buy blue")
    assert (canoes(state)[:2], state.phase) == (["dock", "fallen"], Phase.CHOOSE)


@pytest.mark.parametrize(
    ("gems", "target", "wins"),
    [
        ("purple purple white white blue blue pink", 5, True),
        ("purple purple white white blue blue", 4, False),
        ("purple white orange blue pink", 5, True),
        ("blue blue blue blue", 4, True),
        ("blue blue blue blue", 5, False),
        ("blue blue blue blue blue", 5, True),
    ],
)
def test_n39_n40_n41_the_three_ways_to_win(gems, target, wins):
    rules = Niagara(3, {"same_colour_target": target})
    state = flowed((1, 6, 6), gems=["", gems], rules=rules)
    assert (rules.actor(state) is None, rules.winners(state)) == (wins, (1,) if wins else ())


def test_n39_cargo_does_not_count():
    assert flowed((1, 6, 6), "1 blue", gems=["blue blue blue"]).phase is Phase.CHOOSE


def test_n42_the_round_is_finished_before_anyone_wins():
    state = after(turn(1, "1 blue", "fallen", gems=["blue blue blue"]), "a to dock")
    assert RULES.actor(state) == 1
    state = after(state, *["reveal", "a to 6L"] * 2, "flow")
    assert (RULES.actor(state), RULES.winners(state), RULES.scores(state)) == (
        None,
        (0,),
        (4, 0, 0),
    )


@pytest.mark.parametrize(
    ("tiebreak", "third", "winners"),
    [
        ("shared", "", (0, 1)),
        ("gem_value", "", (1,)),
        ("gem_value", "purple purple white orange blue pink", (1, 2)),
    ],
)
def test_n43_several_qualify_together(tiebreak, third, winners):
    rules = Niagara(3, {"tiebreak": tiebreak})
    state = flowed((1, 6, 6), gems=["white " * 4, "blue " * 4, third], rules=rules)
    assert rules.winners(state) == winners


def test_n44_there_is_no_last_round():
    assert flowed((1, 6, 6), round=7001).round == 7002


@pytest.mark.parametrize("players", [3, 4, 5])
def test_n46_whole_games_keep_their_gems_and_end(players):
    match = whole_game(players, seed=2)
    for moment in moments(match):
        match.rules.audit(moment.state)
    assert (match.moves(), bool(match.winners)) == ([], True)
    assert grandtour.load(match.link()).winners == match.winners
    with pytest.raises(grandtour.IllegalMoveError, match="over"):
        match.play("card 1")


def flows_by_trial(state):
    """Play out every card that each hand allows, and every way to move the weather."""
    if state.phase is Phase.FLOW:
        return {flow_of(state)}
    moves = RULES.moves(state)[: 1 if state.phase is Phase.PADDLE else None]
    return set().union(*(flows_by_trial(RULES.apply_unchecked(state, move)) for move in moves))


def test_the_possible_flows_are_exactly_those_that_the_hands_allow():
    states = [moment.state for moment in moments(whole_game(3, 4))]
    starts = {s.round: s for s in reversed(states) if s.phase is Phase.CHOOSE and s.round < 12}
    for start in starts.values():
        assert possible_flows(start) == sorted(flows_by_trial(start))
    for state in states:
        if state.round in starts:
            last = next(s for s in states if (s.round, s.phase) == (state.round, Phase.FLOW))
            assert possible_flows(last) == [flow_of(last)]
            assert flow_of(last) in possible_flows(state)
            assert possible_flows(state) == possible_flows(RULES.view(state, None))
