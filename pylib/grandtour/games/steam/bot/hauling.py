"""The rest of a round's deliveries: one's own alone, or with every rival's in between."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from grandtour.bots.strategy import Effort
from grandtour.games.steam.bot import judge
from grandtour.games.steam.bot.inputs import Moment, Projection, Stage
from grandtour.games.steam.bot.market import Links, Market, market_of
from grandtour.games.steam.bot.skill import Skill
from grandtour.games.steam.bot.traffic import Kind, kind_of
from grandtour.games.steam.game import Game
from grandtour.games.steam.journeys import delivery
from grandtour.games.steam.phases import accounts, moving
from grandtour.games.steam.state import BEST_LOCOMOTIVE, Player, State
from grandtour.games.steam.steps import Deliver, Move, Word

_POSITIONS = 150
"""In the last round's search, for each step of the skill's width."""
_DEEPEST = 7
"""That search branches for only so many last moves. Before them, each rival makes its likeliest."""
_SPREAD = 12
"""A rival who is so far ahead of another matters about three times as much."""
_LAST_SPREAD = 3
_SOONER = 0.001
"""Waiting is never better than doing the same thing now."""


class Haul(NamedTuple):
    move: Move
    gains: tuple[int, ...]
    """The income of each seat."""
    kind: Kind | None = None


class Progress(NamedTuple):
    """What has happened since the position that is being judged."""

    gains: tuple[int, ...]
    taken: tuple[Kind, ...] = ()
    improved: tuple[int, ...] = ()

    def after(self, seat: int, haul: Haul) -> "Progress":
        if haul.kind is not None:
            gains = tuple(map(int.__add__, self.gains, haul.gains))
            return Progress(gains, tuple(sorted((*self.taken, haul.kind))), self.improved)
        if haul.move is Word.IMPROVE:
            return self._replace(improved=tuple(sorted((*self.improved, seat))))
        return self


def every_haul(state: State, reach: int) -> Iterator[Haul]:
    for cube in moving.cubes(state):
        for route in moving.routes(state, cube, reach):
            yield Haul(delivery(cube, route), moving.payouts(state, route), kind_of(*cube))


class Hauling:
    """Scores are expected final ones, with the track."""

    def __init__(self, game: Game, state: State, skill: Skill) -> None:
        self._game, self._state, self._skill = game, state, skill
        self._last = state.round == game.rounds
        self._seats = range(len(state.players))
        self._track = [judge.track_points(state, seat) for seat in self._seats]
        self.start = Progress((0,) * len(self._seats))
        self._hauls = cache(self._hauls_of)
        self._market = cache(self._market_of)
        self._score = cache(self._score_of)
        self._wishes = cache(self._wishes_of)
        self._ends: dict[tuple[int, Progress], Sequence[float]] = {}
        self._cubes = self._market(state.queue[0])[0].cubes

    def _market_of(self, seat: int) -> tuple[Market, Links]:
        return market_of(self._game, self._state._replace(queue=(seat,)), self._skill)

    def _hauls_of(self, seat: int, reach: int) -> list[Haul]:
        """Best first. Until the last round, only the best way of each cube that pays."""
        hauls = sorted(
            every_haul(self._state, reach), key=lambda haul: sum(haul.gains) - 4 * haul.gains[seat]
        )
        found: dict[object, Haul] = {}
        for haul in hauls:
            if self._last or haul.gains[seat]:
                found.setdefault((haul.kind, self._last and haul.gains), haul)
        return [*found.values()]

    def _player(self, seat: int, progress: Progress) -> Player:
        player, improved = self._state.players[seat], seat in progress.improved
        return player._replace(
            income=player.income + progress.gains[seat],
            locomotive=player.locomotive + improved,
            improved=player.improved or improved,
        )

    def options(self, seat: int, progress: Progress, most: int) -> list[Haul]:
        """So many deliveries, and what else the seat may do."""
        player, taken = self._player(seat, progress), progress.taken
        hauls = [
            haul
            for haul in self._hauls(seat, player.locomotive)
            if haul.kind not in taken or taken.count(haul.kind) < self._cubes[haul.kind]
        ]
        words = [Word.IMPROVE] * (player.locomotive < BEST_LOCOMOTIVE and not player.improved)
        return hauls[:most] + [Haul(word, ()) for word in (*words, Word.SKIP)]

    def projection(self, seat: int, progress: Progress) -> tuple[Projection, Moment]:
        """Once the seat has made its last move of the round."""
        used: dict[Kind, float] = {kind: progress.taken.count(kind) for kind in progress.taken}
        projection = judge.as_is(*self._market(seat), self._player(seat, progress), 0, used)
        return projection, judge.moment_of(self._state, seat, Stage.MOVED)

    def _score_of(self, seat: int, gain: int, taken: tuple[Kind, ...], improved: bool) -> float:
        progress = Progress((gain,) * len(self._seats), taken, (seat,) * improved)
        if not self._last and seat in self._state.order:
            return self._track[seat] + judge.worth(*self.projection(seat, progress))
        player = self._player(seat, progress)
        income = accounts.forecast(player).income
        if income < 0:
            return judge.OUT
        return self._track[seat] + 3 * (income - accounts.reduction(income) - player.shares)

    def score(self, seat: int, progress: Progress) -> float:
        taken: tuple[Kind, ...] = ()
        if not self._last and seat in self._state.order:
            market, links = self._market(seat)
            taken = tuple(kind for kind in progress.taken if kind in market.traffic(links).pays)
        return self._score(seat, progress.gains[seat], taken, seat in progress.improved)

    def alone(self, seat: int, progress: Progress, moves: int) -> float:
        """The best that the seat can do with so many moves, if the others make none."""
        spite = self._skill.weights.spite * 3 / (len(self._state.order) - 1)
        if not moves:
            return self.score(seat, progress) - spite * (sum(progress.gains) - progress.gains[seat])
        options = self.options(seat, progress, 1 + self._skill.width // 2)
        return max(self.alone(seat, progress.after(seat, haul), moves - 1) for haul in options)

    def _wishes_of(self, seat: int, improved: bool, moves: int) -> list[Haul]:
        """What a rival would like to do next, best first."""
        start = self.start._replace(improved=(seat,) * improved)

        def worth(haul: Haul) -> float:
            after = start.after(seat, haul)
            next_ones = self.options(seat, after, 1)[:-1] if moves > 1 else []
            ends = [after, *(after.after(seat, each) for each in next_ones)]
            return max(self.alone(seat, end, 0) for end in ends) + _SOONER * sum(haul.gains)

        return sorted(self.options(seat, start, 4), key=worth, reverse=True)

    def _tried(self, turn: int, progress: Progress) -> list[Haul]:
        queue, width = self._state.queue, self._skill.width
        seat = queue[turn]
        if self._last and len(queue) - turn <= _DEEPEST:
            most = round((_POSITIONS * width) ** (1 / (len(queue) - 1))) - 1
            options = self.options(seat, progress, max(2, most))
            # A better locomotive only costs money once there is no delivery to use it for.
            return [h for h in options if h.move is not Word.IMPROVE or seat in queue[turn + 1 :]]
        if seat == queue[0]:
            return self.options(seat, progress, 2 + width // 4)
        wishes = self._wishes(seat, seat in progress.improved, queue[turn:].count(seat))
        open_ = self.options(seat, progress, len(self._cubes))
        return [next(haul for haul in wishes if haul in open_)]

    def lead(self, scores: Sequence[float], seat: int) -> float:
        spread, spite = (_LAST_SPREAD, 0.9) if self._last else (_SPREAD, 0.8)
        return judge.lead([max(score, -50) for score in scores], seat, spread, spite)

    def _end(self, turn: int, progress: Progress, effort: Effort) -> Sequence[float]:
        """Every seat's score, if from this place in the queue each does its best."""
        if (turn, progress) not in self._ends:
            queue = self._state.queue
            best: Sequence[float] = []
            if turn == len(queue):
                best = [self.score(seat, progress) for seat in self._seats]
            else:
                seat, top = queue[turn], -inf
                for haul in self._tried(turn, progress):
                    scores = self._end(turn + 1, progress.after(seat, haul), effort)
                    if (lead := self.lead(scores, seat)) > top:
                        best, top = scores, lead
                    if effort.late:
                        break
            self._ends[turn, progress] = best
        return self._ends[turn, progress]

    def outcome(self, haul: Haul, effort: Effort) -> Sequence[float]:
        return self._end(1, self.start.after(self._state.queue[0], haul), effort)

    def value(self, haul: Haul, effort: Effort) -> float:
        """For choosing the mover's move: its own score, and the harm to the others."""
        queue = self._state.queue
        sooner = _SOONER * (haul.gains[queue[0]] if haul.gains else -(haul.move is Word.SKIP))
        if self._skill.replies:
            return self.lead(self.outcome(haul, effort), queue[0]) + sooner
        return (
            self.alone(queue[0], self.start.after(queue[0], haul), queue[1:].count(queue[0]))
            + sooner
        )


def delivery_values(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    hauling = Hauling(game, state, skill)
    options = hauling.options(state.queue[0], hauling.start, 3 + skill.width)
    if state.round == game.rounds and state.queue.count(state.queue[0]) == 1:
        options = [haul for haul in options if haul.move is not Word.IMPROVE]
    return {haul.move: hauling.value(haul, effort) for haul in options}


def final_scores(game: Game, state: State, skill: Skill, effort: Effort) -> dict[Move, float]:
    """The mover's, after each legal move."""
    hauling, seat = Hauling(game, state, skill), state.queue[0]
    words = hauling.options(seat, hauling.start, 0)
    hauls = [*words, *every_haul(state, state.mover.locomotive)]
    return {haul.move: max(-50, hauling.outcome(haul, effort)[seat]) for haul in hauls}


def own_gain(state: State, move: Deliver) -> int:
    return moving.payouts(state, moving.route_of(state, move))[state.queue[0]]
