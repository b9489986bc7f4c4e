"""The controls for cubes: deliveries, Production and the spread of fire."""

from collections.abc import Iterator

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.words import listed
from grandtour.games.steam import picks
from grandtour.games.steam.drawing import panels, pieces
from grandtour.games.steam.drawing.controls.buttons import button_row, choice, confirm
from grandtour.games.steam.drawing.controls.outlook import outlook
from grandtour.games.steam.drawing.pending import Pending, SteamScene, is_open
from grandtour.games.steam.drawing.words import (
    stop,
    whereabouts,
)
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES_OF, COLUMNS, Cube
from grandtour.games.steam.phases import moving
from grandtour.games.steam.phases.accounts import forecast
from grandtour.games.steam.phases.growth import city_fed_by
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Deliver, Word


def _best_income(state: State, cube: Cube) -> int:
    routes = moving.routes(state, cube, state.mover.locomotive)
    return max(moving.payouts(state, route)[state.queue[0]] for route in routes)


def _cubes(game: Game, scene: SteamScene) -> Content:
    """The cubes that can be delivered, those that earn the mover most first."""
    state = scene.state
    cubes = filter(None, (picks.picked_cube((pick,)) for pick in scene.offer))
    best = {cube: _best_income(state, cube) for cube in cubes}
    buttons = (
        scene.button(
            picks.cube_pick(cube),
            pieces.cube_icon(cube.colour),
            el(
                "span",
                unseen(f"{cube.colour} cube at {whereabouts(game, cube.at)}"),
                el("span", whereabouts(game, cube.at, brief=True), aria_hidden="true"),
                cls="st-feeds",
            ),
            el("b", unseen(" earns you up to "), f"+{best[cube]}"),
            cls="st-cargo",
        )
        for cube in sorted(best, key=lambda cube: -best[cube])
    )
    return bool(best) and el("div", buttons, cls="st-cards st-scroll")


def _route(game: Game, scene: SteamScene, number: int, move: Deliver) -> Content:
    route = moving.route_of(scene.state, move)
    *through, goal = (stop(game, leg.to) for leg in route)
    via = join(" via ", listed(through)) if through else " direct"
    gains = moving.payouts(scene.state, route)
    earners = sorted((s for s, gain in enumerate(gains) if gain), key=lambda s: s != scene.to_move)
    return (
        el("span", number, cls="st-number"),
        el("span", " To ", goal, el("small", via)),
        el(
            "span",
            (el("span", " ", scene.name(seat), f" +{gains[seat]}") for seat in earners),
            not earners and " No income",
            cls="st-gains",
        ),
    )


def move_controls(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Content]:
    player = scene.state.mover
    if pending.cube:
        routes = (
            choice(
                scene,
                pick,
                pick == pending.chosen,
                _route(game, scene, number, move),
                cls="st-route",
            )
            for number, (pick, move) in enumerate(pending.options.items(), 1)
            if isinstance(move, Deliver)
        )
        more = pending.more and scene.button(picks.MORE, "More routes")
        yield el("div", routes, more, cls="st-routes st-scroll")
        yield bool(pending.move) and button_row(confirm(scene, "Deliver"))
        return
    yield _cubes(game, scene)
    yield forecast(player).cash < 1 and outlook(player)
    better = el("small", f"to {player.locomotive + 1} links, $1 more a round")
    yield button_row(
        is_open(scene, Word.IMPROVE.value)
        and scene.button(Word.IMPROVE.value, "Improve locomotive ", better, cls="st-two"),
        scene.button(Word.SKIP.value, "Skip"),
    )


def production_controls(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Content]:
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
    yield button_row(cubes, scene.button(Word.DONE.value, "Back in the bag", cls="small"))
    if scene.picked:
        yield _empty_boxes(game, scene)
    elif scene.state.round == game.rounds:
        yield el("p", "The game ends before these cubes can be delivered.", cls="st-outlook")
    else:
        note = "A cube waits in its box until a die brings it to that row’s city, leftmost first."
        yield el("p", note, cls="st-outlook")


def fire_controls(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Content]:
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


def _empty_boxes(game: Game, scene: SteamScene) -> Markup:
    """The part of the display in which Production can put a cube."""
    state = scene.state

    def boxes(column: str, name: str) -> Iterator[Content]:
        for number, box in enumerate(BOXES_OF[column], 1):
            if state.display[box] is None:
                words = unseen(f"Box {number} of {name}")
                yield scene.button(picks.box_pick(box), words, "+", cls="st-box")
            else:
                yield panels.cube_box(state.display[box])

    def row(column: str) -> Markup:
        at = city_fed_by(game, state, column)
        name = f"column {column}" if at is None else game.name_of(at)
        return el("li", panels.column_head(game, column, at), boxes(column, name))

    columns = (c for c in COLUMNS if any(state.display[box] is None for box in BOXES_OF[c]))
    return el("ul", map(row, columns), cls="st-display placing st-scroll")
