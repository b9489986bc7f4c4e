"""A player's gems, progress towards each win, and cards."""

from functools import lru_cache

from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Markup, classes, el
from grandtour.draw.scene import Scene
from grandtour.draw.words import listed
from grandtour.games.niagara.drawing import pieces
from grandtour.games.niagara.drawing.words import canoe_words
from grandtour.games.niagara.report import gems_in_words
from grandtour.games.niagara.scoring import Goal, progress
from grandtour.games.niagara.state import CARDS, CARDS_IN, UNCHOSEN, Gems, Phase, State, card_name
from grandtour.games.niagara.steps import Step

_GOALS = {Goal.ALIKE: "alike", Goal.DIFFERENT: "colours", Goal.ANY: "in all"}


@lru_cache(maxsize=32)
def gem_row(gems: Gems) -> Markup:
    icons = [pieces.gem_icon(colour) for colour, count in enumerate(gems) for _ in range(count)]
    return el("span", icons or "no gems", cls="n-gems", role="img", aria_label=gems_in_words(gems))


@lru_cache(maxsize=32)
def card_row(hand: int, shown: int | None) -> Markup:
    """All seven: those played are struck out, and this round's stands out."""
    left = CARDS_IN[hand]
    strip = (
        el(
            "i",
            pieces.card_face(card),
            cls="shown" if card == shown else None if card in left else "used",
        )
        for card in CARDS
    )
    label = f"Cards not yet played: {listed(map(card_name, left)) or 'none'}."
    if shown:
        label += f" This round: {card_name(shown)}."
    return el("span", strip, cls="n-cards", role="img", aria_label=label, title=label)


def _missing(gems: Gems, alike: int) -> int:
    return min(needs - has for has, needs in progress(gems, alike).values())


def holdings(state: State, seat: int, alike: int) -> Markup:
    gems = state.collected[seat]
    near = _missing(gems, alike) == 1 and state.phase is not Phase.OVER
    return el(
        "div",
        gem_row(gems),
        near and unseen("One more gem can win."),
        card_row(state.hands[seat], state.face_up(seat)),
        cls=classes("n-holdings", near and "near"),
    )


def details(scene: Scene[State, Step], seat: int, alike: int) -> Markup:
    state, gems = scene.state, scene.state.collected[seat]
    goals = (
        el("span", el("b", f"{min(has, needs)} of {needs}"), f" {_GOALS[goal]}", cls="chip")
        for goal, (has, needs) in progress(gems, alike).items()
    )
    canoes = listed(canoe_words(state, canoe) for canoe in (2 * seat, 2 * seat + 1))
    rows = {
        "Gems": gem_row(gems),
        "To win": goals,
        "Cards left": card_row(state.hands[seat], state.face_up(seat)),
        "This round": (_card(scene, seat), seat == state.ring and " First, with the life ring."),
        "Canoes": f"{canoes[0].upper()}{canoes[1:]}.",
    }
    return el("dl", ((el("dt", head), el("dd", row)) for head, row in rows.items()), cls="n-seat")


def _card(scene: Scene[State, Step], seat: int) -> str:
    card = scene.state.cards[seat]
    if card == UNCHOSEN:
        return "No card chosen yet."
    if not scene.state.face_down(seat):
        return f"Played the {card_name(card)}."
    return f"The {card_name(card)}, face down." if seat == scene.viewer else "A card, face down."
