"""The map's three layers, and the part of it that a choice needs."""

from grandtour.draw.boxes import Box, box_round
from grandtour.draw.drawing import as_figure, board_svg
from grandtour.draw.markup import Markup
from grandtour.draw.scene import Scene
from grandtour.games.australia.board import NOWHERE, REGIONS
from grandtour.games.australia.drawing.geometry import PLACES, SPOTS, WHOLE
from grandtour.games.australia.drawing.labels import labels
from grandtour.games.australia.drawing.land import land
from grandtour.games.australia.drawing.marks import marks
from grandtour.games.australia.drawing.pieces import pieces
from grandtour.games.australia.legal import withdrawable
from grandtour.games.australia.picks import BASE_OF, CARD_OF, WITHDRAW
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import State
from grandtour.games.australia.steps import Step


def draw_board(rules: Australia, scene: Scene[State, Step]) -> Markup:
    return board_svg(
        WHOLE,
        "Map of Australia",
        pieces(scene),
        land=land(),
        marks=marks(rules, scene),
        cls="au-map",
        data_zoom=True,
        focus=_focus(rules, scene),
    )


def draw_figure(scene: Scene[State, Step], box: Box) -> Markup:
    """A part of the map for the manual, with nothing to tap."""
    layers = pieces(scene), labels((), ())
    return as_figure(board_svg(box, "Part of the map", layers, land=land(), cls="au-map"))


def _focus(rules: Australia, scene: Scene[State, Step]) -> Box:
    """The bases from which to choose, with room for their names and the counters round them."""
    state, first = scene.state, scene.picked[0] if scene.picked else ""
    plane = state.planes[state.seat]
    if (first in CARD_OF or first in BASE_OF) and plane != NOWHERE:
        places = [SPOTS[plane].counters, *(PLACES[base] for base in REGIONS[plane].bases)]
    elif first == WITHDRAW:
        places = [PLACES[base] for base in withdrawable(state, rules.variant)]
    else:
        return WHOLE
    _, _, width, height = box_round(places, 0)
    # Bases that lie far apart get less margin, so that they stay large enough for a finger.
    return box_round(places, 60 if max(width, height) > 300 else 130)
