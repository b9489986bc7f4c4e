"""The invariants of a position."""

from collections import Counter
from itertools import pairwise

from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import COLOURS, FULL_BAG, Colour
from grandtour.games.steam.hexes import SEA, across, hex_of, port, way_of
from grandtour.games.steam.network import Network, Section
from grandtour.games.steam.state import BEST_LOCOMOTIVE, MOST_SHARES, State
from grandtour.games.steam.tiles import CENTRE, FULL_STOCK, Kind, exchange


def audit(game: Game, state: State) -> None:
    _cubes(state)
    _track(game, state.network)
    for seat, player in enumerate(state.players):
        assert 0 <= player.bid <= player.money
        assert 2 <= player.shares <= MOST_SHARES
        assert 1 <= player.locomotive <= BEST_LOCOMOTIVE
        assert not state.round or player.eliminated != (seat in state.order)
    assert all(section.owner in (None, *state.order) for section in state.network.sections)


def _cubes(state: State) -> None:
    cubes = Counter([*state.display, *state.drawn, *(cube.colour for cube in state.goods)])
    cubes[Colour.RED] += len(state.loads) + len(state.fire.hexes) + state.fire.reserve
    assert tuple(cubes[colour] + state.bag[colour] for colour in COLOURS) == FULL_BAG
    assert min(*state.bag, state.fire.reserve) >= 0
    assert all(cube.at in state.network.cities for cube in state.goods)
    assert all(load in state.network.by_port for load in state.loads)
    assert not any(at in state.network.tiles for at in state.fire.hexes)


def _track(game: Game, network: Network) -> None:
    stock = FULL_STOCK
    for at, tile in network.tiles.items():
        assert at in game.land
        assert at not in network.cities
        assert (tile.kind is Kind.TOWN) == (at in game.towns)
        stock = exchange(stock, tile, None)
    assert stock == network.stock
    assert min(stock) >= 0
    laid = [(at, *ends) for at, tile in network.tiles.items() for ends in tile.segments]
    chained = [(at, *sorted(ends)) for s in network.sections for at, *ends in s.pieces]
    assert sorted(laid) == sorted(chained)
    assert network.by_port == {end: s for s in network.sections for end in s.ports()}
    for section in network.sections:
        _section(game, network, section)


def _section(game: Game, network: Network, section: Section) -> None:
    if not section.pieces:
        assert way_of(section.start) >= SEA
        return
    for a, b in pairwise(section.pieces):
        assert across(port(a.at, a.exit)) == port(b.at, b.entry)
    first, last = section.pieces[0], section.pieces[-1]
    ends = [(section.start, first.at, first.entry, first.exit)]
    if section.end is None:
        assert section.facing not in network.by_port
        assert hex_of(section.facing) in game.land.keys() - network.cities.keys()
    else:
        assert section.is_link or section.owner is None
        ends.append((section.end, last.at, last.exit, last.entry))
    for stop, at, outer, inner in ends:
        assert stop == (port(at, inner) if outer == CENTRE else across(port(at, outer)))
        assert (outer == CENTRE) != (hex_of(stop) in network.cities)
