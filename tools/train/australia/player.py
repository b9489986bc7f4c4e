"""A quick player for self-play. Each search leaves its best position in `rows[0]`.

It may use the later rows as it likes, and gives that position's value, or NOTHING.
"""

import numpy as np

from grandtour.games.australia.board import NOWHERE
from grandtour.games.australia.pieces import HIDDEN, MOST_WITHDRAWN, MOVE_PRICE, RANGER_TRACK
from grandtour.games.australia.state import FACE_DOWN, NOBODY
from tools.train.australia import rules
from tools.train.australia.inputs import Judge, lead, start_from
from tools.train.australia.rules import AREAS, AROUND, BORDER, CAMPS, COLOUR, NEAR
from tools.train.compiled import Record, compiled, leaf
from tools.train.recipe import Array

NOTHING = -1e9
ROWS = 16
ANY = -2
_PAIRED = 4
"""Paid moves pair so many of the best bases to leave with as many to join."""
_HOPE = 5
"""The most that seeing a counter is taken to add to a play."""


@leaf
def _better(rows: Array, best: float, value: float) -> float:
    """Keep `rows[1]` if this value of it is the best so far."""
    if value > best:
        rows[0] = rows[1]
    return max(best, value)


@leaf
def _play(s: Record, slot: int, base: int, rangers: int, track: int) -> None:
    """And draw, for now, from the fullest pile."""
    rules.play(s, slot, base, rangers, track)
    fullest = 2
    for pile in 1, 3, 0:
        fullest = pile if s.piles[pile] > s.piles[fullest] + 2 * (s.piles[fullest] > 0) else fullest
    if s.piles[fullest]:
        rules.take(s, slot, fullest + 1)


@leaf
def _best_play(s: Record, slots: int, only: int, count: int, judge: Judge, rows: Array) -> float:
    """With one of the cards in `slots`; `only` a base and a `count` of rangers may be ANY."""
    best, seat, plane = NOTHING, s.seat, s.planes[s.seat]
    near = s.windmill != NOWHERE and plane != NOWHERE and NEAR[s.windmill, plane]
    for slot in range(2):
        if not (slots >> slot & 1 and s.kinds[seat, slot]) or s.colours[seat, slot] == HIDDEN:
            continue
        can = plane != NOWHERE and s.money[seat] >= rules.fee(s, slot)
        most = min(s.kinds[seat, slot], s.supply[seat]) * can
        for rangers in range(most + 1) if count == ANY else range(count, min(count, most) + 1):
            for side in range(6 if rangers else 1):
                base = BORDER[plane, side]
                taken = base == NOWHERE or (s.owners[base] != NOBODY and s.owners[base] != seat)
                if rangers and (taken or (only != ANY and only != base)):
                    continue
                for track in range(near * min(most - rangers, RANGER_TRACK - s.tracked) + 1):
                    rows[1] = s
                    _play(rows[1], slot, base, rangers, track)
                    best = _better(rows, best, lead(rows[1], judge))
    return best


@leaf
def _touches(base: int, region: int) -> bool:
    return region in (AROUND[base, 0], AROUND[base, 1], AROUND[base, 2], AROUND[base, 3])


@leaf
def _withdrawals(s: Record, over: int, judge: Judge, rows: Array) -> float:
    """A ranger at a time: first from a region that is `over` its number, if one is given."""
    best, seat = NOTHING, s.seat
    rows[2] = s
    rows[2].actions -= 1
    for _ in range(MOST_WITHDRAWN):
        top, chosen = NOTHING, NOWHERE
        inside = over != ANY and rows[2].crowds[over] > s.values[over]
        for base in range(CAMPS):
            if rows[2].owners[base] != seat or (over != ANY and _touches(base, over) != inside):
                continue
            if not s.withdraw_local or (s.planes[seat] >= 0 and _touches(base, s.planes[seat])):
                rows[1] = rows[2]
                rules.place(rows[1], seat, base, -1)
                rules.score(rows[1])
                value = lead(rows[1], judge)
                best = _better(rows, best, value)
                top, chosen = max(top, value), base if value > top else chosen
        if chosen == NOWHERE:
            break
        rules.place(rows[2], seat, chosen, -1)
    return best


