"""The prompt: what the seat to move must do, and its cards and buttons."""

from collections.abc import Iterator, Sequence

from grandtour.draw.blocks import unseen
from grandtour.draw.marks import icon, seat_badge
from grandtour.draw.markup import Content, Markup, classes, el, join
from grandtour.draw.scene import Scene
from grandtour.draw.words import signed
from grandtour.games.niagara.board import DOCK, FALLEN, PLACES
from grandtour.games.niagara.current import shifts
from grandtour.games.niagara.drawing import pieces
from grandtour.games.niagara.drawing.forecast import forecast, forecast_for
from grandtour.games.niagara.drawing.picks import CONFIRM, pending
from grandtour.games.niagara.drawing.words import drift_words, move_spoken, move_words, span
from grandtour.games.niagara.legal import can_stay, colours_in
from grandtour.games.niagara.notation import write
from grandtour.games.niagara.picks import canoe_pick, ending, plan_pick
from grandtour.games.niagara.state import CARDS, CLOUD, Phase, State
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Plain, Shift, Step, When
from grandtour.games.niagara.turn import shift

_UPSTREAM = "M0,12V-11M-8,-3L0,-11L8,-3"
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
    state, (canoe, _, move) = scene.state, pending(scene)
    card = el("b", state.cards[state.seat], cls="n-played")
    if move is not None:
        return join(move_words(scene, move), "?")
    if canoe is None:
        return join("your card is ", card, ". Choose a canoe.")
    if can_stay(state):
        return join("launch your other canoe with the ", card, "?")
    verb = "Launch" if state.canoes(state.seat)[canoe] == DOCK else "Paddle"
    return join("your card is ", card, f". {verb} to where?")


def controls(scene: Scene[State, Step]) -> Content:
    state, so_far = scene.state, pending(scene)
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
    if so_far.move is not None:
        return _confirmation(scene, so_far.move, so_far.ends[ending(state, so_far.move)])
    if can_stay(state):
        return scene.button(write(Plain.STAY), "Leave it on the dock", cls="wide")
    return len(state.waiting) > 1 and el("div", _canoes(scene, so_far.canoe), cls="n-row")


def _card(scene: Scene[State, Step], card: int) -> Markup:
    name = unseen("Cloud" if card == CLOUD else "Card ")
    return scene.button(write(Choose(card)), name, pieces.card_face(card), cls="n-pick-card")


def _weather(scene: Scene[State, Step], by: int) -> Markup:
    after = shift(scene.state, by)
    words = f"{'Faster' if by > 0 else 'Slower'}: {signed(after.weather)}"
    runs = el("small", f" river runs {span(forecast_for(after, scene.viewer).flows)}")
    sky = icon(pieces.sky(after.weather), cls="icon n-large")
    return scene.button(write(Shift(by)), sky, el("span", words, runs))


def _canoes(scene: Scene[State, Step], chosen: int | None) -> Iterator[Markup]:
    state = scene.state
    for canoe in state.waiting:
        place, gem = state.canoes(state.seat)[canoe], state.cargo[2 * state.seat + canoe]
        yield scene.button(
            canoe_pick(canoe),
            "On the dock" if place == DOCK else f"On {PLACES[place]}",
            gem is not None and pieces.gem_picture(gem),
            cls="n-chosen" if canoe == chosen else "",
        )


def _confirmation(scene: Scene[State, Step], move: Paddle, plans: Sequence[Paddle]) -> Markup:
    ahead, place = forecast(scene), ending(scene.state, move)
    drift = el("span", drift_words(ahead, place))
    ways = (_plan(scene, plan, plan == move) for plan in plans)
    return el(
        "div",
        el("p", icon(pieces.waves()), drift, role="status", cls=ahead.risk(place) and "risky"),
        len(plans) > 1 and el("div", ways, id=f"n-plans-{place}", cls="n-plans"),
        scene.button(CONFIRM, "Confirm", cls="primary"),
        cls="n-confirm",
    )


def _plan(scene: Scene[State, Step], move: Paddle, chosen: bool) -> Markup:
    """One way to the place, as pictures in the order in which it happens."""
    state = scene.state
    own = 2 * state.seat + move.canoe

    def handling(when: When) -> Iterator[Markup]:
        if move.unload is when and (cargo := state.cargo[own]) is not None:
            yield icon(pieces.handled(cargo, False))
        if move.load is when and move.gem is not None:
            yield icon(pieces.handled(move.gem, True))

    pictures = list(handling(When.FIRST))
    if move.to is not None:
        turn = None if move.to < state.places[own] else "scale(1 -1)"
        pictures.append(icon(el("path", d=_UPSTREAM, transform=turn), cls="icon n-way"))
    pictures += handling(When.LAST)
    if move.victim is not None and move.gem is not None:
        pictures += icon(pieces.steal_mark()), pieces.gem_icon(move.gem), seat_badge(move.victim)
    label = move_spoken(scene, move)
    return el(
        "button",
        pictures,
        type="button",
        cls=classes("button", chosen and "n-chosen"),
        data_pick=plan_pick(move),
        data_suggested=plan_pick(move) == scene.suggested,
        aria_pressed=str(chosen).lower(),
        aria_label=label,
        title=label,
    )
