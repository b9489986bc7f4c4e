"""Seeded matches of any game, for the tests that every game gets."""

from contextlib import suppress
from functools import cache
from random import Random

import grandtour
from grandtour.core.options import Choice, Flag, Number
from grandtour.core.rules import CHANCE
from grandtour.games import rules_of

NEED_NOT_END = {"niagara": 3000}
"""Games that random play seldom ends, each with the number of steps to try.

In Niagara it loses canoes faster than it lands gems, and pays its gems to get them back.
"""


def random_setup(game, rng):
    """Any number of players, and any options that go together."""
    kind = rules_of(game)
    while True:
        options = {}
        for option in kind.declared:
            if isinstance(option, Flag):
                options[option.name] = rng.random() < 0.5
            elif isinstance(option, Number | Choice):
                options[option.name] = rng.choice(list(option.values))
        with suppress(grandtour.SetupError):
            return grandtour.new(
                game, rng.choice(kind.about.players), options, seed=rng.randrange(10**6)
            )


def pick_at_random(rules, state, rng):
    """The move that random clicking makes. Unlike a random move, it favours no kind of move."""
    picked = ()
    while True:
        offer = rules.offer(state, picked)
        pick = rng.choice(list(offer))
        if offer[pick] is not None:
            return offer[pick]
        picked += (pick,)


def play_at_random(match, rng, limit):
    while match.to_move is not None and match.length < limit:
        match = match.take(pick_at_random(match.rules, match.state, rng)).draw_chance()
    return match


@cache
def random_match(game, seed, limit=400):
    """Seed 0 has the default set-up. The match is over, or has about `limit` steps."""
    rng = Random(seed)
    return play_at_random(
        random_setup(game, rng) if seed else grandtour.new(game, seed=0), rng, limit
    )


def moments(match):
    """The match after each of its steps, from before the first; chance's moments too."""
    return [*reversed([before for before, _ in match.history()]), match]


def decisions(match):
    """The moments at which a seat was to move."""
    return [moment for moment in moments(match) if moment.to_move not in (None, -1)]


def some(items, count, seed=0):
    items = list(items)
    return items if len(items) <= count else Random(seed).sample(items, count)


def play(match, *moves):
    for move in moves:
        match = match.play(move)
    return match


def twins(match):
    """Pairs of positions whose histories differ in one secret step, and the seat that knows it."""
    rules, steps = match.rules, match.steps()
    for moment in moments(match)[:-1]:
        step, state = steps[moment.length], moment.state
        hidden = rules.public_step(state, step)
        choices = rules.odds(state) if moment.to_move == CHANCE else rules.moves(state)
        others = [s for s in choices if s != step and rules.public_step(state, s) == hidden]
        if not others:
            continue
        one, other, last = moment.take(step), moment.take(others[0]), None
        with suppress(grandtour.IllegalMoveError):
            while one.length < match.length and (knowing := _keepers(one, other)):
                # A forced step runs as a link opens, and may be what turns the secret up.
                if one.to_move != CHANCE and rules.forced(one.state) is None:
                    last = one, other, knowing
                one, other = one.take(steps[one.length]), other.take(steps[one.length])
        if last:
            yield last


def _keepers(one, other):
    secrets = one.rules.secrets
    return [
        seat
        for seat in range(one.rules.players)
        if secrets(one.state, seat) != secrets(other.state, seat)
    ]
