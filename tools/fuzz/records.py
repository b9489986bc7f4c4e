"""Records: edited, retyped, or saved in other encodings."""

from collections.abc import Callable
from functools import partial
from random import Random

from grandtour import Match, load
from grandtour.core.text import decode
from tools.fuzz import oracles
from tools.fuzz.case import Case
from tools.fuzz.damage import edit_lines, retype

_PROMISED = ("utf-8", "utf-8-sig", "utf-16", "utf-32")


def as_written(match: Match, text: Callable[[], str]) -> Callable[[Match], None]:
    def verify(opened: Match) -> None:
        oracles.follows_record(match, text(), opened)
        oracles.is_sound(match, opened)

    return verify


def edited_record(match: Match, rng: Random) -> Case:
    if rng.random() < 0.1:
        text = _retyped(match.record(), rng)
        return Case(text, lambda: load(text, seed=0), partial(oracles.is_original, match), True)
    lines = edit_lines(match.record(), rng).split("\n")
    text = "\n".join(lines[: rng.choice((len(lines), len(lines), rng.randrange(len(lines)) + 1))])
    return Case(text, lambda: load(text, seed=0), as_written(match, lambda: text))


def _retyped(record: str, rng: Random) -> str:
    head, _, steps = record.partition("\n\n")
    lines = [
        line if line.startswith(("seat", "|", "option board")) else retype(line, rng)
        for line in head.split("\n")
    ]
    number = rng.choice(("", "{}. ", "{}) ", "{}: "))
    for at, step in enumerate(steps.split("\n")[:-1], 1):
        lines.append(number.format(at) + retype(step, rng) + rng.choice(("", " # why?", "\n")))
    margin, ending = rng.choice(("", "  ", "> ")), rng.choice(("\n", "\r\n", "\r"))
    return rng.choice(("", "Our match\n")) + "".join(margin + line + ending for line in lines)


def saved_file(match: Match, rng: Random) -> Case:
    encoding = rng.choice((*_PROMISED, "utf-16-be", "cp1252"))
    data = match.record().encode(encoding, "replace")
    harmless = encoding in _PROMISED and rng.random() < 0.1
    if not harmless:
        at = rng.randrange(len(data))
        end = at + rng.choice((0, 1, 2, len(data)))
        data = data[:at] + rng.randbytes(rng.randrange(3)) + data[end:]
    verify = as_written(match, lambda: data.decode(encoding, "replace"))
    return Case(data, lambda: load(decode(data, "the file"), seed=0), verify, harmless)