@leaf
def _best_withdrawal(s: Record, judge: Judge, rows: Array) -> float:
    best = _withdrawals(s, ANY, judge, rows)
    for region in range(AREAS):
        over = s.crowds[region] - s.values[region]
        if s.values[region] and s.industry[region] and 1 < over <= s.stakes[region, s.seat]:
            best = _better(rows, best, _withdrawals(s, region, judge, rows[1:]))
    return best


@compiled
def _best_paid_move(s: Record, judge: Judge, rows: Array) -> float:
    best = NOTHING
    if s.money[s.seat] < MOVE_PRICE:
        return best
    leaving, joining = np.full(CAMPS, NOTHING), np.full((s.players, CAMPS), NOTHING)
    for base in range(CAMPS):
        if s.owners[base] == s.seat or (s.rangers[base] and not s.move_own_only):
            leaving[base] = _with_one(s, s.owners[base], base, -1, judge, rows)
    for _ in range(_PAIRED):
        origin = int(leaving.argmax())
        if leaving[origin] == NOTHING:
            break
        owner, leaving[origin] = s.owners[origin], NOTHING
        for base in range(CAMPS * (joining[owner].max() == NOTHING)):
            if s.owners[base] == NOBODY or s.owners[base] == owner:
                joining[owner, base] = _with_one(s, owner, base, 1, judge, rows)
        gains = joining[owner].copy()
        for _ in range(_PAIRED):
            target = int(gains.argmax())
            if target != origin and gains[target] > NOTHING:
                rows[1] = s
                rules.paid_move(rows[1], origin, target)
                best = _better(rows, best, lead(rows[1], judge))
            gains[target] = NOTHING
    return best


@leaf
def _with_one(s: Record, owner: int, base: int, count: int, judge: Judge, rows: Array) -> float:
    rows[1] = s
    rows[1].supply[owner] += count
    rules.place(rows[1], owner, base, count)
    rules.score(rows[1])
    return lead(rows[1], judge)


@leaf
def _on_landing(s: Record, best: float, judge: Judge, rows: Array) -> float:
    """What the rest of the turn should bring. This one leaves no position behind."""
    value, base = _best_play(s, 3, ANY, ANY, judge, rows) if s.actions else NOTHING, NOWHERE
    if s.values[s.planes[s.seat]] != FACE_DOWN:
        if s.actions and s.withdraw_local:
            value = max(value, _withdrawals(s, ANY, judge, rows))
        return value if s.actions else lead(s, judge)
    if s.actions and value + _HOPE + 2 * s.stakes[s.planes[s.seat], s.seat] < best:
        return value
    for each in BORDER[s.planes[s.seat]]:
        if s.actions and each != NOWHERE and rows[0].rangers[each] > s.rangers[each]:
            base = each
    total = counters = 0.0
    for shown in range(4, 10):
        if s.face_down[shown]:
            rows[0] = s
            rules.turn_up(rows[0], shown)
            if value > NOTHING:
                each = _best_play(rows[0], 3, ANY if base < 0 else base, ANY, judge, rows[1:])
            else:
                each = lead(rows[0], judge)
            total, counters = total + s.face_down[shown] * each, counters + s.face_down[shown]
    return total / counters


@leaf
def _suits(s: Record, region: int) -> bool:
    one, other = s.colours[s.seat, 0] == COLOUR[region], s.colours[s.seat, 1] == COLOUR[region]
    return bool(region != NOWHERE and (one * s.kinds[s.seat, 0] or other * s.kinds[s.seat, 1]))


