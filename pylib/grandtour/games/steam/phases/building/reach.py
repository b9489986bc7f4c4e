"""What lies within the builder's reach in this turn."""

from functools import lru_cache

from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import Colour
from grandtour.games.steam.hexes import SEA, Hex, hex_of, neighbours, port
from grandtour.games.steam.network import Network, Section
from grandtour.games.steam.sites import Site, has_spur, survey
from grandtour.games.steam.state import State


def tiles_to_lay(game: Game, state: State) -> int:
    """How many more the builder may lay in this turn."""
    return game.allowance(state) - state.works.laid


def sea_link(game: Game, state: State, index: int) -> Section | None:
    """This sea link, once it has been bought."""
    return state.network.by_start.get(port(game.chart.sea_links[index].ends[0], SEA + index))


def site_at(game: Game, state: State, at: Hex) -> Site:
    return survey(state.network, game.land, state.queue[0], at, at in game.towns)


@lru_cache(maxsize=200)
def _beside_cities(game: Game, cities: tuple[Hex, ...]) -> dict[Hex, Site]:
    """The hexes next to these cities, as they would be with no track on the map."""
    if not cities:
        return {}
    bare = Network(dict.fromkeys(cities, Colour.RED))
    around = (at for at in neighbours(cities[-1]) if at in game.land)
    sites = _beside_cities(game, cities[:-1]) | {
        at: survey(bare, game.land, 0, at, at in game.towns) for at in around
    }
    return {at: site for at, site in sites.items() if at not in cities}


def frontier(game: Game, state: State) -> dict[Hex, Site]:
    """The hexes that the builder's track can reach: all legal builds are among them.

    Only those at open ends and towns are surveyed afresh. The others' sites leave out the tile.
    """
    network, seat = state.network, state.queue[0]
    sites = dict(_beside_cities(game, tuple(network.cities)))
    changed = [town for town in game.towns if has_spur(network, seat, town)]
    for section in network.unfinished:
        if section.owner in (seat, None):
            changed += section.pieces[-1].at, hex_of(section.facing)
        elif hex_of(section.facing) in sites:
            changed.append(hex_of(section.facing))
    for at in changed:
        sites[at] = site_at(game, state, at)
    return sites
