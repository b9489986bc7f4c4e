"""Playing on from a position, for any game."""

from collections.abc import Callable
from random import Random

from grandtour.core.limits import MAX_STEPS
from grandtour.core.rules import CHANCE, M, Rules, S


def settled(rules: Rules[S, M], state: S, rng: Random) -> S:
    """After any steps of chance."""
    while rules.actor(state) == CHANCE:
        odds = rules.odds(state)
        state = rules.apply_unchecked(state, rng.choices(list(odds), list(odds.values()))[0])
    return state


def play_out(rules: Rules[S, M], state: S, choose: Callable[[S, Random], M], rng: Random) -> S:
    """To the end, unless the players never get there. Each is shown only its own view."""
    for _ in range(MAX_STEPS):
        state = settled(rules, state, rng)
        if (seat := rules.actor(state)) is None:
            break
        view = rules.view(state, seat)
        forced = rules.forced(view)
        state = rules.apply_unchecked(state, choose(view, rng) if forced is None else forced)
    return state


def wins(rules: Rules[S, M], state: S) -> tuple[float, ...]:
    """Each seat's share of the win. If nobody has won, all share it."""
    seats = range(rules.players)
    winners = (rules.actor(state) is None and rules.winners(state)) or seats
    return tuple((seat in winners) / len(winners) for seat in seats)
