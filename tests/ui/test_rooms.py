"""Rooms in the page: hosting, joining, playing, asking, and coming back."""

import json
from random import Random

import pytest

import grandtour
from grandtour.rooms.invitation import WELL_KNOWN
from grandtour.ui import events
from grandtour.ui.saves.export import export
from tests.ui.relay import new, one_link, private_link, states
from tests.ui.tab import SITE


def test_from_the_set_up_to_a_first_move_before_anyone_has_joined(relay):
    ana = relay.tab("new-queensland").edit("name:0", "Ana").click("host")
    assert (ana.state, relay.contacted) == ("lobby", set())
    assert ana.address.startswith("host.queensland.")
    assert all(url in ana.text for url in WELL_KNOWN)
    ana.click("connect")
    relay.settle()
    assert f"{SITE}#{ana.address}" in ana.text
    assert len(ana.address) < 80
    relay.play(ana.click("close"), "a1")
    assert "Your turn has been sent. Nobody has taken that seat yet." in ana.text
    relay.close(ana)

    ben = relay.tab(f"Come and play! {SITE}#{ana.address}, Ana")
    relay.settle()
    assert (ben.state, ben in relay.contacted) == ("lobby", False)
    ben.click("connect")
    relay.settle()
    assert (ben.state, ben.buttons("take-seat")) == ("lobby", ["1"])
    ben.send("type", "<b>Ben</b>").click("take-seat")
    relay.play(ben, "b2")
    ana = ana.reloaded()
    relay.settle()
    assert states(ana, ben) == ["turn", "waiting"]
    assert one_link(ana, ben).names == ("Ana", "<b>Ben</b>")
    assert "<b>Ben" not in ana.page.markup


def test_no_relay_will_do(relay):
    relay.refusal = "too large"
    tab = relay.tab(f"host.{new().link()}").click("connect")
    relay.settle()
    assert f"{WELL_KNOWN[0]}: too large" in tab.text
    assert "serve --lan" in tab.text
    tab.send("edit-lobby", json.dumps(["relays", "http://x"])).click("connect")
    assert "not a relay’s address" in tab.text


@pytest.mark.parametrize("game", grandtour.GAMES)
def test_random_picks_with_a_computer_and_a_watcher(relay, game):
    players, rng = (2 if game == "queensland" else 4), Random(0)
    tabs = relay.table(new(game, players, **({"seat1": "easy"} if players > 2 else {})))
    tabs.append(relay.joining(tabs[0]).click("watch-room"))
    start, clicks = tabs[0].match.length, 0
    while clicks < 40 or any(tab.app.room.visit.member.draft for tab in tabs):
        if not (movers := [tab for tab in tabs if tab.state in ("turn", "thinking")]):
            break
        mover, clicks = rng.choice(movers), clicks + 1
        mover.think() if mover.question else mover.pick(rng.choice(mover.picks))
        relay.settle(1)
    assert one_link(*tabs).length >= start + 7
    assert not any(tab.buttons("hint") for tab in tabs)


def test_the_loser_of_a_claim_is_told(relay):
    ana = relay.hosting(new())
    ben, cy = relay.joining(ana), relay.joining(ana)
    ben.click("take-seat")
    relay.now += 1
    cy.click("take-seat")
    relay.settle()
    assert states(ben, cy) == ["waiting", "lobby"]
    assert "Somebody else took that seat" in cy.text
    assert not cy.buttons("take-seat")


def test_two_people_at_one_device_hand_over(relay):
    both = relay.hosting(new("niagara", 3), 1)
    relay.seated(both.click("dialog", "menu").click("dialog", "seats"), 2)
    ana = relay.joining(both, 0)
    both.pick("seat-1", "card 1")
    assert (both.state, both.picks) == ("handover", ["seat-2"])
    both.pick("seat-2", "card 2")
    relay.settle()
    assert states(ana, both) == ["turn", "waiting"]
    assert "Ready: Ben and Cy" in both.text


def test_a_turn_made_offline_goes_when_the_network_is_back(relay):
    ana, ben = relay.table(new())
    relay.switch(ana, online=False)
    relay.play(ana, "a1")
    assert "Your turn will go when it is back" in ana.text
    relay.play(ana.click("undo"), "b2")
    relay.close(ana)
    home = relay.tab("", ana.storage)
    assert "not yet sent" in home.text
    relay.settle(6)
    assert ben.match.steps() == new().play("b2").steps()
    relay.play(ben, "c3")
    assert "Your turn, at move 3" in home.text