@leaf
def _best_flight(s: Record, judge: Judge, rows: Array, noise: float) -> float:
    best, plane = NOTHING, s.planes[s.seat]
    astray = not _suits(s, plane) and rules.cards_left(s) > 0
    for region in range(AREAS):
        ready = astray and _suits(s, region)
        if region != plane and (s.actions > 1 or s.values[region] == FACE_DOWN or ready):
            rows[1] = s
            rows[1].planes[s.seat], rows[1].actions = region, s.actions - 1
            value = _on_landing(rows[1], best, judge, rows[2:])
            best = _better(rows, best, value + noise * np.random.standard_normal())
    return best


@leaf
def _best_last(s: Record, judge: Judge, rows: Array) -> float:
    best = _best_play(s, 3, ANY, ANY, judge, rows)
    best = _better(rows, best, _best_withdrawal(s, judge, rows[1:]))
    return _better(rows, best, _best_flight(s, judge, rows[1:], 0.0))


@leaf
def _first_action(s: Record, judge: Judge, rows: Array, noise: float) -> float:
    best = _best_flight(s, judge, rows, noise / 2) + noise * np.random.standard_normal()
    if _best_withdrawal(s, judge, rows[1:]) > NOTHING:
        value = _best_last(rows[1], judge, rows[2:])
        best = _better(rows, best, value + noise * np.random.standard_normal())
    luck = noise * np.random.standard_normal()
    for slots in 1, 2:
        if _best_play(s, slots, ANY, ANY, judge, rows[1:]) > NOTHING:
            best = _better(rows, best, _best_last(rows[1], judge, rows[2:]) + luck)
        for count in range(5):
            if _best_play(s, slots, ANY, count, judge, rows[1:]) > NOTHING:
                best = _better(rows, best, _best_play(rows[1], 3, ANY, ANY, judge, rows[2:]) + luck)
    return best


@compiled
def _last_action(s: Record, judge: Judge, rows: Array, noise: float) -> float:
    best = _best_flight(s, judge, rows, noise / 2)
    for slots in range(3):
        if slots:
            value = _best_play(s, slots, ANY, ANY, judge, rows[1:])
        else:
            value = _best_withdrawal(s, judge, rows[1:])
        if value > NOTHING:
            value = max(value, _best_paid_move(rows[1], judge, rows[2:]))
            best = _better(rows, best, value + noise * np.random.standard_normal())
    return best


@leaf
def _drawn(counts: Array) -> int:
    total = 0
    for count in counts:
        total += count
    mark, at = np.random.random() * total, 0
    while mark >= counts[at]:
        mark, at = mark - counts[at], at + 1
    return at


@leaf
def deal(s: Record, slot: int) -> None:
    kind = s.kinds[s.seat, slot]
    s.colours[s.seat, slot] = colour = _drawn(s.unseen[kind - 1])
    s.unseen[kind - 1, colour] -= 1


@leaf
def _draw(s: Record, slot: int, judge: Judge, rows: Array, noise: float) -> None:
    best = NOTHING
    s.piles[s.kinds[s.seat, slot] - 1] += 1
    for kind in range(1, 5):
        if s.piles[kind - 1]:
            rows[1] = s
            rules.take(rows[1], slot, kind)
            best = _better(rows, best, lead(rows[1], judge) + noise * np.random.standard_normal())
    deal(rows[0], slot)


@compiled
def take_turn(game: Array, judge: Judge, rows: Array, noise: float) -> None:
    s = game[0]
    while s.actions:
        start_from(s, judge)
        if s.actions > 1:
            value = _first_action(s, judge, rows, noise)
        else:
            value = _last_action(s, judge, rows, noise)
        if value < NOTHING / 2:
            break
        game[0] = rows[0]
        if s.planes[s.seat] != NOWHERE and s.values[s.planes[s.seat]] == FACE_DOWN:
            rules.turn_up(s, _drawn(s.face_down))
        for slot in range(2):
            if s.kinds[s.seat, slot] and s.colours[s.seat, slot] == HIDDEN:
                _draw(s, slot, judge, rows, noise / 2)
                game[0] = rows[0]
    start_from(s, judge)
    while _best_paid_move(s, judge, rows) > lead(s, judge) + noise * np.random.standard_normal():
        game[0] = rows[0]
