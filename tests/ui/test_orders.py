"""Standing orders at the table: leaving them, their firing elsewhere, lapsing, and secrecy."""

from functools import cache

import pytest

import grandtour
from grandtour.core.orders import make_order
from grandtour.games.niagara.state import Phase
from grandtour.ui.actions.saving import OTHER_ORDERS
from tests.games.niagara.positions import whole_game
from tests.playing import decisions, play, random_match, some
from tests.ui.group import by_link, group, join, last_steps, leave, order_form
from tests.ui.tab import NAMES, Tab

START = by_link("steam")


def ana_has_issued():
    return join(START.link(), 0).play("shares 1")


def up_to_the_auction(link):
    """Ben and Cy issue their shares. Gives Cy's tab."""
    return join(join(link, 1).play("shares 0").copy_link(), 2).play("shares 0")


def with_orders(match, seat, round=None, **settings):
    """Orders of every kind, as the dialog first offers them but for these settings."""
    orders = (make_order(seat, kind, settings, round) for kind in match.rules.order_kinds)
    return match.with_setup(match.setup.with_orders([*match.setup.orders, *orders]))


def test_an_order_fires_on_another_device_as_an_ordinary_step():
    ana = leave(ana_has_issued(), "bid", "next", limit=2)
    assert "Standing orders (1)" in ana.text
    cy = up_to_the_auction(ana.copy_link())
    assert "Send this link to Ben" in cy.text
    assert cy.match.steps() == play(START, "shares 1", "shares 0", "shares 0", "bid 1").steps()
    assert grandtour.load(cy.match.record()) == grandtour.load(cy.address) == cy.match


def test_orders_bid_against_each_other_and_choose_actions():
    ana = leave(leave(ana_has_issued(), "bid", "next", limit=3), "action", "next")
    ben = leave(join(ana.copy_link(), 1).play("shares 0"), "bid", "next", limit=2)
    cy = join(leave(ben, "action", "next").copy_link(), 2).play("shares 0", "drop")
    assert last_steps(cy, 7) == [
        *("bid 1", "bid 2", "drop", "bid 3", "drop", "choose locomotive", "choose urbanization")
    ]
    assert cy.state == "turn"


def test_the_recap_tells_what_ones_orders_did_and_all_before_that():
    ana = leave(ana_has_issued(), "bid", "next", limit=0)
    ana.go(up_to_the_auction(ana.copy_link()).copy_link())
    assert ana.app.table.recap_from == START.length + 1
    assert ana.reloaded().app.table.recap_from == START.length + 1


def test_an_order_can_be_changed_and_removed():
    ana = ana_has_issued()
    plain = ana.address
    leave(leave(ana, "bid", "always", limit=5), "bid", "next", limit=0)
    assert last_steps(up_to_the_auction(ana.address), 1) == ["drop"]
    assert leave(ana, "bid", "never").address == plain


def test_a_change_after_sending_asks_for_the_link_to_be_sent_again():
    ana = ana_has_issued()
    assert "send it again" not in leave(ana, "bid", "next", limit=1).text
    ana.copy_link()
    ana = ana.reloaded()
    assert "Waiting for Ben" in ana.text
    assert "send it again" in leave(ana, "bid", "next", limit=2).text
    assert "Send this link to Ben" in ana.text


def test_orders_left_during_ones_turn_wait_for_the_link_to_leave():
    ben = group(START)[1].go(ana_has_issued().copy_link())
    leave(ben, "shares", "always", count=2)
    assert (ben.state, ben.reloaded().state) == ("turn", "turn")
    assert "send it again" not in ben.text


def test_a_player_is_told_when_the_game_went_on_without_their_change():
    ana = ana_has_issued()
    first = ana.copy_link()
    second = leave(ana, "bid", "next", limit=2).copy_link()
    assert OTHER_ORDERS not in Tab(up_to_the_auction(second).address, dict(ana.storage)).text
    assert OTHER_ORDERS in ana.go(up_to_the_auction(first).address).text


def test_no_orders_are_left_out_of_turn_or_with_everyone_at_one_device():
    for tab in join(ana_has_issued().address, 2), Tab(START.link()).pick("everyone"):
        assert "orders" not in tab.click("dialog", "menu").buttons("dialog")


