"""Niagara's judge learns from nothing, by making the move whose result it likes best."""

from functools import cache
from itertools import product
from math import exp, log

import numpy as np

from grandtour.games.niagara.bot.inputs import COUNT, MOST_SEATS
from grandtour.games.niagara.rules import Niagara
from tools.train.compiled import Record, Scratch, add_rows, compiled, finish, leaf, prepared
from tools.train.niagara import rules
from tools.train.niagara.inputs import MOST_ON, inputs
from tools.train.niagara.rules import CHOOSE, OVER, POSITION, REVEAL
from tools.train.recipe import Array, Course, Layers, Player, Recipe, Samples, matrix

_LONGEST = 40
"""Rounds, after which a game is cut short."""
_KEPT = 0.5
"""The share of positions that is learnt from, since those of one game are much alike."""
_WILD = 0.01
"""The share of moves made at random."""
_NOISE = 0.025
_WARM_UP = 0.05
"""For this share of a run, whoever leads often counts as the winner, since few games end."""
_ONES = np.ones(MOST_ON, np.float32)

Style = tuple[float, float]
"""The noise on each move's log-odds, and how often the leader counts as the winner."""


@leaf
def chances(s: Record, viewer: int, layers: Layers, scratch: Scratch, found: Array) -> None:
    if s.phase == OVER:
        rules.share_wins(s, found)
        return
    count, total = inputs(s, viewer, scratch[3]), 0.0
    add_rows(scratch[0], layers[0][1], layers[0][0], scratch[3], _ONES, count)
    finish(layers, scratch)
    for later in range(s.players):
        found[(viewer + later) % s.players] = exp(scratch[2][later])
        total += found[(viewer + later) % s.players]
    for seat in range(s.players):
        found[seat] /= total


@compiled
def _pick(after: Array, seat: int, layers: Layers, scratch: Scratch, noise: float) -> int:
    if len(after) == 1 or np.random.random() < _WILD:
        return np.random.randint(len(after))
    best, top, found = 0, -np.inf, np.empty(MOST_SEATS)
    for move in range(len(after)):
        chances(after[move], seat, layers, scratch, found)
        value = log((found[seat] + 1e-4) / (1 + 1e-4 - found[seat]))
        value -= noise * log(-log(np.random.random() + 1e-12))
        if value > top:
            best, top = move, value
    return best


@compiled
def _choose_cards(
    game: Array, layers: Layers, scratch: Scratch, noise: float, seen: Array, viewers: Array
) -> None:
    s, after = game[0], np.empty(8, POSITION)
    for seat in range(s.players):
        moves = 0
        for card in range(1, 8):
            after[moves] = s
            after[moves].cards[seat] = card
            moves += s.hands[seat] >> card & 1
        game[0] = seen[seat] = after[_pick(after[:moves], seat, layers, scratch, 1.5 * noise)]
        viewers[seat] = seat
    s.phase, s.seat = REVEAL, s.ring


@compiled
def _game(
    game: Array, layers: Layers, scratch: Scratch, style: Style, seen: Array, viewers: Array
) -> tuple[int, Array]:
    """Play it out. Gives how many positions were `seen`, and the chances as each round began."""
    s, after, count = game[0], np.empty(rules.MOST_MOVES, POSITION), 0
    judged, (noise, greed) = np.zeros((_LONGEST + 2, MOST_SEATS)), style
    while s.phase != OVER and s.round <= _LONGEST:
        seen[count], viewers[count] = s, s.seat
        if s.phase == CHOOSE:
            viewers[count] = np.random.randint(s.players)
            chances(s, viewers[count], layers, scratch, judged[s.round])
            if np.random.random() < greed:
                rules.share_wins(s, judged[s.round])
            _choose_cards(game, layers, scratch, noise, seen[count + 1 :], viewers[count + 1 :])
            count += s.players
        elif s.phase == REVEAL:
            rules.reveal(s)
        else:
            moves = rules.successors(s, after)
            game[0] = seen[count] = after[_pick(after[:moves], s.seat, layers, scratch, noise)]
        count += seen[count].phase != OVER and seen[count].round <= _LONGEST
    last = min(s.round, _LONGEST) + 1
    rules.share_wins(s, judged[last])
    return count, judged[: last + 1]


@compiled
def _games(
    games: Array, layers: Layers, scratch: Scratch, style: Style, trace: float, seed: int
) -> tuple[Array, Array, Array]:
    """A position's target comes from the starts of later rounds, when no card is hidden."""
    np.random.seed(seed)
    most = _LONGEST * (6 * MOST_SEATS + 1)
    seen, viewers = np.empty(most, POSITION), np.empty(most, np.int64)
    room = most + len(games) * 150
    numbers, counts = np.zeros((room, MOST_ON), np.uint32), np.zeros(room, np.int64)
    targets, kept = np.full((room, MOST_SEATS), np.nan, np.float32), 0
    for number in range(len(games)):
        count, judged = _game(games[number:], layers, scratch, style, seen, viewers)
        for turn in range(len(judged) - 2, 0, -1):
            for seat in range(MOST_SEATS):
                judged[turn, seat] += trace * (judged[turn + 1, seat] - judged[turn, seat])
        for at in range(count):
            if np.random.random() < _KEPT and kept < room:
                s, viewer = seen[at], viewers[at]
                counts[kept] = inputs(s, viewer, numbers[kept])
                for later in range(s.players):
                    targets[kept, later] = judged[s.round + 1, (viewer + later) % s.players]
                kept += 1
    return numbers[:kept], counts[:kept], targets[:kept]


@cache
def _starts() -> Array:
    """The usual game is the most frequent."""
    every = [
        Niagara(players, {"same_colour_target": alike, "tiebreak": tiebreak})
        for players, alike, tiebreak in product(
            (3, 3, 3, 4, 5), (4, 4, 4, 5), ("shared", "shared", "shared", "gem_value")
        )
    ]
    return np.concatenate([rules.position_of(each, each.start()) for each in every])


def play(player: Player, seed: int, games: int) -> Samples:
    starts = np.random.default_rng(seed).choice(_starts(), games)
    style = _NOISE, max(0, 1 - player.progress / _WARM_UP) ** 2
    layers, scratch = prepared(player.layers)
    numbers, counts, targets = _games(starts, layers, scratch, style, player.trace, seed)
    return Samples(matrix(numbers, np.arange(MOST_ON) < counts[:, None], COUNT), targets)


RECIPE = Recipe(
    generations=3000,
    games=400,
    hidden=(96, 32),
    memory=4,
    steps=28,
    batch=1024,
    rate=0.0012,
    decay=0.01,
    trace=0.5,
)
COURSE = Course(RECIPE, COUNT, MOST_SEATS, play, gives_scores=False)
