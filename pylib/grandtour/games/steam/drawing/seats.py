"""The round, each player's figures, and the final scores."""

from collections.abc import Iterable, Iterator

from grandtour.core.words import counted
from grandtour.draw.blocks import bullets, table
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.words import listed
from grandtour.games.steam.drawing.pending import SteamScene
from grandtour.games.steam.drawing.pieces import sign
from grandtour.games.steam.drawing.words import ACTIONS, PLACES, line, signed
from grandtour.games.steam.game import Game
from grandtour.games.steam.phases import auction
from grandtour.games.steam.phases.accounts import forecast, reduction
from grandtour.games.steam.scoring import score
from grandtour.games.steam.state import BEST_LOCOMOTIVE, MOST_SHARES, Phase, Player, State

_PHASES = {
    Phase.SHARES: "Shares",
    Phase.AUCTION: "Auction",
    Phase.ACTIONS: "Actions",
    Phase.BUILD: "Build",
    Phase.MOVE: "Move",
    Phase.WIND: "Fire",
    Phase.SPREAD: "Fire",
}


def progress(game: Game, state: State) -> str:
    if not state.round:
        return "Setting up"
    return f"Round {state.round} of {game.rounds} · {_PHASES.get(state.phase, 'Growth')}"


def ahead_of(state: State, seat: int) -> int:
    """How many players outscore this one. Everyone outscores the bankrupt."""
    own = score(state, seat)
    scores = filter(None, (score(state, each) for each in range(len(state.players))))
    return sum(own is None or other.total > own.total for other in scores)


def holdings(state: State, seat: int) -> Markup:
    """The most needed first: a narrow card shows as many as fit."""
    player = state.players[seat]
    if player.eliminated:
        return join("Bankrupt")
    if state.phase is Phase.OVER:
        return el("b", PLACES[ahead_of(state, seat)], " place")
    figures = (
        el("b", f"${player.money}"),
        state.phase is Phase.AUCTION and _bidding(state, seat),
        ("inc", el("span", "ome", cls="st-wide"), " ", el("b", player.income)),
        ("loco ", el("b", player.locomotive)),
        ("shares ", el("b", player.shares)),
        player.action is not None and el("i", player.action.title),
    )
    return el("div", (el("span", each, " ") for each in figures if each), cls="st-holdings")


def _bidding(state: State, seat: int) -> Content:
    if seat in state.dropped:
        return el("i", "out")
    bid = state.players[seat].bid
    return bid > 0 and el("i", "bid ", el("b", bid))


def details(game: Game, state: State, seat: int) -> Markup:
    player, points = state.players[seat], score(state, seat)
    if points is None:
        return el(
            "p", "Bankrupt, and out of the game. Their links are open to all, and pay nobody."
        )
    figures = (
        ("Cash", f"${player.money}"),
        ("Income", (sign("income"), player.income)),
        ("Shares", (sign("shares"), player.shares, el("small", f"/{MOST_SHARES}"))),
        ("Locomotive", (sign("locomotive"), player.locomotive, el("small", f"/{BEST_LOCOMOTIVE}"))),
    )
    cells = (el("div", el("dt", name), el("dd", value)) for name, value in figures)
    scoring = (
        (el("b", f"Score {signed(points.total)}"), f": {points.income} for income, "),
        f"{signed(points.shares)} for shares and {points.track} for track.",
    )
    playing = state.phase is not Phase.OVER
    notes = (
        *(_this_round(game, state, seat) if playing else ()),
        scoring,
        *_track(game, state, seat),
    )
    return el("div", el("dl", cells), bullets(*notes), cls="st-details")


def _this_round(game: Game, state: State, seat: int) -> Iterator[Content]:
    player = state.players[seat]
    if seat in state.dropped:
        place = PLACES[len(state.queue) + state.dropped.index(seat)]
        yield "Out of the auction, and will be ", el("b", place), " in the order."
    elif seat in state.order:
        bid = player.bid > 0 and f", with a bid of ${player.bid}"
        yield el("b", PLACES[state.order.index(seat)]), " in the order", bid, "."
    if player.may_pass:
        yield "May pass once in the auction, and stay in."
    if player.action is not None:
        yield el("b", player.action.title), f": {ACTIONS[player.action][0].lower()}."
    if state.round < game.rounds or state.phase <= Phase.ACCOUNTS:
        bidding = state.phase is Phase.AUCTION and seat in state.queue
        prospect = _prospect(player, auction.owed(state, seat) if bidding else 0)
        yield el("b", f"Expenses ${player.expenses}"), " a round. ", prospect


def _prospect(player: Player, spending: int) -> str:
    after = forecast(player, spending)
    if after.bankrupt:
        return "As things stand, they bring bankruptcy."
    if after.cash < 0:
        return f"As things stand, that is ${-after.cash} short, and costs as much income."
    cut = reduction(after.income)
    return f"As things stand, ${after.cash} is left" + (
        f", and income falls by {cut}." if cut else "."
    )


def _track(game: Game, state: State, seat: int) -> Iterator[Content]:
    own = [section for section in state.network.sections if section.owner == seat]
    links = [line(game, section) for section in own if section.is_link]
    yield el("b", counted(len(links), "link")), links and (": ", listed(links)), "."
    if open_ended := [line(game, section) for section in own if section.end is None]:
        yield "Also ", listed(open_ended), "."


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
