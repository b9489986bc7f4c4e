"""Places, moves and the river's run, put into words."""

from collections.abc import Callable, Iterator

from grandtour.core.words import in_a_row
from grandtour.draw.markup import Markup
from grandtour.draw.scene import Scene
from grandtour.draw.words import listed, possessive
from grandtour.games.niagara.board import COLOURS, DOCK, FALLEN, PLACES
from grandtour.games.niagara.drawing.forecast import Forecast
from grandtour.games.niagara.drawing.pieces import gem_picture
from grandtour.games.niagara.picks import ending
from grandtour.games.niagara.state import CANOES, GEMS_TO_WIN, State
from grandtour.games.niagara.steps import Paddle, Step, When


def place_name(place: int) -> str:
    return "the dock" if place == DOCK else f"space {PLACES[place]}"


def span(flows: tuple[int, ...]) -> str:
    """“3”, or “2 to 6”."""
    return str(flows[0]) if len(flows) == 1 else f"{flows[0]} to {flows[-1]}"


def spaces_word(flows: tuple[int, ...]) -> str:
    return "space" if flows == (1,) else "spaces"


def goal_words(alike: int) -> str:
    return f"{alike} gems of one colour, one of each of the five colours, or any {GEMS_TO_WIN}"


def canoe_words(state: State, canoe: int) -> str:
    place, cargo = state.places[canoe], state.cargo[canoe]
    where = "over the falls" if place == FALLEN else f"on {place_name(place)}"
    load = "" if cargo is None else f", carrying {COLOURS[cargo]}"
    return f"canoe {CANOES[canoe % 2].upper()} {where}{load}"


def _deeds(
    state: State, move: Paddle, gem: Callable[[int], str], whose: Callable[[int], str]
) -> Iterator[tuple[str, ...]]:
    own, end = 2 * state.seat + move.canoe, ending(state, move)
    cargo, here = state.cargo[own], " here" if move.to is None else ""

    def handling(when: When) -> Iterator[tuple[str, ...]]:
        taken = move.gem if move.load is when else None
        left = cargo if move.unload is when else None
        if left is not None and taken is not None:
            yield "swap ", gem(left), " for ", gem(taken), here
        elif left is not None:
            yield "unload ", gem(left), here
        elif taken is not None:
            yield "load ", gem(taken), here

    yield from handling(When.FIRST)
    if move.to is not None:
        verb = "launch" if state.places[own] == DOCK else "paddle"
        yield ("land at the dock" if end == DOCK else f"{verb} to {PLACES[end]}",)
    yield from handling(When.LAST)
    if move.victim is not None and move.gem is not None:
        yield "steal ", whose(move.victim), " ", gem(move.gem)


def move_words(scene: Scene[State, Step], move: Paddle) -> Markup:
    """“load blue and paddle to 3”, with the gems as pictures."""
    return listed(_deeds(scene.state, move, gem_picture, lambda seat: possessive(scene.name(seat))))


def move_spoken(scene: Scene[State, Step], move: Paddle) -> str:
    """The same as plain text."""
    deeds = _deeds(scene.state, move, COLOURS.__getitem__, lambda seat: f"{scene.names[seat]}’s")
    return in_a_row(["".join(deed) for deed in deeds])


def drift_words(ahead: Forecast, place: int) -> str:
    """Where the river may leave a canoe that ends its move here."""
    if place == DOCK:
        return "On the dock it is safe from the river."
    *afloat, last = ends = ahead.ends(place)
    if ends == [place]:
        return f"The river will leave it on {PLACES[place]}."
    if ends == [FALLEN]:
        return "The river will take it over the falls!"
    names = [PLACES[end] for end in (afloat if last == FALLEN else ends)]
    where = (
        f"anywhere from {names[0]} to {names[-1]}"
        if len(names) > 3
        else f"on {listed(names, 'or')}"
    )
    if risk := ahead.risk(place):
        return f"It falls if the river runs {risk.flow} or more. If not, it ends {where}."
    return f"The river will leave it {where}."
