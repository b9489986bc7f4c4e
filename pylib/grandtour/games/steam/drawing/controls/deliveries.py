"""The controls for moving goods: the list of deliveries, and the locomotive."""

from collections.abc import Iterable, Iterator

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.words import listed
from grandtour.games.steam import picks
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.controls.buttons import (
    button_row,
    choice,
    confirm,
    strip,
    worded,
)
from grandtour.games.steam.drawing.controls.outlook import brief_outlook, locomotive_warning
from grandtour.games.steam.drawing.offers.deliveries import Trip, pending_delivery
from grandtour.games.steam.drawing.pending import SteamScene, is_open
from grandtour.games.steam.drawing.words import stop, whereabouts
from grandtour.games.steam.game import Game
from grandtour.games.steam.hexes import SEA, hex_name
from grandtour.games.steam.network import Leg
from grandtour.games.steam.phases import moving
from grandtour.games.steam.phases.accounts import forecast
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.steps import Word


def move_prompt(rules: Steam, scene: SteamScene) -> Content:
    pending = pending_delivery(rules, scene.state, scene.picked)
    if pending.cube:
        cube = pieces.goods(pending.cube.colour)
        return (
            ("deliver this ", cube, " cube?") if pending.chosen else ("choose a ", cube, " city.")
        )
    turn = f"move {1 + moving.second_pass(scene.state)} of 2"
    return f"choose a cube ({turn})." if pending.listed else f"no cube is in reach ({turn})."


def _stops(trip: Trip) -> list[int]:
    return [trip.cube.at, *(leg.to for leg in trip.route)]


def _link(game: Game, leg: Leg) -> Content:
    if not leg.section.pieces:
        return el("bdi", game.chart.sea_links[leg.way - SEA].name)
    middle = leg.section.pieces[len(leg.section.pieces) // 2]
    return hex_name(middle.at)


def _way(game: Game, trip: Trip, others: Iterable[Trip]) -> Markup:
    """The stops on the way, and the links too where another route has the same stops."""
    through = [stop(game, leg.to) for leg in trip.route[:-1]]
    alike = [other.route for other in others if _stops(other) == _stops(trip)]
    links = [
        _link(game, leg) for n, leg in enumerate(trip.route) if any(r[n] != leg for r in alike)
    ]
    return join(
        ("via ", listed(through)) if through else "direct", bool(links) and (", by ", listed(links))
    )


def _line(game: Game, scene: SteamScene, trip: Trip, others: Iterable[Trip]) -> Content:
    cube, gains = trip.cube, moving.payouts(scene.state, trip.route)
    earners = sorted((s for s, gain in enumerate(gains) if gain), key=lambda s: s != scene.to_move)
    earnings = (
        (bool(n) and ", ", scene.name(seat), f"\u00a0+{gains[seat]}")
        for n, seat in enumerate(earners)
    )
    return (
        pieces.cube_icon(cube.colour),
        el(
            "span",
            unseen(f"{cube.colour} cube, "),
            el("bdi", whereabouts(game, cube.at, brief=True)),
            el("span", " → ", aria_hidden="true"),
            unseen(" to "),
            stop(game, trip.goal),
            " ",
            el(
                "small",
                el("b", earnings if earners else "No income"),
                bool(scene.picked and picks.picked_cube(scene.picked))
                and (" · ", _way(game, trip, others)),
            ),
        ),
    )


def move_controls(rules: Steam, scene: SteamScene) -> Iterator[Content]:
    game, state, player = rules.game, scene.state, scene.state.mover
    pending, trips = pending_delivery(rules, state, scene.picked), []
    for pick, trip in pending.listed.items():
        line = _line(game, scene, trip, pending.listed.values())
        trips.append(choice(scene, pick, pick == pending.chosen, line, cls="st-trip"))
    by_cube = picks.picked_cube(scene.picked)
    more = picks.MORE in scene.offer and scene.button(picks.MORE, "More routes", cls="st-trip")
    name = "-".join(("trips", *(p for p in scene.picked if by_cube and p != pending.chosen)))
    yield bool(trips) and strip(scene, name, trips, more, cls="list")
    if pending.cube and pending.chosen:
        trip, routes = pending.shown[0], moving.routes(state, pending.cube, player.locomotive)
        others = not by_cube and len(routes) > 1
        yield button_row(
            confirm(scene, "Deliver", _way(game, trip, pending.listed.values())),
            others and scene.button(picks.cube_pick(trip.cube), counted(len(routes), "route")),
        )
        return
    better = locomotive_warning(player) or f"to {player.locomotive + 1} links, $1 a round"
    yield button_row(
        is_open(scene, Word.IMPROVE.value)
        and worded(scene, Word.IMPROVE.value, "Improve locomotive", better),
        worded(scene, Word.SKIP.value, "Skip", forecast(player).cash < 0 and brief_outlook(player)),
    )
