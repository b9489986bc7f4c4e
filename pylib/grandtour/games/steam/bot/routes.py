"""The cheapest ways to make a link from a stop, or from the open end of some track."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from grandtour.games.steam.bot.traffic import Link, link_between
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex, Port, across, hex_of, port, way_of
from grandtour.games.steam.network import Section
from grandtour.games.steam.phases import building
from grandtour.games.steam.sites import has_spur
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Buy
from grandtour.games.steam.tiles import CENTRE, Gone, Segment, Tile, in_stock, tile_with, used_up

Job = tuple[Hex, Segment]
"""A segment to add to a hex."""

_LURE = 1.5
"""How many dollars a detour over a loose cube is worth."""


class Route(NamedTuple):
    origin: Hex
    link: Link
    jobs: tuple[Job, ...]
    """In the order of laying, with the spurs that towns need."""
    points: int
    takes: Section | Buy | None = None
    """The unfinished track that it continues, or the sea link that it is."""


@cache
def tile_plus(tile: Tile | None, segment: Segment) -> Tile | None:
    return tile_with((*tile.segments, segment) if tile else (segment,))


@lru_cache(maxsize=30_000)
def _ways_across(
    entry: Port, lifted: Tile | None, ground: int, gone: Gone, lure: float
) -> tuple[tuple[Job, Port, float], ...]:
    """Each way across a hex, where it comes out, and its price."""
    at, edge, ways = hex_of(entry), way_of(entry), []
    for turn in 3, 2, 4, 1, 5:
        out = (edge + turn) % 6
        segment = min(edge, out), max(edge, out)
        tile = tile_plus(lifted, segment)
        if tile and in_stock(gone, tile, lifted):
            price = building.tile_price(tile, lifted, ground) - lure
            ways.append(((at, segment), across(port(at, out)), price))
    return tuple(ways)


class Atlas:
    """The routes that are open to the builder in one position."""

    def __init__(self, game: Game, state: State, longest: int) -> None:
        self._game, self._state, self._longest = game, state, longest
        self._network, self._stops = state.network, {*game.cities, *game.towns}
        self._closed, self._strewn = game.closed(state), game.strewn(state)
        self._from: dict[Hex, list[Route]] = {}
        self._gone = used_up(state.network.stock)
        self._for_points = state.round == game.rounds

    def from_stop(self, stop: Hex) -> list[Route]:
        if stop not in self._from:
            town, starts = stop not in self._network.cities, []
            for edge in range(6):
                if port(stop, edge) not in self._network.by_port:
                    spur = ((stop, (edge, CENTRE)),) if town else ()
                    starts.append((across(port(stop, edge)), spur))
            self._from[stop] = [*self._search(stop, starts, None), *self._by_sea(stop)]
        return self._from[stop]

    def from_open_ends(self) -> Iterator[Route]:
        network, seat = self._network, self._state.queue[0]
        for section in network.unfinished:
            rooted = section.root in network.cities or has_spur(network, seat, section.root)
            if section.owner == seat or (section.owner is None and rooted):
                yield from self._search(section.root, [(section.facing, ())], section)

    def _by_sea(self, stop: Hex) -> Iterator[Route]:
        for index, (ends, _, _) in enumerate(self._game.chart.sea_links):
            if stop in ends and not building.sea_link(self._game, self._state, index):
                yield Route(stop, link_between(*ends), (), 1, Buy(index))

    def _search(
        self, origin: Hex, starts: Iterable[tuple[Port, tuple[Job, ...]]], stub: Section | None
    ) -> Iterator[Route]:
        """A tile at a time. A longer way to anywhere is kept only if it is cheaper."""
        cities, towns, tiles = self._network.cities, self._game.towns, self._network.tiles
        land, by_port, stops = self._game.land, self._network.by_port, self._stops
        cheapest: dict[int, float] = {}
        front = [(0.0, entry, jobs) for entry, jobs in starts]
        for left in reversed(range(self._longest + 1)):
            onward = []
            for cost, entry, jobs in sorted(front):
                at = entry >> 4
                # On track that is there already, it matters from which side one comes.
                place = -entry if at in tiles and at not in towns else at
                if cost >= cheapest.get(place, 99) or entry in by_port or at not in land:
                    continue
                cheapest[place] = cost
                if at in stops:
                    spur = () if at in cities else ((at, (way_of(entry), CENTRE)),)
                    if at != origin and 0 < len(jobs + spur) <= self._longest + 1:
                        yield self._route(origin, at, jobs + spur, stub)
                elif left and at not in dict(jobs):
                    for job, beyond, price in self._across(entry):
                        to = beyond >> 4
                        if (left > 1 or to in stops) and cost + price < cheapest.get(to, 99):
                            onward.append((cost + price, beyond, (*jobs, job)))
            front = onward
            if self._for_points:
                cheapest.clear()

    def _across(self, entry: Port) -> tuple[tuple[Job, Port, float], ...]:
        at = entry >> 4
        if at in self._closed:
            return ()
        lifted, strewn = self._network.tiles.get(at), at in self._strewn
        return _ways_across(entry, lifted, self._game.land[at] + strewn, self._gone, _LURE * strewn)

    def _route(self, origin: Hex, end: Hex, jobs: tuple[Job, ...], stub: Section | None) -> Route:
        loads = [at for at, _ in jobs if at in self._strewn]
        if stub:
            by_port = self._network.by_port
            loads += [hex_of(load) for load in self._state.loads if by_port[load] is stub]
        points = len(jobs) + (len(stub.pieces) if stub else 0)
        return Route(origin, link_between(origin, end, loads), jobs, points, stub)
