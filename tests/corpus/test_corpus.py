"""Links and records as each format version made them. They must open, whole, for ever."""

import pytest

import grandtour
from tests.corpus.frozen import ENTRIES
from tools.freeze import entry


@pytest.mark.parametrize("frozen", ENTRIES, ids=lambda frozen: frozen["link"][:32])
def test_it_opens_as_the_game_that_it_was(frozen):
    match = grandtour.load(frozen["link"])
    found = entry(match)
    for key in ("names", "steps", "scores", "winners"):
        assert found[key] == frozen[key]
    if "record" in frozen:
        assert grandtour.load(frozen["record"]) == match


def test_every_game_is_in_the_corpus():
    assert {frozen["link"].partition(".")[0] for frozen in ENTRIES} == set(grandtour.GAMES)
