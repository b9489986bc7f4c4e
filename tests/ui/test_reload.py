"""A reload returns to where the player was, and Undo has a Redo."""

from random import Random

import pytest

import grandtour
from grandtour.games import rules_of
from tests.games.steam.test_mapfile import SMALL
from tests.playing import random_match
from tests.ui.tab import Tab, queensland, start

every_game = pytest.mark.parametrize("game", grandtour.GAMES)


@every_game
def test_the_step_of_a_lesson(game):
    tab = Tab(f"learn-{game}")
    while tab.app.lesson.number < 3:
        tab.pick(*(tab.suggested or ["next"]))
    assert tab.reloaded().app.lesson.number == tab.app.lesson.number
    assert tab.go("").go(f"learn-{game}").app.lesson.number == 0


def test_a_set_up_with_its_own_map():
    tab = Tab().send("paste", SMALL).edit("players", 4).edit("name:2", "Cy").edit("where:1", "hard")
    assert tab.reloaded().app.form == tab.app.form
    assert tab.go("").reloaded().go("new-steam").app.form.uses_file


def test_the_analysis_through_a_reload_and_a_rematch():
    tab = Tab(queensland("a1")).send("analysis").reloaded()
    assert tab.app.analysing
    assert tab.go(random_match("queensland", 0).link()).click("rematch").app.analysing


def test_the_moment_of_a_replay():
    link = Tab(queensland("a1", "b2", "c3")).send("replay", "2").copy_link()
    tab = Tab(link).reloaded()
    assert tab.app.replay.length == 2
    assert tab.send("scrub", "1").reloaded().app.replay.length == 1
    assert tab.send("escape").reloaded().app.replay is None


def test_a_move_in_the_making_and_the_open_rules():
    tab = Tab(queensland("a1", "b2")).pick("a1", "a3").send("dialog", "rules").reloaded()
    assert (tab.app.table.picked, tab.app.dialog.value) == (("a1", "a3"), "rules")


@pytest.mark.parametrize("session", ["", "7", "{}", "[" * 5000, '{"form": {"game": "chess"}}'])
def test_a_session_that_cannot_be_read_leaves_the_address_to_decide(session):
    tab = Tab(queensland("a1"), session=session)
    assert (tab.state, tab.address, tab.app.notice) == ("turn", queensland("a1"), None)


def test_another_address_does_not_take_the_place_in_the_last():
    session = Tab(queensland("a1", "b2")).send("replay", "1").session
    assert Tab(queensland("c3", "b2"), session=session).app.replay is None


@every_game
def test_redo_retraces_every_undo_even_after_a_reload(game):
    tab, rng = start(game, *["here"] * rules_of(game).about.players[0]), Random(2)
    while tab.match.length - tab.app.table.history.stops[0] < 6:
        tab.pick(rng.choice(tab.picks))
    addresses = []
    for _ in range(3):
        addresses.append(tab.address)
        tab.send("take-back")
        assert tab.address not in addresses
    tab = tab.reloaded()
    assert [tab.click("redo").address for _ in addresses] == addresses[::-1]
    assert not tab.buttons("redo")


def test_redo_brings_back_the_computers_reply_and_ends_with_a_new_move():
    tab = start("queensland", "here", "normal").play("a1").think()
    replied = tab.address
    assert tab.click("undo").click("redo").address == replied
    assert not tab.click("undo").play("b1").buttons("redo")
