"""Whole games, secrets, notation, codes and picks."""

import hashlib
from random import Random

import pytest

import grandtour
from grandtour.core.bits import BitWriter
from grandtour.core.rules import CHANCE
from grandtour.core.undo import last_decision
from grandtour.games.australia.picks import BASE_OF, CARD_OF, CONFIRM, REGION_OF
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.steps import TurnedUp
from tests.games.australia.positions import A, B, Position, whole_game, windmill_position
from tests.playing import moments, play, play_at_random

RULES = Australia()
DEALT = (
    "game: australia\n" + "draw 1\ncard {}\ndraw 2\ncard red\ndraw 1\ncard blue\ndraw 2\ncard grey"
)


@pytest.mark.parametrize("players", range(2, 6))
@pytest.mark.parametrize("preset", Australia.presets, ids=lambda preset: preset.label)
def test_u49_invariants_hold_through_whole_games(players, preset):
    match = whole_game(players, **preset.options)
    awarded = [0] * players
    for moment in moments(match):
        match.rules.audit(moment.state)
        for award in moment.state.awards:
            awarded = [a + b for a, b in zip(awarded, award.points, strict=True)]
    assert sum(awarded) > 50
    assert [score - cash for score, cash in zip(match.scores, match.state.money, strict=True)] == (
        awarded
    )
    assert len(match.link()) <= 1500


def test_even_an_aimless_game_of_five_fits_in_1500_characters():
    names = ["Alexandra", "Bartholomew", "Christopher", "Dominique", "Evangeline"]
    match = grandtour.new("australia", 5, {"windmill": True}, names, seed=1)
    match = play_at_random(match, Random(1), 5000)
    assert match.to_move is None
    assert len(match.link()) <= 1500


def test_the_published_preset_switches_on_the_four_differences():
    options = Australia(2, Australia.presets[1].options).options
    on = [name for name, value in options.items() if value is True]
    assert on == ["withdraw_local", "move_own_only", "discard_bonus", "finish_round"]


def test_u48_others_see_the_backs_of_a_hand_alone():
    one, other = (grandtour.load(DEALT.format(colour)) for colour in ("red", "yellow"))
    assert [seat["hand"] for seat in one.seen_by(A)["position"]["seats"]] == [
        ["blue-1", "red-1"],
        ["?-2", "?-2"],
    ]
    assert one.seen_by(A) != other.seen_by(A)
    for seat in B, None:
        assert one.seen_by(seat) == other.seen_by(seat)
    assert str(one) == str(other)
    assert {RULES.write(RULES.public_step(one.state, s)) for s in one.steps()[1::2]} == {
        "card unseen"
    }


def test_u48_a_link_holds_no_counter_until_it_is_turned_up():
    match = grandtour.load(DEALT.format("red"))
    values = {grandtour.load(match.link(), seed=n).play("fly tanami").step for n in range(60)}
    assert values == set(map(TurnedUp, range(4, 10)))


def test_u48_undo_cannot_be_used_to_peek():
    match = grandtour.load(DEALT.format("red"))
    assert last_decision(match.play("fly tanami")).learnt
    assert last_decision(play(match, "play red-1", "draw 3")).learnt
    assert not last_decision(match.play("play red-1")).learnt


def test_a_sample_deals_only_cards_that_the_viewer_has_not_seen():
    match, rng = grandtour.load(DEALT.format("yellow")), Random(0)
    view = match.rules.view(match.state, B)
    samples = [match.rules.sample(view, rng) for _ in range(100)]
    for sample in samples:
        match.rules.audit(sample)
    assert len({sample.hands[A] for sample in samples}) > 10


