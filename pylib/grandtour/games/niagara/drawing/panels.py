"""The sheets beside the board: the cards that each player has left, and a key."""

from functools import cache

from grandtour.draw.blocks import headed_item
from grandtour.draw.marks import icon
from grandtour.draw.markup import Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.games.niagara.board import COLOURS
from grandtour.games.niagara.drawing import pieces
from grandtour.games.niagara.drawing.seats import card_row
from grandtour.games.niagara.drawing.words import goal_words
from grandtour.games.niagara.state import State
from grandtour.games.niagara.steps import Step


def cards(scene: Scene[State, Step]) -> Markup:
    """In this round's order of play."""
    state, players = scene.state, len(scene.names)
    seats = ((state.ring + turn) % players for turn in range(players))
    rows = (
        (
            el("dt", scene.name(seat)),
            el("dd", card_row(state.hands[seat], state.face_up(seat)), cls=f"seat-{seat}"),
        )
        for seat in seats
    )
    note = "Played cards come back when all seven are gone. The lowest number sets the river's run."
    return join(el("dl", rows, cls="n-seat"), el("p", note, cls="note"))


@cache
def key(alike: int) -> Markup:
    return el(
        "ul",
        headed_item("Win", f"with {goal_words(alike)}."),
        el("li", ((pieces.gem_word(colour), " ") for colour in range(len(COLOURS)))),
        headed_item("Each canoe spends your whole card.", "A step costs 1."),
        el("li", icon(pieces.handled(0, True)), " Loading costs 2, before or after the steps."),
        el("li", icon(pieces.handled(0, False)), " So does unloading."),
        el("li", icon(pieces.steal_mark()), " Steal by ending on a loaded canoe, going upstream."),
        el("li", icon(pieces.waves()), " The river runs the lowest number plus the weather."),
        el("li", icon(pieces.life_ring()), " The life ring's holder moves first."),
        cls="n-key",
    )
