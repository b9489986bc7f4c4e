"""The review of a finished game, in the page."""

import grandtour
from grandtour.ui import events
from tests.playing import random_match
from tests.ui.relay import new
from tests.ui.tab import Tab, queensland

THROWN_AWAY = queensland("a4", "a2", "d4", "c2", "a1", "c3", "c1", "d1")


def bens_review():
    return Tab(THROWN_AWAY).click("review").think().click("review", "1").think()


def test_the_page_finds_what_the_package_does():
    tab = bens_review()
    assert tab.app.findings.review == grandtour.review(tab.match, seat=1)
    assert "Review of Ben" in tab.text
    assert "Luck" not in tab.text


def test_a_decision_shows_both_moves_on_the_board_and_in_words():
    tab = bens_review()
    worst = tab.app.findings.named[0]
    tab.click("review-show", str(worst.step))
    assert worst.played in tab.text
    assert worst.reason in tab.text
    for which, move in ("other", worst.other), ("played", worst.move):
        shown = tab.click("review-compare", which).app.replay.history.match
        assert (shown.length, shown.rules.write(shown.step)) == (worst.step + 1, move)


def test_a_decision_names_its_own_turn_and_seat():
    tab = bens_review()
    worst = tab.app.findings.named[0]
    assert f"Turn {worst.step + 1} of 8" in tab.click("review-show", str(worst.step)).text
    assert "seat-1 to-move" in tab.page.markup


def test_escape_and_back_undo_one_step_of_the_way_in():
    tab = bens_review()
    tab.click("review-show", str(tab.app.findings.named[0].step))
    assert "Review of Ben" in tab.send("escape").text
    assert tab.effects["CatchBack"].wanted
    assert tab.send("escape").app.replay is None
    assert not tab.effects["CatchBack"].wanted


def test_trying_again_is_a_new_game_against_the_computer():
    tab = bens_review()
    worst, kept = tab.app.findings.named[0], dict(tab.storage)
    tab.click("review-show", str(worst.step)).click("try-again")
    assert (tab.match.length, tab.state) == (worst.step, "turn")
    assert tab.play(worst.other).think().match.length == worst.step + 2
    assert tab.storage.items() > kept.items()


def test_it_can_be_stopped_and_go_on_and_survives_a_reload():
    tab = Tab(random_match("australia", 0, 3000).link()).click("review").answer()
    known = len(tab.app.findings.results)
    assert "<polygon" in tab.page.markup
    assert not tab.click("review-work").question
    assert "Stopped" in tab.text
    assert len(tab.click("review-work").answer().app.findings.results) > known
    assert tab.reloaded().app.findings.seat == 0
    assert not tab.click("end-replay").question


def test_a_worker_that_stops_says_so_and_can_be_tried_again():
    tab = Tab(THROWN_AWAY).click("review").hear(events.Stalled("It ran out of memory."))
    assert "It ran out of memory." in tab.text
    assert not tab.click("review-work").think().app.findings.left


def test_in_a_room_it_gives_way_to_a_request_and_to_a_game_that_goes_on(relay):
    ana, ben = tabs = relay.table(new())
    watcher = relay.joining(ana).click("watch-room")
    while (mover := ana.match.to_move) is not None:
        relay.play(tabs[mover], ana.match.moves()[0])
    for tab in ben, watcher:
        assert tab.click("review").think().app.findings.review.chances
    ana.click("propose").click("ask")
    relay.settle()
    ben.click("agree")
    relay.settle()
    assert (watcher.app.findings, watcher.match.to_move is None) == (None, False)


def test_a_game_in_progress_has_no_review():
    tab = Tab(queensland("a1"))
    assert not tab.buttons("review")
    assert tab.send("review").app.findings is None
