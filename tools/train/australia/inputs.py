"""The compiled twin of grandtour.games.australia.bot.inputs, and the judgement that rests on it."""

from math import exp, log, sqrt

import numpy as np

from grandtour.games.australia.board import NOWHERE
from grandtour.games.australia.bot import inputs as at
from grandtour.games.australia.pieces import HIDDEN
from grandtour.games.australia.state import FACE_DOWN
from tools.train.australia import rules
from tools.train.australia.rules import AREAS, COLOUR, NEAR
from tools.train.compiled import Record, Scratch, add_rows, finish, inlined, leaf
from tools.train.recipe import Array, Layers

MOST_ON = 512
VICTORY = 15

Judge = tuple[Layers, Scratch, Array, Array, Array, Array]
"""Then a position, what its regions bring the first layer, room for scores, and the spread."""

to_come = leaf(at.to_come)


@inlined
def _put(on: Array, amounts: Array, n: int, number: int, amount: int) -> int:
    on[np.uint32(n)], amounts[np.uint32(n)] = number, amount  # Unsigned spares a check.
    return n + (amount != 0)


@inlined
def _projects(s: Record, region: int) -> tuple[int, int]:
    empty, value, crowd = s.empty[region], s.values[region], s.crowds[region]
    nature = min(empty, 4) - 1 if s.nature[region] else 4 + (not empty)
    if not s.industry[region]:
        return nature, at.NATURES
    if value == FACE_DOWN:
        return nature, at.NATURES + 1 + min(crowd, 9)
    return nature, at.NATURES + 15 + max(value - crowd, -4)


@leaf
def of_regions(s: Record, regions: int, sign: int, on: Array, amounts: Array, n: int) -> int:
    for region in range(AREAS):
        if regions >> region & 1:
            nature, industry = _projects(s, region)
            both = nature * at.INDUSTRIES + industry - at.NATURES
            n = _put(on, amounts, n, at.REGION + both, sign)
            if COLOUR[region] == 0:
                n = _put(on, amounts, n, at.SEA + nature, sign)
                n = _put(on, amounts, n, at.SEA + industry, sign)
            for seat in range(s.players):
                start = (seat - s.seat + s.players * (seat < s.seat)) * at.SEAT + at.STAKE
                n = _put(on, amounts, n, start + nature, sign * s.stakes[region, seat])
                n = _put(on, amounts, n, start + industry, sign * s.stakes[region, seat])
    return n


@inlined
def _of_seat(s: Record, seat: int, shown: int, on: Array, amounts: Array, n: int) -> int:
    start, plane = (seat - s.seat + s.players * (seat < s.seat)) * at.SEAT, s.planes[seat]
    for slot in range(2):
        kind, colour = s.kinds[seat, slot], HIDDEN
        if kind:
            if shown >> 2 * seat + slot & 1:
                colour = s.colours[seat, slot]
            n = _put(on, amounts, n, start + at.CARD + (kind - 1) * 7 + colour, 1)
            suited = plane != NOWHERE and colour == COLOUR[plane]
            n = _put(on, amounts, n, start + at.SUITED + kind - 1, int(suited))
    if plane != NOWHERE:
        nature, industry = _projects(s, plane)
        n = _put(on, amounts, n, start + at.PLANE + nature, 1)
        n = _put(on, amounts, n, start + at.PLANE + industry, 1)
    n = _put(on, amounts, n, start + at.SUPPLY + min(s.supply[seat], 16), 1)
    n = _put(on, amounts, n, start + at.MONEY + min(s.money[seat], 12), 1)
    if s.windmill != NOWHERE:
        n = _put(on, amounts, n, start + at.TRACK + min(rules.on_track(s, seat), 6), 1)
        n = _put(on, amounts, n, start + at.SHARE, rules.windmill_share(s, seat))
        n = _put(on, amounts, n, start + at.NEAR, int(plane >= 0 and NEAR[s.windmill, plane]))
    return n


@leaf
def of_the_rest(s: Record, shown: int, on: Array, amounts: Array, n: int) -> int:
    """`shown` has a bit for each card whose colour is known."""
    for seat in range(s.players):
        n = _of_seat(s, seat, shown, on, amounts, n)
    if s.windmill != NOWHERE:
        n = _put(on, amounts, n, at.COUNTERS + s.counters, 1)
        n = _put(on, amounts, n, at.MILL, s.windmill_value)
    flags = s.withdraw_local, s.move_own_only, s.discard_bonus, s.finish_round
    for each in range(4):
        n = _put(on, amounts, n, at.VARIANT + each, flags[each])
        n = _put(on, amounts, n, at.PILE + each, int(s.piles[each] == 0))
    n = _put(on, amounts, n, at.LAST + s.players - 1 - s.seat, s.finish_round)
    n = _put(on, amounts, n, at.PLAYERS + s.players - 2, 1)
    return _put(on, amounts, n, at.LEFT + rules.cards_left(s), 1)


@leaf
def start_from(s: Record, judge: Judge) -> None:
    """Later positions are judged by how they differ from this one."""
    layers, scratch, origin, units = judge[:4]
    s.touched = 0
    origin[0] = s
    count = of_regions(s, -1, 1, scratch[3], scratch[4], 0)
    add_rows(units, layers[0][1], layers[0][0], scratch[3], scratch[4], count)


@inlined
def expect(s: Record, shown: int, judge: Judge) -> bool:
    """Work out each seat's final score, if the turn ends here. Says whether the game does."""
    layers, scratch, origin, units, scores, _ = judge
    over = rules.ends(s)
    if not over:
        on, amounts = scratch[3], scratch[4]
        n = of_regions(origin[0], s.touched, -1, on, amounts, 0)
        n = of_the_rest(s, shown, on, amounts, of_regions(s, s.touched, 1, on, amounts, n))
        add_rows(scratch[0], units, layers[0][0], on, amounts, n)
        finish(layers, scratch)
    for seat in range(s.players):
        scores[seat] = s.points[seat] + s.money[seat]
        if over:
            scores[seat] += rules.windmill_share(s, seat) + 0.001 * s.money[seat]
        else:
            scores[seat] += at.POINTS * scratch[2][seat - s.seat + s.players * (seat < s.seat)]
    return over


@leaf
def lead(s: Record, judge: Judge) -> float:
    """The mover's, over the rivals that matter, as far as the mover knows."""
    over, scores, rivals = expect(s, 3 << 2 * s.seat, judge), judge[4], 0.0
    spread, top = judge[5][0] + judge[5][1] * sqrt(to_come(rules.cards_left(s))), -999.0
    for seat in range(s.players):
        if seat != s.seat:
            rivals += exp((scores[seat] - scores[s.seat]) / spread)
            top = max(top, scores[seat] - scores[s.seat])
    if over:
        return -top + (VICTORY if top < 0 else -VICTORY)
    return float(-spread * log(rivals))
