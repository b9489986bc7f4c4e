"""What each kind of standing order does."""

import pytest

from grandtour import IllegalMoveError
from grandtour.core.orders import find_kind, make_order
from grandtour.games.steam.orders import KINDS
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Action
from tests.games.steam.positions import Position


def ordered(at, name, **settings):
    kind = find_kind(KINDS, name)
    assert kind.due(at.rules, at.state)
    move = kind.move(at.rules, at.state, make_order(0, kind, settings, None).settings)
    return move and at.rules.write(at.rules.check(at.state, move))


def test_shares_past_the_limit_are_refused_and_not_cut_down():
    assert ordered(Position(Phase.SHARES, shares=13), "shares", count=2) == "shares 2"
    with pytest.raises(IllegalMoveError, match="the limit is 15"):
        ordered(Position(Phase.SHARES, shares=14), "shares", count=2)


@pytest.mark.parametrize(
    ("highest", "money", "settings", "move"),
    [
        (0, 9, {"limit": 0}, "drop"),
        (0, 9, {"limit": 4}, "bid 1"),
        (3, 9, {"limit": 4}, "bid 4"),
        (4, 9, {"limit": 4}, "drop"),
        (4, 9, {"limit": 4, "beyond": "ask"}, None),
        (3, 3, {"limit": 9}, "drop"),
        (2, 9, {"limit": 9, "keep": 6}, "bid 3"),
        (3, 9, {"limit": 9, "keep": 6}, "drop"),
    ],
)
def test_a_bid_stays_within_the_limit_and_the_money(highest, money, settings, move):
    at = Position(Phase.AUCTION, money=money).give(2, bid=highest)
    assert ordered(at, "bid", **settings) == move


@pytest.mark.parametrize(
    ("use", "within", "beyond"),
    [("first", "pass", "pass"), ("last", "bid 3", "pass"), ("never", "bid 3", "drop")],
)
def test_a19_the_turn_order_pass(use, within, beyond):
    at = Position(Phase.AUCTION).give(0, may_pass=True).give(2, bid=2)
    assert [ordered(at, "bid", limit=n, **{"pass": use}) for n in (3, 2)] == [within, beyond]
    assert ordered(at.turn(Phase.AUCTION, 0, 2), "bid", limit=3, **{"pass": use}) == "bid 3"


def test_the_best_action_that_is_left_and_of_use():
    at = Position(Phase.ACTIONS)
    assert ordered(at, "action") == "choose locomotive"
    at.give(0, locomotive=6).give(1, action=Action.URBANIZATION)
    assert ordered(at, "action") == "choose engineer"
    rest = dict.fromkeys(("third", "fourth", "fifth", "sixth"), "none")
    with pytest.raises(IllegalMoveError, match="Nothing on your list"):
        ordered(at, "action", **rest)


def test_each_turn_of_moving_goods_has_its_own_order():
    at = Position(Phase.MOVE)
    assert ordered(at, "move") == "improve"
    at.play("improve", "skip", "skip")
    assert [ordered(at, "move", second=word) for word in ("ask", "skip")] == [None, "skip"]
    with pytest.raises(IllegalMoveError, match="already improved"):
        ordered(at, "move", second="improve")


def test_an_order_is_for_the_next_time_that_the_seat_decides():
    def rounds(at):
        return [kind.next_round(at.rules, at.state, 0) for kind in KINDS]

    at = Position(Phase.AUCTION)
    assert rounds(at) == [2, 1, 1, 1]
    assert rounds(at.play("drop")) == [2, 2, 1, 1]
    assert rounds(at.set(round=10)) == [None, None, 10, 10]
    assert rounds(at.give(0, income=-1)) == [None] * 4