def test_a_refused_turn_is_tried_again_and_a_wiped_relay_is_refilled(relay):
    ana, ben = relay.table(new())
    relay.refusal = "rate-limited"
    relay.play(ana, "a1")
    assert ("rate-limited" in ana.text, ben.state) == (True, "waiting")
    relay.refusal = ""
    relay.settle(10)
    relay.events.clear()
    relay.switch(ben, online=False)
    relay.switch(ben, online=True)
    assert one_link(relay.joining(ana), ana, ben).length == 1


def test_moves_arrive_quietly_and_presence_follows_the_page(relay):
    ana, ben = relay.table(new())
    ben.click("dialog", "rules")
    relay.play(ana, "a1")
    assert "How to play" in ben.text
    assert "Ben is here" in ana.text
    ben.hear(events.VisibilityChanged(False))
    relay.settle()
    assert "Ben is away" in ana.text


def test_a_take_back_is_asked_refused_and_agreed(relay):
    ana, ben = relay.table(new())
    relay.play(ana, "a1")
    for answer, length in (("refuse", 1), ("agree", 0)):
        ana.click("propose").click("ask")
        relay.settle()
        assert "Waiting for Ben to agree" in ana.text
        assert ("Take back Ana’s last turn?" in ben.text, ben.picks) == (True, [])
        ben.click(answer)
        relay.settle()
        assert one_link(ana, ben).length == length
        assert ("Ben said no" in ana.text) == bool(length)
    assert "taken back" in ben.text
    assert "placed on a1" not in ben.text


def test_a_standing_order_left_while_waiting_moves(relay):
    tabs = relay.table(new("steam", 3))
    first = tabs[tabs[0].match.to_move]
    second = tabs[first.match.play("shares 0").to_move]
    second.click("dialog", "orders").submit("orders", **order_to_issue(2))
    relay.settle()
    relay.play(first, "shares 0")
    match = one_link(*tabs)
    assert match.rules.write(match.step) == "shares 2"


def order_to_issue(count):
    return {"shares:when": "always", "shares:count": str(count)}


def test_a_rematch_keeps_the_room_and_the_finished_game(relay):
    tabs = relay.table(new())
    while (mover := tabs[0].match.to_move) is not None:
        relay.play(tabs[mover], tabs[0].match.moves()[0])
    ended, (ana, ben) = one_link(*tabs), tabs
    ana.click("ask")
    relay.settle()
    ben.click("agree")
    relay.settle()
    assert (one_link(ana, ben).names, states(ana, ben)) == (("Ben", "Ana"), ["waiting", "turn"])
    links = [json.loads(text)["link"] for key, text in ana.storage.items() if ".game." in key]
    assert sorted(links) == sorted([ended.link(), ana.page.link])


def test_a_private_link_moves_a_seat_and_two_devices_do_not_fork(relay):
    ana, ben = relay.table(new())
    link = private_link(ana)
    phone = relay.tab(link)
    assert phone.address == ana.address != link
    assert link not in phone.page.markup + phone.session
    phone.click("connect")
    relay.settle()
    assert states(ana, phone) == ["turn", "turn"]
    ana.play("a1")
    phone.play("d4")
    relay.settle(10)
    assert one_link(ana, ben, phone).steps() == new().play("d4").steps()
    assert "does not count" in ana.text
    relay.play(ben, "b2")
    relay.play(ana, "c3")
    assert one_link(ana, ben, phone).length == 3
    assert "another seat" in ben.go(link).text


def test_two_tabs_of_one_browser_do_not_fork(relay):
    ana, ben = relay.table(new())
    other = relay.tab(ana.address, ana.storage)
    relay.settle()
    ana.sync().play("a1")
    other.play("d4")
    relay.settle(10)
    assert one_link(ana.sync(), ben, other.sync()).length == 1
    assert ben.state == "turn"


def test_a_lost_seat_is_restored_shown_in_the_log_and_contested(relay):
    ana, ben = relay.table(new())
    relay.play(ana, "a1")
    phone = relay.joining(ana).click("dialog", "seats")
    phone.click("propose", "seat:1::0").click("ask")
    relay.settle()
    ana.click("agree")
    relay.settle()
    assert states(phone, ben) == ["turn", "waiting"]
    assert "Ben’s seat went to another device" in ana.text
    ben.click("ask", "seat:1::0")
    relay.settle()
    assert "contests" in ana.text
    ana.click("agree")
    relay.settle()
    assert states(phone, ben) == ["waiting", "turn"]


