"""Picks, undo, hand-overs and play by link."""

from random import Random

import pytest

import grandtour
from grandtour.ui import events
from grandtour.ui.play.history import History
from tests.games.niagara.positions import whole_game
from tests.ui.tab import Tab, queensland, start

WHOLE_GAME = ("a4", "a2", "d4", "c2", "a1", "c3", "c1", "d1")


def test_a_pick_can_be_taken_back_or_changed():
    tab = Tab(queensland("a1", "b2", "d4", "c2"))
    tab.pick("a1", "a3").click("unpick").click("unpick")
    assert tab.app.table.picked == ()
    assert tab.pick("a1", "d4", "d3", "b4").address == queensland(
        "a1", "b2", "d4", "c2", "d4 d3 b4"
    )


def test_a_stale_click_does_nothing_and_a_blocked_square_says_why():
    tab = Tab(queensland("a1"))
    assert tab.send("pick", "a1").address == queensland("a1")
    assert "not yours" in tab.send("why", "a1").text


def test_someone_who_plays_alone_is_asked_about_their_own_last_move():
    match = grandtour.new("australia", 2, seed=1)
    tab = Tab(match.with_setup(match.setup.with_bots({1: "easy"})).link())
    while tab.app.table.history.decision is None:
        tab.pick(tab.picks[-1])
    assert "This takes back your last move." in tab.send("dialog", "take-back").text


def test_the_last_move_is_free_to_undo_and_an_earlier_one_needs_consent():
    tab = Tab(queensland()).play("a1", "b2")
    assert tab.click("undo").address == queensland("a1")
    assert "Does everyone agree?" in tab.click("undo").text
    assert tab.address == queensland("a1")
    assert tab.click("take-back").address == queensland()


def test_a_bad_link_names_its_cause_and_keeps_the_game():
    link = queensland("a1", "b2")
    tab = Tab(link).go(link[:-3])
    assert "cut off" in tab.text
    assert (tab.state, tab.address) == ("turn", link)
    assert Tab(link[:-3]).state == "error"


def test_a_rematch_swaps_sides_and_keeps_the_total():
    tab = Tab(queensland()).play(*WHOLE_GAME)
    assert "Ana wins!" in tab.text
    tab.click("rematch").play(*WHOLE_GAME)
    assert tab.match.names == ("Ben", "Ana")
    assert "Total after 2 games: Ben 4 and Ana 4." in tab.text


def test_by_link_a_move_can_be_undone_until_the_link_is_sent():
    ana = start("queensland", "here", "link").play("a1")
    assert (ana.state, ana.picks) == ("handover", ["seat-1"])
    assert "Send this link to Ben" in ana.reloaded().text
    ana.click("undo").play("b1")
    (message,) = ana.click("copy-message").effects["Copy"]
    assert message.startswith("Queensland, move 2: Ben is next.\n")
    assert not ana.hear(events.Copied(True)).buttons("undo")
    assert "Waiting for Ben" in ana.reloaded().text
    assert not ana.reloaded().buttons("undo")

    ben = Tab().send("paste", message)
    assert "Who are you?" in ben.text
    assert not ben.pick("seat-1").buttons("undo")
    ana.go(ben.play("c3").copy_link())
    assert ana.state == "turn"
    assert "Since your last moveBen placed on c3." in ana.text


def test_the_answer_to_who_are_you_can_be_changed():
    tab = Tab(start("queensland", "here", "link").play("a1").address).click("watch")
    assert "Waiting for Ben" in tab.reloaded().text
    assert tab.seat("link", "here").reloaded().state == "turn"


def test_a_game_begun_at_one_device_can_go_on_by_link():
    ana = Tab(queensland("a1")).seat("here", "link")
    assert "Send this link to Ben" in ana.text
    assert "Who are you?" in Tab(ana.address).text


def test_at_one_device_cards_are_chosen_behind_a_hand_over_and_turns_are_shared():
    tab = start("niagara", "here", "here", "here")
    for _ in range(3):
        seat = tab.match.to_move
        assert (tab.state, tab.picks, tab.app.table.viewer) == ("handover", [f"seat-{seat}"], None)
        tab.pick(f"seat-{seat}").play("card 5")
    for _ in range(3):
        assert (tab.state, tab.app.table.viewer) == ("turn", None)
        tab.play(tab.match.moves()[0])


def test_a_lone_human_is_never_asked_to_pass_the_device():
    tab = start("niagara", "here", "easy", "easy")
    for _ in range(12):
        assert tab.think().state == "turn"
        tab.play(tab.match.moves()[0])


def test_undo_past_a_reveal_needs_consent():
    tab = start("niagara", "here", "here", "here")
    for _ in range(3):
        tab.pick(*tab.picks).play("card 5")
    tab.play(tab.match.moves()[0])  # which turns up the next player's card
    assert "revealed" in tab.click("undo").text


