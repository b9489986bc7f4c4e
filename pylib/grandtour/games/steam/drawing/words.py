"""Names for places, track and figures, shared by the controls, the log and the rules."""

from collections.abc import Sequence
from functools import lru_cache

from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.words import listed
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import COMPASS, Hex, hex_name
from grandtour.games.steam.network import Section
from grandtour.games.steam.steps import Action
from grandtour.games.steam.tiles import CENTRE, Kind, Segment, Tile

PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")

ACTIONS = {
    Action.FIRST_MOVE: ("Deliver first", "you go first in both moves of goods."),
    Action.FIRST_BUILD: ("Lay track first", "you build before everyone else."),
    Action.ENGINEER: ("Lay 4 tiles, not 3", "you may lay 4 tiles in place of 3."),
    Action.LOCOMOTIVE: ("Reach 1 link more", "your locomotive goes up a level at once."),
    Action.URBANIZATION: ("Make a town a city", "you may put a new city on a town."),
    Action.PRODUCTION: ("Restock 2 cubes", "you add 2 cubes to the goods display."),
    Action.TURN_ORDER: (
        "One pass in bidding",
        "in the next auction you may pass once and stay in.",
    ),
}
"""What each does: in a few words for its button, and in full for the rules."""


def dollars(amount: int) -> str:
    return f"−${-amount}" if amount < 0 else f"${amount}"


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else str(number)


@lru_cache(maxsize=256)
def stop(game: Game, at: Hex) -> Markup:
    return el("bdi", game.name_of(at))


@lru_cache(maxsize=1024)
def whereabouts(game: Game, at: Hex, brief: bool = False) -> str:
    """A stop's name, or else the nearest stop's, after the hex's unless it must be brief."""
    if at in game.cities or at in game.towns:
        return game.name_of(at)
    name = game.name_of(game.nearest_stop(at))
    return f"by {name}" if brief else f"{hex_name(at)}, near {name}"


def line(game: Game, section: Section) -> Markup:
    if section.terminus is None:
        return join("the unfinished track from ", stop(game, section.root))
    return join(stop(game, section.root), " – ", stop(game, section.terminus))


def heading(segment: Segment) -> str:
    return " to ".join(COMPASS[edge] for edge in segment if edge != CENTRE)


def tile_words(tile: Tile) -> Markup:
    ways = listed(map(heading, tile.segments))
    return join("town track to the " if tile.kind is Kind.TOWN else f"{tile.shape}, ", ways)


def earnings(payouts: Sequence[int], names: Sequence[Content]) -> Markup:
    gains = [join(names[seat], f" gained {gain}") for seat, gain in enumerate(payouts) if gain]
    return (
        listed([join(gains[0], " income"), *gains[1:]]) if gains else join("Nobody gained income")
    )
