"""Links: spoilt on their way, or forged under a valid checksum."""

from contextlib import suppress
from functools import partial
from random import Random

from grandtour import GAMES, GameError, Match, load
from grandtour.core.bits import BitReader
from grandtour.core.envelope import seal, unseal
from grandtour.core.limits import MAX_NUMBER
from grandtour.core.link import write_link
from grandtour.core.setup import Series, Setup
from tools.fuzz import oracles
from tools.fuzz.case import Case
from tools.fuzz.damage import JUNK, corrupt, garble
from tools.fuzz.specimens import with_parts
from tools.soak.setups import some_rules


def mangled_link(match: Match, rng: Random) -> Case:
    text, harmless = f"https://example.org/#{match.link()}", rng.random() < 0.1
    text = _mailed(text, rng) if harmless else garble(text, rng)
    return Case(text, lambda: load(text, seed=0), partial(oracles.is_original, match), harmless)


def _mailed(address: str, rng: Random) -> str:
    width, gap = rng.randrange(10, 80), rng.choice((" ", "\n", "\r\n> ", "\n> > ", "%20"))
    wrapped = gap.join(address[at : at + width] for at in range(0, len(address), width))
    return rng.choice(("{}", "Your move: <{}>", "({}).", "{}\nSent from my phone")).format(wrapped)


def forged_link(match: Match, rng: Random) -> Case:
    body = forged_body(match, rng)
    text = seal(match.game, body)

    def verify(opened: Match) -> None:
        oracles.follows_link(text, body, opened)
        oracles.is_sound(match, opened)

    return Case(text, lambda: load(text, seed=0), verify)


def forged_body(match: Match, rng: Random) -> bytes:
    """Changed bits seldom get past the next field, so half are well formed, with hostile values."""
    if rng.random() < 0.5:
        return corrupt(unseal(match.link(), GAMES)[1], rng)
    setup, steps = match.setup, match.steps()
    if not steps or rng.random() < 0.3:
        setup = _forged_setup(setup, rng)
    else:
        at = int(len(steps) * rng.random() ** 0.3)
        step = rng.choice(steps)
        if rng.random() < 0.6:
            with suppress(GameError):
                step = match.rules.unpack(BitReader(rng.randbytes(40)))
        steps[at : at + rng.choice((0, 1, len(steps), len(steps)))] = [step]
    try:
        link = write_link(setup, steps)
    except ValueError:  # Under other options, these steps have no code.
        link = write_link(setup, [])
    return unseal(link, GAMES)[1]


def _forged_setup(setup: Setup, rng: Random) -> Setup:
    seats, setup = len(setup.names), with_parts(setup, rng)
    number = rng.choice((0, 1, 99, MAX_NUMBER))
    name = "".join(rng.choices(JUNK, k=rng.randrange(4))).replace("\ud800", "")
    return rng.choice(
        (
            setup._replace(rules=some_rules(setup.rules.about.name, rng), orders=()),
            setup._replace(names=(name, *setup.names[1:])),
            setup._replace(series=Series(number, (-number, number, *[0] * (seats - 2)))),
            setup._replace(bookmark=number),
            setup._replace(orders=setup.orders[::-1] * rng.choice((1, 2, 9))),
            setup._replace(orders=tuple(order._replace(round=number) for order in setup.orders)),
            setup.with_bots(dict.fromkeys(range(seats), "hard")),
        )
    )
