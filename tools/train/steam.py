"""Age of Steam's judge learns what a seat will score beyond its projection.

It plays by the real rules, as a hard player of the least width that now and then tries something
else. Each round teaches three moments of each seat, and one position as an onlooker meets it.
"""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import sparse

from grandtour.bots.net import Net
from grandtour.bots.odds import best, roughly_best
from grandtour.bots.playouts import settled, wins
from grandtour.bots.strategy import Effort
from grandtour.games.steam.bot import choices, judge, skill
from grandtour.games.steam.bot.bidding import action_values
from grandtour.games.steam.bot.building import search_for
from grandtour.games.steam.bot.hauling import Hauling
from grandtour.games.steam.bot.inputs import COUNT, POINTS, Moment, Projection, amounts
from grandtour.games.steam.bot.plans import Plan
from grandtour.games.steam.bot.preview import is_idle, preview
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Build, Choose, Move, Word
from tools.train.model import rounded
from tools.train.recipe import Course, Forecasts, Player, Recipe, Samples

MAPS = "argentina", "riviera", "rust-belt"
_PLAYERS = 3, 4, 4, 4, 5, 6
_WARM_UP = 0.05
"""For this share of a run the projections play alone, and the judge learns from the results."""
_BANKRUPT = -20
"""The final score that it counts as."""
_WHIM = 0.08
"""The share of issues, bids and actions that are chosen at random."""
_ACTION_SLIP, _PLAN_SLIP, _HAUL_SLIP = 1.0, 0.5, 0.4


class Lesson(NamedTuple):
    amounts: list[float]
    projected: float
    """Like the next two, with the track."""
    expected: float
    best: float | None
    """What the best choice would have led to; None for a position that is only looked at."""


@cache
def _rules(name: str, players: int) -> Steam:
    return Steam(players, {"map": name})


class _Game:
    def __init__(self, rules: Steam, level: skill.Skill, rng: Random) -> None:
        self.rules, self.level, self.rng = rules, level, rng
        self.state = settled(rules, rules.start(), rng)
        self.lessons: list[list[Lesson]] = [[] for _ in range(rules.players)]
        self.forecasts: list[tuple[list[float], float]] = []

    def _note(self, seat: int, outlook: tuple[Projection, Moment], regret: float | None) -> float:
        track = judge.track_points(self.state, seat)
        expected = track + judge.worth(*outlook)
        top = None if regret is None else expected + regret
        self.lessons[seat].append(
            Lesson(amounts(*outlook), track + outlook[0].score, expected, top)
        )
        return expected

    def _look(self) -> None:
        game, state = self.rules.game, self.state
        scores = [np.nan] * 6
        for seat in state.order:
            scores[seat] = self._note(seat, judge.at_a_glance(game, state, seat, self.level), None)
        self.forecasts.append((scores, judge.to_come(game, state)))

    def _make(self, move: Move) -> None:
        self.state = settled(self.rules, self.rules.apply_unchecked(self.state, move), self.rng)

    def _choose_action(self) -> None:
        game, state, rng = self.rules.game, self.state, self.rng
        values = action_values(game, state, self.level, Effort())
        move = roughly_best(values, 99 if rng.random() < _WHIM else _ACTION_SLIP, rng)
        assert isinstance(move, Choose)
        seat, action = state.queue[0], None if is_idle(game, state, move.action) else move.action
        place = state.order.index(seat) / (len(state.order) - 1)
        outlook = preview(game, state, self.level).outlook(action, state.mover, 0, place, Effort())
        self._note(seat, outlook, max(values.values()) - values[move])
        self._make(move)

    def _build(self) -> None:
        """A whole plan, without thinking again after each tile."""
        rules, seat = self.rules, self.state.queue[0]
        search = search_for(rules.game, self.state, self.level)
        rated = search.plans(Effort())[:12]
        chosen = roughly_best(dict(enumerate(value for value, _ in rated)), _PLAN_SLIP, self.rng)
        value, plan = rated[chosen]
        self._note(seat, (search.project(plan), search.moment), rated[0][0] - value)
        for move in _steps(plan):
            building = self.state.phase is Phase.BUILD and self.state.queue[0] == seat
            if building and not rules.why_not(self.state, move):
                self._make(move)

    def _haul(self) -> None:
        state, seat = self.state, self.state.queue[0]
        hauling = Hauling(self.rules.game, state, self.level)
        options = hauling.options(seat, hauling.start, 4)
        values = {haul: hauling.value(haul, Effort()) for haul in options}
        first = state.queue.count(seat) > 1
        haul = roughly_best(values, _HAUL_SLIP, self.rng)
        if first and haul.move is Word.SKIP:
            haul = best(values)
        if not first:
            outlook = hauling.projection(seat, hauling.start.after(seat, haul))
            self._note(seat, outlook, max(values.values()) - values[haul])
        self._make(haul.move)

    def _other(self) -> None:
        values = choices.candidates(self.rules.game, self.state, self.level, Effort())
        whim = self.state.phase <= Phase.AUCTION and self.rng.random() < 2 * _WHIM
        self._make(roughly_best(values, 4 if whim else 0.1, self.rng))

    def play(self) -> None:
        turns = {
            Phase.ACTIONS: self._choose_action,
            Phase.BUILD: self._build,
            Phase.MOVE: self._haul,
        }
        rules = self.rules
        while rules.actor(self.state) is not None:
            if self.rng.random() < 0.2 / rules.players and not judge.is_settled(
                rules.game, self.state
            ):
                self._look()
            turns.get(self.state.phase, self._other)()


def _steps(plan: Plan) -> list[Move]:
    builds = [Build(at, tile) for at, tile in plan.tiles.items()]
    return [*([plan.city] if plan.city else []), *builds, *plan.purchases, Word.DONE]


def _targets(lessons: list[Lesson], final: float, trace: float) -> list[float]:
    """TD(lambda). What a choice at random is thought to have cost is added back."""
    targets = []
    for lesson in reversed(lessons):
        targets.append(max(-3, (final - lesson.projected) / POINTS))
        if lesson.best is not None:
            final = max(_BANKRUPT, lesson.best + trace * (final - lesson.expected))
    return targets[::-1]


def play(player: Player, seed: int, games: int) -> Samples:
    rng, warming = Random(seed), player.progress < _WARM_UP
    net = None if warming else Net(rounded(player.layers), {})
    level = skill.hard(skill.Weights(), net, 1)._replace(replies=False)
    rows, targets, forecasts = [], [], []
    for _ in range(games):
        rules = _rules(rng.choice(MAPS), rng.choice(_PLAYERS))
        game = _Game(rules, level, rng)
        game.play()
        for lessons, score in zip(game.lessons, rules.scores(game.state), strict=True):
            final = _BANKRUPT if score is None else score
            rows += [lesson.amounts for lesson in lessons]
            targets += _targets(lessons, final, 1 if warming else player.trace)
        won = [*wins(rules, game.state), 0, 0, 0][:6]
        forecasts += [(scores, to_come, won) for scores, to_come in game.forecasts]
    return Samples(
        sparse.csr_matrix(np.array(rows, np.float32)),
        np.array(targets, np.float32)[:, None],
        Forecasts(*map(np.array, zip(*forecasts, strict=True))),
    )


RECIPE = Recipe(
    generations=64,
    games=40,
    hidden=(32, 16),
    memory=40,
    steps=600,
    batch=256,
    rate=0.001,
    decay=0.1,
    trace=0.7,
)
COURSE = Course(RECIPE, COUNT, 1, play, gives_scores=True)
