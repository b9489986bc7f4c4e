"""The sound matches from which bad inputs are made."""

from functools import cache
from random import Random

from grandtour import Match
from grandtour.core.orders import make_order
from grandtour.core.setup import LEVELS, Series, Setup
from grandtour.games import rules_of
from tools.soak.players import Players
from tools.soak.setups import some_rules, some_value

NAMES = ("", "Ann", "李雷", "مريم", "#1: <b>", "game: x", "x#queensland.1.00", "🎲" * 60)
SHORT = 40
LONG_EVERY = 16
ENDLESS = {"niagara": "load", "australia": "play"}
"""The games that can reach the limit on steps, each with the word of the moves that score."""


def with_parts(setup: Setup, rng: Random) -> Setup:
    """With every optional part of a link."""
    seats = range(len(setup.names))
    orders = [
        make_order(
            rng.choice(seats),
            kind,
            {field.name: some_value(field, {}, rng) for field in kind.fields},
            rng.choice((None, 2)),
        )
        for kind in setup.rules.order_kinds
    ]
    series = Series(2, tuple(rng.randrange(-9, 99) for _ in seats))
    setup = setup._replace(series=series, by_link=True, bookmark=0)
    return setup.with_orders(orders).with_bots({rng.choice(seats): rng.choice(LEVELS)})


@cache
def specimen(game: str, number: int, steps: int, long: bool = False) -> Match:
    """A long one goes on for about so many steps, or to its end. Most are short, to be cheap."""
    rng = Random(number)
    rules = some_rules(game, rng)
    match = Match.begin(rules, rng.choices(NAMES, k=rules.players), number)
    long |= number % LONG_EVERY == LONG_EVERY - 1
    players = Players(rules, [0.05 if long else 1] * rules.players, rng)
    length = match.length + (steps if long else int(min(steps, SHORT) ** rng.random()))
    while match.to_move is not None and match.length < length:
        match = match.take(players.choose(match)).draw_chance()
    return match.with_setup(with_parts(match.setup, rng)) if rng.random() < 0.5 else match


@cache
def longest(game: str, steps: int) -> Match:
    """A match of so many steps, between the most players, who avoid what brings the end nearer."""
    kind, rng = rules_of(game), Random(0)
    match = Match.begin(kind(kind.about.players[-1]), seed=0)
    while match.length < steps:
        moves = list(match.rules.moves(match.state))
        rng.shuffle(moves)
        idle = (move for move in moves if ENDLESS[game] not in match.rules.write(move))
        match = match.take(next(idle, moves[0])).draw_chance()
    return match


def moments(match: Match) -> list[Match]:
    """The match before each of its steps."""
    return [before for before, _ in match.history()][::-1]
