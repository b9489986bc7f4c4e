"""The controls for the end of a round: Production, and the spread of fire."""

from collections.abc import Iterator

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Content, Markup, el
from grandtour.games.steam import picks
from grandtour.games.steam.drawing import panels, pieces
from grandtour.games.steam.drawing.controls.buttons import button_row, choice, strip
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES_OF, COLUMNS
from grandtour.games.steam.phases.growth import city_fed_by
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.steps import Word


def production_controls(rules: Steam, scene: SteamScene) -> Iterator[Content]:
    drawn = scene.state.drawn
    cubes = (
        choice(
            scene,
            picks.good_pick(colour),
            picks.good_pick(colour) in scene.picked,
            pieces.goods(colour),
            drawn.count(colour) > 1 and f"× {drawn.count(colour)}",
            cls="small",
        )
        for colour in dict.fromkeys(drawn)
    )
    yield button_row(cubes, scene.button(Word.DONE.value, "Put back", cls="small"))
    if scene.picked:
        yield _empty_boxes(rules.game, scene)
    elif scene.state.round == rules.game.rounds:
        yield el("p", "The game ends before these cubes can be delivered.", cls="st-outlook")
    else:
        note = "A cube waits in its box until a die brings it to that row’s city, leftmost first."
        yield el("p", note, cls="st-outlook")


def _empty_boxes(game: Game, scene: SteamScene) -> Markup:
    """The part of the display in which Production can put a cube."""
    state = scene.state

    def boxes(column: str, name: str) -> Iterator[Content]:
        for number, box in enumerate(BOXES_OF[column], 1):
            if state.display[box] is None:
                words = unseen(f"Box {number} of {name}")
                yield scene.button(picks.box_pick(box), words, "+", cls="st-place")
            else:
                yield panels.cube_box(state.display[box])

    def row(column: str) -> Markup:
        at = city_fed_by(game, state, column)
        name = f"column {column}" if at is None else game.name_of(at)
        return el("div", panels.column_head(game, column, at), boxes(column, name), cls="st-column")

    columns = (c for c in COLUMNS if any(state.display[box] is None for box in BOXES_OF[c]))
    return strip(scene, "boxes", map(row, columns), cls="list")


def fire_controls(rules: Steam, scene: SteamScene) -> Iterator[Content]:
    fire = scene.state.fire
    short = (
        fire.reserve < len(fire.groups)
        and f" The reserve has only {counted(fire.reserve, 'cube')}."
    )
    yield el(
        "p",
        "You choose, being lowest on income. Each group of fires spreads once.",
        short,
        cls="st-outlook",
    )
