"""Puzzles in the page."""

import pytest

import grandtour
from grandtour.ui import events
from grandtour.ui.play.puzzle import PuzzleName, Stage
from grandtour.ui.saves.results import standing
from tests.taps import taps
from tests.ui.tab import SITE, Tab

every_game = pytest.mark.parametrize("game", ["queensland", "niagara", "australia", "steam"])
DAY = 86_400_000


def make(tab, move):
    for action, argument in taps(tab.app.solving.table.match, move):
        tab.pick(argument) if action == "pick" else tab.click(action, argument)
    return tab.think()


def solve(tab):
    solving = tab.app.solving
    for text in solving.puzzle.answer:
        make(tab, solving.challenge.rules.parse(text.lower()))
    return tab


@every_game
@pytest.mark.parametrize("number", [1, 45, 90])
def test_the_answer_solves_it_and_no_game_is_saved(game, number):
    tab = solve(Tab(f"puzzle-{game}-{number}"))
    assert "Solved!" in tab.text
    assert f'href="#puzzle-{game}-{number + 1}"' in tab.page.markup
    assert standing(tab.app.storage, game).solved == {number}
    assert [*tab.storage] == [f"grandtour.result.{game}.puzzle-{number}"]


@every_game
def test_a_wrong_move_is_refuted_and_can_be_taken_back(game):
    tab = Tab(f"puzzle-{game}-20")
    solving = tab.app.solving
    for move in solving.challenge.moves(solving.challenge.start):
        if make(tab, move).app.solving.stage is Stage.WRONG:
            break
        tab = Tab(f"puzzle-{game}-20")
    assert "Not that." in tab.text
    assert not tab.picks
    assert "Solved!" in solve(tab.click("puzzle-back")).text


def test_every_right_answer_is_accepted():
    moves = grandtour.analyse(Tab("puzzle-queensland-2").app.solving.table.match)
    winning = [move for move, margin in moves.items() if margin > 0]
    assert len(winning) > 1
    for move in winning:
        tab = Tab("puzzle-queensland-2")
        make(tab, tab.app.solving.challenge.rules.parse(move))
        assert tab.app.solving.stage is not Stage.WRONG


@every_game
def test_hints_lead_to_the_goal_and_are_marked(game):
    tab = Tab(f"puzzle-{game}-60")
    while tab.app.solving.stage is Stage.SOLVING:
        tab.click("puzzle-hint")
        while tab.suggested:
            tab.pick(*tab.suggested)
        tab.think()
    assert "Solved, with a hint." in tab.text


def test_the_day_names_one_puzzle_and_all_get_their_turn():
    assert PuzzleName.of_day(20_000 * DAY) == PuzzleName.of_day(20_001 * DAY - 1)
    assert len({PuzzleName.of_day((20_000 + day) * DAY) for day in range(400)}) == 400
    assert Tab("puzzle-today").address == PuzzleName.of_day(0).fragment


def test_its_address_can_be_shared_and_pasted():
    (address,) = Tab("puzzle-niagara-7").click("puzzle-share").effects["Copy"]
    assert address == f"{SITE}#puzzle-niagara-7"
    assert Tab().send("paste", f"Try this: {address}!").app.solving.name == ("niagara", 7)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("puzzle-chess-1", "There is no puzzle"),
        ("puzzle-steam", "There is no puzzle"),
        ("puzzle-steam-0", "go from 1 to 100"),
        ("puzzle-steam-101", "go from 1 to 100"),
    ],
)
def test_a_wrong_address_is_explained(fragment, cause):
    tab = Tab(fragment)
    assert (tab.state, cause in tab.text) == ("error", True)


def test_the_file_is_fetched_only_when_asked_for_and_may_fail():
    tab = Tab()
    assert "Fetch" not in tab.effects
    tab.online = False
    assert "did not download" in tab.go("puzzle-steam-3").text
    tab.online = True
    assert tab.go("puzzle-steam-3").app.solving
    assert "Fetch" not in tab.go("puzzle-steam-4").effects


def test_a_worker_that_stops_can_be_tried_again():
    tab = Tab("puzzle-queensland-1").click("puzzle-hint")
    while tab.suggested:
        tab.pick(*tab.suggested)
    assert "It broke." in tab.hear(events.Stalled("It broke.")).text
    assert tab.click("retry").think().app.solving.stage is not Stage.CHECKING
