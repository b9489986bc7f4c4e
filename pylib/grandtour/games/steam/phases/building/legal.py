"""What the builder may do, as lists. `refusals` says why they may not do the rest."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain
from typing import Any

from grandtour.core.batch import Batch
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.phases.building.prices import CHEAPEST, DEAREST, tile_price
from grandtour.games.steam.phases.building.reach import frontier, site_at, tiles_to_lay
from grandtour.games.steam.phases.building.refusals import why_no_new_city, why_not_buy
from grandtour.games.steam.sites import Site, fitting
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Build, Buy, Move, Urbanize, Word
from grandtour.games.steam.tiles import Gone, Tile, taken, used_up

_DONE = Batch[Move]([Word.DONE])
_buy = cache(Buy)
_urbanize = cache(Urbanize)


def batches(game: Game, state: State) -> Iterator[Batch[Any]]:
    yield _DONE
    if game.chart.sea_links:
        yield Batch(purchases(game, state))
    if towns := towns_to_urbanize(game, state):
        letters = "".join(state.network.spare_cities)
        yield from [_new_cities(town, letters) for town in towns]
    yield from builds_by_hex(game, state)


def moves(game: Game, state: State) -> Iterator[Move]:
    return chain.from_iterable(batches(game, state))


@lru_cache(maxsize=1000)
def _new_cities(town: Hex, letters: str) -> Batch[Urbanize]:
    return Batch([_urbanize(town, letter) for letter in letters])


def purchases(game: Game, state: State) -> list[Buy]:
    buys = map(_buy, range(len(game.chart.sea_links)))
    return [buy for buy in buys if why_not_buy(game, state, buy) is None]


def towns_to_urbanize(game: Game, state: State) -> list[Hex]:
    if why_no_new_city(state):
        return []
    return [town for town in game.towns if town not in state.network.cities]


def builds_on(game: Game, state: State, at: Hex) -> tuple[Build, ...]:
    if at not in game.land or at in state.network.cities:
        return ()
    return next(builds_by_hex(game, state, [at]), ())


def builds_by_hex(
    game: Game, state: State, hexes: Iterable[Hex] | None = None
) -> Iterator[Batch[Build]]:
    """The legal builds on each hex that has any: of these hexes, or of the whole map."""
    if not tiles_to_lay(game, state) or state.mover.money < CHEAPEST:
        return
    closed, built, strewn = game.closed(state), state.works.hexes, game.strewn(state)
    # Only whether there is enough matters, and the cache answers far more often for knowing it.
    money, gone = min(state.mover.money, DEAREST), used_up(state.network.stock)
    tiles, land = state.network.tiles, game.land
    sites = frontier(game, state) if hexes is None else {h: site_at(game, state, h) for h in hexes}
    for at in sorted(sites):
        if at in closed or at in built:
            continue
        if builds := _builds(at, sites[at], tiles.get(at), land[at], at in strewn, money, gone):
            yield builds


@lru_cache(maxsize=10_000)
def _builds(
    at: Hex, site: Site, lifted: Tile | None, ground: int, strewn: bool, money: int, gone: Gone
) -> Batch[Build]:
    on_offer = _on_offer(at, site, lifted, ground, strewn)
    return Batch([b for b, price, needs in on_offer if price <= money and gone.isdisjoint(needs)])


@lru_cache(maxsize=10_000)
def _on_offer(
    at: Hex, site: Site, lifted: Tile | None, ground: int, strewn: bool
) -> list[tuple[Build, int, tuple[int, ...]]]:
    return [
        (Build._make((at, tile, carrier)), price, needs)
        for tile, price, needs in _priced(site, lifted, ground + strewn)
        for carrier in (range(len(tile.segments)) if strewn else (0,))
    ]


@lru_cache(maxsize=10_000)
def _priced(
    site: Site, lifted: Tile | None, ground: int
) -> list[tuple[Tile, int, tuple[int, ...]]]:
    """Each tile that fits, with its price and what it takes from the stock."""
    tiles = fitting(site._replace(tile=lifted))
    return [(tile, tile_price(tile, lifted, ground), taken(tile, lifted)) for tile in tiles]
