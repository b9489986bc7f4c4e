"""Fuzz Grand Tour's own parsers: python -m tools.fuzz [--inputs N] [--game G] [--target T].

Each input must give a GameError, or a game that comes back equal from its link and its record.
An input depends on the seed, the target, the game and its number alone, so it can be made again.

To add a target, write a function from a match and a generator to a Case, and list it in TARGETS.
"""

import argparse
import json
import sys
import tracemalloc
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from random import Random
from time import process_time
from typing import Any, NamedTuple

from grandtour import GAMES, GameError, Match, load
from grandtour.arena.command import count
from grandtour.core.bits import BitReader
from grandtour.core.envelope import seal, unseal
from grandtour.core.limits import MAX_NUMBER, MAX_TEXT
from grandtour.core.link import read_link
from grandtour.core.options import file_option
from grandtour.core.orders import make_order
from grandtour.core.rules import AnyRules
from grandtour.core.setup import LEVELS, Series, Setup
from grandtour.core.text import decode
from grandtour.games import CATALOGUE, rules_of
from grandtour.ui import backup
from grandtour.ui.reducer import handle
from grandtour.ui.screens import render
from grandtour.ui.seating import Seating
from grandtour.ui.shelf import Saved, Shelf
from grandtour.ui.state import App, Device

MAX_SECONDS = 1.0
MAX_BYTES = 100_000_000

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
NAMES = ("", "Ann", "李雷", "مريم", "#1: <b>", "game: x", "x#queensland.1.00", "🎲" * 60)


class Case(NamedTuple):
    given: str | bytes
    parse: Callable[[], Iterable[Match]]
    """Runs the parser on what is given, and returns each match that it opens."""
    only: Match | None = None
    """The one match that may come of it, where that is known."""


def _some_rules(game: str, rng: Random) -> AnyRules:
    kind = rules_of(game)
    while True:
        options = {}
        for option in kind.declared:
            with suppress(GameError):
                options[option.name] = option.clean(option.unpack(BitReader(rng.randbytes(9))))
        with suppress(GameError):
            return kind(rng.choice(kind.about.players), options)


def _with_parts(setup: Setup, rng: Random) -> Setup:
    seats = range(len(setup.names))
    orders = [
        make_order(rng.choice(seats), kind, {}, rng.choice((None, 2)))
        for kind in setup.rules.order_kinds
    ]
    series = Series(2, tuple(rng.randrange(-9, 99) for _ in seats))
    setup = setup._replace(series=series, by_link=True, bookmark=0)
    return setup.with_orders(orders).with_bots({rng.choice(seats): rng.choice(LEVELS)})


@cache
def specimen(game: str, number: int, steps: int) -> Match:
    """A seeded match of random play, stopped after at most about so many steps."""
    rng = Random(number)
    rules = _some_rules(game, rng)
    match = Match.begin(rules, rng.choices(NAMES, k=rules.players), number)
    length = match.length + int(steps ** rng.random())
    while match.to_move is not None and match.length < length:
        match = match.take(rng.choice(rules.moves(match.state))).draw_chance()
    return match.with_setup(_with_parts(match.setup, rng)) if number % 2 else match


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


def _opening(text: str, only: Match | None = None) -> Case:
    return Case(text, lambda: [load(text, seed=0)], only)


def mangled_link(match: Match, rng: Random) -> Case:
    return _opening(garble(f"https://example.org/#{match.link()}", rng), only=match)


def forged_link(match: Match, rng: Random) -> Case:
    """Hostile contents under a valid checksum."""
    body = bytearray(unseal(match.link(), GAMES)[1])
    for _ in range(rng.choice((1, 1, 2, 4))):
        # Late changes leave the set-up sound, and so reach the steps.
        at = int(len(body) * rng.random() ** rng.choice((1, 0.2)))
        if body and rng.random() < 0.7:
            body[at] ^= 1 << rng.randrange(8)
        else:
            fill = rng.choice((b"", b"\0\0\0\1", b"\xff" * 999, rng.randbytes(rng.randrange(40))))
            body[at : at + rng.choice((0, len(fill), len(body)))] = fill
    return _opening(seal(match.game, bytes(body)))


def edited_record(match: Match, rng: Random) -> Case:
    lines = match.record().split("\n")
    words = match.record().split()
    for _ in range(rng.choice((1, 1, 2, 3))):
        at = rng.randrange(len(lines))
        lines[at] = rng.choice(
            ("", rng.choice(lines), garble(lines[at], rng), reword(lines[at], words, rng))
        )
    return _opening("\n".join(lines[: rng.choice((len(lines), at + 1))]))


