"""Phrases that the board, the controls and the log share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.marks import seat_badge
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.words import YOU, listed
from grandtour.games.australia.board import BASES, REGIONS
from grandtour.games.australia.drawing.counters import held_bases
from grandtour.games.australia.drawing.shapes import sign
from grandtour.games.australia.pieces import COLOURS, Card
from grandtour.games.australia.state import Award, Source, State


def nature_words(state: State, region: int) -> str:
    if not state.nature >> region & 1:
        return "scored"
    return f"{held_bases(state, region)} of {len(REGIONS[region].bases)} bases"


def industry_words(state: State, region: int) -> str:
    if not state.industry >> region & 1:
        return "scored"
    crowd, value = state.crowds[region], state.values[region]
    if not value:
        return f"{counted(crowd, 'ranger')}, face down"
    return f"{crowd} of {value}, too many" if crowd > value else f"{crowd} of {value} rangers"


def region_words(state: State, region: int) -> str:
    name, colour = REGIONS[region].name, COLOURS[REGIONS[region].colour]
    nature, industry = nature_words(state, region), industry_words(state, region)
    return f"{name}, {colour}. Nature: {nature}. Industry: {industry}."


def base_words(state: State, base: int, names: Sequence[str]) -> str:
    rangers = state.rangers[base]
    if not rangers:
        return f"{BASES[base].name}: empty"
    owner = names[state.owners[base]]
    whose = "your" if owner == YOU else f"{owner}’s"
    return f"{BASES[base].name}: {whose} {counted(rangers, 'ranger')}"


def card_words(card: Card) -> str:
    colour = COLOURS[card.colour]
    return f"{'an' if colour == 'orange' else 'a'} {colour} {card.rangers}"


def dollars(change: int) -> str:
    """“+$2” or “−$3”."""
    return f"−${-change}" if change < 0 else f"+${change}"


def taken_from(bases: Iterable[int]) -> Markup:
    return listed(f"{count} from {BASES[base].name}" for base, count in Counter(bases).items())


def gains(points: Sequence[int], names: Sequence[Markup]) -> Content:
    scorers = [
        el("span", names[seat], " ", el("b", f"+{gain}"), cls="au-gain")
        for seat, gain in enumerate(points)
        if gain
    ]
    return [(", " if n else "", scorer) for n, scorer in enumerate(scorers)] or "nobody scores"


def brief_gains(points: Sequence[int], names: Sequence[str]) -> Content:
    """With each seat's badge for its name, so that five fit on a line."""
    return [
        (
            " ",
            el(
                "span",
                seat_badge(seat),
                unseen(names[seat], " "),
                el("b", f"+{gain}"),
                cls="au-gain",
                title=names[seat],
            ),
        )
        for seat, gain in enumerate(points)
        if gain
    ]


def award_name(award: Award) -> str:
    project = f"{REGIONS[award.region].name} {award.source.value}"
    return "Windmill scoring" if award.source is Source.WINDMILL else project


def award_words(award: Award, names: Sequence[Markup]) -> Markup:
    return join(sign(award.source), f" {award_name(award)}: ", gains(award.points, names))
