"""Nobody sees another's secret without a question first."""

import pytest

from grandtour.ui import events
from grandtour.ui.computer import worker
from tests.ui.group import by_link, join
from tests.ui.tab import Tab, queensland, start


def viewer(tab):
    return tab.app.table.viewer


def choose_cards(tab, *cards):
    for card in cards:
        tab.pick(f"seat-{tab.match.to_move}").play(f"card {card}")
    return tab


@pytest.mark.parametrize("game", ["niagara", "australia"])
def test_a_friends_seat_is_taken_only_after_a_question_and_a_hand_over(game):
    match = by_link(game)
    while not match.rules.private(match.state):
        match = match.play(match.moves()[0])
    friend, own = match.to_move, (match.to_move + 1) % 3
    tab = join(match.link(), own).pick(f"seat-{friend}")
    assert "at this device?" in tab.text
    assert (viewer(tab), tab.reloaded().app.table.here) == (None, {own})
    assert tab.click("unpick").app.table.here == {own}

    tab.pick(f"seat-{friend}", f"seat-{friend}")
    assert ("Pass the device to" in tab.text, viewer(tab)) == (True, None)
    assert viewer(tab.pick(f"seat-{friend}")) == friend

    back = tab.reloaded().click("guests-away")
    assert (back.app.table.here, viewer(back)) == ({own}, None)
    assert "Waiting for" in back.text


def test_a_change_of_seats_shows_no_hand_without_a_hand_over():
    tab = choose_cards(start("niagara", "here", "here", "here"), 5)
    assert viewer(tab.seat("link", "here", "link")) is None
    tab.seat("link", "link", "here")
    assert (tab.state, viewer(tab)) == ("handover", None)
    assert viewer(tab.pick("seat-2")) == 2


def test_ones_own_secret_shows_while_one_waits():
    ben = join(by_link("niagara").link(), 1).play("card 5")
    assert viewer(ben) == 1
    ben.copy_link()
    assert viewer(ben.reloaded()) == 1


def test_playing_on_from_a_replay_asks_everyone_while_cards_are_face_down():
    tab = choose_cards(start("niagara", "here", "here", "here"), 5, 4)
    address = tab.address
    assert "Does everyone agree?" in tab.send("replay", "2").click("branch").text
    assert tab.address == address
    assert tab.click("close").click("branch").click("branch").address != address


def test_a_game_without_secrets_is_branched_at_once():
    tab = Tab(queensland("a1", "b2")).send("replay", "1").click("branch")
    assert (tab.app.dialog, tab.match.length) == (None, 1)


@pytest.mark.parametrize("taken_over", [False, True])
def test_the_next_player_cannot_withdraw_a_secret_card_unasked(taken_over):
    tab = choose_cards(start("niagara", "here", "here", "here"), 5)
    if taken_over:
        tab.pick(*tab.picks)
    assert "made in secret" in tab.click("undo").text
    assert tab.match.length == 1
    tab.click("take-back")
    assert (tab.match.length, tab.state, viewer(tab)) == (0, "handover", None)


def test_standing_orders_are_folded_away_on_a_shared_device():
    tab = join(by_link("steam").link(), 0).seat("here", "here", "link")
    assert "Is only Ana looking?" in tab.send("dialog", "orders").text


def seed_of(tab):
    return worker.unwrap(tab.question[1])[2]


def test_the_computers_secret_choices_cannot_be_worked_out_from_the_link():
    one, other = (start("niagara", "here", "hard", "hard", luck=luck) for luck in (1, 2))
    assert one.address == other.address
    assert seed_of(one) != seed_of(other)
    assert seed_of(one.reloaded()) == seed_of(one)


def test_without_secrets_friends_who_open_one_link_see_one_reply():
    one, other = (start("queensland", "hard", "here", luck=luck) for luck in (1, 2))
    assert seed_of(one) == seed_of(other)


def test_the_computer_repeats_its_card_after_an_undo_however_long_it_thinks():
    def reply(tab, card):
        answer = worker.wrap(tab.match.rules.parse(f"card {card}"))
        return tab.hear(events.Answered(tab.question[0], answer))

    tab = reply(start("niagara", "here", "here", "hard").pick("seat-1").play("card 3"), 6)
    first = tab.match.steps()
    tab = tab.click("undo").click("take-back").reloaded()
    assert reply(tab.pick("seat-1").play("card 3"), 1).match.steps() == first