@pytest.mark.parametrize(("round", "fires"), [(1, False), (2, True), (3, False), (None, True)])
def test_an_order_holds_for_its_round_or_for_every_round(round, fires):
    moves = ["shares 2"] * 3 + ["drop", "bid 1", "drop"]
    moves += ["choose first-move", "choose engineer", "choose turn-order", *["done"] * 3]
    late = play(START, *moves)
    while late.state.round == 1:
        before, late = late, late.play("skip")
    assert (before.to_move, late.to_move) == (0, 1)
    ana = join(with_orders(before, 1, round).link(), 0).play("skip")
    assert ana.match.to_move == (2 if fires else 1)


def test_an_illegal_order_lapses_with_a_notice_to_its_owner_alone():
    ana = leave(ana_has_issued(), "bid", "next", limit=0)
    only = dict.fromkeys(("second", "third", "fourth", "fifth", "sixth"), "none")
    leave(ana, "action", "always", first="engineer", **only)
    both = join(up_to_the_auction(ana.copy_link()).address, 1).seat("link", "here", "here")
    both.play("bid 1", "drop", "choose engineer", "choose production")
    assert "Send this link to Ana" in both.text
    assert "lapsed" not in both.text
    notice = "Your order to choose Engineer has lapsed. Nothing on your list is left for you."
    assert notice in ana.go(both.copy_link()).text
    assert notice in ana.reloaded().text
    assert order_form(ana.play("choose locomotive"))["action:when"] == "never"


def test_undo_keeps_ones_orders_and_cannot_probe_anothers():
    ana = leave(ana_has_issued(), "bid", "next", limit=2).click("undo")
    assert ana.match.length == START.length
    assert order_form(ana)["bid:limit"] == "2"
    cy = up_to_the_auction(ana.click("close").play("shares 0").copy_link())
    assert not cy.buttons("undo")
    assert not cy.reloaded().buttons("undo")
    assert not ana.go(cy.copy_link()).buttons("undo")


def test_orders_outlast_a_reload_and_follow_their_seat_to_a_new_device():
    ana = leave(ana_has_issued(), "bid", "always", limit=7, keep=3)
    form = order_form(ana)
    assert order_form(ana.reloaded()) == form
    new_device = join(play(ana.match, "shares 0", "shares 0").link(), 0)
    assert order_form(new_device) == form


def test_an_order_fires_after_the_computers_move_but_never_for_the_computer():
    match = with_orders(with_orders(START, 1, count=13), 2, count=2)
    ana = join(match.with_setup(match.setup.with_bots({1: "easy"})).link(), 0)
    bots_move, cys = last_steps(ana.play("shares 0").think(), 2)
    assert bots_move != "shares 13"
    assert (cys, ana.state) == ("shares 2", "turn")


def test_an_onlooker_fires_no_order():
    link = with_orders(START, 0).link()
    assert Tab(link).click("watch").address == link
    assert join(link, 1).match.length == START.length + 1


@cache
def niagara():
    return whole_game(3, 1, NAMES[:3])


def test_a_rematch_has_no_orders():
    ended = Tab(with_orders(niagara(), 0).link())
    assert ended.match.setup.orders
    assert not ended.click("rematch").match.setup.orders


def test_a_canoe_is_bought_back_on_another_device():
    def saves_a_link(at):
        if at.state.phase is not Phase.BUY or len(at.moves()) == 1:
            return False
        after = at.play(at.moves()[0])
        return at.to_move != after.to_move

    due = next(filter(saves_a_link, decisions(niagara())))
    link = with_orders(due, due.to_move, buy="always").link()
    friend = join(link, (due.to_move + 1) % 3)
    assert friend.match.rules.write(friend.match.steps()[due.length]).startswith("buy ")


@pytest.mark.parametrize("game", ["steam", "niagara"])
def test_orders_change_nothing_that_another_seat_sees_until_one_fires(game):
    match, compared = niagara() if game == "niagara" else random_match("steam", 0), 0
    for plain in some(decisions(match), 6):
        plain = plain.with_setup(plain.setup._replace(by_link=True))
        owner = plain.length % 3
        ordered = with_orders(plain, owner, limit=4)
        for seat in {0, 1, 2} - {owner}:
            assert plain.seen_by(seat) == ordered.seen_by(seat)
            one, other = join(plain.link(), seat), join(ordered.link(), seat)
            if one.match.length != other.match.length:
                continue
            compared += 1
            assert one.shown == other.shown
            for dialog in "menu", "orders":
                assert one.send("dialog", dialog).shown == other.send("dialog", dialog).shown
    assert compared >= 6
