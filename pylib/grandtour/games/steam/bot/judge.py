"""The final score to expect: a projection from the cubes in sight, corrected by a net."""

from collections.abc import Sequence
from math import log

from grandtour.bots.odds import shares, spread_of
from grandtour.games.steam.bot.books import Books, final_score
from grandtour.games.steam.bot.inputs import POINTS, Moment, Projection, Stage, amounts
from grandtour.games.steam.bot.market import Links, Market, market_of
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.bot.traffic import Kind
from grandtour.games.steam.game import Game
from grandtour.games.steam.phases import auction, building
from grandtour.games.steam.scoring import score
from grandtour.games.steam.state import BEST_LOCOMOTIVE, Phase, Player, State, Works

OUT = -1000.0
"""The score to expect of a seat that is bankrupt."""


def worth(projection: Projection, moment: Moment) -> float:
    """The final score to expect, but for the track that is there already."""
    facts = projection.market.facts
    net = facts.skill.net
    if net is None or (not facts.rounds_left and moment.stage in (Stage.BUILT, Stage.MOVED)):
        return projection.score
    return projection.score + POINTS * net.outputs(net.weigh(amounts(projection, moment)))[0]


def moment_of(state: State, seat: int, stage: Stage) -> Moment:
    place = state.order.index(seat) / (len(state.order) - 1)
    return Moment(stage, state.players[seat].action, place)


def track_points(state: State, seat: int) -> int:
    points = score(state, seat)
    return points.track if points else 0


def as_is(
    market: Market, links: Links, player: Player, deliveries: int, used: dict[Kind, float]
) -> Projection:
    """With no more track in this round, and without the cubes that are `used`."""
    weights, traffic, level = market.facts.skill.weights, market.traffic(links), player.locomotive
    books = Books(player.money, player.income, player.shares, weights.risk)
    ways = [(level, deliveries)]
    if deliveries and level < BEST_LOCOMOTIVE and not player.improved:
        ways.append((level + 1, deliveries - 1))
    timetables = [market.timetable(traffic, traffic, *way, dict(used)) for way in ways]
    points, timetable = max((final_score(books, each, weights), each) for each in timetables)
    return Projection(points, market, links, timetable, books, used)


def is_settled(game: Game, state: State) -> bool:
    """Whether no score can change any more."""
    ended = state.round == game.rounds and state.phase > Phase.ACCOUNTS
    return ended or state.phase is Phase.OVER


def at_a_glance(game: Game, state: State, seat: int, skill: Skill) -> tuple[Projection, Moment]:
    """One seat's prospects, whoever is to move."""
    if state.phase > Phase.ACCOUNTS:
        players = tuple(Player(*each[:4]) for each in state.players)
        state = state._replace(
            phase=Phase.SHARES, round=state.round + 1, queue=state.order, players=players
        )
    phase, waiting, player = state.phase, state.queue.count(seat), state.players[seat]
    works = state.works if phase is Phase.BUILD and seat == state.queue[0] else Works()
    own = state._replace(queue=(seat,), works=works)
    builds = phase < Phase.BUILD or (phase is Phase.BUILD and waiting)
    moment = moment_of(state, seat, Stage.ANY)._replace(
        deliveries=waiting if phase is Phase.MOVE else 2,
        tiles=building.tiles_to_lay(game, own) if builds else 0,
    )
    if phase is Phase.AUCTION and waiting:
        player = player._replace(money=player.money - auction.owed(state, seat))
    market, links = market_of(game, own, skill)
    projection = as_is(market, links, player, moment.deliveries, {})
    if phase is Phase.SHARES and waiting:
        books = projection.books._replace(risk=0, on_credit=True)
        points = final_score(books, projection.timetable, skill.weights)
        projection = projection._replace(score=points, books=books)
    return projection, moment


def expected_scores(game: Game, state: State, skill: Skill) -> list[float]:
    def expected(seat: int) -> float:
        points = score(state, seat)
        if points is None or is_settled(game, state):
            return points.total if points else OUT
        return points.track + worth(*at_a_glance(game, state, seat, skill))

    return [*map(expected, range(len(state.players)))]


def to_come(game: Game, state: State) -> float:
    """About what share of ten rounds is still to be played."""
    part = float(state.phase < Phase.MOVE)
    if state.phase is Phase.MOVE:
        part = len(state.queue) / len(state.order) / 8
    return (game.rounds - state.round + part) / 10


def spread(game: Game, state: State, skill: Skill) -> float:
    """What turns the expected scores into chances."""
    assert skill.net is not None
    settled = is_settled(game, state)
    return 0.01 if settled else spread_of(skill.net.notes["spread"], to_come(game, state))


def chances(game: Game, state: State, skill: Skill) -> list[float]:
    return shares(expected_scores(game, state, skill), spread(game, state, skill))


def lead(scores: Sequence[float], seat: int, spread: float, spite: float) -> float:
    """A seat's score, less `spite` times that of its rivals, of whom the leaders count most."""
    rivals = [*scores[:seat], *scores[seat + 1 :]]
    top = max(rivals)
    return scores[seat] - spite * (top - spread * log(max(shares(rivals, spread))))