@pytest.mark.parametrize("field", ["option:pieces", "name:0"])
def test_an_impossible_set_up_says_why_and_keeps_the_form(field):
    tab = Tab("new-queensland").edit("name:1", "Ben").edit(field, {"n": "x" * 99, "o": 9}[field[0]])
    assert tab.send("start").state == "home"
    assert tab.app.form.problem in tab.text
    assert 'value="Ben"' in tab.page.markup


def test_a_link_to_a_moment_opens_the_replay_there():
    tab = Tab(queensland(*WHOLE_GAME)).click("replay", "3")
    friend = Tab(tab.copy_link())
    assert "Replay: move 3 of 8" in friend.text
    assert friend.address == queensland(*WHOLE_GAME)


def test_playing_on_from_a_moment_makes_a_new_game():
    tab = Tab(queensland(*WHOLE_GAME)).click("replay", "3").click("branch").play("b3")
    assert tab.match.steps() == grandtour.load(queensland(*WHOLE_GAME[:3], "b3")).steps()
    assert "two ways" not in tab.text
    assert len(tab.go("").buttons("delete")) == 2


def test_a_friends_secrets_cannot_be_seen_by_playing_on_from_the_replay():
    tab = start("niagara", "here", "link", "link")
    tab.send("replay", "0")
    assert not tab.buttons("branch")
    assert tab.send("branch").app.replay


def test_the_replay_shows_secrets_only_once_the_game_is_over():
    match = whole_game(3, 1)
    assert Tab(match.link()).send("replay", "4").app.replay.scene.viewer is not None
    going = Tab(match.before.before.before.link()).click("watch")
    assert going.send("replay", "4").app.replay.scene.viewer is None


def test_a_lesson_turns_down_another_move_kindly():
    tab = Tab("learn-queensland")
    while not tab.app.lesson.note.asks:
        tab.pick("next")
    number = tab.app.lesson.number
    tab.pick(min(set(tab.picks) - tab.suggested))
    assert "follows the one that is marked" in tab.text
    assert tab.app.lesson.number == number


def test_a_hand_needs_a_new_hand_over_once_everyone_has_been_looking():
    def holding():
        tab = start("australia", "here", "here")
        while tab.state == "turn":
            tab.play(tab.match.moves()[0])
        return tab.pick("seat-0")

    assert holding().app.table.viewer == 0
    assert holding().send("replay", "0").pick("return").state == "handover"
    assert holding().go("").click("resume").state == "handover"
    tab = holding()
    tab.play(tab.match.moves()[0]).click("undo").click("take-back")
    assert (tab.state, tab.picks) == ("handover", ["seat-0"])


def test_a_record_with_secrets_asks_first_and_a_picture_has_none():
    def chosen(card):
        tab = start("niagara", "easy", "here", "easy").play(card)
        assert tab.app.table.viewer == 1
        return tab.click("dialog", "menu")

    assert not chosen("card 3").buttons("save-record")
    assert "Download" in chosen("card 3").click("dialog", "record").click("save-record").effects
    one, other = (chosen(card).click("save-picture").effects for card in ("card 3", "card 6"))
    assert one["DownloadBoard"] == other["DownloadBoard"]


def test_a_change_of_seats_after_sending_has_to_be_sent_too():
    tab = start("niagara", "link", "here", "link").play("card 3")
    tab.copy_link()
    assert "Send this link to Cy" in tab.seat("easy", "here", "link").reloaded().text
    tab.copy_link()
    assert "Waiting for Cy" in tab.reloaded().text


@pytest.mark.parametrize("game", grandtour.GAMES)
def test_a_story_that_reuses_another_has_the_same_moments_and_link(game):
    rng, match = Random(game), grandtour.new(game, seed=1)
    history = History(match)
    for _ in range(150):
        if match.to_move is None or rng.random() < 0.2:
            match = history.at(rng.randrange(match.length + 1)).match
        else:
            match = match.play(rng.choice(match.moves()))
        history = History(match, history)
        assert [moment.step for moment in history.moments[1:]] == match.steps()
        assert rng.random() < 0.3 or history.link == match.link()


def test_the_whole_screen_offers_choices_that_are_not_on_the_board():
    tab = start("steam", "here", "here", "here").click("whole-screen")
    assert " bare" in tab.page.markup
    assert " bare" not in tab.click("show-prompt").page.markup


def test_opening_the_log_clears_its_count_of_news():
    tab = start("queensland", "here", "easy").play("a1").think()
    assert '"unread"' in tab.page.markup
    assert '"unread"' not in tab.click("tab", "log").click("close-sheet").page.markup


@pytest.mark.parametrize("sheet", [("tab", "log"), ("tab", "words"), ("seat", "1")])
def test_the_menu_opens_over_any_sheet(sheet):
    tab = start("queensland", "here", "here").play("a1").click(*sheet)
    assert "<dialog" in tab.click("dialog", "menu").page.markup
