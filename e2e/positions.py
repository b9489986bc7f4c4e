"""Positions of every game, for the tests that treat all the games alike."""

from functools import cache
from typing import NamedTuple

from grandtour.core.match import Match
from grandtour.games import drawing_for
from tests.games.australia import positions as australia
from tests.games.niagara import positions as niagara
from tests.games.steam.sensible import sensible_match
from tests.playing import moments, random_match

_WHOLE_GAMES = {
    "queensland": lambda: random_match("queensland", 0),
    "niagara": lambda: niagara.whole_game(5, 1),
    "australia": lambda: australia.whole_game(5),
    "steam": lambda: sensible_match("rust-belt", 6, 1),
}


class Choice(NamedTuple):
    """A position at which a player had a choice, and the picks that they made."""

    match: Match
    move: object
    picks: tuple[str, ...]


@cache
def whole_game(game):
    """With as many players as can play, since that crowds the screen most."""
    return _WHOLE_GAMES[game]()


def choices(match):
    rules = match.rules
    return [
        Choice(moment, move, tuple(drawing_for(rules).picks(moment.state, move)))
        for moment, move in zip(moments(match), match.steps(), strict=False)
        if moment.to_move >= 0 and rules.forced(moment.state) is None
    ]


def one_of_each_kind(choices):
    """The first of each type of move, in one, two or more picks, in the order of play."""
    firsts = {}
    for choice in choices:
        firsts.setdefault((type(choice.move), min(len(choice.picks), 3)), choice)
    return list(firsts.values())


def named(match, names):
    return match.with_setup(match.setup._replace(names=tuple(names[: match.rules.players])))
