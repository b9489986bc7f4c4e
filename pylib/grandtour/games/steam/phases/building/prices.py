"""What building costs (A37, A39, A40, AR5, AR6, FR3)."""

from grandtour.games.steam.game import GROUND_PRICES, Game
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Build, Buy, Urbanize
from grandtour.games.steam.tiles import Kind, Tile

EXTRA = {Kind.SIMPLE: 0, Kind.COEXISTING: 1, Kind.CROSSING: 2}
"""What each kind of tile adds to the price of the ground (A37)."""

CHEAPEST = 2
DEAREST = max(GROUND_PRICES.values()) + max(EXTRA.values()) + 1


def tile_price(tile: Tile, lifted: Tile | None, ground: int) -> int:
    """`ground` is the price of a simple tile on the empty hex (A37, A39, A40)."""
    if tile.kind is Kind.TOWN:
        return 3 if lifted else 1 + len(tile.segments)
    if lifted:
        return 3 if (lifted.kind, tile.kind) == (Kind.SIMPLE, Kind.CROSSING) else 2
    return ground + EXTRA[tile.kind]


def ground_price(game: Game, state: State, at: Hex) -> int:
    return game.land[at] + (at in game.strewn(state))


def price(game: Game, state: State, move: Build | Buy | Urbanize) -> int:
    if isinstance(move, Urbanize):
        return 0
    if isinstance(move, Buy):
        return game.chart.sea_links[move.sea_link].price
    lifted = state.network.tiles.get(move.at)
    return tile_price(move.tile, lifted, ground_price(game, state, move.at))
