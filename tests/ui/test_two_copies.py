"""Where two copies of a game or a draft meet, nothing is dropped without a word."""

import json

import pytest

import grandtour
from grandtour.ui import events
from tests.games.niagara.positions import whole_game
from tests.playing import random_match
from tests.ui.group import by_link, join
from tests.ui.tab import Tab, queensland, start

ANA_AND_BEN = {"where:0": "here", "where:1": "here", "name:0": "Ana", "name:1": "Ben"}


def reseat(tab, **changes):
    changes = {name.replace("_", ":"): value for name, value in changes.items()}
    return tab.send("dialog", "seats").submit("seats", **ANA_AND_BEN | changes)


def saved(tab):
    return [json.loads(text) for key, text in tab.storage.items() if ".game." in key]


@pytest.mark.parametrize("chosen", [0, 1])
def test_the_home_screen_leads_back_to_the_line_that_was_chosen(chosen):
    lines = queensland("a1", "d4"), queensland("a1", "b2", "c3")
    tab = Tab(lines[1]).go(lines[0])
    tab.click("choose-line", tab.buttons("choose-line")[chosen])
    home = Tab(storage=tab.storage)
    assert home.click("resume").address == lines[chosen]
    assert "two ways" not in home.text


@pytest.mark.parametrize("change", [{"name_1": "Bob"}, {"where_0": "easy"}])
@pytest.mark.parametrize("fresh_tab", [False, True])
def test_the_same_link_again_does_not_undo_a_change_of_players(change, fresh_tab):
    link = queensland("a1")
    tab = reseat(Tab(link), **change)
    changed = tab.address
    tab = Tab(link, tab.storage) if fresh_tab else tab.go(link)
    assert tab.address == changed != link
    assert "have different players" in tab.text
    assert tab.click("other-lineup").address == link
    assert tab.state == "turn"


def test_a_friends_change_of_players_is_taken_up_and_shown():
    tab = Tab(queensland("a1"))
    tab.go(reseat(Tab(queensland("a1")), name_1="Bob").address)
    assert "Seat 2 is now Bob; the other copy has Ben." in tab.text
    assert "different players" not in tab.click("keep-lineup").text
    assert tab.go(queensland("a1")).match.names == ("Ana", "Bob")


def test_undoing_an_accidental_fork_leaves_one_game_and_redo_brings_it_back():
    tab = Tab(queensland("a1", "b2", "c3")).go(queensland("a1")).play("d4")
    assert len(saved(tab)) == 2
    assert "earlier position" in tab.click("undo").text
    assert [each["link"] for each in saved(tab)] == [queensland("a1", "b2", "c3")]
    assert len(saved(tab.click("redo"))) == 2


@pytest.mark.parametrize("game", grandtour.GAMES)
def test_all_who_ask_for_a_rematch_get_the_same_one(game):
    ended = finished(game)
    link = ended.with_setup(ended.setup._replace(by_link=True)).link()
    one, two = (
        Tab(link, luck=n, seed=None).seat(*where) for n, where in enumerate(two_seats(ended))
    )
    assert one.click("rematch").address == two.click("rematch").address != link


def finished(game):
    match, player = grandtour.new(game, seed=1), grandtour.bot("easy", 1)
    while match.to_move is not None:
        match = match.play(player.choose(match))
    return match


def two_seats(match):
    for own in (0, 1):
        yield ["here" if seat == own else "link" for seat in range(match.rules.players)]


def test_a_rematch_that_has_begun_is_taken_up_where_it_stands():
    ended = random_match("queensland", 0).link()
    tab = Tab(ended).click("rematch").play("a1")
    assert tab.go(ended).click("rematch").match.length == 1


def test_one_person_starts_a_rematch_in_which_the_computer_first_chooses_a_secret():
    ended = whole_game(3, 1)
    link = ended.with_setup(ended.setup.with_bots({2: "easy"})).link()
    starter, other = (
        Tab(link).seat(*where, "easy") for where in (("link", "here"), ("here", "link"))
    )
    assert starter.click("rematch").state == "thinking"
    assert "starts this rematch" in other.click("rematch").text


