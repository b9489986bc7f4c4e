"""What a device leaves on the relays: all that it knows of a room. See docs/protocol.md."""

import re
from typing import Any, NamedTuple

from grandtour.core.text import read_json
from grandtour.rooms.entries import Entries, common_length
from grandtour.rooms.errors import TooNewError, damaged
from grandtour.rooms.hashes import digest
from grandtour.rooms.shapes import checked
from grandtour.rooms.statements import SURROGATE, Statement, to_json

VERSION = 1

MAX_MESSAGE = 40_000
"""Bytes. Encrypted, that is within the 65,536 that common relays allow an event."""

MAX_GAME = 22_000
"""Characters in the opening's link and one line. The rest of a message is for statements."""

MOST_REQUESTS = 4
MOST_STATEMENTS = 120

KEY = re.compile("[0-9a-f]{64}")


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
    waited: int = 0
    """For how many milliseconds the game has stood where it is."""

    def to_data(self) -> dict[str, Any]:
        shared = 0, common_length(self.lines[0], self.lines[-1])
        return {
            "room": VERSION,
            "opening": self.opening,
            "lines": [(n, " ".join(line[n:])) for n, line in zip(shared, self.lines, strict=False)],
            "requests": [(line, " ".join(entries)) for line, entries in self.requests],
            "statements": self.statements,
            "here": self.here,
            "waited": self.waited,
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
        "lines": [(int, str), 2],
        "requests": [(int, str), MOST_REQUESTS],
        "statements": [(str, str, str), MOST_STATEMENTS],
        "here": bool,
        "waited": int,
    }
    opening, lines, requests, statements, here, waited = (
        checked(data.get(name), shape, f"a message’s “{name}”") for name, shape in shapes.items()
    )
    first = tuple(lines[0][1].split()) if lines else ()
    lines = [first, *(first[:shared] + tuple(rest.split()) for shared, rest in lines[1:])]
    if any(len(opening[0]) + len(" ".join(line)) > MAX_GAME for line in lines):
        raise damaged("its game is too long")
    keys = (opening[2], *(key for key, _, _ in statements))
    if not all(map(KEY.fullmatch, keys)) or SURROGATE.search(to_json(data)):
        raise damaged("it holds a key or a text that cannot be")
    return Message(
        Opening(*opening),
        tuple(lines),
        tuple((line, tuple(tail.split())) for line, tail in requests if line < len(lines)),
        tuple(Statement(*each) for each in statements),
        here,
        waited,
    )
