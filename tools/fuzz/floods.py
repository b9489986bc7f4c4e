"""Inputs at the limits on size, which show work that grows too fast."""

from functools import partial
from random import Random

from grandtour import Match, load
from grandtour.core.limits import MAX_TEXT
from tools.fuzz import oracles
from tools.fuzz.case import Case
from tools.fuzz.damage import JUNK
from tools.fuzz.links import forged_link, mangled_link
from tools.fuzz.records import edited_record


def flood(match: Match, rng: Random) -> Case:
    """One piece of a link or record, repeated up to the limit on text."""
    text, verify = rng.choice(
        ((match.link(), oracles.is_original), (match.record(), oracles.is_sound))
    )
    at = rng.choice((0, 5, len(text), rng.randrange(len(text))))
    piece = rng.choice((rng.choice(JUNK), text[at : at + rng.randrange(1, 30)] or "\n"))
    size = int((MAX_TEXT - len(text)) ** min(1, rng.uniform(0.4, 1.05)))
    text = text[:at] + piece * (size // len(piece)) + text[at:]
    return Case(text, lambda: load(text, seed=0), partial(verify, match))


def marathon(match: Match, rng: Random) -> Case:
    """For a match at the limit on steps."""
    return rng.choice((mangled_link, forged_link, edited_record))(match, rng)
