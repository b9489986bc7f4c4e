"""The player's record."""

import json
from random import Random

import pytest

import grandtour
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Table
from grandtour.ui.saves.results import standing, with_game
from grandtour.ui.storage import Storage
from tests.playing import play_at_random
from tests.ui.tab import Tab, start

PERFECT = grandtour.bot("hard", 1)


def finish(tab):
    while tab.think().match.to_move is not None:
        tab.play(PERFECT.choose(tab.match))
    return tab


def won_against(level, **device):
    """The second seat wins with perfect play."""
    return finish(start("queensland", level, "here", **device))


def record(tab):
    return standing(tab.app.storage, "queensland")


def test_a_win_counts_once_and_moves_the_next_level_up():
    tab = won_against("easy")
    score, link = tab.match.scores[1], tab.address
    tab = tab.reloaded().go("").go(link).go("")
    found = record(tab)
    assert (found.against("easy"), found.best.score) == ((1, 1, 0), score)
    assert "EasyWon 1 of 1" in tab.text
    tab.click("challenge", "queensland normal").send("start")
    assert [level for _, level in tab.match.setup.bots] == ["normal"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_next_level_is_played_from_the_seat_that_can_win(level):
    tab = Tab().send("challenge", f"queensland {level}").send("start")
    assert tab.match.setup.humans == {1}


def test_one_is_still_you_in_a_rematch():
    tab = Tab().click("challenge", "queensland easy").send("start")
    assert finish(tab).click("rematch").app.table.history.plain_names[0] == "You"


def test_a_loss_counts_as_a_game():
    found = record(finish(start("queensland", "here", "hard")))
    assert (found.against("hard"), found.next_level) == ((1, 0, 0), "easy")


def test_a_tie_is_no_win():
    tab = start("queensland", "here", "easy")
    games = (play_at_random(grandtour.new("queensland"), Random(n), 8) for n in range(99))
    tied = next(game for game in games if len(game.winners) == 2)
    table = Table.open(tied.with_setup(tab.match.setup), Seats(frozenset({0}), made=8))
    assert standing(with_game(Storage(), table), "queensland").against("easy") == (1, 0, 0)


def test_going_back_by_an_earlier_link_is_a_take_back():
    tab = start("queensland", "easy", "here").think()
    earlier = tab.address
    tab.play(PERFECT.choose(tab.match)).think()
    assert record(finish(tab.go(earlier))).against("easy") == (1, 0, 1)


@pytest.mark.parametrize("help_", ["hint", "undo"])
def test_help_is_marked_even_after_a_reload(help_):
    tab = start("queensland", "easy", "here").think()
    if help_ == "undo":
        tab.play(PERFECT.choose(tab.match)).think()
    tab = finish(tab.click(help_).think().reloaded().send("unpick").send("unpick")).go("")
    assert (record(tab).against("easy"), record(tab).next_level) == ((1, 0, 1), "easy")
    assert "Won 1 of 1" in tab.text
    assert "1 with help" in tab.text


def test_games_between_people_and_games_only_opened_do_not_count():
    assert not record(finish(start("queensland", "here", "here"))).games
    assert not record(Tab(won_against("easy").address)).games


def test_it_outlasts_the_games_and_travels_in_the_export():
    tab = won_against("easy").go("")
    tab.click("delete")
    assert len(record(tab.reloaded()).games) == 1
    file = tab.click("export").effects["Download"][-1].encode()
    other = Tab().open_file(file)
    assert "Your record gained 1 result." in other.text
    assert record(other.open_file(file)) == record(tab)


@pytest.mark.parametrize(
    "results",
    [
        [],
        {"queensland.0000000a": None},
        {"queensland.0000000a": {"level": "expert", "won": True, "score": 1, "helped": False}},
        {"queensland.0000000a": {"level": "easy", "won": True, "score": "<b>", "helped": False}},
        {"../pace": {"level": "easy", "won": True, "score": 1, "helped": False}},
    ],
)
def test_damaged_results_are_passed_over(results):
    data = {"format": "grandtour saved games", "version": 1, "games": [], "results": results}
    tab = Tab().open_file(json.dumps(data).encode())
    assert ("Imported 0 games." in tab.text, tab.storage) == (True, {})
