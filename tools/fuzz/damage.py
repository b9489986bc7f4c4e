"""Ways to spoil text, bytes and JSON."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any

from grandtour.core.limits import MAX_NUMBER

# fmt: off
JUNK = (
    *" \t\r\n\0\x1a\x85\xa0\u200b\u2028\u202e\ufeff\ud800#:;,.-+>%=$²٣İß李🎲",
    "0", "1", "-1", "007", "99", "1e9", str(MAX_NUMBER), str(MAX_NUMBER + 1), "9" * 900, "9" * 5000,
    "game: ", "seat 0: ", "bot 0: hard", "bookmark: 999", "option ", "order 0 ", "series: 1; 2, 3",
    "%25", "%0A", "&gt;", "<br>", "...(https://", ".1.", "#a.1.", "<img src=x onerror=alert(1)>",
)
JSON_JUNK: tuple[object, ...] = (
    None, True, False, 0, 1, 2, -1, 99, 1.0, 2**53, -(10**400), float("nan"), "", "steam", "\ud800",
    [], [[]], [None], [0, 1], [-1, 99], [True], {}, {"here": 0}, "<img src=x>", ["<img src=x>"],
)
# fmt: on


def garble(text: str, rng: Random) -> str:
    """Cut, drop, repeat, replace and insert, up to three times."""
    for _ in range(rng.choice((1, 1, 2, 3))):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice((0, 1, 1, 1, 2, 8, len(text)))
        elsewhere = text[rng.randrange(len(text) + 1) :][: rng.choice((1, 1, 20))]
        middle = rng.choice(("", rng.choice(JUNK), elsewhere, 2 * text[start:end]))
        text = text[:start] + middle + text[end:]
    return text


def reword(line: str, words: Sequence[str], rng: Random) -> str:
    """Change whole words, which gets further into a parser than changing characters does."""
    parts = line.split(" ")
    for _ in range(rng.choice((1, 1, 2, 3))):
        at, new = rng.randrange(len(parts) + 1), rng.choice(JUNK if rng.random() < 0.3 else words)
        parts[at : at + rng.randrange(2)] = [new] * rng.choice((0, 1, 1, 1, 1, 2, 40))
    return " ".join(parts)


def edit_lines(text: str, rng: Random) -> str:
    """Drop, copy, garble or reword up to three lines."""
    lines = text.split("\n")
    words = " ".join(rng.choices(lines, k=20)).split() or [""]
    for _ in range(rng.choice((1, 1, 2, 3))):
        at = rng.randrange(len(lines))
        changed = garble(lines[at], rng), reword(lines[at], words, rng)
        lines[at : at + rng.choice((1, 1, 1, 1, 12))] = [
            rng.choice(("", rng.choice(lines), *changed))
        ]
    return "\n".join(lines)


def retype(line: str, rng: Random) -> str:
    """The same step or header, as another keyboard or word processor might give it."""
    line = rng.choice((line, line.upper(), line.title()))
    line = line.replace(" ", rng.choice((" ", "  ", "\xa0", "\t")))
    line = line.replace("-", rng.choice("-–−"))
    if rng.random() < 0.2:
        line = line.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})
    return rng.choice(("", " ", "\t")) + line + rng.choice(("", "  "))


def corrupt(data: bytes, rng: Random) -> bytes:
    body = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 4))):
        # Late changes leave the set-up sound, and so reach the steps.
        at = int(len(body) * rng.random() ** rng.choice((1, 0.2)))
        if body and rng.random() < 0.7:
            body[at] ^= 1 << rng.randrange(8)
        else:
            fill = rng.choice((b"", b"\0\0\0\1", b"\xff" * 999, rng.randbytes(rng.randrange(40))))
            body[at : at + rng.choice((0, len(fill), len(body)))] = fill
    return bytes(body)


def _swap_value(data: Any, rng: Random) -> Any:
    """With one value, at any depth, dropped, garbled or replaced."""
    if isinstance(data, dict) and data and rng.random() < 0.95:
        key = rng.choice(list(data))
        others = {name: value for name, value in data.items() if name != key}
        return others if rng.random() < 0.1 else others | {key: _swap_value(data[key], rng)}
    if isinstance(data, list) and data and rng.random() < 0.8:
        at = rng.randrange(len(data))
        return [*data[:at], _swap_value(data[at], rng), *data[at + rng.choice((0, 1, 1)) :]]
    if isinstance(data, str) and rng.random() < 0.6:
        return garble(data, rng)
    return rng.choice(JSON_JUNK)


def spoil_json(text: str, rng: Random) -> str:
    if rng.random() < 0.3:
        return garble(text, rng)
    data = json.loads(text)
    for _ in range(rng.choice((1, 2, 4))):
        data = _swap_value(data, rng)
    return json.dumps(data)
