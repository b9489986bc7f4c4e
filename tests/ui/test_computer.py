"""Computer players and the coach at the table."""

import grandtour
from grandtour.core.match import Match
from grandtour.ui import events
from grandtour.ui.computer import worker
from tests.ui.tab import Tab, queensland, start


def test_against_the_computer_the_human_sits_second_in_queensland():
    tab = Tab("new-queensland").edit("name:0", "Ana").edit("company", "normal").send("start")
    assert (tab.match.names, tab.state) == (("Computer", "Ana"), "thinking")
    assert tab.think().state == "turn"
    assert "Computer placed on" in tab.text


def test_undo_returns_to_the_humans_last_decision():
    tab = start("queensland", "here", "normal")
    first = tab.address
    assert tab.play("a1").think().match.length == 2
    assert tab.click("undo").address == first


def test_an_answer_that_comes_after_undo_or_leaving_is_dropped():
    for leave in (lambda tab: tab.click("undo")), (lambda tab: tab.go("")):
        tab = start("queensland", "here", "easy").play("a1")
        question = tab.question
        assert not leave(tab).question
        before, tab.question = (tab.address, dict(tab.storage)), question
        assert (tab.answer().address, tab.storage) == before


def test_the_worker_is_sent_the_movers_view_and_no_match():
    tab = start("niagara", "here", "easy", "easy")
    while tab.think().match.state.phase != 0 or tab.match.state.cards.count(0) < 2:
        tab.play(tab.match.moves()[0])
    tab.play(tab.match.moves()[0])
    sent = worker.unwrap(tab.question[1])
    view = tab.match.rules.view(tab.match.state, tab.match.to_move)
    assert view in sent
    assert view != tab.match.state
    assert not any(isinstance(part, Match) for part in sent)


def test_a_seat_changes_between_human_and_computer_in_mid_game():
    tab = Tab(queensland("a1")).seat("here", "easy")
    assert tab.think().match.length == 2
    assert tab.reloaded().match.setup.bots == ((1, "easy"),)
    assert (
        tab.seat("here", "here").play("c1" if "c1" in tab.match.moves() else "c2").state == "turn"
    )


def test_by_link_the_computer_moves_before_the_link_is_sent_and_never_for_a_watcher():
    ana = start("niagara", "here", "easy", "link")
    while ana.state == "turn":
        ana.play(ana.match.moves()[0])
    early = ana.address
    assert "Send this link to Cy" in ana.think().reloaded().text
    watcher = Tab(early).click("watch")
    assert (watcher.question, watcher.address) == (None, early)


def test_computers_alone_play_to_the_end():
    assert start("queensland", "easy", "normal").think().state == "over"


def test_a_failed_worker_keeps_the_game_and_can_be_tried_again():
    tab = start("queensland", "here", "easy").play("a1").hear(events.Stalled("It did not answer."))
    assert "It did not answer." in tab.text
    assert tab.click("retry").think().match.length == 2


def test_a_round_that_runs_by_itself_is_recapped():
    tab = start("niagara", "here", "easy", "easy")
    for seat in (1, 2):
        assert tab.match.to_move == seat
        tab.hear(events.Answered(tab.question[0], worker.wrap(tab.match.rules.parse("card 2"))))
    recap = tab.play("card 2").text.partition("Since your last move")[2].partition("Moves")[0]
    assert "The river ran 2" in recap


def test_the_pace_is_remembered():
    tab = start("queensland", "here", "easy").play("a1").click("pace", "FAST")
    assert tab.reloaded().effects["Ask"].pause == 250
    assert tab.think().click("dialog", "menu").click("pace", "NORMAL").app.pace.value == 900


def test_the_analysis_gives_each_pick_its_best_margin():
    tab = Tab(queensland("a4", "a2", "d4", "c2", "a1", "c3")).send("analysis").think()
    values, scene = grandtour.analyse(tab.match), tab.app.table.scene
    assert scene.exact
    assert set(scene.values) == set(tab.picks)
    assert scene.values["b1"] == values["b1"]
    assert scene.values["d4"] == max(v for move, v in values.items() if move.startswith("d4 "))
    assert "perfect play" in tab.text


def test_a_hint_is_put_away_while_another_move_is_made():
    tab = Tab(queensland("a1", "d4", "b3", "c2")).click("hint").think()
    advice = tab.app.table.advice
    assert advice.reason in tab.text
    while tab.app.table.picked:
        tab.click("unpick")
    tab.pick("b3" if advice.run[0] == "a1" else "a1")
    assert advice.reason not in tab.text
