"""Telling an absent player of their turn, through a topic of their own on an ntfy server."""

import re
from typing import NamedTuple

from grandtour.core.errors import quoted
from grandtour.rooms.errors import RoomError
from grandtour.rooms.hashes import derive
from grandtour.rooms.room import Room
from grandtour.rooms.statements import Notify

PUBLIC_SERVER = "https://ntfy.sh"

_PORT = r"(?::[0-9]{1,5})?"
_SERVER = re.compile(
    rf"(https://[a-z0-9][a-z0-9.-]{{0,99}}{_PORT}|http://(?:127\.0\.0\.1|localhost|\[::1\]){_PORT})"
    r"(?:/[\w-]{1,40}){0,3}",
    re.ASCII,
)
_TOPIC = re.compile(r"(.*)/[\w-]{1,64}", re.ASCII)
_REFERENCE = re.compile("[0-9a-f]{16}")


class Target(NamedTuple):
    origin: str
    """What the sender must have agreed to contact."""
    address: str
    reference: str


def topic_address(server: str, topic: str) -> str:
    """From a server's address as people type it."""
    server = server.strip().rstrip("/").lower()
    server = server if "://" in server else f"https://{server}"
    if not _SERVER.fullmatch(server):
        raise RoomError(f"{quoted(server)} is not an HTTPS server, such as {PUBLIC_SERVER}.")
    return f"{server}/{topic}"


def reference_of(secret: str) -> str:
    """It means something only to a device that has this seat's key."""
    return derive(secret, "turn")[:16]


def target_of(room: Room, key: str) -> Target | None:
    """None unless that key has asked, and at an address that may be contacted."""
    if (said := room.said(key, Notify)) is None or not _REFERENCE.fullmatch(said.reference):
        return None
    topic = _TOPIC.fullmatch(said.address)
    server = topic and _SERVER.fullmatch(topic[1])
    return Target(server[1], said.address, said.reference) if server else None
