"""What a device leaves on the relays: all that it knows of a room. See docs/protocol.md."""

import re
from typing import Any, NamedTuple

from grandtour.core.text import read_json
from grandtour.rooms.entries import Entries
from grandtour.rooms.errors import TooNewError, damaged
from grandtour.rooms.hashes import digest
from grandtour.rooms.shapes import checked
from grandtour.rooms.statements import Statement, to_json

VERSION = 1

MAX_MESSAGE = 40_000
"""Bytes. Encrypted, that is within the 65,536 that common relays allow an event."""

MAX_GAME = 14_000
"""Characters in the opening's link and one line, so that a message has room for a fork."""

MOST_REQUESTS = 4
MOST_STATEMENTS = 120

KEY = re.compile("[0-9a-f]{64}")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Opening(NamedTuple):
    link: str
    hints: bool
    host: str

    @property
    def digest(self) -> str:
        return digest("opening", *self)


class Message(NamedTuple):
    opening: Opening
    lines: tuple[Entries, ...]
    requests: tuple[tuple[int, Entries], ...]
    """For each: which of the lines it would carry on, and with what."""
    statements: tuple[Statement, ...]
    here: bool = False
    """Whether somebody is looking at the table."""

    def to_data(self) -> dict[str, Any]:
        return {
            "room": VERSION,
            "opening": self.opening,
            "lines": [" ".join(entries) for entries in self.lines],
            "requests": [(line, " ".join(entries)) for line, entries in self.requests],
            "statements": self.statements,
            "here": self.here,
        }

    def __str__(self) -> str:
        return to_json(self.to_data())


def read_message(text: str) -> Message:
    """Its signatures are taken to have been checked."""
    if len(text) > 2 * MAX_MESSAGE:  # A stored one may lack some, and be past the limit.
        raise damaged("a message is too long")
    return message_from(read_json(text))


def message_from(data: Any) -> Message:
    version = data.get("room") if isinstance(data, dict) else None
    if type(version) is int and version > VERSION:
        raise TooNewError
    if version != VERSION:
        raise damaged("a message cannot be read")
    shapes = {
        "opening": (str, bool, str),
        "lines": [str, 2],
        "requests": [(int, str), MOST_REQUESTS],
        "statements": [(str, str, str), MOST_STATEMENTS],
        "here": bool,
    }
    opening, lines, requests, statements, here = (
        checked(data.get(name), shape, f"a message’s “{name}”") for name, shape in shapes.items()
    )
    if any(len(opening[0]) + len(line) > MAX_GAME for line in lines):
        raise damaged("its game is too long")
    keys = (opening[2], *(key for key, _, _ in statements))
    if not all(map(KEY.fullmatch, keys)) or _SURROGATE.search(to_json(data)):
        raise damaged("it holds a key or a text that cannot be")
    return Message(
        Opening(*opening),
        tuple(tuple(line.split()) for line in lines),
        tuple((line, tuple(tail.split())) for line, tail in requests if line < len(lines)),
        tuple(Statement(*each) for each in statements),
        here,
    )
