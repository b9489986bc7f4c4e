"""A position, as an immutable value."""

from __future__ import annotations

from typing import NamedTuple, TypeVar

from grandtour.core.tuples import put
from grandtour.games.steam.goods import BOXES, FULL_BAG, Colour, Cube, Worded
from grandtour.games.steam.hexes import Hex, Port
from grandtour.games.steam.network import Network
from grandtour.games.steam.news import News
from grandtour.games.steam.steps import Action

T = TypeVar("T")

MOST_SHARES = 15
BEST_LOCOMOTIVE = 6


class Phase(Worded):
    """A seat acts in SHARES, AUCTION, ACTIONS, BUILD, MOVE, PRODUCTION and SPREAD."""

    ORDER = 0
    DISPLAY = 1
    CITIES = 2
    FIRES = 3
    SHARES = 4
    AUCTION = 5
    ACTIONS = 6
    BUILD = 7
    MOVE = 8
    ACCOUNTS = 9
    DRAW = 10
    PRODUCTION = 11
    GROWTH = 12
    WIND = 13
    SPREAD = 14
    OVER = 15


class Player(NamedTuple):
    money: int = 10
    income: int = 0
    shares: int = 2
    locomotive: int = 1
    action: Action | None = None
    bid: int = 0
    """Their latest bid, while they are in an auction."""
    may_pass: bool = False
    improved: bool = False
    """Whether they have given up a delivery for the locomotive this round (A50)."""

    @property
    def eliminated(self) -> bool:
        return self.income < 0  # A58

    @property
    def expenses(self) -> int:
        return self.shares + self.locomotive  # A57


class Works(NamedTuple):
    """What the builder has done in this build turn."""

    laid: int = 0
    """Tiles and sea links."""
    hexes: tuple[Hex, ...] = ()
    grown: tuple[Port, ...] = ()
    """The starts of the sections that have gained a segment (A42)."""
    urbanized: bool = False


class Fire(NamedTuple):
    """Empty under rule sets that have no fire."""

    hexes: tuple[Hex, ...] = ()
    reserve: int = 0
    wind: int | None = None
    """The edge towards which it last blew."""
    groups: tuple[tuple[Hex, ...], ...] = ()
    """For each group that has yet to spread, the fires that it can spread from."""
    restarts: int = 0
    """How often the set-up has run out of room (AR3)."""


class State(NamedTuple):
    phase: Phase
    queue: tuple[int, ...]
    """Who has yet to act in this phase, the seat to move first. CHANCE stands for chance."""
    players: tuple[Player, ...]
    network: Network
    round: int = 0
    """From 1; 0 during the set-up."""
    order: tuple[int, ...] = ()
    """The player order, without those who are eliminated."""
    dropped: tuple[int, ...] = ()
    """Who has left this auction, in their new order."""
    works: Works = Works()
    goods: tuple[Cube, ...] = ()
    """The cubes in cities, sorted."""
    loads: tuple[Port, ...] = ()
    """The red cubes on track, each as one end of its segment (AR7)."""
    display: tuple[Colour | None, ...] = (None,) * len(BOXES)
    bag: tuple[int, ...] = FULL_BAG
    drawn: tuple[Colour, ...] = ()
    """The cubes in the hand of Production."""
    fire: Fire = Fire()
    news: tuple[News, ...] = ()
    """What the latest step brought about."""

    @property
    def mover(self) -> Player:
        return self.players[self.queue[0]]

    def with_mover(self, player: Player) -> tuple[Player, ...]:
        return put(self.players, self.queue[0], player)

    def holder(self, action: Action) -> int | None:
        return next((seat for seat in self.order if self.players[seat].action is action), None)

    def led_by(self, action: Action) -> tuple[int, ...]:
        """The player order, with the holder of this action first (A22, A23)."""
        first = self.holder(action)
        return self.order if first is None else (first, *without(self.order, first))

    def cubes_in(self, city: Hex) -> list[Colour]:
        return [colour for at, colour in self.goods if at == city]

    def bag_with(self, colour: Colour, change: int) -> tuple[int, ...]:
        return put(self.bag, colour, self.bag[colour] + change)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Leave out the first of them that is this item."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
