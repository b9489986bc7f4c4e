import json

import grandtour
from grandtour.ui.reducer import handle
from grandtour.ui.saves import export
from grandtour.ui.saves.store import Store
from tests.ui.tab import Tab


def file_of(links):
    games = [{"version": 1, "link": link} for link in links]
    return json.dumps({"format": "grandtour saved games", "games": games})


def test_a_file_of_endless_forks_is_cut_short_and_the_other_games_come_in(monkeypatch):
    monkeypatch.setattr(export, "MOST_LINES", 5)
    start, other = (grandtour.new("queensland", seed=seed) for seed in (1, 2))
    links = [*(start.play(move).link() for move in start.moves()), other.link()]
    shelf = Store({})
    assert export.restore(shelf, file_of(links)) == (
        "Imported 6 games. Left out: 11. "
        "Game 6: At most 5 lines of one match are imported from a file.",
        False,
    )
    assert {saved.link for saved in shelf.everything()} == {*links[:5], other.link()}


def test_long_forks_are_cut_short_sooner(monkeypatch):
    start = grandtour.new("queensland", seed=1)
    links = [start.play(move).link() for move in start.moves()]
    monkeypatch.setattr(export, "MOST_CHARACTERS", 2 * len(links[0]))
    report, whole = export.restore(Store({}), file_of(links))
    assert report.startswith("Imported 2 games. Left out: 14. Game 3: The file’s earlier lines")
    assert not whole


def test_a_slow_import_goes_in_slices_while_play_goes_on():
    links = [grandtour.new("queensland", seed=seed).link() for seed in range(5)]
    tab = Tab()  # Its clock jumps a second at each look.
    tab.app, effects = handle(tab.app, "paste", file_of(links[1:]))
    assert (tab.app.notice.text, len(tab.storage)) == ("Importing: 1 of 4 games…", 1)
    assert dict(effects)["later"] == ("import-more", "")

    tab.app, _ = handle(tab.app, "paste", file_of(links[:1]))
    assert "still being imported" in tab.app.notice.text
    tab.go(links[0])
    assert (tab.state, tab.app.notice.text) == ("turn", "Imported 4 games.")
    assert {saved.link for saved in tab.app.shelf.everything()} >= set(links[1:])
