"""Phrases that the board, the controls and the log share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from grandtour.core.words import counted
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.words import listed
from grandtour.games.australia.board import BASES, REGIONS
from grandtour.games.australia.drawing.shapes import sign
from grandtour.games.australia.pieces import COLOURS, Card
from grandtour.games.australia.state import Award, Source, State


def empty_bases(state: State, region: int) -> int:
    return (REGIONS[region].mask & ~state.occupied).bit_count()


def nature_words(state: State, region: int) -> str:
    if not state.nature >> region & 1:
        return "scored"
    return f"{counted(empty_bases(state, region), 'base')} empty"


def industry_words(state: State, region: int) -> str:
    if not state.industry >> region & 1:
        return "scored"
    crowd, value = state.crowds[region], state.values[region]
    if not value:
        return f"face down, {counted(crowd, 'ranger')}"
    return f"{crowd} of {value} rangers" + (", too many" if crowd > value else "")


def region_words(state: State, region: int) -> str:
    name, colour = REGIONS[region].name, COLOURS[REGIONS[region].colour]
    nature, industry = nature_words(state, region), industry_words(state, region)
    return f"{name}, {colour}. Nature: {nature}. Industry: {industry}."


def base_words(state: State, base: int, names: Sequence[str]) -> str:
    rangers = state.rangers[base]
    held = f"{counted(rangers, 'ranger')} of {names[state.owners[base]]}" if rangers else "empty"
    return f"{BASES[base].name}: {held}"


def card_words(card: Card) -> str:
    colour = COLOURS[card.colour]
    return f"{'an' if colour == 'orange' else 'a'} {colour} {card.rangers}"


def taken_from(bases: Iterable[int]) -> Markup:
    return listed(f"{count} from {BASES[base].name}" for base, count in Counter(bases).items())


def gains(points: Sequence[int], names: Sequence[Markup]) -> Content:
    scorers = [
        el("span", names[seat], " ", el("b", f"+{gain}"), cls="au-gain")
        for seat, gain in enumerate(points)
        if gain
    ]
    return [(", " if n else "", scorer) for n, scorer in enumerate(scorers)] or "nobody scores"


def award_words(award: Award, names: Sequence[Markup]) -> Markup:
    project = f"{REGIONS[award.region].name} {award.source.value}"
    what = "Windmill scoring" if award.source is Source.WINDMILL else project
    return join(sign(award.source), f" {what}: ", gains(award.points, names))
