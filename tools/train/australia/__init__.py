"""Australia's judge learns from nothing what each seat has yet to gain, when a turn ends."""

from functools import cache
from random import Random

import numpy as np

from grandtour.games.australia.bot.inputs import COUNT, MOST_SEATS, POINTS, to_come
from grandtour.games.australia.options import PUBLISHED
from grandtour.games.australia.rules import Australia
from tools.train.australia import inputs, rules
from tools.train.australia.inputs import MOST_ON, Judge
from tools.train.australia.player import ROWS, deal, take_turn
from tools.train.australia.rules import AREAS, POSITION
from tools.train.compiled import compiled, prepared
from tools.train.recipe import Array, Course, Forecasts, Player, Recipe, Samples, matrix

_LONGEST = 100
"""Turns, after which a game is cut short."""
_ALL_CARDS = -1


@compiled
def _set_up(game: Array, windmill: bool) -> None:
    s = game[0]
    if windmill:
        s.windmill = np.random.randint(AREAS)
    for seat in range(s.players):
        s.seat = seat
        for slot in range(2):
            kind = np.random.randint(1, 5)
            while not s.piles[kind - 1]:
                kind = np.random.randint(1, 5)
            rules.take(s, slot, kind)
            deal(s, slot)


@compiled
def _game(game: Array, windmill: bool, judge: Judge, noise: float) -> tuple[Array, Array]:
    """The end of each turn, and the scores that the judge expects there with all cards shown."""
    _set_up(game, windmill)
    s, rows = game[0], np.empty(ROWS, POSITION)
    seen, expected = np.empty(_LONGEST, POSITION), np.empty((_LONGEST, MOST_SEATS))
    for turn in range(_LONGEST):
        inputs.start_from(s, judge)
        over = inputs.expect(s, _ALL_CARDS, judge)
        seen[turn] = s
        for seat in range(MOST_SEATS):
            expected[turn, seat] = judge[4][seat]
        if over:
            return seen[: turn + 1], expected[: turn + 1]
        s.seat, s.actions = (s.seat + 1) % s.players, 2
        take_turn(game, judge, rows, noise)
    return seen, expected


@compiled
def _inputs(seen: Array, numbers: Array, amounts: Array) -> None:
    """With some cards hidden, as they are in a search or from an onlooker."""
    for turn in range(len(seen)):
        s, shown, others = seen[turn], 0, max(0, np.random.randint(4) - 1) / 2
        for card in range(2 * s.players):
            shown |= (
                np.random.random() < (max(0.65, others) if card // 2 == s.seat else others)
            ) << card
        n = inputs.of_regions(s, -1, 1, numbers[turn], amounts[turn], 0)
        amounts[turn, inputs.of_the_rest(s, shown, numbers[turn], amounts[turn], n)] = 0


@compiled
def _seed(seed: int) -> None:
    np.random.seed(seed)


@cache
def _start(setting: Australia) -> Array:
    return rules.position_of(setting.variant, setting.start())


def _setting(rng: Random) -> Australia:
    """The usual games are the most frequent."""
    share = rng.choice((0, 0, 0, 0, 0, 0.5, 1))
    options = {option.name: rng.random() < share for option in PUBLISHED}
    windmill = rng.random() < 0.45
    pile = 9 if windmill or rng.random() < 0.1 else 8
    players = rng.choice((2, 3, 3, 3, 3, 4, 5))
    return Australia(players, {**options, "windmill": windmill, "pile_size": pile})


def judge_of(player: Player) -> Judge:
    layers, scratch = prepared(player.layers)
    room = np.zeros(1, POSITION), layers[0][1].copy(), np.zeros(MOST_SEATS)
    return layers, scratch, *room, np.array(player.spread)


def _lessons(seen: Array, expected: Array, trace: float) -> tuple[Array, ...]:
    players, results = seen["players"][0], expected.copy()
    expected[:, players:] = np.nan
    for turn in reversed(range(len(seen) - 1)):
        results[turn] = expected[turn + 1] + trace * (results[turn + 1] - expected[turn + 1])
    gains = (results - seen["points"] - seen["money"])[:-1]
    gains -= gains[:, :players].mean(axis=1, keepdims=True)
    seats = np.tile(np.arange(MOST_SEATS), (len(gains), 1))
    seats[:, :players] = (seats[:, :players] + seen["seat"][:-1, None]) % players
    numbers, amounts = np.zeros((2, len(gains), MOST_ON), np.int16)
    _inputs(seen[:-1], numbers, amounts)
    won = expected[-1] == np.nanmax(expected[-1])
    return (
        numbers,
        amounts,
        (np.take_along_axis(gains, seats, axis=1) / POINTS).astype(np.float32),
        expected[:-1],
        seen["piles"][:-1].sum(axis=1),
        np.tile(won / won.sum(), (len(gains), 1)),
    )


def play(player: Player, seed: int, games: int) -> Samples:
    rng, judge, found = Random(seed), judge_of(player), []
    noise = 0.3 + 1.5 * (1 - player.progress) ** 6
    _seed(seed)
    for _ in range(games):
        setting = _setting(rng)
        game = _game(_start(setting).copy(), setting.variant.windmill, judge, noise)
        found.append(_lessons(*game, player.trace))
    numbers, amounts, targets, scores, left, wins = map(np.concatenate, zip(*found, strict=True))
    shares = np.vectorize(to_come)(left)
    return Samples(matrix(numbers, amounts, COUNT), targets, Forecasts(scores, shares, wins))


RECIPE = Recipe(
    generations=700,
    games=100,
    hidden=(64, 32),
    memory=60,
    steps=40,
    batch=512,
    rate=0.0012,
    decay=0.05,
    trace=0.6,
)
COURSE = Course(RECIPE, COUNT, MOST_SEATS, play, gives_scores=True)
