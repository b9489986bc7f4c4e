"""The cards: full size, and small enough for a line of text."""

from functools import cache

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.marks import icon
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.games.australia.drawing import shapes, words
from grandtour.games.australia.pieces import COLOURS, HIDDEN, Card


def card_classes(card: Card) -> str:
    return "au-back" if card.colour == HIDDEN else f"au-{COLOURS[card.colour]}"


def card_face(card: Card, note: Content = None) -> Markup:
    plural = "" if card.rangers == 1 else "s"
    return join(
        card.colour != HIDDEN
        and el("span", shapes.terrain(card.colour), COLOURS[card.colour], " ", cls="colour"),
        el("b", f"+{card.rangers}", icon(shapes.RANGER), unseen(f" ranger{plural}, ")),
        el("span", words.dollars(card.dollars), " ", cls="dollars"),
        note,
    )


def fee_note(fee: int) -> Markup:
    return el("small", f"{words.dollars(-fee)} fee", cls="fee") if fee else el("small", "no fee")


def large_card(card: Card) -> Markup:
    return el("span", card_face(card), cls=f"au-card {card_classes(card)}")


@cache
def small_card(card: Card) -> Markup:
    shown = card.colour != HIDDEN
    label = words.card_words(card) if shown else f"a card with {counted(card.rangers, 'ranger')}"
    return el(
        "span",
        shown and shapes.terrain(card.colour),
        card.rangers,
        cls=f"au-small-card {card_classes(card)}",
        role="img",
        aria_label=label,
        title=label,
    )
