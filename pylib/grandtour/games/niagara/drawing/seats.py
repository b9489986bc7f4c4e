"""A player's gems, progress towards each win, and cards."""

from collections.abc import Iterator

from grandtour.draw.marks import icon
from grandtour.draw.markup import Markup, el
from grandtour.draw.words import listed
from grandtour.games.niagara.drawing import art
from grandtour.games.niagara.state import CARDS, CARDS_IN, Gems, State, card_name
from grandtour.games.niagara.summary import gems_in_words
from grandtour.games.niagara.winning import Goal, progress

_GOALS = {Goal.ALIKE: "alike", Goal.DIFFERENT: "colours", Goal.ANY: "in all"}


def gem_row(gems: Gems) -> Markup:
    icons = [art.gem_icon(colour) for colour, count in enumerate(gems) for _ in range(count)]
    return el("span", icons or "no gems", cls="n-gems", role="img", aria_label=gems_in_words(gems))


def _goals(gems: Gems, alike: int) -> Iterator[Markup]:
    for goal, (has, needs) in progress(gems, alike).items():
        near = "met" if has >= needs else "near" if has == needs - 1 else None
        yield el("span", el("b", f"{has}/{needs}"), f" {_GOALS[goal]}", cls=near)


def _cards(state: State, seat: int) -> Markup:
    hand, shown = CARDS_IN[state.hands[seat]], state.face_up(seat)
    strip = (
        el(
            "i",
            art.card_face(card),
            cls="shown" if card == shown else None if card in hand else "used",
        )
        for card in CARDS
    )
    label = f"Cards not yet played: {listed(map(card_name, hand)) or 'none'}."
    if shown:
        label += f" This round: {card_name(shown)}."
    return el("span", strip, cls="n-cards", role="img", aria_label=label, title=label)


def holdings(state: State, seat: int, alike: int) -> Markup:
    label = "Has the life ring, and moves first"
    ring = el("span", icon(art.life_ring()), role="img", aria_label=label, title=label)
    return el(
        "div",
        el("div", gem_row(state.collected[seat]), seat == state.ring and ring, cls="n-top"),
        el("div", _goals(state.collected[seat], alike), cls="n-goals"),
        _cards(state, seat),
        cls="n-holdings",
    )
