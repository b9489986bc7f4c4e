"""The page says what is so."""

import re

import grandtour
from tests.games.steam.test_mapfile import SMALL
from tests.ui.group import by_link
from tests.ui.tab import Tab, queensland, start


def test_the_replay_says_the_start_only_at_the_start():
    tab = Tab(by_link("niagara").play("card 5").link()).click("watch").send("replay", "0")
    assert "The start." in tab.text
    assert "The start." not in tab.send("scrub", "1").text
    assert "Ben chose" in tab.text


def test_a_lesson_keeps_its_mark_when_the_learner_strays_in_mid_move():
    tab = Tab("learn-queensland")
    while len(tab.app.lesson.table.advice.run) < 3:
        tab.pick(*(tab.suggested or ["next"]))
    marked = tab.pick(*tab.suggested).suggested
    tab.pick(min(set(tab.picks) - marked))
    assert (tab.suggested, "follows the one that is marked" in tab.text) == (marked, True)


def test_the_only_person_is_told_of_being_out():
    match = grandtour.new("steam", 4, seed=1)
    while match.scores[0] is not None:
        moves = match.moves()
        reckless = match.to_move == 0 and moves[-1].startswith(("bid", "shares"))
        match = match.play(moves[-1] if reckless else grandtour.bot("easy", 0).choose(match))
    assert match.to_move is not None
    match = match.with_setup(match.setup.with_bots(dict.fromkeys((1, 2, 3), "easy")))
    assert "You are out of the game" in Tab(match.link()).text


def test_the_forms_refuse_two_players_of_one_name_and_a_link_tells_them_apart():
    form = Tab("new-queensland").edit("name:0", "Ana").edit("name:1", " ana")
    assert "Two players are called" in form.send("start").text
    assert form.state == "home"
    seats = {"where:0": "here", "where:1": "here", "name:0": "Ana", "name:1": "Ana"}
    assert "Two players are called" in Tab(queensland()).submit("seats", **seats).text
    twins = Tab(grandtour.new("niagara", names=["Ana", "Ana", "Cy"]).link())
    assert re.search(r"Ana \(seat 1\).*Ana \(seat 2\)", twins.text)


def test_a_computer_takes_no_persons_name():
    tab = start("queensland", "here", "here").go("new-niagara").edit("company", "normal")
    assert tab.send("start").match.names == ("Ana", "Bot 1", "Bot 2")
    assert tab.go("new-niagara").edit("company", "here").send("start").match.names[1] == "Ben"


def test_the_rules_of_an_impossible_set_up_say_what_they_describe():
    tab = Tab("new-queensland").edit("option:width", 3).edit("option:height", 3)
    assert "usual options" not in tab.send("dialog", "rules").text
    assert "these are the rules with the usual options" in tab.edit("option:pieces", 6).text


def test_an_own_map_is_not_credited_to_the_games_designer():
    assert "That is your own. The game itself is Age of Steam." in Tab().send("paste", SMALL).text


def test_pasted_text_that_is_no_game_is_passed_over():
    tab = Tab(queensland("a1")).send("paste", "\n" * 1_000_000)
    assert (tab.address, tab.app.notice) == (queensland("a1"), None)


def test_earlier_moves_come_a_page_at_a_time():
    match = grandtour.new("niagara", 3, seed=1)
    while match.length < 600:
        match = match.play(match.moves()[0])
    tab = Tab(match.link()).click("watch")
    size = len(tab.page.markup)
    for end in (400, 200):
        assert len(tab.send("log-page", str(end)).page.markup) < 2 * size
