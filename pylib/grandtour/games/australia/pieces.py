"""What is in the box, and the prices (U3 to U6, U39)."""

from typing import NamedTuple

COLOURS = ("blue", "green", "orange", "grey", "red", "yellow")

HIDDEN = len(COLOURS)
"""The colour of a card of which only the back is seen."""

KINDS = (1, 2, 3, 4)
"""A card's kind is the number of rangers that it shows."""

RANGERS_EACH = {2: 20, 3: 14, 4: 11, 5: 10}
COUNTERS = {4: 3, 5: 4, 6: 5, 7: 5, 8: 4, 9: 3}
"""How many industry counters show each value."""

WINDMILL_COUNTERS = (6, 7)
FIRST_WINDMILL_VALUE = 2
WINDMILL_TRACK = 7
RANGER_TRACK = 12

HAND = 2
ACTIONS = 2
MOST_WITHDRAWN = 4
BONUS = 3
FEE = 3
MOVE_PRICE = 4
DISCARD_DOLLARS = 2


class Card(NamedTuple):
    rangers: int
    colour: int

    @property
    def dollars(self) -> int:
        return 4 - self.rangers

    @property
    def back(self) -> "Card":
        return Card(self.rangers, HIDDEN)


_COPIES = ((2, 2, 2, 1, 2, 1), (3, 2, 2, 2, 1, 1), (3, 2, 2, 1, 2, 1), (2, 2, 1, 2, 1, 2))

DECK = {
    Card(kind, colour): copies
    for kind, row in zip(KINDS, _COPIES, strict=True)
    for colour, copies in enumerate(row)
}
"""How many there are of each card."""

CARDS = tuple(DECK)
CARD_KEYS = {card: f"{COLOURS[card.colour]}-{card.rangers}" for card in CARDS}