def test_the_computer_takes_a_seat_and_plays_it(relay):
    ana, ben = relay.table(new())
    relay.play(ana, "a1")
    ana.click("dialog", "menu").click("dialog", "seats").click("propose", "computer:1::0")
    assert "at once" in ana.text
    ana.click("ask")
    relay.play(ana)
    assert (one_link(ana, ben).length, ana.state) == (2, "turn")


def test_a_game_moves_into_a_room_and_out_again(relay):
    ana = relay.tab(new().play("a1").play("b2").link()).click("dialog", "menu").click("host")
    ana.click("connect")
    relay.settle()
    ben = relay.joining(relay.seated(ana, 0), 1)
    assert sum(".game." in key for key in ana.storage) == 1
    relay.play(ana, "c3")
    ben.click("dialog", "menu").click("dialog", "leave").click("go-by-links").play("d4")
    relay.settle()
    assert "Gone on by links: Ben" in ana.text
    assert ana.go(ben.copy_link()).match.length == 4


def test_an_export_warns_and_its_rooms_ask_before_connecting(relay):
    ana, ben = relay.table(new())
    assert "Download" not in ana.go("").click("export").effects
    assert "keys to your rooms" in ana.text
    text = ana.click("export").effects["Download"].text
    relay.close(ana)
    laptop = relay.tab().open_file(text.encode())
    assert "Already here: 1" in laptop.open_file(text.encode()).text
    relay.settle()
    assert (laptop.click("resume").state, laptop in relay.contacted) == ("lobby", False)
    laptop.click("connect")
    relay.settle()
    relay.play(laptop, "a1")
    assert ben.state == "turn"


def test_my_games_lists_your_turn_first_and_a_deleted_room_is_left_alone(relay):
    ana, ben = relay.table(new())
    relay.play(ana, "a1")
    relay.now += 1000
    ana.go(grandtour.new("queensland", seed=2).play("a1").link()).go("")
    assert ".room." not in ana.buttons("resume")[0]
    relay.play(ben, "b2")
    assert ".room." in ana.buttons("resume")[0]
    ana.click("delete")
    relay.settle(200)
    assert not any(".game.room." in key for key in ana.storage)
    assert ana.click("undelete").click("resume").state == "turn"


def test_a_newer_version_is_named_only_on_a_players_word(relay):
    ana, ben = relay.table(new())
    tag = ana.app.playing.room
    assert "newer version" not in ana.hear(events.Heard(tag, "0" * 64, '{"room":2}', 0)).text
    key = ben.app.room.visit.member.key
    assert "newer version" in ana.hear(events.Heard(tag, key, '{"room":2}', 0)).text


def test_a_rematch_brings_an_older_saved_copy_to_its_end(relay):
    match = new().play("a1").play("b2")
    ana = relay.hosting(match)
    ben = relay.joining(ana, 1, relay.tab(match.link()).storage)
    while (mover := ana.match.to_move) is not None:
        relay.play((ana, ben)[mover], ana.match.moves()[0])
    ended = ana.page.link
    for tab in (ana, ben):
        tab.click("ask")
    relay.settle()
    links = [json.loads(text)["link"] for key, text in ben.storage.items() if ".game." in key]
    assert sorted(links) == sorted([ended, ben.page.link])


def test_an_import_adds_no_relay_to_a_room(relay):
    ana = relay.hosting(new())
    watcher, member = relay.joining(ana).click("watch-room").go(""), ana.app.room.visit.member
    elsewhere = member.invitation._replace(relays=("wss://other.example",))
    text = export(ana.app.storage).replace(
        member.invitation.link(member.secret), elsewhere.link(member.secret)
    )
    again = watcher.open_file(text.encode()).reloaded().click("resume").app.room.visit.member
    assert (again.seats, again.invitation) == ({0}, member.invitation)


def test_showing_and_hiding_the_page_spends_few_posts(relay):
    ana, _ = relay.table(new())
    posts = relay.posts
    for number in range(10):
        ana.hear(events.VisibilityChanged(bool(number % 2)))
        relay.settle(5)
    assert relay.posts - posts <= 3


def test_a_request_can_be_withdrawn_by_a_player_or_a_watcher(relay):
    ana, ben = relay.table(new())
    relay.play(ana, "a1")
    for asker, change in ((ana, "back:0::0"), (relay.joining(ana), "seat:0::0")):
        asker.send("ask", change)
        relay.settle()
        assert ben.state == "waiting"
        asker.click("refuse")
        relay.settle()
        assert (ben.state, asker.app.notice) == ("turn", None)
