"""Niagara in a room: all choose at once, and no other device holds a card before its turn."""

import json
import re
from random import Random

import pytest

import grandtour
from grandtour.rooms.entries import change_in
from grandtour.rooms.line import signature_of
from grandtour.ui import events
from grandtour.ui.saves.export import export
from tests.ui.relay import Relay, new, one_link, private_link, states


def chosen(relay, *cards, **bots):
    """Ana turns her card up first, then Ben, then Cy."""
    tabs = relay.table(new("niagara", 3, **bots))
    assert states(*tabs) == ["turn"] * len(tabs)
    for tab, card in reversed(list(zip(tabs, cards, strict=False))):
        tab.pick(f"card {card}")
        relay.settle()
    return tabs


def all_that_is_held(relay, tab):
    """With each seal's digest blanked, since that is all that may differ."""
    record = tab.send("save-record").effects["Download"].text
    held = (tab.storage, tab.session, tab.page, export(tab.app.storage), record, relay.events)
    text = repr(held) + repr(tab.match.steps()) + repr(tab.app.room.visit.member.base.state)
    return re.sub(r"(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-f])", "", text)


@pytest.mark.parametrize("stage", ["sealed", "collected", "next but one"])
def test_what_the_others_hold_is_the_same_whatever_the_card(stage):
    def held(card):
        relay = Relay()
        ana, ben, cy = relay.table(new("niagara", 3))
        watcher = relay.joining(ana).click("watch-room")
        for tab, pick in ((cy, card), (ben, 6), (ana, 5))[: 2 if stage == "sealed" else 3]:
            tab.pick(f"card {pick}")
            relay.settle()
        if stage == "next but one":
            relay.play(ana, "a to 5")
        assert cy.match.state.cards[2] == card
        return [all_that_is_held(relay, tab) for tab in (ana, ben, watcher)], relay.posts

    assert held(1) == held(4) == held(6)


def test_all_choose_at_once_and_see_who_is_ready(relay):
    ana, ben, cy = chosen(relay, 5, 6)
    assert states(ana, ben, cy) == ["waiting", "waiting", "turn"]
    assert "Your card is sealed. Ready: Ana and Ben." in ana.text
    assert cy.text.count("✓") == 2
    assert not ana.buttons("undo") + ana.buttons("propose") + ana.picks
    cy.pick("card cloud")
    relay.settle()
    assert "Ana, your card is 5" in ana.text
    assert one_link(ana, ben, cy).length == 0


def test_a_whole_game_with_the_computer_is_an_ordinary_match(relay):
    tabs, player = relay.table(new("niagara", 4, seat1="easy")), grandtour.bot("normal", 3)
    rng = Random(0)
    while movers := [tab for tab in tabs if tab.state in ("turn", "thinking")]:
        tab = rng.choice(movers)
        if tab.state == "turn" and tab.picks[0].startswith("card"):
            tab.pick(player.choose(tab.match))
        else:
            tab.think() if tab.question else tab.play(player.choose(tab.match))
        relay.settle(1)
    match = one_link(*tabs)
    assert (match.to_move, match) == (None, tabs[0].match)
    assert grandtour.load(match.record()) == match


def test_a_hint_comes_whoever_chooses_first(relay):
    host = relay.tab(f"host.{new('niagara', 3).link()}")
    host.send("edit-lobby", json.dumps(["hints", "true"])).click("connect")
    relay.settle()
    (pick,) = relay.seated(host, 0).click("hint").think().suggested
    assert pick.startswith("card")


def test_a_reload_and_another_device_keep_the_card(relay):
    ana, ben, cy = chosen(relay, 5, 6, 5)
    ben = ben.reloaded()
    relay.settle()
    phone = relay.tab(private_link(ben)).click("connect")
    relay.close(ben)
    relay.settle()
    relay.play(ana, "a to 5")
    assert "Ben, your card is 6" in phone.text
    relay.play(phone, "a to 6L")
    assert cy.match.state.cards == (5, 6, 5)


def test_a_false_opening_is_refused_and_named(relay):
    ana, ben, cy = chosen(relay, 5, 6, 5)
    relay.play(ana, "a to 5")
    relay.switch(ben, online=False)
    member = ben.play("a to 6L").app.room.visit.member.signed()
    *earlier, opened, reveal, move = member.offer.entries
    false = (*earlier, str(change_in(opened)._replace(number=4)), reveal, move)
    message = member.room.message()
    statements = (*message.statements, signature_of(member.key, false))
    text = str(message._replace(lines=(false,), statements=statements))
    cy.hear(events.Heard(cy.app.playing.room, member.key, text, 0))
    assert "Ben’s device turned up another card" in cy.text
    assert cy.state == "waiting"
    relay.switch(ben, online=True)
    assert (cy.state, "another card" in cy.text) == ("turn", False)


@pytest.mark.parametrize("to", ["computer", "seat"])
def test_a_lost_card_is_drawn_and_the_log_says_so(relay, to):
    ana, ben, cy = chosen(relay, 5, 6, 5)
    relay.play(ana, "a to 5")
    relay.close(ben)
    asker = relay.joining(ana).click("watch-room") if to == "seat" else ana
    asker.click("dialog", "menu").click("dialog", "seats").click("propose", f"{to}:1::0")
    asker.click("ask")
    for tab in (cy, ana):
        relay.settle()
        tab.click("agree") if tab.buttons("agree") else None
    relay.settle()
    while asker.state in ("turn", "thinking"):
        asker.think() if asker.question else asker.play(asker.match.moves()[0])
    relay.settle()
    assert "drawn at random" in cy.text
    assert "Cy, your card is 5" in cy.text


def test_leaving_for_links_opens_the_cards_by_consent_or_starts_the_round_again(relay):
    ana, ben, cy = chosen(relay, 5, 6, 2)
    relay.play(ana, "a to 5")
    ben.click("dialog", "menu").click("dialog", "leave")
    assert "this round starts again" in ben.text
    ben.click("ask")
    for tab in (ana, cy):
        relay.settle()
        assert one_link(ana, cy).length == 0
        tab.click("agree")
    relay.settle()
    assert "The cards are open" in ana.text
    ana.click("dialog", "leave").click("go-by-links")
    assert grandtour.load(ana.address).state.cards == (5, 6, 2)

    _, ben, _ = chosen(Relay(), 5, 6, 2)
    ben.click("dialog", "menu").click("dialog", "leave").click("go-by-links")
    assert grandtour.load(ben.address).length == 0


def test_a_round_that_starts_again_keeps_none_of_its_cards(relay):
    ana, ben, _ = chosen(relay, 5, 6, 5)
    relay.play(ana, "a to 5")
    relay.play(ben, "a to 6L")
    assert one_link(ana, ben).length == 1
    ana.click("dialog", "menu").click("dialog", "leave").click("go-by-links")
    assert grandtour.load(ana.address).length == 0


def test_the_cards_open_though_one_has_gone_to_the_computer(relay):
    ana, ben, _ = chosen(relay, 5, 6, 5)
    for change in ("computer:2::0", "show:0::0"):
        ana.send("ask", change)
        relay.settle()
        ben.click("agree")
        relay.settle()
    assert one_link(ana, ben).state.cards[:2] == (5, 6)
