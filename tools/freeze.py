"""Add games to the frozen corpus of links: python -m tools.freeze GAME.

It plays each value of each option, going through the numbers of players, and each optional part of
a link. For an option that is text, append an `entry` yourself.
Entries are only ever added: one that stops opening is a broken promise, not a stale test.
"""

import json
import sys
from binascii import crc32
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import grandtour
from grandtour.core.envelope import FORMAT_VERSION
from grandtour.core.options import Choice, Flag, Number, Value
from grandtour.core.orders import make_order
from grandtour.core.setup import Series
from grandtour.games import rules_of

CORPUS = Path(__file__).resolve().parents[1] / "tests" / "corpus" / f"format-{FORMAT_VERSION}.jsonl"
NAMES = ("Ana", "李雷", "", "مريم", "Zoë <3", "Fay")


def _variants(game: str) -> Iterator[dict[str, Value]]:
    yield {}
    for option in rules_of(game).declared:
        values: list[Value] = []
        if isinstance(option, Flag):
            values = [False, True]
        elif isinstance(option, Choice):
            values = list(option.values)
        elif isinstance(option, Number):
            values = [option.values[0], option.values[-1]]
        yield from ({option.name: value} for value in values if value != option.default)
    yield from (dict(preset.options) for preset in rules_of(game).presets if preset.options)


def played(match: grandtour.Match, seed: int) -> grandtour.Match:
    """To the end, with a random move now and then to reach the rarer steps."""
    bots = [grandtour.bot("normal", seed)] * 19 + [grandtour.bot("random", seed)]
    while match.to_move is not None:
        match = match.play(bots[match.length % len(bots)].choose(match))
    return match


def _with_parts(match: grandtour.Match) -> grandtour.Match:
    totals = tuple(range(-1, match.rules.players - 1))
    setup = match.setup._replace(series=Series(2, totals), by_link=True, bookmark=3)
    orders = [make_order(0, kind, {}, None) for kind in match.rules.order_kinds]
    return match.with_setup(setup.with_bots({1: "hard"}).with_orders(orders))


def entry(match: grandtour.Match, with_record: bool = False) -> dict[str, object]:
    steps = "\n".join(map(match.rules.write, match.steps()))
    return {
        "link": match.link(),
        "names": list(match.names),
        "steps": f"{match.length} {crc32(steps.encode()):08x}",
        "scores": list(match.scores),
        "winners": list(match.winners),
        **({"record": match.record()} if with_record else {}),
    }


def main(game: str) -> None:
    counts = cycle(rules_of(game).about.players)
    with CORPUS.open("a", encoding="utf-8", newline="\n") as corpus:
        for seed, (options, players) in enumerate(zip(_variants(game), counts, strict=False)):
            with suppress(grandtour.SetupError):  # This value needs another option changed too.
                match = played(grandtour.new(game, players, options, NAMES[:players], seed), seed)
                found = entry(match if seed else _with_parts(match), with_record=not seed)
                print(json.dumps(found, ensure_ascii=False), file=corpus)


if __name__ == "__main__":
    main(*sys.argv[1:])
