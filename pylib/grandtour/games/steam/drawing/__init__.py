"""Age of Steam at the table."""

from collections.abc import Iterable, Sequence

from grandtour.draw.drawing import Drawing, Links, Panel
from grandtour.draw.markup import Content, Markup, join
from grandtour.draw.scene import Event
from grandtour.draw.words import listed
from grandtour.games.steam import picks
from grandtour.games.steam.drawing import controls, log, manual, marks, panels, seats
from grandtour.games.steam.drawing.board import draw_board
from grandtour.games.steam.drawing.pending import Pending, SteamScene, pending_of
from grandtour.games.steam.drawing.words import line, stop, whereabouts
from grandtour.games.steam.hexes import COMPASS, hex_name, hex_named, hex_of
from grandtour.games.steam.phases import building, moving
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Buy, Spread, Step


class SteamDrawing(Drawing[Steam, State, Step]):
    def _pending(self, scene: SteamScene) -> Pending:
        return pending_of(self.rules, scene.state, scene.picked) if scene.offer else Pending()

    def board(self, scene: SteamScene) -> Markup:
        game, pending = self.rules.game, self._pending(scene)
        layer = marks.draw_marks(game, scene, pending)
        return draw_board(game, scene, layer, marks.focus(game, scene, pending))

    def in_words(self, scene: SteamScene) -> Iterable[Content]:
        game, state = self.rules.game, scene.state
        for at, colour in state.network.cities.items():
            cubes = listed(map(str, state.cubes_in(at))) or "no cubes"
            yield stop(game, at), f", a {colour} city at {hex_name(at)}, holds ", cubes, "."
        for seat in (*range(game.players), None):
            if lines := [line(game, s) for s in state.network.sections if s.owner == seat]:
                yield join(
                    "Nobody" if seat is None else scene.name(seat), " owns ", listed(lines), "."
                )
        for load in state.loads:
            yield f"A red cube lies on the track at {whereabouts(game, hex_of(load))}."
        if state.fire.hexes:
            fires = listed(map(hex_name, state.fire.hexes))
            yield "Fire burns at ", fires, f". The reserve holds {state.fire.reserve}."
        if state.fire.wind is not None:
            yield f"The wind last blew {COMPASS[state.fire.wind]}."

    def prompt(self, scene: SteamScene) -> Content:
        return controls.prompt(self.rules.game, scene, self._pending(scene))

    def controls(self, scene: SteamScene) -> Content:
        draw = controls.CONTROLS.get(scene.state.phase)
        return join(draw and draw(self.rules.game, scene, self._pending(scene)))

    def why_not(self, scene: SteamScene, key: str) -> str:
        state, (kind, _, what) = scene.state, key.partition(":")
        at, reason = hex_named(what), None
        if cube := picks.picked_cube((key,)):
            reason = moving.why_not_cube(state, cube)
        elif kind == "sea":
            reason = self.rules.why_not(state, Buy(int(what)))
        elif kind == "fire" and at is not None:
            reason = self.rules.why_not(state, Spread(at))
        elif at is not None:
            reason = building.why_not_hex(self.rules.game, state, at)
        return reason or ""

    def status(self, scene: SteamScene) -> Content:
        return seats.progress(self.rules.game, scene.state)

    def seat_order(self, scene: SteamScene) -> Sequence[int]:
        state, order = scene.state, scene.state.order
        if state.phase is Phase.OVER:
            return sorted(range(self.rules.players), key=lambda seat: seats.ahead_of(state, seat))
        return [*order, *(seat for seat in range(self.rules.players) if seat not in order)]

    def holdings(self, scene: SteamScene, seat: int) -> Content:
        return seats.books(scene.state, seat)

    def panels(self, scene: SteamScene) -> Iterable[Panel]:
        yield Panel("Goods display and new cities", panels.display(self.rules.game, scene.state))
        yield Panel("Tiles left", panels.tiles(scene.state.network.stock), open=False)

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
