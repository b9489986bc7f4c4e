"""What the builder may do, as lists. `refusals` says why they may not do the rest."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.phases.building.prices import CHEAPEST, DEAREST, tile_price
from grandtour.games.steam.phases.building.reach import frontier, site_at, tiles_to_lay
from grandtour.games.steam.phases.building.refusals import why_no_new_city, why_not_buy
from grandtour.games.steam.sites import Site, fitting
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Build, Buy, Move, Urbanize, Word
from grandtour.games.steam.tiles import Gone, Tile, in_stock, used_up

# Moves are values, so those that are listed again and again are made once.
_build = lru_cache(maxsize=20_000)(Build)
_urbanize = cache(Urbanize)


def moves(game: Game, state: State) -> Iterator[Move]:
    yield Word.DONE
    yield from purchases(game, state)
    letters = state.network.spare_cities
    for town in towns_to_urbanize(game, state):
        yield from [_urbanize(town, letter) for letter in letters]
    for builds in builds_by_hex(game, state):
        yield from builds


def purchases(game: Game, state: State) -> list[Buy]:
    buys = map(Buy, range(len(game.chart.sea_links)))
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
) -> Iterator[tuple[Build, ...]]:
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


@lru_cache(maxsize=20_000)
def _builds(
    at: Hex, site: Site, lifted: Tile | None, ground: int, strewn: bool, money: int, gone: Gone
) -> tuple[Build, ...]:
    return tuple(
        _build(at, tile, carrier)
        for tile in _on_sale(site._replace(tile=lifted), ground + strewn, money, gone)
        for carrier in range(len(tile.segments) if strewn else 1)
    )


@lru_cache(maxsize=20_000)
def _on_sale(site: Site, ground: int, money: int, gone: Gone) -> list[Tile]:
    return [
        tile
        for tile in fitting(site)
        if tile_price(tile, site.tile, ground) <= money and in_stock(gone, tile, site.tile)
    ]
