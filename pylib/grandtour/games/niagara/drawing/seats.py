"""A player's gems, progress towards each win, and cards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from grandtour.draw.marks import icon
from grandtour.draw.markup import Markup, el
from grandtour.draw.words import listed
from grandtour.games.niagara.drawing import pieces
from grandtour.games.niagara.report import gems_in_words
from grandtour.games.niagara.scoring import Goal, progress
from grandtour.games.niagara.state import CARDS, CARDS_IN, Gems, State, card_name

_GOALS = {Goal.ALIKE: "alike", Goal.DIFFERENT: "colours", Goal.ANY: "in all"}


def gem_row(gems: Gems) -> Markup:
    icons = [pieces.gem_icon(colour) for colour, count in enumerate(gems) for _ in range(count)]
    return el("span", icons or "no gems", cls="n-gems", role="img", aria_label=gems_in_words(gems))


def _goals(gems: Gems, alike: int) -> Iterator[Markup]:
    for goal, (has, needs) in progress(gems, alike).items():
        near = "met" if has >= needs else "near" if has == needs - 1 else None
        yield el("span", el("b", f"{has}/{needs}"), f" {_GOALS[goal]}", cls=near)


def _cards(hand: Sequence[int], shown: int | None) -> Markup:
    strip = (
        el(
            "i",
            pieces.card_face(card),
            cls="shown" if card == shown else None if card in hand else "used",
        )
        for card in CARDS
    )
    label = f"Cards not yet played: {listed(map(card_name, hand)) or 'none'}."
    if shown:
        label += f" This round: {card_name(shown)}."
    return el("span", strip, cls="n-cards", role="img", aria_label=label, title=label)


def holdings(state: State, seat: int, alike: int) -> Markup:
    cards = state.hands[seat], state.face_up(seat)
    return _holdings(state.collected[seat], alike, seat == state.ring, *cards)


@lru_cache(maxsize=16)
def _holdings(gems: Gems, alike: int, first: bool, hand: int, shown: int | None) -> Markup:
    label = "Has the life ring, and moves first"
    ring = el("span", icon(pieces.life_ring()), role="img", aria_label=label, title=label)
    return el(
        "div",
        el("div", gem_row(gems), first and ring, cls="n-top"),
        el("div", _goals(gems, alike), cls="n-goals"),
        _cards(CARDS_IN[hand], shown),
        cls="n-holdings",
    )
