"""One input, with what may come of it."""

from collections.abc import Callable
from typing import NamedTuple

from grandtour import Match


class Case(NamedTuple):
    given: str | bytes
    parse: Callable[[], Match]
    """Runs the parser on what is given. This alone is held to the limits."""
    verify: Callable[[Match], None]
    """Asserts that what opened is the right game."""
    harmless: bool = False
    """Whether the docs promise that it opens, so that a refusal is a fault too."""
