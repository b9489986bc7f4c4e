"""Files as people's editors save them."""

import codecs

from grandtour.core.errors import GameError
from grandtour.core.limits import MAX_FILE, MAX_TEXT


def decode(data: bytes, source: str) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark. Other encodings would be guesses."""
    if len(data) > MAX_FILE:
        raise GameError(f"{source} is too long: the limit is {MAX_TEXT:,} characters.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise GameError(f"Line {line} of {source} is not UTF-8 text. Save it as UTF-8.") from None
