"""Age of Steam at the table."""

from collections.abc import Iterable, Mapping, Sequence

from grandtour.core.rules import Picks
from grandtour.draw.boxes import Box
from grandtour.draw.drawing import Drawing, Links, Panel
from grandtour.draw.markup import Content, Markup, join
from grandtour.draw.scene import Event, Moves
from grandtour.games.steam import picks
from grandtour.games.steam.drawing import (
    controls,
    log,
    manual,
    marks,
    offers,
    panels,
    places,
    position,
    seats,
)
from grandtour.games.steam.drawing.board import draw_board
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.hexes import hex_named
from grandtour.games.steam.phases import moving
from grandtour.games.steam.phases.building.route_refusals import why_no_route, why_no_start
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Buy, Spread, Step


class SteamDrawing(Drawing[Steam, State, Step]):
    says_you = True

    def offer(self, view: State, picked: Picks) -> Mapping[str, Step | Moves | None]:
        return offers.offer(self.rules, view, picked)

    def picks(self, view: State, move: Step | Moves) -> Picks:
        return offers.run(self.rules, view, move)

    def board(self, scene: SteamScene) -> Markup:
        return draw_board(self.rules.game, scene, *marks.marks_of(self.rules, scene))

    def in_words(self, scene: SteamScene) -> Iterable[Content]:
        return position.in_words(self.rules.game, scene)

    def prompt(self, scene: SteamScene) -> Content:
        return controls.prompt(self.rules, scene)

    def controls(self, scene: SteamScene) -> Content:
        draw = controls.CONTROLS.get(scene.state.phase)
        return join(draw and draw(self.rules, scene))

    def why_not(self, scene: SteamScene, key: str) -> str:
        state, (kind, _, what) = scene.state, key.partition(":")
        at, reason = hex_named(what), None
        if cube := picks.picked_cube((key,)):
            reason = moving.why_not_cube(state, cube)
        elif kind == "sea":
            reason = self.rules.why_not(state, Buy(int(what)))
        elif kind == "fire" and at is not None:
            reason = self.rules.why_not(state, Spread(at))
        elif (
            kind == "to"
            and at is not None
            and (start := picks.picked_hex(scene.picked)) is not None
        ):
            reason = why_no_route(self.rules.game, state, start, at)
        elif at is not None:
            reason = why_no_start(self.rules.game, state, at)
        return reason or ""

    def status(self, scene: SteamScene) -> Content:
        return seats.progress(self.rules.game, scene.state)

    def seat_order(self, scene: SteamScene) -> Sequence[int]:
        state, order = scene.state, scene.state.order
        if state.phase is Phase.OVER:
            return sorted(range(self.rules.players), key=lambda seat: seats.ahead_of(state, seat))
        return [*order, *(seat for seat in range(self.rules.players) if seat not in order)]

    def holdings(self, scene: SteamScene, seat: int) -> Content:
        return seats.holdings(scene.state, seat)

    def seat_details(self, scene: SteamScene, seat: int) -> Content:
        return seats.details(self.rules.game, scene.state, seat)

    def places(self, event: Event[State, Step]) -> Iterable[Box]:
        return places.places(self.rules.game, event)

    def panels(self, scene: SteamScene) -> Iterable[Panel]:
        return panels.panels(self.rules.game, scene)

    def tell(self, event: Event[State, Step], names: Sequence[Markup]) -> Iterable[Content]:
        return log.tell(self.rules.game, event, names)

    def outcome(self, scene: SteamScene) -> Content:
        return seats.final_scores(self.rules.game, scene)

    def links_to_expect(self) -> Links:
        return Links(*{3: (250, 80), 4: (230, 90), 5: (240, 90), 6: (240, 100)}[self.rules.players])

    def rules_page(self) -> Content:
        return manual.rules_page(self.rules.game)

    def setup_notes(self) -> Content:
        return manual.setup_notes(self.rules.game)


DRAWING = SteamDrawing