def test_lines_that_differ_in_a_secret_can_be_told_apart():
    match = by_link("niagara")
    ben = join(match.link(), 1).play("card 5").go(match.play("card 2").link())
    assert "You chose card 2." in ben.text
    assert "You chose card 5." in ben.text
    for text in (ben.text, ben.go("").text):
        assert "line 1, played here" in text
        assert "line 2, from a link" in text


def test_a_tab_that_has_heard_nothing_overwrites_no_move():
    one = Tab(queensland("a1"))
    two = Tab(queensland("a1"), one.storage)
    one.play("b2")
    assert "two ways" in two.play("c3").text
    assert {each["link"] for each in saved(two)} == {queensland("a1", m) for m in ("b2", "c3")}


def retitle(tab, title):
    return tab.send("draft-field", json.dumps(["title", title]))


@pytest.mark.parametrize("asleep", [False, True])
def test_two_editors_keep_both_drafts_and_show_the_difference(asleep):
    older = retitle(Tab("edit-steam"), "Mine")
    retitle(Tab("edit-steam", older.storage), "Theirs")
    own = "Still mine" if asleep else "Mine"
    if asleep:
        retitle(older, own)
    else:
        older.sync()
    assert f"you now see:title: TheirsThis tab had:title: {own}" in older.text
    stored = json.loads(older.storage["grandtour.draft.steam"])
    assert {own, "Theirs"} <= {text.partition("title: ")[2].split("\n")[0] for text in stored}
    assert f"title: {own}" in older.click("draft-undo").app.editor.draft.text
    assert "title: Theirs" in older.reloaded().click("draft-redo").app.editor.draft.text


def test_downloading_the_record_is_not_sending_the_turn():
    tab = start("queensland", "here", "link").play("a1").send("save-record")
    assert "Send this link to Ben" in tab.reloaded().text
    assert tab.buttons("undo")


def test_a_deleted_game_can_be_restored_after_another_game_and_a_reload():
    tab = Tab(queensland("a1")).go("").click("delete").go(queensland("b2", seed=2)).go("")
    tab = tab.reloaded()
    assert "Deleted games (1)" in tab.text
    assert len(saved(tab.click("undelete"))) == 2
    tab.click("delete").click("dialog", "empty-bin").click("empty-bin")
    assert (len(tab.storage), tab.buttons("undelete")) == (1, [])


def test_a_game_that_is_restored_overwrites_no_line_of_its_match():
    tab = Tab(queensland("a1", "b2")).go("").click("delete").go(queensland("a1", "c3")).go("")
    assert len(saved(tab.click("undelete"))) == 2


def test_the_page_says_when_the_browser_may_clear_its_storage():
    tab = Tab(queensland("a1")).go("")
    assert "may clear" not in tab.hear(events.Persisted(True)).text
    assert "install Grand Tour" in tab.hear(events.Persisted(False)).text


@pytest.mark.parametrize(
    "fields",
    [{"names": ["x"] * 100_000}, {"status": "x" * 1_000_000}, {"link": "steam." + "1" * 500_000}],
    ids=["names", "status", "link"],
)
def test_no_saved_entry_can_swell_the_home_screen(fields):
    entry = json.dumps({"version": 1, "link": queensland("a1")} | fields)
    assert len(Tab(storage={"grandtour.game.x": entry}).page.markup) < 30_000


def test_steps_from_another_device_arrive_quietly():
    ana = start("queensland", "here", "link").play("a1")
    reply = join(ana.copy_link(), 1).play("b2").copy_link()
    ana.send("dialog", "rules").go(reply)
    assert (ana.state, ana.app.dialog.value, ana.address) == ("turn", "rules", reply)
    assert "ScrollUp" not in ana.effects


def test_going_back_onto_another_line_shows_its_own_log():
    history = Tab(queensland("a1", "b2")).app.table.history
    assert "b2" in "".join(history.lines(2))
    other = type(history)(history.moments[1].play("c3"), history)
    assert "c3" in "".join(other.lines(2))
