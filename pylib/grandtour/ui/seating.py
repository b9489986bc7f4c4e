"""What a device remembers of a match: the seats that it plays, and what it has sent."""

import json
from typing import NamedTuple

from grandtour.core.match import Match

_VERSION = 1


class Seating(NamedTuple):
    here: frozenset[int]
    """Empty for someone who only watches."""
    sent: int = -1
    """How many steps the match had when its link last left this device."""


def seating_key(match: Match) -> str:
    return f"grandtour.seats.{match.game}.{match.setup.id:08x}"


def write_seating(seating: Seating) -> str:
    return json.dumps({"version": _VERSION, "here": sorted(seating.here), "sent": seating.sent})


def read_seating(text: str | None, players: int) -> Seating | None:
    """None if nothing usable is stored, in which case the page simply asks again."""
    try:
        stored = json.loads(text or "")
        version, here, sent = stored["version"], frozenset(stored["here"]), stored["sent"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    whole = all(type(number) is int for number in (sent, *here))
    usable = version == _VERSION and whole and here <= set(range(players))
    return Seating(here, sent) if usable else None
