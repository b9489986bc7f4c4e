"""What stays fixed during a game, and the hooks by which a rule set changes the base game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from grandtour.core.batch import Batch
from grandtour.games.steam.board import Chart, Terrain
from grandtour.games.steam.hexes import Hex, Port, distance
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Action, Move, Step

ROUNDS = {3: 10, 4: 8, 5: 7, 6: 6}  # A12

GROUND_PRICES = {
    Terrain.PLAIN: 2,
    Terrain.RIVER: 3,
    Terrain.MOUNTAIN: 4,
    Terrain.PAMPA: 2,
    Terrain.COAST: 3,
}
"""Of a simple tile on an empty hex (A37, AR5, FR3)."""


class Turns(NamedTuple):
    """A phase in which seats move. It lasts until the queue that `begin` sets is empty."""

    phase: Phase
    begin: Callable[[Game, State], State]
    apply: Callable[[Game, State, Any], State]
    moves: Callable[[Game, State], Iterable[Move]]
    why_not: Callable[[Game, State, Step], str | None]
    batches: Callable[[Game, State], Iterable[Batch[Move]]] | None = None
    """The same moves as `moves` gives, where there are many."""


class Chance(NamedTuple):
    """A phase in which only chance acts."""

    phase: Phase
    begin: Callable[[Game, State], State]
    apply: Callable[[Game, State, Any], State]
    odds: Callable[[Game, State], Mapping[Step, int]]


class Routine(NamedTuple):
    """A phase with no steps."""

    phase: Phase
    begin: Callable[[Game, State], State]


Stage = Turns | Chance | Routine


class Game:
    """The base game on one map. An expansion is a subclass that overrides hooks."""

    def __init__(self, chart: Chart, players: int) -> None:
        self.chart = chart
        self.players = players
        self.rounds = ROUNDS[players]
        self.terrain = chart.terrain()
        self.land = {at: GROUND_PRICES[t] for at, t in self.terrain.items() if t != Terrain.WATER}
        """Each hex that is not water, with the price of a simple tile there."""
        self.cities = {city.at: city for city in chart.cities}
        self.towns = {town.at: town for town in chart.towns}
        """As printed: some may have become cities."""
        self.city_under = {city.column: city.at for city in chart.cities if city.column}

    def name_of(self, stop: Hex) -> str:
        return (self.cities.get(stop) or self.towns[stop]).name

    def nearest_stop(self, at: Hex) -> Hex:
        return min((*self.cities, *self.towns), key=lambda each: distance(at, each))

    def hexes_of(self, terrain: Terrain) -> list[Hex]:
        return [at for at, each in self.terrain.items() if each is terrain]

    # Hooks

    def setup_stages(self, usual: tuple[Stage, ...]) -> tuple[Stage, ...]:
        return usual

    def round_stages(self, usual: tuple[Stage, ...]) -> tuple[Stage, ...]:
        return usual

    def allowance(self, state: State) -> int:
        """How many tiles the builder may lay in this whole turn, as things stand."""
        return 4 if state.mover.action is Action.ENGINEER else 3  # A24, A29

    def closed(self, state: State) -> Mapping[Hex, str]:
        """The hexes on which the builder may not now lay a tile, each with the reason."""
        return {}

    def strewn(self, state: State) -> Collection[Hex]:
        """The empty hexes on which a cube lies. A tile there costs $1 more."""
        return ()

    def pick_up(self, state: State, carrier: Port) -> State:
        """Called when a tile has been laid on a strewn hex, with the segment that was chosen."""
        return state