def saved_file(match: Match, rng: Random) -> Case:
    encoding = rng.choice(("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"))
    data = bytearray(match.record().encode(encoding, "replace"))
    at = rng.randrange(len(data))
    data[at : at + rng.choice((0, 1, 2, len(data)))] = rng.randbytes(rng.randrange(3))
    return Case(bytes(data), lambda: [load(decode(bytes(data), "the file"), seed=0)])


def typed_move(match: Match, rng: Random) -> Case:
    earlier = [before for before, _ in match.history() if before.to_move in range(len(match.names))]
    moment = rng.choice(earlier)
    move = moment.rules.write(rng.choice(moment.rules.moves(moment.state)))
    words = " ".join(map(match.rules.write, match.steps())).split()
    text = garble(move, rng) if rng.random() < 0.3 else reword(move, words, rng)
    return Case(text, lambda: [moment.play(text)])


def flood(match: Match, rng: Random) -> Case:
    """One piece repeated up to the limit on text, which shows work that grows too fast."""
    text = rng.choice((match.link(), match.record()))
    at = rng.choice((0, 5, len(text), rng.randrange(len(text))))
    piece = rng.choice((rng.choice(JUNK), text[at : at + rng.randrange(1, 30)] or "\n"))
    size = int((MAX_TEXT - len(text)) ** min(1, rng.uniform(0.4, 1.05)))
    return _opening(text[:at] + piece * (size // len(piece)) + text[at:])


def own_map(match: Match, rng: Random) -> Case:
    """A changed map: as a file, in a record or in a link. What opens must be fit to play on."""
    kind, players = type(match.rules), match.rules.players
    option = file_option(kind.declared)
    assert option
    text = option.template(rng.choice(list(option.rival.values)))
    start = Match.begin(kind(players, {option.name: text}), seed=0)
    carrier = rng.choice(("file", "file", "record", "link"))
    if carrier == "link":
        # Without its steps, a link that opens stops before a draw: so it is read, not loaded.
        given = forged_link(Match(start.setup), rng).given
    else:
        lines = (text if carrier == "file" else Match(start.setup).record()).split("\n")
        words = text.split()
        for _ in range(rng.choice((1, 1, 2, 3))):
            at = rng.randrange(len(lines))
            changed = garble(lines[at], rng), reword(lines[at], words, rng)
            lines[at : at + rng.choice((1, 1, 1, 12))] = [rng.choice(("", *changed))]
        given = "\n".join(lines)
    assert isinstance(given, str)

    def parse() -> list[Match]:
        if carrier == "file":
            opened = Match.begin(kind(players, {option.name: given}), seed=0)
        elif carrier == "link":
            opened = Match(read_link(given, CATALOGUE)[0], 0).draw_chance()
        else:
            opened = load(given, seed=0)
        clicks = Random(0)
        while opened.to_move is not None and opened.length < start.length + 25:
            opened = opened.take(clicks.choice(opened.rules.moves(opened.state))).draw_chance()
        return [opened]

    return Case(given, parse)


def _retyped(data: Any, rng: Random) -> Any:
    """With one value, at any depth, dropped, garbled or replaced."""
    if isinstance(data, dict) and data and rng.random() < 0.95:
        key = rng.choice(list(data))
        others = {name: value for name, value in data.items() if name != key}
        return others if rng.random() < 0.1 else others | {key: _retyped(data[key], rng)}
    if isinstance(data, list) and data and rng.random() < 0.8:
        at = rng.randrange(len(data))
        return [*data[:at], _retyped(data[at], rng), *data[at + rng.choice((0, 1, 1)) :]]
    if isinstance(data, str) and rng.random() < 0.6:
        return garble(data, rng)
    return rng.choice(JSON_JUNK)


def _damaged(text: str, rng: Random) -> str:
    if rng.random() < 0.3:
        return garble(text, rng)
    data = json.loads(text)
    for _ in range(rng.choice((1, 2, 4))):
        data = _retyped(data, rng)
    return json.dumps(data)


def _stored(match: Match, rng: Random) -> dict[str, str]:
    storage: dict[str, str] = {}
    shelf, seating = Shelf(storage), Seating(frozenset({rng.randrange(len(match.names))}), 0, 0)
    shelf.write(Saved(shelf.free_key(match), match.link(), "Ours", match.names, seating=seating))
    return storage


def _resumed(match: Match, storage: dict[str, str], pasted: str | None = None) -> list[Match]:
    """Open the page, then each game in its list. A notice of an error counts as a refusal."""
    app = App.at(Device("https://example.org/", storage=storage, clock=lambda: 0, luck=0, seed=0))

    def send(action: str, argument: str) -> None:
        nonlocal app
        app, effects = handle(app, action, argument)
        markup = render(app).markup
        markup.encode()  # A lone surrogate could not reach the browser.
        assert "<img src=x" not in markup, "text became markup"
        if later := dict(effects).get("later"):
            send(*later)
        elif app.notice and app.notice.error:
            raise GameError(app.notice.text)

    send("address", "")
    if pasted is not None:
        send("paste", pasted)
    opened = []
    for key in list(storage):
        send("resume", key)
        assert app.table
        # Standing orders may play on from the saved position.
        found = app.table.match
        assert (found.rules, found.names) == (match.rules, match.names), "it opened as another game"
        assert found.steps()[: match.length] == match.steps(), "its moves have changed"
        opened.append(found)
    return opened


def stored_game(match: Match, rng: Random) -> Case:
    ((key, text),) = _stored(match, rng).items()
    given = _damaged(text, rng)
    return Case(given, lambda: _resumed(match, {key: given}))


def exported_games(match: Match, rng: Random) -> Case:
    """Imported where there is no game, or where this one is saved at an earlier moment."""
    given = _damaged(backup.export(Shelf(_stored(match, rng))), rng)
    earlier = [before for before, _ in match.history() if before.to_move in range(len(match.names))]
    own = rng.choice(earlier) if earlier and rng.random() < 0.5 else None
    before = _stored(own, rng) if own else {}

    def parse() -> list[Match]:
        storage = dict(before)
        try:
            return _resumed(own or match, storage, given)
        finally:
            kept = [Shelf(storage).read(key) for key in before]
            assert all(isinstance(each, Saved) and each.title == "Ours" for each in kept), "lost"

    return Case(given, parse)


TARGETS: dict[str, Callable[[Match, Random], Case]] = {
    "link": mangled_link,
    "forged": forged_link,
    "record": edited_record,
    "file": saved_file,
    "notation": typed_move,
    "flood": flood,
    "map": own_map,
    "stored": stored_game,
    "export": exported_games,
}


def applies(target: str, game: str) -> bool:
    return target != "map" or file_option(rules_of(game).declared) is not None


@dataclass
class Report:
    opened: int = 0
    refused: int = 0
    faults: list[str] = field(default_factory=list)
    seconds: float = 0
    """The processor time of the slowest input."""
    slowest: str = ""
    peak: int = 0
    """The most bytes held at once for one input."""


def verify(match: Match, only: Match | None) -> None:
    assert only is None or match == only, "it opened as another game"
    match.rules.audit(match.state)
    for text in match.link(), match.record():
        again = load(text)
        assert (again, again.state) == (match, match.state), "it does not come back the same"


def _attempt(case: Case) -> tuple[list[Match] | None, float]:
    start, opened, refusal = process_time(), None, ""
    try:
        opened = list(case.parse())
    except GameError as error:
        refusal = str(error)
    assert refusal.isprintable(), "the refusal would upset a terminal"
    assert len(refusal) < 1000, "the refusal is too long to read"
    return opened, process_time() - start


def _peak(case: Case) -> int:
    tracemalloc.start()
    try:
        _attempt(case)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def fuzz(target: str, game: str, inputs: int, seed: int = 0, steps: int = 200) -> Report:
    """Tracing memory is slow, so it is done again only for slow inputs and the slowest so far."""
    report = Report()
    for number in range(inputs):
        rng = Random(f"{seed} {target} {game} {number}")
        # More specimens come in as the run goes on, so that a short run needs few.
        match = specimen(game, 1000 * seed + rng.randrange(min(4 + number // 50, 200)), steps)
        case = TARGETS[target](match, rng)
        label = f"input {number}, of length {len(case.given):,}: {case.given[:300]!a}"
        try:
            opened, seconds = _attempt(case)
            for each in opened or ():
                verify(each, case.only)
        except Exception as error:
            report.faults.append(f"{error!a:.300} from {label}")
            continue
        report.opened += opened is not None
        report.refused += opened is None
        if seconds > min(report.seconds, MAX_SECONDS / 10):
            report.peak = max(report.peak, _peak(case))
        if seconds > report.seconds:
            report.seconds, report.slowest = seconds, label
    return report


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=count, default=1000, help="for each target and game")
    parser.add_argument("--game", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--target", nargs="+", choices=TARGETS, default=list(TARGETS))
    parser.add_argument("--steps", type=count, default=200, help="the longest game to start from")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    failed = False
    for game in args.game:
        for target in (target for target in args.target if applies(target, game)):
            report = fuzz(target, game, args.inputs, args.seed, args.steps)
            print(
                f"{game} {target}: {report.opened:,} opened, {report.refused:,} refused, "
                f"{len(report.faults):,} faults; peak {report.peak / 1e6:.1f} MB; "
                f"slowest {report.seconds * 1000:.0f} ms ({report.slowest[:100]})",
                *report.faults[:5],
                sep="\n  ",
                flush=True,
            )
            failed |= bool(report.faults) or report.seconds > MAX_SECONDS or report.peak > MAX_BYTES
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
