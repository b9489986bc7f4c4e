"""Niagara at the table."""

from collections.abc import Iterable, Mapping, Sequence

from grandtour.core.rules import Picks
from grandtour.draw.boxes import Box
from grandtour.draw.drawing import Drawing, Links, Panel
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Event, Scene
from grandtour.draw.words import listed, signed
from grandtour.games.niagara.board import ARMS, COLOURS, DOCK, FALLEN, SPACES
from grandtour.games.niagara.drawing import controls, log, manual, panels, picks, seats
from grandtour.games.niagara.drawing.board import draw_board
from grandtour.games.niagara.drawing.forecast import forecast
from grandtour.games.niagara.drawing.words import canoe_words, place_name, spaces_word, span
from grandtour.games.niagara.report import gems_in_words
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.scoring import Goal, goals_met, worth
from grandtour.games.niagara.state import Phase, State
from grandtour.games.niagara.steps import Paddle, Step

_SIGNS = {
    "flow": "When all have moved, the river runs by the lowest number card plus the weather.",
    "weather": "The weather is added to the river's run. Whoever plays the cloud changes it.",
    "fork": "The river's pushes take the arms in turn. The arrow points to the next.",
}


class NiagaraDrawing(Drawing[Niagara, State, Step]):
    score_unit = "gem"
    says_you = True

    def offer(self, view: State, picked: Picks) -> Mapping[str, Step | None]:
        return picks.offer(view, picked) or {
            pick: None if isinstance(move, Paddle) else move
            for pick, move in self.rules.offer(view, picked).items()
        }

    def picks(self, view: State, move: Step) -> Picks:
        run = self.rules.picks(view, move)
        return (*run, picks.CONFIRM) if isinstance(move, Paddle) else run

    def board(self, scene: Scene[State, Step]) -> Markup:
        return draw_board(scene)

    def in_words(self, scene: Scene[State, Step]) -> Iterable[Content]:
        state, ahead = scene.state, forecast(scene)
        yield f"The weather is {signed(state.weather)}, and the next arm is the {ARMS[state.arm]}."
        if flows := ahead.flows:
            yield f"The river will run {span(flows)} {spaces_word(flows)}."
        for seat in range(self.rules.players):
            canoes = "; ".join(canoe_words(state, 2 * seat + canoe) for canoe in (0, 1))
            yield join(scene.name(seat), f": {canoes}.")
        for colour, gems in zip(COLOURS, state.sites, strict=True):
            yield f"The {colour} site has {gems_in_words(gems)}."
        for space in SPACES:
            if risk := ahead.risk(space):
                yield f"{place_name(space).capitalize()} {risk}."

    def prompt(self, scene: Scene[State, Step]) -> Content:
        return controls.prompt(scene)

    def controls(self, scene: Scene[State, Step]) -> Content:
        return controls.controls(scene)

    def why_not(self, scene: Scene[State, Step], key: str) -> str:
        state, (kind, _, number) = scene.state, key.partition(" ")
        if kind == "canoe" and number in map(str, range(len(state.places))):
            return _why_not_canoe(scene, int(number))
        if kind == "site" and number in map(str, range(len(state.sites))):
            return (
                f"The {COLOURS[int(number)]} site has {gems_in_words(state.sites[int(number)])}. "
                "To load, start or end a move beside it. That costs 2."
            )
        if kind != "place" or number not in map(str, range(FALLEN)):
            return _SIGNS.get(key, "")
        name = place_name(int(number)).capitalize()
        if picks.pending(scene).canoe is not None:
            return (
                f"{name} is out of reach: the canoe must spend exactly {state.cards[state.seat]}, "
                "all one way. A step costs 1, and loading or unloading 2."
            )
        if state.phase is Phase.PADDLE and scene.offer:
            return "Choose a canoe first, and the river will show where it can go."
        risk = forecast(scene).risk(int(number))
        return f"{name} {risk or 'is safe from the falls this round'}."

    def status(self, scene: Scene[State, Step]) -> Content:
        return f"Round {scene.state.round}"

    def holdings(self, scene: Scene[State, Step], seat: int) -> Content:
        return seats.holdings(scene.state, seat, self.rules.alike)

    def seat_details(self, scene: Scene[State, Step], seat: int) -> Content:
        return seats.details(scene, seat, self.rules.alike)

    def panels(self, scene: Scene[State, Step]) -> Iterable[Panel]:
        yield Panel("Cards", panels.cards(scene))
        yield Panel("Key", panels.key(self.rules.alike), open=False)

    def places(self, event: Event[State, Step]) -> Iterable[Box]:
        return log.places(event)

    def tell(self, event: Event[State, Step], names: Sequence[Markup]) -> Iterable[Content]:
        return log.tell(event, names)

    def outcome(self, scene: Scene[State, Step]) -> Content:
        return join(self._wins(scene))

    def _wins(self, scene: Scene[State, Step]) -> Iterable[Markup]:
        rules, state = self.rules, scene.state
        qualifiers = rules.qualifiers(state)
        valued = rules.by_value and len(qualifiers) > 1
        for seat in qualifiers:
            gems = state.collected[seat]
            goals = {
                Goal.ALIKE: f"{max(gems)} gems of one colour",
                Goal.DIFFERENT: "all five colours",
                Goal.ANY: f"{sum(gems)} gems in all",
            }
            met = listed(goals[goal] for goal in goals_met(gems, rules.alike))
            value = valued and f", worth {worth(gems)}"
            yield el("p", scene.name(seat), " collected ", met, value, ": ", seats.gem_row(gems))
        if valued:
            yield el("p", "The most valuable collection wins: purple counts 1, up to pink at 5.")

    def links_to_expect(self) -> Links:
        return Links({3: 40, 4: 60, 5: 75}[self.rules.players])

    def rules_page(self) -> Content:
        return manual.rules_page(self.rules)


def _why_not_canoe(scene: Scene[State, Step], canoe: int) -> str:
    state = scene.state
    if state.places[canoe] == FALLEN:
        return "That canoe went over the falls. A gem buys it back between rounds."
    if canoe // 2 != (state.seat if scene.offer else scene.viewer):
        steal = " To steal its gem, end on its space, empty, going upstream."
        return "That canoe is not yours." + steal * (state.cargo[canoe] is not None)
    if state.phase is not Phase.PADDLE or not scene.offer:
        return "Canoes move when you have turned up a number card."
    if canoe % 2 in state.waiting:
        return "Now choose one of the marked places."
    if state.may_stay or state.places[canoe] != DOCK:
        return "That canoe has had its move in this turn."
    return "That canoe stays on the dock for the rest of this turn."


DRAWING = NiagaraDrawing
