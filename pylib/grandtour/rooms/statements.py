"""What a key signs. The signature itself is made and checked in web/rooms/."""

import json
import re
from functools import lru_cache
from typing import Any, NamedTuple

from grandtour.core.bits import BitReader
from grandtour.core.errors import GameError
from grandtour.core.orders import Order
from grandtour.core.parts import Part, read_part, write_parts
from grandtour.core.setup import Setup, clean_name
from grandtour.core.text import read_json
from grandtour.rooms.errors import damaged
from grandtour.rooms.shapes import checked

MAX_STATEMENT = 1_800
"""Bytes."""
MOST_SEATS = 12
MOST_REFUSALS = 8
MOST_TALK = 10


SURROGATE = re.compile("[\ud800-\udfff]")


class Signed(NamedTuple):
    """Agreement with the first `length` entries of a line."""

    length: int
    digest: str


class Profile(NamedTuple):
    serial: int
    game: int
    """How many rematches there had been, since each moves everyone up a seat."""
    claims: tuple[tuple[int, str, int], ...]
    """Each seat that the key has or wants, with its player's name and the time of the claim."""
    left: bool = False
    """Whether it has gone on by ordinary links."""


class Orders(NamedTuple):
    serial: int
    game: int
    part: str
    """As in a link, in hexadecimal."""

    @classmethod
    def of(cls, serial: int, game: int, setup: Setup) -> "Orders":
        return cls(serial, game, dict(write_parts(setup)).get(Part.ORDERS, b"").hex())

    def read(self, setup: Setup) -> tuple[Order, ...]:
        """Unreadable ones are none."""
        try:
            return read_part(setup, Part.ORDERS, BitReader(bytes.fromhex(self.part))).orders
        except (GameError, ValueError):
            return ()


class Hold(NamedTuple):
    """Which of the tabs and devices that have the key may sign its moves."""

    serial: int
    visit: str


class Refusals(NamedTuple):
    serial: int
    requests: tuple[str, ...]


class Sealed(NamedTuple):
    serial: int
    point: str
    digests: tuple[tuple[int, str], ...]
    """By seat."""


class Shown(NamedTuple):
    """Cards that are opened by consent, before their turn."""

    serial: int
    cards: tuple[tuple[int, int, str], ...]
    """Each a seat, its card and its salt."""


class Talk(NamedTuple):
    serial: int
    lines: tuple[tuple[int, int, int, str], ...]
    """Each with its game, the number of steps then, its place in all the talk, and its text."""


class Nudge(NamedTuple):
    serial: int
    time: int
    """By the sender's clock, for the sender's own limit."""


class Notify(NamedTuple):
    """Where to tell this key of its turn. An empty address asks for nothing."""

    serial: int
    address: str
    reference: str


Personal = Profile | Orders | Hold | Refusals | Sealed | Shown | Talk | Nudge | Notify
"""Of each of these kinds, only a key's statement with the highest serial counts."""

Body = Signed | Personal

_KINDS: dict[str, tuple[Any, Any]] = {
    "signed": (Signed, (int, str)),
    "profile": (Profile, (int, int, [(int, str, int), MOST_SEATS], bool)),
    "orders": (Orders, (int, int, str)),
    "hold": (Hold, (int, str)),
    "refusals": (Refusals, (int, [str, MOST_REFUSALS])),
    "sealed": (Sealed, (int, str, [(int, str), MOST_SEATS])),
    "shown": (Shown, (int, [(int, int, str), MOST_SEATS])),
    "talk": (Talk, (int, [(int, int, int, str), MOST_TALK])),
    "nudge": (Nudge, (int, int)),
    "notify": (Notify, (int, str, str)),
}


class Statement(NamedTuple):
    key: str
    text: str
    signature: str = ""
    """Empty in a device's own, which are signed as they leave."""

    @classmethod
    def of(cls, key: str, body: Body) -> "Statement":
        return cls(key, to_json([type(body).__name__.lower(), *body]))

    @property
    def body(self) -> Body:
        return _read_body(self.text)

    @property
    def rank(self) -> tuple[int, str, str]:
        """Of two of one key and kind, every device keeps the same."""
        return self.body[0], self.text, self.signature


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


@lru_cache(maxsize=256)
def _read_body(text: str) -> Body:
    data = read_json(text) if len(text.encode()) <= MAX_STATEMENT else None
    if not (isinstance(data, list) and data and isinstance(data[0], str) and data[0] in _KINDS):
        raise damaged("a statement cannot be read")
    if SURROGATE.search(to_json(data)):
        raise damaged("a statement is not text")
    kind, shape = _KINDS[data[0]]
    body: Body = kind(*_frozen(checked(data[1:], shape, "a statement")))
    if isinstance(body, Profile):
        for seat, name, _ in body.claims:
            clean_name(name, seat)
    return body
