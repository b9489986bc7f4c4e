"""Every kind of move and of chance outcome."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from grandtour.core.pickles import also_pickled_as_dataclass
from grandtour.games.steam.goods import Colour, Worded
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.tiles import Tile


class Action(Worded):
    FIRST_MOVE = 0
    FIRST_BUILD = 1
    ENGINEER = 2
    LOCOMOTIVE = 3
    URBANIZATION = 4
    PRODUCTION = 5
    TURN_ORDER = 6

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").title()


class Word(Enum):
    """The moves that need no detail."""

    DROP = "drop"
    PASS = "pass"
    """The Turn Order pass in an auction (A19)."""
    DONE = "done"
    """Ends a build turn, or returns the cubes that Production has not placed."""
    IMPROVE = "improve"
    SKIP = "skip"


@dataclass(frozen=True, slots=True)
class Issue:
    shares: int


@dataclass(frozen=True, slots=True)
class Bid:
    amount: int


@dataclass(frozen=True, slots=True)
class Choose:
    action: Action


# Builds and deliveries are listed by the thousand, and tuples are the quickest to make and to hash.
# The rest cannot be tuples, since a bid would then equal an issue of as many shares.


@also_pickled_as_dataclass
class Build(NamedTuple):
    at: Hex
    tile: Tile
    """The whole tile as it will lie, kept segments included."""
    carrier: int = 0
    """Which of its segments takes the cube that lies on the hex, if one does (AR7)."""


@dataclass(frozen=True, slots=True)
class Urbanize:
    at: Hex
    letter: str


@dataclass(frozen=True, slots=True)
class Buy:
    sea_link: int
    """An index into the map's sea links."""


@also_pickled_as_dataclass
class Deliver(NamedTuple):
    origin: Hex
    colour: Colour
    ways: tuple[int, ...]
    """The way by which the cube leaves its hex, and then each stop."""


@dataclass(frozen=True, slots=True)
class Place:
    colour: Colour
    box: int


@dataclass(frozen=True, slots=True)
class Spread:
    source: Hex


@dataclass(frozen=True, slots=True)
class Order:
    """Chance: the first player order."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Draw:
    """Chance: a cube comes out of the bag."""

    colour: Colour


@dataclass(frozen=True, slots=True)
class Roll:
    """Chance: the dice for one half of the display, lowest first, or the die for the wind."""

    dice: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Ignite:
    """Chance: a fire is placed in the set-up."""

    at: Hex


Move = Word | Issue | Bid | Choose | Build | Urbanize | Buy | Deliver | Place | Spread
Step = Move | Order | Draw | Roll | Ignite
