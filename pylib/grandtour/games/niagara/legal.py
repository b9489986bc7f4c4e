"""The legal moves: of a canoe with a number card (N13 to N27), and of buying one back."""

from functools import cache
from typing import NamedTuple

from grandtour.games.niagara.board import COLOURS, DEPTH, DOCK, FALLEN, SITE, SPACES, route
from grandtour.games.niagara.state import Gems, State
from grandtour.games.niagara.steps import HANDLING, Buy, Paddle, Plain, Step, When

_EMPTY_PLANS = ((When.NEVER, When.NEVER), (When.NEVER, When.FIRST), (When.NEVER, When.LAST))
_LOADED_PLANS = (
    (When.NEVER, When.NEVER),
    (When.FIRST, When.NEVER),
    (When.LAST, When.NEVER),
    (When.FIRST, When.FIRST),
    (When.FIRST, When.LAST),
    (When.LAST, When.LAST),
)


class Outcomes(NamedTuple):
    """What a card allows one canoe, whatever lies at the sites and in other canoes."""

    sure: tuple[Paddle, ...]
    loads: tuple[tuple[int, dict[int, Paddle]], ...]
    """A site, and the move for each colour that may be found there."""
    raids: tuple[tuple[int, Paddle], ...]
    """A space, and a sure move that ends there with the right to steal."""


def steps_left(card: int, unload: When, load: When) -> int:
    return card - HANDLING * (bool(unload) + bool(load))


def _destinations(place: int, steps: int) -> list[int]:
    """Where exactly this many steps lead; only the dock cuts them short (N16 to N19)."""
    if steps <= 0:
        return [place] if steps == 0 else []
    exact = [to for to in SPACES if abs(DEPTH[to] - DEPTH[place]) == steps and route(place, to)]
    return [DOCK, *exact] if 0 < DEPTH[place] <= steps else exact


@cache
def outcomes(canoe: int, place: int, cargo: int | None, card: int) -> Outcomes:
    sure, loads, raids = [], [], []
    for unload, load in _EMPTY_PLANS if cargo is None else _LOADED_PLANS:
        for to in _destinations(place, steps_left(card, unload, load)):
            site_at = {When.FIRST: SITE[place], When.LAST: None if to == place else SITE[to]}
            if any(when and site_at[when] is None for when in (unload, load)):
                continue
            move = Paddle(canoe, None if to == place else to, unload, load)
            if (site := site_at.get(load)) is not None:
                gems = (g for g in range(len(COLOURS)) if unload is not load or g != cargo)  # N23
                loads.append((site, {gem: move._replace(gem=gem) for gem in gems}))
                continue
            sure.append(move)
            if DOCK < to < place and (cargo is None or unload is When.FIRST):  # N25
                raids.append((to, move))
    return Outcomes(tuple(sure), tuple(loads), tuple(raids))


@cache
def colours_in(gems: Gems) -> tuple[int, ...]:
    return tuple(colour for colour, count in enumerate(gems) if count)


def canoe_moves(state: State, canoe: int) -> list[Paddle]:
    seat, places, cargo = state.seat, state.places, state.cargo
    own = 2 * seat + canoe
    sure, loads, raids = outcomes(canoe, places[own], cargo[own], state.cards[seat])
    moves = list(sure)
    for site, by_colour in loads:
        for gem in colours_in(state.sites[site]):
            if gem in by_colour:
                moves.append(by_colour[gem])
    for to, move in raids:
        if to in places:
            for other, loot in enumerate(cargo):
                if loot is not None and places[other] == to and other // 2 != seat:
                    raid = Paddle(canoe, to, move.unload, move.load, loot, other // 2)
                    if raid not in moves:  # One player's two gems of a colour are one choice.
                        moves.append(raid)
    return moves


def paddles(state: State) -> list[Step]:
    found: list[Step] = []
    for canoe in state.waiting:
        found += canoe_moves(state, canoe)
    if can_stay(state):
        found.append(Plain.STAY)
    return found


def can_stay(state: State) -> bool:
    waiting = state.waiting
    return state.may_stay and len(waiting) == 1 and state.canoes(state.seat)[waiting[0]] == DOCK


def who_acts(a: int, b: int) -> tuple[tuple[int, ...], bool]:
    """For a turn that begins with canoes at these places: `waiting` and `may_stay` (N13)."""
    if a == b == DOCK:
        return (0,), False
    if FALLEN in (a, b):
        return (() if a == b else (1,) if a == FALLEN else (0,)), False
    return (0, 1), DOCK in (a, b)


def robbed_canoe(state: State, move: Paddle) -> int | None:
    """The canoe whose gem this move steals, if there is such a canoe."""
    if move.victim is not None and move.victim < len(state.hands):
        for canoe in 2 * move.victim, 2 * move.victim + 1:
            if state.places[canoe] == move.to and state.cargo[canoe] == move.gem:
                return canoe
    return None


def site_for(start: int, move: Paddle, when: When) -> int | None:
    """The site, if any, at which a canoe that set out from `start` lies at that moment."""
    return SITE[start if when is When.FIRST or move.to is None else move.to]


def purchases(state: State) -> list[Step]:
    gems = colours_in(state.collected[state.seat])
    return [*map(Buy, gems), Plain.PASS] if gems else [Plain.RESCUE]
