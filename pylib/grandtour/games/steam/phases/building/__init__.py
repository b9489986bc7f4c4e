"""Building: tiles, new cities and sea links (A29 to A48, AR6)."""

from grandtour.games.steam.game import Turns
from grandtour.games.steam.phases.building.legal import (
    batches,
    builds_by_hex,
    builds_on,
    moves,
    purchases,
    towns_to_urbanize,
)
from grandtour.games.steam.phases.building.prices import ground_price, price, tile_price
from grandtour.games.steam.phases.building.reach import sea_link, site_at, tiles_to_lay
from grandtour.games.steam.phases.building.refusals import why_not, why_not_hex
from grandtour.games.steam.phases.building.turn import apply, begin, lapsing
from grandtour.games.steam.state import Phase

__all__ = [
    "STAGE",
    "apply",
    "builds_by_hex",
    "builds_on",
    "ground_price",
    "lapsing",
    "moves",
    "price",
    "purchases",
    "sea_link",
    "site_at",
    "tile_price",
    "tiles_to_lay",
    "towns_to_urbanize",
    "why_not",
    "why_not_hex",
]

STAGE = Turns(Phase.BUILD, begin, apply, moves, why_not, batches)
