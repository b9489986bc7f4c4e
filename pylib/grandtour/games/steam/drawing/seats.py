"""Figures: the round, each player's books, and the final scores."""

from collections.abc import Iterable

from grandtour.draw.blocks import table
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.drawing.pieces import sign
from grandtour.games.steam.drawing.words import PLACES, signed
from grandtour.games.steam.game import Game
from grandtour.games.steam.scoring import score
from grandtour.games.steam.state import Phase, State

_STAGES = {
    Phase.SHARES: "Shares",
    Phase.AUCTION: "Auction",
    Phase.ACTIONS: "Actions",
    Phase.BUILD: "Build",
    Phase.MOVE: "Move",
    Phase.GROWTH: "Growth",
}


def progress(game: Game, state: State) -> Markup:
    stages = dict(_STAGES)
    if state.phase is Phase.SPREAD:
        stages[Phase.GROWTH] = "Fire"
    now = state.phase if state.phase in stages else Phase.GROWTH
    steps = (
        el("li", name, aria_current="step" if phase is now else None)
        for phase, name in stages.items()
    )
    return el(
        "div",
        el("b", f"Round {state.round} of {game.rounds}"),
        el("ol", steps, aria_label="Phases"),
        cls="st-progress",
    )


def books(state: State, seat: int) -> Markup:
    player = state.players[seat]
    if player.eliminated:
        return join("Bankrupt")
    figures = (
        ("cash", f"${player.money}"),
        ("income", (sign("income"), player.income)),
        ("shares", (sign("shares"), player.shares)),
        ("loco", (sign("locomotive"), player.locomotive)),
    )
    cells = (el("span", el("b", n), el("small", f" {name} "), title=name) for name, n in figures)
    return join(el("div", cells, cls="st-books"), el("div", _role(state, seat), cls="st-role"))


def ahead_of(state: State, seat: int) -> int:
    """How many players outscore this one. Everyone outscores the bankrupt."""
    own = score(state, seat)
    scores = filter(None, (score(state, each) for each in range(len(state.players))))
    return sum(own is None or other.total > own.total for other in scores)


def _role(state: State, seat: int) -> Content:
    player = state.players[seat]
    if state.phase is Phase.OVER:
        return el("b", PLACES[ahead_of(state, seat)], " place")
    if seat in state.dropped:
        return f"Out: takes {PLACES[len(state.queue) + state.dropped.index(seat)]}"
    place = seat in state.order and el("span", PLACES[state.order.index(seat)], cls="st-place")
    if player.action is not None:
        return place, " ", el("b", player.action.title)
    bid = player.bid > 0 and el("b", f" Bid ${player.bid}")
    return place, bid, player.may_pass and " may pass"


def final_scores(game: Game, scene: SteamScene) -> Markup:
    scores = {seat: score(scene.state, seat) for seat in range(game.players)}
    ranked = sorted(((s, p) for s, p in scores.items() if p), key=lambda pair: -pair[1].total)
    rows: list[Iterable[Content]] = [
        (scene.name(seat), *map(signed, points), el("b", signed(points.total)))
        for seat, points in ranked
    ]
    rows += [(scene.name(seat), "", "", "", "bankrupt") for seat in scores if not scores[seat]]
    early = len(ranked) < 2 and "Bankruptcies ended the game. "
    return join(
        el("p", early, "Each income scores 3, each share −3, and each piece of a finished link 1."),
        table(("Player", "Income", "Shares", "Track", "Score"), rows, "st-table"),
    )
