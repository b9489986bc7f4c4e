"""The set-up, the three actions, the paid move and the end of the game."""

from collections import Counter

import pytest

import grandtour
from grandtour.core.rules import CHANCE
from grandtour.games.australia.board import ALL_REGIONS, BASE_KEYS, NOWHERE, REGION_KEYS
from grandtour.games.australia.picks import REGION_OF
from grandtour.games.australia.pieces import CARDS, COLOURS, DECK
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import NOBODY, Phase
from tests.games.australia.positions import A, B, C, Position
from tests.playing import play

EMPTY = (0, 0, 0, 0)


def odds(position):
    return {position.rules.write(s): n for s, n in position.rules.odds(position.state).items()}


@pytest.mark.parametrize(("players", "rangers"), [(2, 20), (3, 14), (4, 11), (5, 10)])
def test_u3_u11_u35_everyone_starts_with_rangers_alone(players, rangers):
    state = grandtour.new("australia", players).state
    assert state.supply == (rangers,) * players
    assert state.money == state.points == (0,) * players
    assert state.planes == (NOWHERE,) * players
    assert state.piles == (8, 8, 8, 8)


def test_u4_u5_the_cards():
    assert {(card.rangers, card.dollars) for card in CARDS} == {(1, 3), (2, 2), (3, 1), (4, 0)}
    cards = list(Counter(DECK).elements())
    assert Counter(card.rangers for card in cards) == {1: 10, 2: 11, 3: 11, 4: 10}
    colours = Counter(COLOURS[card.colour] for card in cards)
    assert colours == {"blue": 10, "green": 8, "orange": 7, "grey": 6, "red": 6, "yellow": 5}


def test_u6_a_counter_is_one_of_those_still_face_down():
    assert list(odds(Position().do("fly tanami")).values()) == [3, 4, 5, 5, 4, 3]
    up = {"pilbara": 4, "kimberley": 4, "top-end": 4, "riverina": 9}
    assert odds(Position(up=up).do("fly tanami")) == {
        "counter 5": 4,
        "counter 6": 5,
        "counter 7": 5,
        "counter 8": 4,
        "counter 9": 2,
    }


def test_u7_the_bank_never_runs_out():
    assert Position(hand="red-1", money=(44, 0, 0)).do("play red-1").state.money[A] == 47


def test_u8_every_region_starts_with_both_projects():
    state = Australia().start()
    assert (state.nature, state.industry, set(state.values)) == (ALL_REGIONS, ALL_REGIONS, {0})


@pytest.mark.parametrize(
    ("options", "size"), [({}, 8), ({"pile_size": 9}, 9), ({"windmill": True}, 9)]
)
def test_u9_piles_of_8_or_with_the_windmill_9(options, size):
    match = grandtour.new("australia", 3, options)
    assert (match.state.piles, match.options["pile_size"]) == ((size,) * 4, size)


def test_u9_a_card_is_one_of_its_kind_that_nobody_has_seen():
    position = Position(hand="yellow-2 red-2").do("play red-2", "draw 2")
    # The others hold two of the three blue ones.
    assert odds(position) == {"card blue": 1, "card green": 2, "card orange": 2, "card grey": 2}


def test_u10_everyone_draws_twice_in_turn():
    match, seats = grandtour.new("australia", 3), []
    for kind in 1, 1, 2, 4, 1, 4:
        assert match.moves() == ["draw 1", "draw 2", "draw 3", "draw 4"]
        seats.append(match.to_move)
        match = match.play(f"draw {kind}")
    assert (seats, match.to_move, match.state.piles) == ([0, 1, 2, 0, 1, 2], 0, (5, 7, 8, 6))
    assert [[card.rangers for card in hand] for hand in match.state.hands] == [
        [1, 4],
        [1, 1],
        [2, 4],
    ]
    assert play(match, "fly tanami", "fly pilbara").to_move == 1


def test_u12_a_turn_is_exactly_two_actions():
    position = Position(up={"tanami": 9, "pilbara": 9})
    position.refuses("end", "no passing")
    position.do("fly tanami").refuses("end", "no passing")
    assert (position.actor, position.do("fly pilbara").actor) == (A, B)
    assert position.do(*["fly tanami", "fly pilbara"] * 2).actor == A


def test_u14_u50_a_plane_flies_to_any_other_region():
    position = Position("tanami", planes=(REGION_OF["tanami"], REGION_OF["coral-sea"], NOWHERE))
    assert position.moves() == [f"fly {key}" for key in REGION_KEYS if key != "tanami"]
    position.refuses("fly tanami", "already there")


