"""What the map shows of the choice at hand, and which part of the map that needs."""

from collections.abc import Iterator
from typing import NamedTuple

from grandtour.draw.boxes import Box
from grandtour.draw.markup import Content, el
from grandtour.games.steam import picks
from grandtour.games.steam.argentina import downwind
from grandtour.games.steam.drawing.board import frame
from grandtour.games.steam.drawing.geometry import centre, hexagon
from grandtour.games.steam.drawing.marks import deliveries, track
from grandtour.games.steam.drawing.marks.deliveries import delivery
from grandtour.games.steam.drawing.marks.shapes import about, ring
from grandtour.games.steam.drawing.offers.deliveries import pending_delivery
from grandtour.games.steam.drawing.offers.track import pending_track
from grandtour.games.steam.drawing.pending import SteamScene, target
from grandtour.games.steam.drawing.words import whereabouts
from grandtour.games.steam.game import Game
from grandtour.games.steam.goods import BOXES_OF, COLUMNS
from grandtour.games.steam.phases.growth import city_fed_by
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase

__all__ = ["delivery", "marks_of"]


class Marks(NamedTuple):
    layer: Content
    focus: Box


def marks_of(rules: Steam, scene: SteamScene) -> Marks:
    game, state = rules.game, scene.state
    match state.phase if scene.offer else None:
        case Phase.BUILD:
            works = pending_track(rules, state, scene.picked)
            return Marks(track.marks(game, scene, works), track.focus(game, scene, works))
        case Phase.MOVE:
            trips = pending_delivery(rules, state, scene.picked)
            return Marks(deliveries.marks(game, scene, trips), deliveries.focus(game, state, trips))
        case Phase.PRODUCTION:
            return Marks(_cities_with_room(game, scene), frame(game.chart))
        case Phase.SPREAD:
            return Marks(
                _fires(game, scene), about(at for each in state.fire.groups for at in each)
            )
    return Marks(None, frame(game.chart))


def _cities_with_room(game: Game, scene: SteamScene) -> Iterator[Content]:
    """A tap on a city puts Production's cube in the first empty box of its column."""
    for column in COLUMNS:
        at = city_fed_by(game, scene.state, column)
        empty = [pick for pick in map(picks.box_pick, BOXES_OF[column]) if pick in scene.offer]
        if at is not None and empty:
            yield ring(scene.state, at, scene.shortcut(empty[0]))


def _fires(game: Game, scene: SteamScene) -> Iterator[Content]:
    for at in scene.state.fire.hexes:
        pick = picks.fire_pick(at)
        label = f"Spread the fire from {whereabouts(game, at)}"
        cls = "st-site chosen" if pick in scene.offer else "st-reach"
        yield el("path", d=hexagon(centre(at), 36), cls=cls, **target(scene, pick, label))
        if pick in scene.offer:
            threatened = hexagon(centre(downwind(scene.state, at)), 30)
            yield el("path", d=threatened, cls="st-reach", **scene.shortcut(pick))
