"""Text as people type it, and files as their editors save them."""

import codecs
import json
import re
from typing import Any

from grandtour.core.errors import GameError
from grandtour.core.limits import MAX_DEPTH, MAX_FILE, MAX_TEXT

_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_NOT_WESTERN = re.compile(rb"[\x80-\xff]{3}|[\0\x81\x8d\x8f\x90\x9d]")
_FULL_WIDTH = 0xFEE0
"""How far above ASCII its wide forms lie, which East Asian keyboards give."""
_LOOKALIKES = {
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], ord("-")),
    **{code + _FULL_WIDTH: code for code in range(0x21, 0x7F)},
}
_NOT_BRACKETS = bytes(code for code in range(256) if code not in b"[]{}")
_SQUARE = bytes.maketrans(b"{}", b"[]")
_SIGNATURES = {
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*"
    rb"|\0...ftyp(hei|mif|avi)",
    "a sound or a video": rb"ID3[\x02-\x04]|OggS\0|RIFF....(WAVE|AVI )|\0...ftyp|\x1aE\xdf\xa3",
    "a PDF document": rb"%PDF-",
    "an archive or an office document": rb"PK\x03\x04|\x1f\x8b|\xd0\xcf\x11\xe0",
}
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")


def plain(text: str) -> str:
    """In lower case with single spaces, without what word processors and keyboards slip in."""
    if not text.isascii():
        text = _UNSEEN.sub("", text).translate(_LOOKALIKES)
    return " ".join(text.lower().split())


def any_width(word: str) -> str:
    """A pattern for this word, with any of its characters in full-width form."""
    return "".join(f"[{re.escape(c)}{chr(ord(c) + _FULL_WIDTH)}]" for c in word)


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows by the zero that goes with each Latin letter.
    start = data[:1000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _refuse_binary(data: bytes, encoding: str, source: str) -> None:
    kinds = (kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    kind = next(kinds, None)
    start = data[:1000].decode(encoding, "replace")
    if kind is None and len(_CONTROL.findall(start)) > 1 + len(start) // 25:
        kind = "binary data"
    if kind:
        raise GameError(f"There is no game or map in {source}: it is {kind}.")


def decode(data: bytes, source: str, guess: bool = False) -> str:
    """Unicode, with or without a byte-order mark.

    With `guess`, also the Windows-1252 that spreadsheets save, if its accents are as sparse as a
    western language's. That is for place names, which are previewed, and not for people's.
    """
    encoding = _encoding(data)
    _refuse_binary(data, encoding, source)
    if len(data) > MAX_FILE:
        raise GameError(f"{source} is too long: the limit is {MAX_TEXT:,} characters.")
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        if guess and encoding == "utf-8" and not _NOT_WESTERN.search(data):
            return data.decode("cp1252")
        before = data[: error.start].decode(encoding, "replace")
        line = len(re.findall(r"\r\n?|\n", before)) + 1
        raise GameError(
            f"Line {line} of {source} is not {encoding[:6].upper()} text. Save it as UTF-8."
        ) from None


def read_json(text: str) -> Any:
    """The value, or None if the text is not JSON or is nested deeper than MAX_DEPTH.

    The depth is checked first, since in a browser the parser overflows the stack and ends Python.
    """
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2])
    brackets = outside_strings.encode("ascii", "ignore").translate(_SQUARE, _NOT_BRACKETS)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    try:
        return None if brackets else json.loads(text)
    except ValueError:
        return None
