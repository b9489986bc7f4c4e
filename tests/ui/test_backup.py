import json

import grandtour
from grandtour.ui import backup
from grandtour.ui.shelf import Shelf


def test_a_file_of_endless_forks_is_cut_short_and_the_other_games_come_in(monkeypatch):
    monkeypatch.setattr(backup, "MOST_LINES", 5)
    start, other = (grandtour.new("queensland", seed=seed) for seed in (1, 2))
    links = [*(start.play(move).link() for move in start.moves()), other.link()]
    shelf = Shelf({})
    text = json.dumps({"games": [{"version": 1, "link": link} for link in links]})
    assert backup.restore(shelf, text) == (
        "Imported 6 games. Left out: 11. "
        "Game 6: At most 5 lines of one match are imported from a file.",
        False,
    )
    assert {saved.link for saved in shelf.everything()} == {*links[:5], other.link()}
