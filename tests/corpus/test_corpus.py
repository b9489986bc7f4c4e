"""Links and records as each format version made them. They must open, whole, for ever."""

from functools import cache

import pytest

import grandtour
from grandtour.core.link import read_link
from grandtour.core.options import Choice, Number, file_option
from grandtour.games import CATALOGUE, rules_of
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


@cache
def setups(game):
    links = [frozen["link"] for frozen in ENTRIES if frozen["link"].startswith(f"{game}.")]
    return [read_link(link, CATALOGUE)[0] for link in links]


@pytest.mark.parametrize("game", grandtour.GAMES)
def test_every_number_of_players_and_kind_of_order_is_in_the_corpus(game):
    kind = rules_of(game)
    assert {setup.rules.players for setup in setups(game)} == set(kind.about.players)
    assert {order.kind for setup in setups(game) for order in setup.orders} == set(kind.order_kinds)


@pytest.mark.parametrize(
    ("game", "option"),
    [(game, option) for game in grandtour.GAMES for option in rules_of(game).declared],
    ids=lambda each: getattr(each, "name", each),
)
def test_every_map_and_option_is_in_the_corpus(game, option):
    file = file_option(rules_of(game).declared)
    played = {
        options[option.name]
        for options in (setup.rules.options for setup in setups(game))
        if option.matters(options) and not (file and option is file.rival and options[file.name])
    }
    if isinstance(option, Number):
        assert played >= {option.values[0], option.default, option.values[-1]}
    elif isinstance(option, Choice):
        assert played == set(option.values)
    else:  # A flag, text or a file: with it and without.
        assert set(map(bool, played)) == {False, True}
