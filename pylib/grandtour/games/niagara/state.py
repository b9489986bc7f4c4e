"""A position, as a small immutable value."""

from enum import IntEnum
from typing import Final, NamedTuple

from grandtour.core.tuples import put

CLOUD: Final = 7
"""Above every number card, so that the lowest card is a cloud only if all are (N29)."""

CARDS: Final = range(1, CLOUD + 1)
UNCHOSEN: Final = 0
HIDDEN: Final = 8
"""In a view: a card that is chosen and face down."""

FULL_HAND: Final = sum(1 << card for card in CARDS)
CARDS_IN: Final = tuple(
    tuple(card for card in CARDS if hand >> card & 1) for hand in range(FULL_HAND + 1)
)
"""The cards of each hand, which is a set of bits."""

CANOES: Final = "ab"
WEATHER: Final = range(-1, 3)
GEMS_PER_COLOUR: Final = 7
GEMS_TO_WIN: Final = 7

Gems = tuple[int, ...]
"""A count for each colour."""


class Phase(IntEnum):
    """What the seat to move does next (N9)."""

    CHOOSE = 0
    REVEAL = 1
    """A step of its own, so that the previous player can undo without having seen the card."""
    PADDLE = 2
    CLOUD = 3
    FLOW = 4
    BUY = 5
    OVER = 6


class State(NamedTuple):
    """Seat s owns canoes 2s and 2s + 1 in `places` and `cargo`."""

    phase: Phase
    seat: int
    round: int
    ring: int
    weather: int
    arm: int
    """The arm that the next push takes (N31)."""
    hands: tuple[int, ...]
    """The cards not yet turned up, so a card that lies face down is still among them (N45)."""
    cards: tuple[int, ...]
    """This round's card of each seat, or UNCHOSEN, or HIDDEN."""
    places: tuple[int, ...]
    cargo: tuple[int | None, ...]
    sites: tuple[Gems, ...]
    collected: tuple[Gems, ...]
    waiting: tuple[int, ...] = ()
    """Which of the mover's two canoes, 0 and 1, have still to act in this turn."""
    may_stay: bool = False
    """Whether the turn may end with a waiting canoe left on the dock (N13)."""

    def face_down(self, seat: int) -> bool:
        card = self.cards[seat]
        return card == HIDDEN or bool(self.hands[seat] >> card & 1)

    def face_up(self, seat: int) -> int | None:
        """The card that this seat has turned up in this round."""
        return None if self.face_down(seat) else self.cards[seat] or None

    def canoes(self, seat: int) -> tuple[int, ...]:
        """Where this seat's two canoes are."""
        return self.places[2 * seat : 2 * seat + 2]


def card_name(card: int) -> str:
    return "cloud" if card == CLOUD else "hidden" if card == HIDDEN else str(card)


def add_gem(heaps: tuple[Gems, ...], heap: int, colour: int, count: int = 1) -> tuple[Gems, ...]:
    """Sites or collections, with a gem added to one of them, or with -1 taken from it."""
    return put(heaps, heap, put(heaps[heap], colour, heaps[heap][colour] + count))
