"""Notation, step codes and picks."""

import hashlib

import pytest

import grandtour
from grandtour.core.bits import BitReader, BitWriter
from grandtour.games.steam import codes, notation
from grandtour.games.steam.goods import BOXES, COLOURS, box_name
from grandtour.games.steam.hexes import WAYS
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Action, Bid
from grandtour.games.steam.tiles import TILES
from tests.games.steam.positions import Position

CODES = {
    "shares 2": "86",
    "bid 13": "91c0",
    "drop": "b0",
    "pass": "f4",
    "choose turn-order": "ae",
    "build h7 n-se": "1ac040",
    "build z26 n-s se-nw cube se-nw": "3ff6f0",
    "build m6 town n se sw": "24b880",
    "urbanize m6 h": "ee4bc0",
    "buy sea3": "f680",
    "done": "c0",
    "deliver h6 blue s sea10 nw": "6d564ff8",
    "improve": "d8",
    "skip": "e0",
    "place black h-2": "ebfe",
    "spread h8": "f1ad",
    "order 2 3 1": "fb1800",
    "draw yellow": "58",
    "roll 1 4 6": "d42f",
    "fire h8": "f8d680",
}


@pytest.mark.parametrize(("text", "code"), CODES.items())
def test_notation_and_codes_never_change(text, code):
    step, out = notation.parse(text), BitWriter()
    codes.pack(step, out)
    assert (notation.write(step), out.to_bytes().hex()) == (text, code)
    assert codes.unpack(BitReader(out.to_bytes())) == step


def test_the_order_of_tiles_never_changes():
    names = ",".join(tile.name for tile in TILES)
    assert hashlib.sha256(names.encode()).hexdigest()[:12] == "790d03544202"


def test_the_orders_of_the_other_fields_never_change():
    assert " ".join(map(str, COLOURS)) == "red blue purple yellow black"
    assert " ".join(map(str, Action)) == (
        "first-move first-build engineer locomotive urbanization production turn-order"
    )
    assert " ".join(WAYS[:7]) == "n ne se s sw nw sea1"
    printed = [f"{half}{die}-{row}" for row in "123" for half in "ld" for die in "123456"]
    new = [f"{letter}-{row}" for row in "12" for letter in "abcdefgh"]
    assert [box_name(box) for box in range(len(BOXES))] == printed + new


def test_a_code_from_a_later_version_says_so():
    with pytest.raises(grandtour.GameError, match="newer version"):
        codes.unpack(BitReader(b"\xff"))


def test_edges_and_dice_may_come_in_any_order():
    assert notation.parse("build h7 nw-se s-n cube s-n") == notation.parse("build h7 n-s se-nw")
    assert notation.parse("roll 4 1 4") == notation.parse("roll 1 4 4")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("resign", "not a move"),
        ("build h7", "should look like"),
        ("build h0 n-s", "not a hex"),
        ("build h7 north", "not a piece of track"),
        ("build h7 town n n", "no tile"),
        ("build h7 n-s cube n-se", "own pieces"),
        ("bid lots", "whole number"),
        ("deliver h6 green n", "not a colour"),
        ("place red l7-1", "not a box"),
    ],
)
def test_unreadable_moves_name_the_cause(text, cause):
    with pytest.raises(grandtour.NotationError, match=cause):
        notation.parse(text)


def test_money_is_spent_only_on_confirming():
    for phase, run in [
        (Phase.SHARES, ("shares:2",)),
        (Phase.AUCTION, ("bid:3",)),
        (Phase.BUILD, ("hex:c4", "tile:n-s")),
        (Phase.BUILD, ("sea:0",)),
    ]:
        at = Position(phase)
        assert list(at.rules.offer(at.state, run)) == ["confirm"]


def test_any_bid_can_be_picked_from_the_fixed_alphabet():
    at = Position(Phase.AUCTION, money=250).play("bid 120")
    assert list(at.rules.offer(at.state, ())) == ["drop", "more"]
    assert at.rules.offer(at.state, ("more", "more", "bid:7")) == {"confirm": Bid(207)}


def test_any_route_can_be_picked_from_the_fixed_alphabet():
    at = Position(Phase.MOVE, locomotive=6).cubes("c3 purple")
    at.lay(0, "c4 n-s", "c5 town n s", "c6 n-s", "buy sea1", "buy sea2")
    at.lay(1, "b3 ne-s", "b4 n-s", "b5 n-s", "b6 n-se", "d3 s-nw", "d4 n-s", "d5 n-s", "d6 n-sw")
    at.lay(2, "c8 n-s", "b7 ne-s", "b8 n-se", "d7 s-nw", "d8 n-sw")
    at.lay(0, "d9 ne-nw", "e9 ne-sw", "f8 ne-sw", "g8 n-sw", "g7 n-s")
    at.lay(0, "g3 n-s", "g4 town n s", "g5 n-s")
    routes = at.rules.moves(at.state)[1:]
    assert len(routes) == 13
    assert list(at.rules.offer(at.state, ("cube:c3:purple", "more"))) == ["route:0"]
    for move in routes:
        *run, last = at.rules.picks(at.state, move)
        assert at.rules.offer(at.state, tuple(run))[last] == move