def test_u15_only_the_first_landing_turns_a_counter_up():
    position = Position().do("fly tanami")
    assert position.actor == CHANCE
    position.do("counter 8", "fly pilbara", "counter 5", "fly tanami")
    assert (position.actor, position.state.values[REGION_OF["tanami"]]) == (B, 8)


@pytest.mark.parametrize(("placing", "left"), [("", 14), (" eden 1", 13), (" eden 3", 11)])
def test_u16_the_dollars_are_the_same_however_many_are_placed(placing, left):
    state = Position("gippsland", "red-3 red-1").do(f"play red-3{placing}").state
    assert (state.money[A], state.supply[A], len(state.hands[A])) == (1, left, 1)


def test_u16_the_card_and_the_supply_limit_the_rangers():
    Position("gippsland", "red-3").refuses("play red-3 eden 4", "only 3")
    Position("gippsland", "red-3").refuses("play red-4", "do not hold")
    short = Position("gippsland", "red-3", {"darwin": (A, 12)})
    short.refuses("play red-3 eden 3", "2 left")
    assert short.do("play red-3 eden 2").state.supply[A] == 0


def test_u17_rangers_go_into_one_base_that_is_empty_or_ones_own():
    position = Position("gippsland", "red-1", {"eden": (B, 1), "albury": (A, 9)})
    bases = ["", " mildura 1", " albury 1", " portland 1"]
    assert position.moves("play") == [f"play red-1{base}" for base in bases]
    position.refuses("play red-1 eden 1", "another player")
    position.refuses("play red-1 darwin 1", "does not touch")
    assert position.do("play red-1 albury 1").at("albury") == (A, 10)
    Position(hand="red-1").refuses("play red-1 eden 1", "not on the board")
    with pytest.raises(grandtour.NotationError):
        position.rules.parse("play red-4 eden 2 albury 2")


def test_u18_another_colour_costs_3_dollars_paid_first():
    Position("gippsland", "blue-1", money=(2, 0, 0)).refuses("play blue-1 eden 1", r"costs \$3")
    paid = Position("gippsland", "blue-2", money=(3, 0, 0)).do("play blue-2 eden 2")
    assert paid.state.money == (2, 0, 0)


@pytest.mark.parametrize("plane", [None, "gippsland"])
@pytest.mark.parametrize(("bonus", "dollars"), [(False, 3), (True, 5)])
def test_u19_a_card_without_rangers_needs_no_colour_fee_or_plane(plane, bonus, dollars):
    position = Position(plane, "blue-1", options={"discard_bonus": bonus})
    assert position.do("play blue-1").state.money[A] == dollars


def test_u19_there_is_no_bonus_with_rangers():
    position = Position("gippsland", "red-1", options={"discard_bonus": True})
    assert position.do("play red-1 eden 1").state.money[A] == 3


def test_u20_a_card_is_drawn_at_once_and_may_be_the_second_action():
    position = Position(hand="red-1", piles=(0, 1, 0, 5))
    position.refuses("draw 2", "only after")
    assert position.do("play red-1").moves() == ["draw 2", "draw 4"]
    position.refuses("draw 1", "empty")
    position.refuses("fly tanami", "draw a card first")
    assert position.do("draw 2", "card grey").moves("play") == ["play grey-2"]


def test_u20_empty_piles_give_no_card():
    position = Position(hand="red-1 red-3", piles=EMPTY).do("play red-1")
    assert (position.state.phase, position.actor) == (Phase.ACT, A)


def test_u21_one_to_four_rangers_come_back_from_anywhere():
    position = Position("gippsland", "red-4", {"darwin": (A, 12), "s5": (A, 2), "broome": (B, 1)})
    assert len(position.moves("withdraw")) == 2 + 3 + 3 + 3
    position.refuses("withdraw broome", "no ranger")
    position.refuses("withdraw s5 s5 s5", "only 2")
    for text in "withdraw", "withdraw" + " darwin" * 5:
        with pytest.raises(grandtour.NotationError, match="one to four"):
            position.rules.parse(text)
    position.do("withdraw s5 darwin s5 darwin", "play red-4 eden 4")
    assert [position.at(key) for key in ("s5", "darwin", "eden")] == [(NOBODY, 0), (A, 10), (A, 4)]


