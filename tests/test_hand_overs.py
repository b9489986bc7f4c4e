"""The count of links, and what set-up makes of it."""

import pytest

from benchmarks.hand_overs import play, replay
from grandtour.games import GAMES, drawing_for, rules_of
from tests.ui.tab import Tab


def test_four_players_of_age_of_steam_who_leave_orders_send_at_most_130_links():
    links, match = play("steam", 4, "all", seed=0)
    assert links <= 130 < replay(match.with_setup(match.setup._replace(orders=())))


def test_queensland_takes_the_links_that_set_up_says():
    links, match = play("queensland", 2, "none", seed=0)
    assert links == drawing_for(match.rules).links_to_expect().plain


@pytest.mark.parametrize("game", GAMES)
def test_set_up_says_how_many_links_to_expect_once_a_seat_is_by_link(game):
    tab = Tab(f"new-{game}")
    assert "expect about" not in tab.text
    tab.edit("where:1", "link")
    for players in rules_of(game).about.players:
        links = drawing_for(rules_of(game)(players)).links_to_expect()
        assert links.plain > (links.with_orders or 0)
        assert f"expect about {links.plain} links" in tab.edit("players", players).text
