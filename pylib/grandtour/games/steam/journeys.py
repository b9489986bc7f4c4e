"""Every way in which a cube can be delivered over one network."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from grandtour.core.batch import Batch
from grandtour.games.steam.goods import Colour, Cube
from grandtour.games.steam.hexes import Hex, Port, hex_of, way_of
from grandtour.games.steam.network import Leg, Network, Section
from grandtour.games.steam.steps import Deliver, Move

T = TypeVar("T")

Route = tuple[Leg, ...]

_Exit = tuple[int, Hex, Section, tuple[T]]
"""The fewest links in which a leg can lead to a delivery, its next stop, its link and its note."""


def ways_out(network: Network, loads: Sequence[Port], origin: Hex) -> Sequence[Leg]:
    """How a cube can leave a city, or the segment that it lies on (AR9)."""
    if origin in network.cities:
        return network.legs.get(origin, ())
    load = next(load for load in loads if hex_of(load) == origin)
    section = network.by_port[load]
    piece = next(p for p in section.pieces if p.at == origin and way_of(load) in (p.entry, p.exit))
    back = Leg(piece.entry, section.root, section)
    if section.terminus is None:
        return [back]
    return [back, Leg(piece.exit, section.terminus, section)] if section.is_link else []


def delivery(cube: Cube, route: Sequence[Leg]) -> Deliver:
    return Deliver(cube.at, cube.colour, tuple([leg.way for leg in route]))


class _Signposts(Generic[T]):
    """They point to the cities of one colour. A route is given as the `note` of each leg."""

    def __init__(self, network: Network, colour: Colour, note: Callable[[Leg], T]) -> None:
        legs = network.legs
        queue = [at for at, each in network.cities.items() if each is colour]
        self._note, self._links = note, dict.fromkeys(queue, 0)
        for here in queue:
            for _, to, _ in legs.get(here, ()):
                if to not in self._links:
                    self._links[to] = self._links[here] + 1
                    queue.append(to)
        self._exits = {at: self._exits_by(legs[at]) for at in queue if self._links[at]}

    def _exits_by(self, legs: Sequence[Leg]) -> list[_Exit[T]]:
        links, note = self._links, self._note
        return [
            (links[leg.to] + 1, leg.to, leg.section, (note(leg),))
            for leg in reversed(legs)
            if leg.to in links
        ]

    def routes(self, origin: Hex, first: Sequence[Leg], reach: int) -> list[tuple[T, ...]]:
        found: list[tuple[T, ...]] = []
        self._follow((), self._exits.get(origin) or self._exits_by(first), reach, {origin}, found)
        return found

    def _follow(
        self,
        route: tuple[T, ...],
        exits: list[_Exit[T]],
        left: int,
        visited: set[Hex],
        found: list[tuple[T, ...]],
        first: Section | None = None,
    ) -> None:
        """A cube that starts on a link may not go back over that `first` one."""
        for links, to, link, note in exits:
            if links > left or to in visited or link is first:
                continue
            if links == 1:
                found.append(route + note)
            else:
                visited.add(to)
                self._follow(route + note, self._exits[to], left - 1, visited, found, first or link)
                visited.remove(to)


class Journeys:
    """It remembers what it has found."""

    def __init__(self, network: Network, loads: tuple[Port, ...]) -> None:
        self._network, self._loads = network, loads
        self._by_legs: dict[Colour, _Signposts[Leg]] = {}
        self._by_ways: dict[Colour, _Signposts[int]] = {}
        self._deliveries: dict[tuple[Cube, int], Batch[Move]] = {}
        self._longest: dict[tuple[Cube, int], list[Deliver]] = {}

    def routes(self, cube: Cube, reach: int) -> list[Route]:
        """Every way to deliver this cube over at most `reach` links."""
        return self._search(self._by_legs, lambda leg: leg, cube, reach)

    def deliveries(self, cube: Cube, reach: int, longest: int) -> Batch[Move]:
        """The same as moves. One search as far as the `longest` reach serves the shorter ones."""
        batch = self._deliveries.get((cube, reach))
        if batch is None:
            if (cube, longest) not in self._longest:
                at, colour = cube
                found = self._search(self._by_ways, lambda leg: leg.way, cube, longest)
                self._longest[cube, longest] = [Deliver._make((at, colour, w)) for w in found]
            batch = Batch([m for m in self._longest[cube, longest] if len(m.ways) <= reach])
            self._deliveries[cube, reach] = batch
        return batch

    def _search(
        self, known: dict[Colour, _Signposts[T]], note: Callable[[Leg], T], cube: Cube, reach: int
    ) -> list[tuple[T, ...]]:
        first = ways_out(self._network, self._loads, cube.at)
        if first and cube.colour not in known:
            known[cube.colour] = _Signposts(self._network, cube.colour, note)
        return known[cube.colour].routes(cube.at, first, reach) if first else []


journeys = lru_cache(maxsize=2)(Journeys)
"""The track stays as it is while goods move, so what one player finds serves the others."""
