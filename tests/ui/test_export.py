"""Exports and imports: limits, slices, and two copies of one game."""

import json

import pytest

import grandtour
from grandtour.ui.reducer import read_action
from grandtour.ui.saves import export
from tests.ui.tab import Tab, queensland, start


def file_of(links):
    games = [{"version": 1, "link": link} for link in links]
    return json.dumps({"format": "grandtour saved games", "games": games})


def saved(tab):
    return {json.loads(text)["link"] for text in tab.storage.values()}


def exported(tab):
    return tab.go("").click("export").effects["Download"].text


def test_a_file_of_endless_forks_is_cut_short_and_the_other_games_come_in(monkeypatch):
    monkeypatch.setattr(export, "MOST_LINES", 5)
    first, other = (grandtour.new("queensland", seed=seed) for seed in (1, 2))
    links = [*(first.play(move).link() for move in first.moves()), other.link()]
    tab = Tab().send("paste", file_of(links))
    assert tab.app.notice[:2] == (
        "Imported 6 games. Left out: 11. "
        "Game 6: At most 5 lines of one match are imported from a file.",
        True,
    )
    assert saved(tab) == {*links[:5], other.link()}


def test_long_forks_are_cut_short_sooner(monkeypatch):
    first = grandtour.new("queensland", seed=1)
    links = [first.play(move).link() for move in first.moves()]
    monkeypatch.setattr(export, "MOST_CHARACTERS", 2 * len(links[0]))
    text, error, _ = Tab().send("paste", file_of(links)).app.notice
    assert text.startswith("Imported 2 games. Left out: 14. Game 3: The file’s earlier lines")
    assert error


def test_a_slow_import_goes_in_slices_while_play_goes_on(monkeypatch):
    monkeypatch.setattr(export, "SLICE", 1)
    links = [grandtour.new("queensland", seed=seed).link() for seed in range(5)]
    tab = Tab().hear(read_action("paste", file_of(links[1:])), idle=False)
    assert (tab.app.notice.text, len(tab.storage)) == ("Importing: 1 of 4 games…", 1)
    tab.hear(read_action("paste", file_of(links[:1])), idle=False)
    assert "still being imported" in tab.app.notice.text
    tab.go(links[0])
    assert (tab.state, tab.app.notice.text) == ("turn", "Imported 4 games.")
    assert saved(tab) == set(links)


@pytest.mark.parametrize(
    ("games", "message"),
    [
        ("[" * 5000, "damaged"),
        ("[" * 5000 + "]" * 5000, "damaged"),
        (f"[{'0,' * export.MOST_GAMES}0]", "the limit is 50,000 games"),
        (f"[{'0,' * 3_900_000}0]", "the limit is 50,000 games"),
        (f"[{'0,' * (export.MOST_GAMES - 1)}0]", "Left out: 50000."),
    ],
    ids=["unclosed", "deep", "one too many", "millions", "at the limit"],
)
def test_a_file_past_a_limit_is_refused_by_name(games, message):
    text = f'{{"format": "grandtour saved games", "games": {games}}}'
    assert message in Tab().open_file(text.encode()).text


@pytest.mark.parametrize("more", [(), ("b2",)])
def test_an_import_gives_a_game_opened_from_its_link_back_its_name_and_seat(more):
    old = start("queensland", "here", "link").play("a1")
    link = old.match.play(*more).link() if more else old.address
    text = exported(old.go("").click("ask-name").submit("rename", title="Friday"))
    new = Tab(link).send("paste", text)
    assert "Imported 1 game." in new.text
    assert "Friday" in new.text
    assert new.click("resume").app.table.here == {0}
    assert new.address == link
    assert "Already here: 1." in new.send("paste", text).text


def test_an_import_says_where_the_two_copies_disagree():
    def copy(title, name):
        tab = Tab(queensland("a1")).click("dialog", "menu").click("dialog", "seats")
        seats = {"where:0": "here", "where:1": "here", "name:0": "Ana", "name:1": name}
        return tab.submit("seats", **seats).go("").click("ask-name").submit("rename", title=title)

    tab = copy("Ours", "Bob").send("paste", exported(copy("Theirs", "Bill")))
    assert "“Ours” is called “Theirs” in the file." in tab.text
    assert "keeps its players; the file has Ana, Bill." in tab.text
    assert tab.click("resume").match.names == ("Ana", "Bob")


def test_an_import_counts_the_games_that_it_lists():
    tab = Tab().send("paste", file_of([queensland("a1"), queensland("a1", "b2")]))
    assert "Imported 1 game. Already here: 1." in tab.text
    assert len(tab.buttons("delete")) == 1


def test_an_empty_home_screen_says_how_to_restore_an_export():
    assert "restores an export" in Tab().text
