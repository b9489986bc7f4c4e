"""The outside of a link: bytes as letters and digits that survive mail and chat."""

import re
from binascii import crc32
from collections.abc import Iterable
from itertools import islice
from string import ascii_lowercase, ascii_uppercase, digits

from grandtour.core.bits import damaged, too_new
from grandtour.core.errors import LinkError
from grandtour.core.limits import MAX_PAYLOAD

FORMAT_VERSION = 1

_DIGITS = digits + ascii_uppercase + ascii_lowercase
_VALUE = {digit: value for value, digit in enumerate(_DIGITS)}
# Converting block by block keeps the work linear; 32 bytes fill 43 digits almost exactly.
_BLOCK = 32
_WIDTH = [next(w for w in range(44) if 62**w >= 256**size) for size in range(_BLOCK + 1)]
_HEADER = 5
_CHECKSUM = 4
_RUN = 100
_COPIES_TRIED = 8

_ESCAPE = re.compile(r"%(?:25){0,3}([0-9A-Fa-f]{2})")
_QUOTING = re.compile(r"&(?:gt|nbsp);|<(?:br|wbr) ?/?>|=\r?\n|[\s>|\u00ad\u200b-\u200f\u2060]")
_NOT_DIGIT = re.compile(r"[^0-9A-Za-z]")
_ANY_GAME = r"#([a-z]{1,30})\.([0-9]{1,4})\."


def _spell(value: int, width: int) -> str:
    spelled = []
    for _ in range(width):
        value, digit = divmod(value, 62)
        spelled.append(_DIGITS[digit])
    return "".join(reversed(spelled))


def _value(spelled: str) -> int:
    value = 0
    for digit in spelled:
        value = value * 62 + _VALUE[digit]
    return value


def _header(size: int) -> str:
    """The size with a check of its own, which tells a damaged link from one that is cut off."""
    return _spell(size, 3) + _spell(crc32(size.to_bytes(3)) % 62**2, 2)


def _checksum(game: str, body: bytes) -> bytes:
    return crc32(f"{game}.{FORMAT_VERSION}.".encode() + body).to_bytes(_CHECKSUM)


def seal(game: str, body: bytes) -> str:
    data = body + _checksum(game, body)
    blocks = (data[at : at + _BLOCK] for at in range(0, len(data), _BLOCK))
    payload = _header(len(data)) + "".join(
        _spell(int.from_bytes(block), _WIDTH[len(block)]) for block in blocks
    )
    runs = (payload[at : at + _RUN] for at in range(0, len(payload), _RUN))
    return f"{game}.{FORMAT_VERSION}.{'.'.join(runs)}"


def unseal(text: str, games: Iterable[str]) -> tuple[str, bytes]:
    """Find the first link in a message, and give its game's name and its checked contents."""
    text = _QUOTING.sub("", _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text))
    names = "|".join(games)
    bare = rf"({names})\.([0-9]{{1,4}})\."
    head = re.search(_ANY_GAME, text) or re.search(bare, text)
    if head is None:
        if re.search(rf"(?:^|#)(?:{names})(?:\.[0-9]*)?\W*$", text):
            raise _cut_off("the game itself is missing")
        raise LinkError(
            "No game was found in that. A game's link has a # and the game's name in it; "
            "if yours has none, it was cut off or damaged."
        )
    game, version = head[1], int(head[2])
    if version > FORMAT_VERSION:
        raise too_new(f"link format {version}")
    if head[2] != str(FORMAT_VERSION):
        raise damaged("its format number is wrong")
    try:
        return game, _contents(game, text[head.end() :])
    except LinkError:
        # Mail may show a shortened link, then the whole. Only the same link may stand in for it.
        shown = re.match(r"[0-9A-Za-z]{12,}", text[head.end() :])
        if shown:
            start = f"{game}.{version}."
            copies = re.finditer(re.escape(start + shown[0]), text[head.end() :])
            for copy in islice(copies, _COPIES_TRIED):
                try:
                    return game, _contents(game, text[head.end() + copy.start() + len(start) :])
                except LinkError:
                    continue
        raise


def _cut_off(detail: str) -> LinkError:
    return LinkError(f"This link is cut off: {detail}. Copy all of it, or ask for it again.")


def _contents(game: str, text: str) -> bytes:
    payload = _NOT_DIGIT.sub("", text)
    if len(payload) < _HEADER:
        raise _cut_off("the game itself is missing")
    size = _value(payload[:3])
    if payload[:_HEADER] != _header(size):
        raise damaged("its first characters have been changed")
    sizes = [min(_BLOCK, size - at) for at in range(0, size, _BLOCK)]
    length = _HEADER + sum(_WIDTH[block] for block in sizes)
    if length > MAX_PAYLOAD:
        raise LinkError(f"This link is too long: the limit is {MAX_PAYLOAD:,} characters.")
    if len(payload) < length:
        raise _cut_off(f"it lacks {length - len(payload)} of its {length} characters")
    # Words after a short link make up its length, so the two causes cannot always be told apart.
    changed = damaged(
        "some of its characters have been changed"
        + (", or it is cut off where other words follow" if len(payload) > length else "")
    )
    data = bytearray()
    at = _HEADER
    for block in sizes:
        value = _value(payload[at : at + _WIDTH[block]])
        if value >> 8 * block:
            raise changed
        data += value.to_bytes(block)
        at += _WIDTH[block]
    body = bytes(data[:-_CHECKSUM])
    if data[-_CHECKSUM:] != _checksum(game, body):
        raise changed
    return body
