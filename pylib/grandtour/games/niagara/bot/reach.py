"""How soon and how surely a lone canoe brings a gem home, with the cards that are left.

A delivery counts 1, less a share for each round that it takes; a fall counts 0.
"""

from collections import defaultdict
from functools import cache, lru_cache
from typing import Final, NamedTuple

from grandtour.games.niagara.board import COLOURS, DOCK, DRIFT, FALLEN, PLACES
from grandtour.games.niagara.current import shifts, strength
from grandtour.games.niagara.legal import outcomes
from grandtour.games.niagara.state import CARDS, CARDS_IN, CLOUD, FULL_HAND

LOADED: Final = len(COLOURS)

Reach = list[list[float]]
"""A value for each place, in rows: an empty canoe bound for each site, then a LOADED one."""

Drifts = list[list[tuple[int, float]]]
"""For each place: where the flow may leave a canoe, and how likely that is."""

_LONG_RUN: Final = 6
"""How many rounds beyond the present hand are counted."""


class Pace(NamedTuple):
    players: int
    haste: float
    """The share of a value that is lost if it comes a round later."""
    theft: float
    """The chance that a cargo is stolen in a round."""
    freedom: float
    """How far one canoe has the choice of card, which it shares with the other."""


@lru_cache(maxsize=8192)
def flow_odds(lowest: int, weather: int, hands: tuple[int, ...]) -> dict[int, float]:
    """The chance of each flow, if a card is still to come from each of these hands."""
    if not hands:
        return {strength(lowest, weather): 1}
    cards = CARDS_IN[hands[0]]
    flows: dict[int, float] = defaultdict(float)
    for card in cards:
        changes = shifts(weather) if card == CLOUD else [0]
        for by in changes:
            for flow, chance in flow_odds(min(lowest, card), weather + by, hands[1:]).items():
                flows[flow] += chance / (len(changes) * len(cards))
    return flows


@lru_cache(maxsize=4096)
def drifts(lowest: int, weather: int, hands: tuple[int, ...], arms: tuple[int, ...]) -> Drifts:
    """As `flow_odds`, with the next arm equally likely to be each of `arms`."""
    ends: list[dict[int, float]] = [defaultdict(float) for _ in PLACES]
    for flow, chance in flow_odds(lowest, weather, hands).items():
        for arm in arms:
            for found, end in zip(ends, DRIFT[arm][flow], strict=True):
                found[end] += chance / len(arms)
    return [list(found.items()) for found in ends]


def expected(row: list[float], ends: list[tuple[int, float]]) -> float:
    total = 0.0
    for end, chance in ends:
        total += row[end] * chance
    return total


@cache
def _plans(row: int, place: int, card: int) -> list[tuple[int, int]]:
    """The rows and places that a card can lead to."""
    if card == CLOUD:
        return [(row, place)]
    sure, loads, _ = outcomes(0, place, None, card)
    plans = [(row, move.to) for move in sure]
    plans += [(LOADED, by_colour[site].to) for site, by_colour in loads if site == row]
    if place == DOCK:
        plans.append((row, DOCK))
    return [(kind, place if to is None else to) for kind, to in plans]


def _with_card(pace: Pace, card: int, weather: int, later: Reach) -> Reach:
    carried = drifts(card, weather, (FULL_HAND,) * (pace.players - 1), (0, 1))
    after = [[expected(row, ends) for ends in carried] for row in later]
    after[LOADED] = [1.0, *((1 - pace.theft) * value for value in after[LOADED][1:])]
    return [
        [max([after[kind][to] for kind, to in _plans(row, at, card)]) for at in range(FALLEN)]
        for row in range(LOADED + 1)
    ]


def _choice(pace: Pace, options: list[Reach]) -> Reach:
    chosen = (1 - pace.haste) * pace.freedom
    dealt = (1 - pace.haste) * (1 - pace.freedom) / len(options)
    return [
        [*(chosen * max(cell) + dealt * sum(cell) for cell in zip(*rows, strict=True)), 0.0]
        for rows in zip(*options, strict=True)
    ]


@lru_cache(maxsize=32)
def usual_reach(pace: Pace, weather: int) -> Reach:
    """As if every card could be played in every round."""
    found = [[0.0] * len(PLACES)] * (LOADED + 1)
    for _ in range(_LONG_RUN):
        found = _choice(pace, [_with_card(pace, card, weather, found) for card in CARDS])
    return found


@lru_cache(maxsize=2048)
def reach(pace: Pace, hand: int, weather: int) -> Reach:
    """At the start of a round. A cloud is taken to calm the weather if it can."""
    if hand in (0, FULL_HAND):
        return usual_reach(pace, weather)
    options = []
    for card in CARDS_IN[hand]:
        sky = weather + min(shifts(weather)) * (card == CLOUD)
        options.append(_with_card(pace, card, sky, reach(pace, hand ^ 1 << card, sky)))
    return _choice(pace, options)