def test_u48_a_sample_has_the_odds_of_a_real_shuffle():
    match, rng = grandtour.load(DEALT.format("yellow")), Random(0)
    view = match.rules.view(match.state, B)
    hands = [match.rules.sample(view, rng).hands[A] for _ in range(1000)]
    # Two of the ten cards with one ranger: four colours have two copies, and two have one.
    twins = sum(one == other for one, other in hands)
    yellows = sum(CARD_OF["yellow-1"] in hand for hand in hands)
    assert (twins / 1000, yellows / 1000) == pytest.approx((4 / 45, 2 / 10), abs=0.03)


def test_only_a_seat_has_moves_and_only_chance_has_odds():
    match = whole_game(2, windmill=True)
    for moment in moments(match):
        chance, seat = moment.to_move == CHANCE, moment.to_move in (A, B)
        assert bool(match.rules.odds(moment.state)) == chance
        assert bool(match.rules.moves(moment.state)) == seat


def test_chance_is_nobodys_move():
    position = Position()
    for text in "card red", "counter 5", "windmill tanami":
        position.refuses(text, "chance")
    assert position.do("fly tanami").actor == CHANCE


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("fly kimberley", "000 0000"),
        ("fly indian-ocean", "000 11111"),
        ("play blue-1", "001 0000 00 00"),
        ("play yellow-4 s6 3 track 1", "001 11111 110 111111 01"),
        ("draw 4", "010 11"),
        ("card yellow", "011 111"),
        ("counter 4", "100 00"),
        ("end", "101"),
        ("withdraw albany albury", "110 01 00000 00001"),
        ("move wyndham s1", "1110 111001 111010"),
        ("windmill pilbara", "1111 0001"),
    ],
)
def test_step_codes_never_change(text, code):
    out, expected = BitWriter(), BitWriter()
    RULES.pack(RULES.parse(text), out)
    for field in code.split():
        expected.bits(int(field, 2), len(field))
    for writer in out, expected:
        writer.flag(True)
    assert out.to_bytes() == expected.to_bytes()


def test_the_orders_of_regions_bases_and_cards_never_change():
    keys = " ".join((*REGION_OF, *BASE_OF, *CARD_OF))
    assert hashlib.sha256(keys.encode()).hexdigest()[:12] == "058da90467f5"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("fly pilbra", "like “pilbara”"),
        ("play red-5", "no card"),
        ("play red-3 eden", "Write a card as"),
        ("play red-3 eden 0", "from 1 to 4"),
        ("move eden sydney", "no base “sydney”"),
        ("card unseen", "no colour"),
        ("counter 3", "from 4 to 9"),
        ("pass", "not a move"),
    ],
)
def test_bad_notation_gets_advice(text, advice):
    with pytest.raises(grandtour.NotationError, match=advice):
        RULES.parse(text)


@pytest.mark.parametrize(
    ("picked", "text"),
    [
        ("orange-4", "play orange-4"),
        ("orange-4 broome", "play orange-4 broome 4"),
        ("orange-4 broome place-2", "play orange-4 broome 2"),
        ("orange-4 broome track-1", "play orange-4 broome 3 track 1"),
        ("orange-4 track-1 broome", "play orange-4 broome 3 track 1"),
        ("orange-4 track-2 broome place-1", "play orange-4 broome 1 track 2"),
        ("orange-4 track-4", "play orange-4 track 4"),
    ],
)
def test_a_base_gets_the_rest_of_a_card_unless_a_number_is_picked(picked, text):
    position = windmill_position("pilbara", "orange-4")
    rules = position.rules
    assert rules.write(rules.offer(position.state, tuple(picked.split()))[CONFIRM]) == text


def test_all_runs_of_picks_together_give_exactly_the_legal_moves():
    bases = {"broome": (A, 2), "lake-dora": (B, 1), "eden": (A, 5)}
    position = windmill_position(
        "pilbara", "orange-4 red-3", bases=bases, track=(B,) * 9, money=(4, 0, 0)
    )

    def reached(picked):
        for pick, move in position.rules.offer(position.state, picked).items():
            yield from reached((*picked, pick)) if move is None else [move]

    assert set(reached(())) == set(position.rules.moves(position.state))
