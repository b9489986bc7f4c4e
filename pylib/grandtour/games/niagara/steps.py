"""The kinds of step."""

from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import Final, NamedTuple

HANDLING: Final = 2
"""The points that it costs to load, or to unload (N15)."""


@dataclass(frozen=True, slots=True)
class Choose:
    card: int


@dataclass(frozen=True, slots=True)
class Shift:
    """Move the weather one notch, +1 or -1."""

    by: int


@dataclass(frozen=True, slots=True)
class Buy:
    """Pay a gem of this colour for a fallen canoe."""

    gem: int


class Plain(Enum):
    """The steps that need no detail, by their notation."""

    REVEAL = "reveal"
    STAY = "stay"
    """Leave the second canoe on the dock."""
    FLOW = "flow"
    PASS = "pass"
    """Buy no more canoes in this round."""
    RESCUE = "rescue"
    """Take the free canoe (N38)."""


class When(IntEnum):
    """When a canoe loads or unloads: before its steps or after them (N20)."""

    NEVER = 0
    FIRST = 1
    LAST = 2


class Paddle(NamedTuple):
    """All that one canoe does in a turn (N24)."""

    canoe: int
    to: int | None
    """None if it stays where it is; it then does everything FIRST."""
    unload: When = When.NEVER
    load: When = When.NEVER
    gem: int | None = None
    """The colour that it loads or steals."""
    victim: int | None = None
    """The seat that it steals from."""


Step = Choose | Paddle | Shift | Buy | Plain
