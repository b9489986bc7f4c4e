"""What a step brought about by itself. `State.news` lists it, in order, for the log."""

from typing import NamedTuple

from grandtour.games.steam.goods import Colour, Cube
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.network import Section


class RoundBegan(NamedTuple):
    round: int


class Placed(NamedTuple):
    """A seat left the auction, or won it. The first place is 1."""

    seat: int
    place: int
    paid: int


class Spent(NamedTuple):
    """The price of a tile or a sea link."""

    seat: int
    amount: int


class Linked(NamedTuple):
    link: Section


class Claimed(NamedTuple):
    """Unowned track was taken over; `section` is what it is now part of."""

    seat: int
    section: Section


class Lapsed(NamedTuple):
    seat: int
    section: Section


class Delivered(NamedTuple):
    stops: tuple[Hex, ...]
    """Each stop that the cube entered."""
    payouts: tuple[int, ...]
    """The income that each seat gained."""


class Settled(NamedTuple):
    """A seat took its income and paid its expenses. `short` came off its income (A56, A57)."""

    seat: int
    income: int
    expenses: int
    short: int


class Eliminated(NamedTuple):
    seat: int


class Reduced(NamedTuple):
    seat: int
    loss: int


class Returned(NamedTuple):
    """Production put these cubes back into the bag."""

    colours: tuple[Colour, ...]


class Grew(NamedTuple):
    """One half of the display was rolled for."""

    dark: bool
    cubes: tuple[Cube, ...]


class Loaded(NamedTuple):
    """A fire became a cube on the track."""

    at: Hex


class Blew(NamedTuple):
    edge: int


class Burnt(NamedTuple):
    """Fire spread, by a player's choice or because there was none."""

    source: Hex
    target: Hex


News = (
    RoundBegan
    | Placed
    | Spent
    | Linked
    | Claimed
    | Lapsed
    | Delivered
    | Settled
    | Eliminated
    | Reduced
    | Returned
    | Grew
    | Loaded
    | Blew
    | Burnt
)
