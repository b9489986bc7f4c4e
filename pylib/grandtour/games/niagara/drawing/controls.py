"""The prompt: what the seat to move must do, and its cards and buttons."""

from collections.abc import Iterator

from grandtour.draw.blocks import unseen
from grandtour.draw.marks import icon
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.draw.words import signed
from grandtour.games.niagara.board import COLOURS, DOCK, FALLEN, PLACES
from grandtour.games.niagara.current import shifts
from grandtour.games.niagara.drawing import marks, pieces
from grandtour.games.niagara.drawing.words import place_name, risks, sum_of
from grandtour.games.niagara.legal import can_stay, colours_in
from grandtour.games.niagara.notation import write
from grandtour.games.niagara.picks import canoe_pick, plan_pick
from grandtour.games.niagara.state import CARDS, CLOUD, Phase, State
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Plain, Shift, Step

_FORCED = {
    Plain.REVEAL: "Turn up your card",
    Plain.FLOW: "Let the river run",
    Plain.RESCUE: "Take a free canoe",
}


def prompt(scene: Scene[State, Step]) -> Content:
    state = scene.state
    if state.phase is Phase.PADDLE:
        return _paddle_prompt(scene)
    if state.phase is Phase.BUY:
        stranded = state.canoes(state.seat) == (FALLEN, FALLEN)
        return f"{'you have no canoe. Buy one' if stranded else 'buy your canoe'} back for a gem?"
    return {
        Phase.CHOOSE: "choose your paddle card in secret.",
        Phase.REVEAL: "turn up your card.",
        Phase.CLOUD: "your card is the cloud. Change the weather.",
    }.get(state.phase, "the river runs.")


def _paddle_prompt(scene: Scene[State, Step]) -> Content:
    state, canoe = scene.state, marks.chosen_canoe(scene)
    card = el("b", state.cards[state.seat], cls="n-played")
    if canoe is None:
        return join("your card is ", card, ". Which canoe goes first?")
    if (place := marks.chosen_place(scene)) is not None:
        return f"choose how to reach {place_name(place)}."
    if can_stay(state):
        return join("launch your other canoe with the ", card, "?")
    verb = "launch" if state.canoes(state.seat)[canoe] == DOCK else "paddle"
    return join("your card is ", card, f". Choose where to {verb}.")


def controls(scene: Scene[State, Step]) -> Content:
    state = scene.state
    for step, label in _FORCED.items():
        if write(step) in scene.offer:
            return scene.button(write(step), label, cls="primary")
    if state.phase is Phase.CHOOSE:
        return el("div", (_card(scene, card) for card in CARDS), cls="n-hand")
    if state.phase is Phase.CLOUD:
        return el("div", (_weather(scene, by) for by in shifts(state.weather)[::-1]), cls="n-row")
    if state.phase is Phase.BUY:
        gems = colours_in(state.collected[state.seat])
        pay = (scene.button(write(Buy(gem)), "Pay ", pieces.gem_word(gem)) for gem in gems)
        return el("div", pay, scene.button(write(Plain.PASS), "Not now"), cls="n-row")
    if (place := marks.chosen_place(scene)) is not None:
        risk = risks(state).get(place)
        return join(
            el("div", (_plan(scene, m) for m in marks.by_place(scene)[place]), cls="n-plans"),
            risk and el("p", f"{place_name(place).capitalize()} {risk}.", cls="note"),
        )
    if can_stay(state):
        return scene.button(write(Plain.STAY), "Leave it on the dock")
    return len(state.waiting) > 1 and el("div", _canoes(scene), cls="n-row")


def _card(scene: Scene[State, Step], card: int) -> Markup:
    name = unseen("Cloud" if card == CLOUD else "Card ")
    return scene.button(write(Choose(card)), name, pieces.card_face(card), cls="n-pick-card")


def _weather(scene: Scene[State, Step], by: int) -> Markup:
    weather = scene.state.weather + by
    words = f"{'Faster' if by > 0 else 'Slower'}: {signed(weather)}"
    return scene.button(write(Shift(by)), icon(pieces.sky(weather), cls="icon n-large"), words)


def _canoes(scene: Scene[State, Step]) -> Iterator[Markup]:
    state = scene.state
    for canoe in state.waiting:
        place, gem = state.canoes(state.seat)[canoe], state.cargo[2 * state.seat + canoe]
        yield scene.button(
            canoe_pick(canoe),
            "On the dock" if place == DOCK else f"On {PLACES[place]}",
            gem is not None and (pieces.gem_icon(gem), unseen(COLOURS[gem])),
            cls="primary" if canoe == marks.chosen_canoe(scene) else "",
        )


def _plan(scene: Scene[State, Step], move: Paddle) -> Markup:
    state, gem = scene.state, move.gem
    if move.victim is not None and gem is not None:
        deed = "unload, paddle and steal " if move.unload else "paddle and steal "
        words = el("span", deed, pieces.gem_word(gem), " from ", scene.name(move.victim))
        return scene.button(plan_pick(move), icon(pieces.steal_mark()), words)
    return scene.button(
        plan_pick(move), gem is not None and pieces.gem_icon(gem), sum_of(state, move)
    )
