"""What a device knows of its part in a match: the seats that it plays, and what it has sent."""

from typing import NamedTuple


class Seats(NamedTuple):
    here: frozenset[int]
    """Empty for someone who only watches."""
    sent: int = -1
    """How many steps the match had when its link last left this device."""
    made: int = -1
    """How many steps it had when this device last added to it."""
    amended: bool = False
    """Whether the seats or orders have been changed here since the link last left."""
    assumed: bool = False
    """Whether nobody has been asked, so that there is no answer to remember."""
    guests: frozenset[int] = frozenset()
    """Those of `here` who played by link until they came to this device."""
    helped: bool = False
    """Whether there has been a hint or a take-back here, or play did not begin at the start."""
