"""What lies within the builder's reach in this turn."""

from functools import lru_cache

from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import Colour
from grandtour.games.steam.hexes import SEA, Hex, Port, across, hex_of, neighbours, port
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


@lru_cache(maxsize=2000)
def _bare_site(game: Game, at: Hex, cities: tuple[Hex, ...]) -> Site:
    """A hex beside these cities, as it would be with no track on the map."""
    return survey(Network(dict.fromkeys(cities, Colour.RED)), game.land, 0, at, at in game.towns)


@lru_cache(maxsize=32)
def _gates(game: Game, cities: tuple[Hex, ...]) -> list[tuple[Port, Hex, Site]]:
    """Each edge by which track can leave a city, seen from the hex beyond, with that hex."""
    beside: dict[Hex, tuple[Hex, ...]] = {}
    gates = []
    for city in cities:
        for edge, at in enumerate(neighbours(city)):
            if at in game.land and at not in cities:
                beside[at] = (*beside.get(at, ()), city)
                gates.append((across(port(city, edge)), at))
    return [(gate, at, _bare_site(game, at, beside[at])) for gate, at in gates]


def frontier(game: Game, state: State) -> dict[Hex, Site]:
    """The hexes that the builder's track can reach: all legal builds are among them.

    Only those at open ends and towns are surveyed afresh. The others' sites leave out the tile.
    """
    network, seat = state.network, state.queue[0]
    gates = _gates(game, tuple(network.cities))
    sites = {at: site for gate, at, site in gates if gate not in network.by_port}
    changed = [at for at in game.towns if at in network.tiles and has_spur(network, seat, at)]
    for section in network.unfinished:
        if section.owner in (seat, None):
            changed += section.pieces[-1].at, hex_of(section.facing)
        elif hex_of(section.facing) in sites:
            changed.append(hex_of(section.facing))
    for at in changed:
        sites[at] = site_at(game, state, at)
    return sites
