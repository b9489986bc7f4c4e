"""The address of a room, and the private link that adds a seat's secret to it."""

import re
from functools import lru_cache
from typing import NamedTuple

from grandtour.core.bits import BitReader, BitWriter, damaged, too_new
from grandtour.core.envelope import game_named, seal, unseal
from grandtour.core.errors import quoted
from grandtour.core.rules import Catalogue
from grandtour.rooms.errors import RoomError
from grandtour.rooms.hashes import SHORT, derive

WELL_KNOWN = ("wss://relay.damus.io", "wss://nos.lol", "wss://relay.primal.net", "wss://nostr.mom")
"""Invitations store the position: add only at the end."""

MOST_RELAYS = 6
MAX_URL = 200

_ROOM, _SEAT = "room", "seat"
_HOST = r"([a-z0-9]([a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:]+\])(:[0-9]{1,5})?"
_RELAY = re.compile(rf"wss?://{_HOST}(/[\w./~-]*)?", re.ASCII | re.IGNORECASE)


class Invitation(NamedTuple):
    secret: str
    opening: str
    """The digest of the room's opening, so that no guest can put another game in its place."""
    relays: tuple[str, ...]

    @property
    def tag(self) -> str:
        """What relays know the room by."""
        return _tag(self.secret, self.opening)

    @property
    def cipher(self) -> str:
        return derive(self.secret, "cipher", self.opening)

    def link(self, seat_secret: str = "") -> str:
        """The part of the address after the '#'. With a seat's secret, it is the private link."""
        out = BitWriter()
        out.bits(int(self.secret + self.opening, 16), 8 * SHORT)
        out.number(len(self.relays))
        for relay in self.relays:
            out.number(WELL_KNOWN.index(relay) + 1 if relay in WELL_KNOWN else 0)
            if relay not in WELL_KNOWN:
                out.text(relay)
        if seat_secret:
            out.bits(int(seat_secret, 16), 256)
        return seal(_SEAT if seat_secret else _ROOM, out.to_bytes())


@lru_cache(maxsize=32)
def _tag(secret: str, opening: str) -> str:
    return derive(secret, "tag", opening)[:SHORT]


def is_invitation(text: str, games: Catalogue) -> bool:
    """Whether the first link in the text is one, be it whole or not."""
    return game_named(text, (_ROOM, _SEAT, *games)) in (_ROOM, _SEAT)


def read_invitation(text: str) -> tuple[Invitation, str]:
    """The invitation, with the seat's secret if the text is a private link."""
    kind, body = unseal(text, (_ROOM, _SEAT))
    if kind not in (_ROOM, _SEAT):
        raise RoomError("That is a game’s link, and not an invitation.")
    bits = BitReader(body)
    secret, opening = (f"{bits.bits(4 * SHORT):0{SHORT}x}" for _ in range(2))
    count = bits.number()
    if not 1 <= count <= MOST_RELAYS:
        raise damaged("it names no relay, or too many")
    relays = tuple(_read_relay(bits) for _ in range(count))
    seat_secret = f"{bits.bits(256):064x}" if kind == _SEAT else ""
    bits.finish()
    return Invitation(secret, opening, relays), seat_secret


def _read_relay(bits: BitReader) -> str:
    number = bits.number()
    if number > len(WELL_KNOWN):
        raise too_new("it names a relay that this version does not know")
    return WELL_KNOWN[number - 1] if number else _checked(bits.text())


def _checked(relay: str) -> str:
    if len(relay) > MAX_URL or not _RELAY.fullmatch(relay):
        raise RoomError(f"{quoted(relay)} is not a relay’s address, such as wss://relay.example.")
    return relay


def read_relays(text: str) -> tuple[str, ...]:
    """Addresses as people list them, with commas or spaces between."""
    relays = tuple(
        dict.fromkeys(_checked(url.rstrip("/")) for url in text.replace(",", " ").split())
    )
    if not 1 <= len(relays) <= MOST_RELAYS:
        raise RoomError(f"A room needs 1 to {MOST_RELAYS} relays, not {len(relays)}.")
    return relays
