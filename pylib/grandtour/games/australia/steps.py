"""The players' moves and the outcomes of chance."""

from dataclasses import dataclass
from typing import NamedTuple

from grandtour.core.pickles import also_pickled_as_dataclass
from grandtour.games.australia.board import NOWHERE
from grandtour.games.australia.pieces import Card


@dataclass(frozen=True, slots=True)
class Fly:
    region: int


@dataclass(frozen=True, slots=True)
class Play:
    """A card, with so many rangers into one base and so many onto the ranger track."""

    card: Card
    base: int = NOWHERE
    """NOWHERE exactly when `rangers` is 0."""
    rangers: int = 0
    track: int = 0


@dataclass(frozen=True, slots=True)
class Withdraw:
    bases: tuple[int, ...]
    """A base for each ranger, sorted."""


@also_pickled_as_dataclass
class PaidMove(NamedTuple):
    """Listed by the hundred, so a tuple, which hashes quickly. No other step may be a pair."""

    origin: int
    target: int


@dataclass(frozen=True, slots=True)
class Draw:
    kind: int


@dataclass(frozen=True, slots=True)
class EndTurn:
    pass


@dataclass(frozen=True, slots=True)
class Dealt:
    """Chance: the colour of the card being drawn. Onlookers see HIDDEN."""

    colour: int


@dataclass(frozen=True, slots=True)
class TurnedUp:
    """Chance: the value of the industry counter under the plane."""

    value: int


@dataclass(frozen=True, slots=True)
class WindmillAt:
    """Chance: where the windmill starts."""

    region: int


Step = Fly | Play | Withdraw | PaidMove | Draw | EndTurn | Dealt | TurnedUp | WindmillAt
