"""Moves and dangers, put into words."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from grandtour.games.niagara.board import COLOURS, DEPTH, DOCK, DRIFT, FALLEN, PLACES, SPACES
from grandtour.games.niagara.current import possible_flows
from grandtour.games.niagara.picks import ending
from grandtour.games.niagara.state import CANOES, Phase, State
from grandtour.games.niagara.steps import HANDLING, Paddle, When


def place_name(place: int) -> str:
    return "the dock" if place == DOCK else f"space {PLACES[place]}"


def span(numbers: Sequence[int]) -> str:
    """“3”, or “2–6”."""
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}–{numbers[-1]}"


def canoe_words(state: State, canoe: int) -> str:
    place, cargo = state.places[canoe], state.cargo[canoe]
    where = "over the falls" if place == FALLEN else f"on {place_name(place)}"
    load = "" if cargo is None else f", carrying {COLOURS[cargo]}"
    return f"canoe {CANOES[canoe % 2].upper()} {where}{load}"


def terms(state: State, move: Paddle, short: bool = False, gem: str | None = None) -> list[str]:
    """The move's sum in its parts: “load blue 2”, “+ 3 upstream = 5”.

    `gem` replaces the name of the colour loaded.
    """
    start, end = state.canoes(state.seat)[move.canoe], ending(state, move)
    steps = abs(DEPTH[end] - DEPTH[start])
    gem = gem or ("" if move.gem is None else COLOURS[move.gem])

    def handling(when: When) -> list[str]:
        if short and move.unload is move.load is when:
            return [f"swap for {gem} {2 * HANDLING}"]
        parts = ((move.unload, "unload"), (move.load, f"load {gem}"))
        return [f"{words} {HANDLING}" for moment, words in parts if moment is when]

    way = ("up" if end < start else "down") + ("" if short else "stream")
    paddling = [f"{steps} {way}"] if steps else []
    first, *rest = *handling(When.FIRST), *paddling, *handling(When.LAST)
    parts = [first, *(f"+ {part}" for part in rest)]
    total = steps + HANDLING * (bool(move.unload) + bool(move.load))
    spare = state.cards[state.seat] - total
    if spare:
        parts[-1] += f" ({spare} spare)"
    elif rest:
        parts[-1] += f" = {total}"
    return parts


def sum_of(state: State, move: Paddle, short: bool = False, gem: str | None = None) -> str:
    return " ".join(terms(state, move, short, gem))


class Risk(NamedTuple):
    """The least flow that takes a space over the falls, and whether it is sure to come."""

    flow: int
    sure: bool

    def __str__(self) -> str:
        if self.sure:
            return "will go over the falls this round"
        return f"may go over the falls this round, in a flow of {self.flow} or more"


@lru_cache(maxsize=2)
def flows_to_come(state: State) -> list[int]:
    return [] if state.phase is Phase.OVER else possible_flows(state)


def risks(state: State) -> dict[int, Risk]:
    """The spaces that may go over the falls in this round, from what all can see."""
    flows, drift = flows_to_come(state), DRIFT[state.arm]
    return {
        space: Risk(
            next(flow for flow, carried in enumerate(drift) if carried[space] == FALLEN),
            drift[flows[0]][space] == FALLEN,
        )
        for space in SPACES
        if flows and drift[flows[-1]][space] == FALLEN
    }
