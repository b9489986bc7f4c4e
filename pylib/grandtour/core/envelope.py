"""The outside of a link: bytes as letters and digits that survive mail and chat.

See docs/formats.md.
"""

import re
from binascii import crc32
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import islice
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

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
_HEADS_TRIED = 500
_CHECKSUM_DIGITS = 4  # So many last digits hold nothing but checksum.

_ESCAPE = re.compile(r"%(?:25){0,3}([0-9A-Fa-f]{2})")
_MARKUP = re.compile(r"&(?:amp;)?(?:gt|nbsp|shy);|<w?br ?/?>|=(?:20)?(?=[\r\n])")
_FILLER = dict.fromkeys([*range(33), *b">|+-\\"])
_NOT_DIGITS = bytes(byte for byte in range(256) if chr(byte) not in _DIGITS)
_VERSION = re.compile(r"\.([0-9]{1,4})(?=\.)")
_MARKED_NAME = re.compile(r"#([a-z]{1,30})$")
_LONG_RUN = re.compile(r"[0-9A-Za-z]{12}")
_SHORTENED = re.compile(r"([0-9A-Za-z.]{0,300}?)\.\.\.\]?[(<\[]https?://[^#]{0,2000}#")


class _Head(NamedTuple):
    """What looks like the start of a link, “game.1.”."""

    game: str | None
    version: str
    end: int
    sure: bool
    """Whether it is too like a link to be a chance in the words around one."""


@lru_cache(maxsize=64)  # A move changes only the first and last blocks of a link.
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


def _payload(game: str, body: bytes) -> str:
    data = body + _checksum(game, body)
    blocks = (data[at : at + _BLOCK] for at in range(0, len(data), _BLOCK))
    return _header(len(data)) + "".join(
        _spell(int.from_bytes(block), _WIDTH[len(block)]) for block in blocks
    )


def seal(game: str, body: bytes) -> str:
    payload = _payload(game, body)
    runs = (payload[at : at + _RUN] for at in range(0, len(payload), _RUN))
    return f"{game}.{FORMAT_VERSION}.{'.'.join(runs)}"


def holds_link(message: str, games: Collection[str]) -> bool:
    """Whether there is a link in the text, be it whole or not."""
    return any(head.sure for head in _heads(_squeeze(message), message, games))


def game_named(message: str, games: Collection[str]) -> str | None:
    """The name with which the first link in the text begins."""
    heads = list(_heads(_squeeze(message), message, games))
    return next((head for head in heads if head.sure), heads[0]).game if heads else None


def unseal(message: str, games: Collection[str]) -> tuple[str, bytes]:
    """Find the first link in a message, and give its game's name and its checked contents.

    A later link never stands in for a broken one: in a reply, it is the game as it was before.
    """
    text = _squeeze(message)
    heads = list(_heads(text, message, games))
    if not heads:
        raise _no_link(text, games)
    game, version, end, _ = next((head for head in heads if head.sure), heads[0])
    if game is None:
        raise damaged("the name of its game has been changed or lost")
    # Mail may show a shortened address, then the whole one in brackets.
    if shown := _SHORTENED.match(text, end):
        start = f"{game}.{version}."
        if text.startswith(start + shown[1], shown.end()):
            end = shown.end() + len(start)
    try:
        body = _contents(game, _digits(text[end:]), message)
    except LinkError:
        if int(version) > FORMAT_VERSION:
            raise too_new(f"link format {version}") from None
        raise
    if version != str(FORMAT_VERSION):
        raise damaged("its format number has been changed")
    return game, body


def _squeeze(message: str) -> str:
    """The message without its escapes, spaces, line breaks and marks of quotation."""
    pieces = _ESCAPE.split(message)
    pieces[1::2] = bytes.fromhex("".join(pieces[1::2])).decode("latin-1")
    text = _MARKUP.sub("", "".join(pieces)).replace("…", "...")
    return text.encode("ascii", "ignore").decode().translate(_FILLER)


def _digits(text: str) -> str:
    return text.encode().translate(None, _NOT_DIGITS).decode()


def _size(payload: str) -> int | None:
    size = _value(payload[:3])
    return size if payload[:_HEADER] == _header(size) else None


def _heads(text: str, message: str, games: Collection[str]) -> Iterator[_Head]:
    for found in islice(_VERSION.finditer(text), _HEADS_TRIED):
        before, end = text[max(0, found.start() - 31) : found.start()].lower(), found.end() + 1
        known = next((game for game in games if before.endswith(game)), None)
        marked = _MARKED_NAME.search(before)
        game = known or (marked[1] if marked else None)
        run = _LONG_RUN.match(text, end)
        sure = bool(run and _size(run[0]) is not None) or (
            known is not None and (before.endswith(f"#{known}") or f"{known}{found[0]}." in message)
        )
        if game or sure:
            yield _Head(game, found[1], end, sure)
        if sure:
            return


def _no_link(text: str, games: Collection[str]) -> LinkError:
    fragment = text.rpartition("#")[2].lower()
    words = re.findall(r"[a-z0-9]+", fragment[:100])
    if words and any(f"{game}{FORMAT_VERSION}".startswith("".join(words)) for game in games):
        return _cut_off("the game itself is missing")
    if fragment.startswith(tuple(games)) and ("#" in text or "." in fragment[:20]):
        return damaged("its beginning has been changed, or it is cut off where other words follow")
    return LinkError(
        "No game was found in that. A link has a # and the game's name in it; if yours has none, "
        "it was cut off or damaged. A record has a line that begins “game:”."
    )


def _cut_off(detail: str) -> LinkError:
    return LinkError(f"This link is cut off: {detail}. Copy all of it, or ask for it again.")


def _blocks(size: int) -> list[int]:
    return [min(_BLOCK, size - at) for at in range(0, size, _BLOCK)]


def _completes(game: str, payload: str, size: int, filling: str = "") -> bytes | None:
    """The body whose payload begins with this one, reading `filling` for the digits it lacks."""
    data, at, filled = bytearray(), _HEADER, payload + filling
    for block in _blocks(size):
        data += min(_value(filled[at : at + _WIDTH[block]]), 256**block - 1).to_bytes(block)
        at += _WIDTH[block]
    body = bytes(data[:-_CHECKSUM])
    return body if _payload(game, body).startswith(payload) else None


def _contents(game: str, digits: str, message: str) -> bytes:
    if len(digits) < _HEADER:
        raise _cut_off("the game itself is missing")
    size = _size(digits)
    length = _HEADER + sum(_WIDTH[block] for block in _blocks(size or 0))
    payload, lacking = digits[:length], length - len(digits)
    if length > MAX_PAYLOAD:
        raise LinkError(f"This link is too long: the limit is {MAX_PAYLOAD:,} characters.")
    if size is not None and lacking > 0:
        # What is left of the checksum tells a lost end from a character lost in the middle.
        if lacking > _CHECKSUM_DIGITS or any(
            _completes(game, payload, size, digit * lacking) is not None for digit in "0z"
        ):
            raise _cut_off(f"it lacks {lacking} of its {length} characters")
    elif size is not None and (body := _completes(game, payload, size)) is not None:
        return body
    # Words after a short link make up its length, so the two causes cannot always be told apart.
    unbroken = payload in message.replace(".", "")
    raise damaged(
        "some of its characters have been changed or lost"
        + ("" if unbroken else ", or it is cut off where other words follow")
    )