def test_u21_the_published_rule_withdraws_only_round_the_plane():
    bases, local = {"darwin": (A, 1), "eden": (A, 1)}, {"withdraw_local": True}
    position = Position("gippsland", bases=bases, options=local)
    assert position.moves("withdraw") == ["withdraw eden"]
    position.refuses("withdraw darwin eden", "plane’s region")
    Position(bases=bases, options=local).refuses("withdraw eden", "plane’s region")


def test_u22_a_paid_move_is_no_action_and_fits_in_anywhere_between_them():
    position = Position(None, "red-4", {"eden": (A, 2)}, {"tanami": 9}, money=(16, 0, 0))
    position.do("move eden darwin", "fly tanami", "move darwin s1", "play red-4")
    position.refuses("move s1 eden", "draw a card first")
    position.do("draw 1", "card red").refuses("fly pilbara", "both actions")
    position.do("move s1 eden")
    assert (position.actor, position.at("eden"), position.state.money[A]) == (A, (A, 2), 4)
    assert position.do("end").actor == B


def test_u22_the_turn_ends_by_itself_when_no_paid_move_is_left():
    position = Position(bases={"eden": (A, 2)}, money=(7, 0, 0), actions=0)
    assert position.do("move eden s1").actor == B
    assert Position(up={"tanami": 9}, money=(9, 0, 0), actions=1).do("fly tanami").actor == B


def test_u22_a_ranger_joins_only_its_own_side():
    bases = {"eden": (A, 1), "darwin": (B, 1), "s1": (B, 1)}
    Position(bases=bases, money=(3, 0, 0)).refuses("move eden s2", r"costs \$4")
    position = Position(bases=bases, money=(4, 0, 0))
    position.refuses("move eden darwin", "another player")
    position.refuses("move darwin eden", "another player")
    position.refuses("move eden eden", "another base")
    position.refuses("move s2 s3", "no ranger")
    assert position.do("move darwin s1").at("s1") == (B, 2)


def test_u22_on_a_full_board_a_lone_ranger_has_nowhere_to_go():
    bases = {key: (1 + n % 4, 1) for n, key in enumerate(BASE_KEYS)} | {"eden": (A, 1)}
    position = Position(
        bases=bases, players=5, money=(4,) * 5, actions=1, options={"move_own_only": True}
    )
    assert "move" not in position.rules.offer(position.state, ())


def test_u23_the_mover_gets_the_bonus_and_the_owner_the_rangers_points():
    setting = {"bases": {"eden": (B, 3), "darwin": (C, 1)}, "up": {"gippsland": 4}}
    position = Position(**setting, money=(4, 0, 0))
    assert position.do("move darwin albury").scores == (3, 3, 1)
    own_only = Position(**setting, money=(4, 0, 0), options={"move_own_only": True})
    own_only.refuses("move darwin albury", "only your own")


def test_u32_the_game_ends_with_an_empty_hand_and_not_with_the_piles():
    position = Position(hand="red-4 red-3", piles=(0, 0, 0, 1), up={"tanami": 9, "pilbara": 9})
    position.do("play red-4", "draw 4", "card grey", "play red-3")
    assert position.do(*["fly tanami", "fly pilbara"] * 2, "play grey-4").actor == A
    assert position.do("fly tanami").actor is None


def test_u32_the_published_rule_finishes_the_round():
    setting = {"piles": EMPTY, "up": {"tanami": 9}, "options": {"finish_round": True}}
    position = Position(hand="red-4", **setting).do("play red-4", "fly tanami")
    assert position.do("play blue-2", "play blue-3").actor == C
    assert position.do("play blue-3", "fly tanami").actor is None
    assert Position(hand="red-4", seat=C, **setting).do("play blue-2", "play blue-3").actor is None


def test_u33_dollars_count_only_at_the_end():
    position = Position(hand="red-1", piles=EMPTY, money=(0, 2, 9), points=(5, 5, 5), actions=1)
    assert position.scores == (5, 5, 5)
    assert position.do("play red-1").scores == (8, 7, 14)


@pytest.mark.parametrize(
    ("points", "money", "winners"),
    [((9, 5, 5), (0, 3, 3), (A,)), ((8, 5, 6), (0, 3, 2), (B,)), ((8, 5, 5), (0, 3, 3), (B, C))],
)
def test_u34_points_then_dollars_decide(points, money, winners):
    position = Position(phase=Phase.OVER, points=points, money=money)
    assert position.rules.winners(position.state) == winners
