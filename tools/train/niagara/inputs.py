"""The compiled twin of grandtour.games.niagara.bot.inputs."""

from grandtour.games.niagara.board import FALLEN
from grandtour.games.niagara.bot import inputs as at
from tools.train.compiled import Record, inlined, leaf
from tools.train.niagara.rules import BUY, CHOOSE, DRIFT, NONE, PADDLE, needs, strength
from tools.train.recipe import Array

MOST_ON = 128


@inlined
def _of_holdings(s: Record, seat: int, hand: int, start: int, on: Array, n: int) -> int:
    for colour in range(5):
        on[n] = start + at.GEMS + colour * 5 + min(s.collected[seat, colour], 5) - 1
        n += s.collected[seat, colour] > 0
    for card in range(1, 8):
        on[n] = start + at.HAND + card - 1
        n += hand >> card & 1
    alike, different, total = needs(s, seat, NONE, NONE)
    hoped = min(needs(s, seat, s.cargo[2 * seat], s.cargo[2 * seat + 1]))
    on[n], on[n + 1] = start + at.ALIKE + alike, start + at.DIFFERENT + different
    on[n + 2] = start + at.ANY + total
    on[n + 3] = start + at.NEAREST + min(alike, different, total) * 6 + hoped
    return n + 4


@inlined
def _of_canoe(s: Record, canoe: int, flow: int, card: int, start: int, on: Array, n: int) -> int:
    """`flow` is NONE until the canoe has acted, and `card` is 0 for a rival's."""
    place, cargo, load = s.places[canoe], s.cargo[canoe], 0
    if cargo != NONE:
        load = 1 if min(needs(s, canoe // 2, cargo, NONE)) else 2
        on[n] = start + at.CARGO + cargo * 5 + min(s.collected[canoe // 2, cargo], 4)
        n += 1
    on[n] = start + at.CANOE + ((flow != NONE) * 3 + load) * 11 + place
    if flow != NONE:
        on[n + 1] = start + at.DRIFTED + (load > 0) * 11 + DRIFT[s.arm, flow, place]
        return n + 2
    on[n + 1] = at.CARD + ((card - 1) * 2 + (load > 0)) * 11 + place
    return n + 1 + (card > 0 and place != FALLEN)


@leaf
def inputs(s: Record, viewer: int, on: Array) -> int:
    """Write the numbers of the inputs that are on, and count them."""
    players, n = s.players, 0
    done = 0 if s.phase in (CHOOSE, BUY) else (s.seat - s.ring) % players
    card = lowest = s.cards[viewer]
    for seat in range(players):
        if s.cards[seat] and not s.hands[seat] >> s.cards[seat] & 1:
            lowest = min(lowest or s.cards[seat], s.cards[seat])
    for later in range(players):
        seat, start, own = (viewer + later) % players, later * at.SEAT, 0 if later else card
        n = _of_holdings(s, seat, s.hands[seat] & ~(1 << own), start, on, n)
        for canoe in range(2):
            acted = (seat - s.ring) % players < done or (
                s.phase == PADDLE and seat == s.seat and not s.waiting >> canoe & 1
            )
            flow = strength(lowest, s.weather) if acted else NONE
            n = _of_canoe(s, 2 * seat + canoe, flow, own, start, on, n)
    for site in range(5):
        for colour in range(5):
            on[n] = at.SITES + (site * 5 + colour) * 3 + min(s.sites[site, colour], 3) - 1
            n += s.sites[site, colour] > 0
    on[n] = at.RULES + ((players - 3) * 2 + s.alike - 4) * 2 + s.by_value
    on[n + 1], on[n + 2] = at.FLOW + (s.weather + 1) * 8 + lowest, at.ARM + s.arm
    on[n + 3], on[n + 4] = at.TURN + done, at.RING + (s.ring - viewer) % players
    on[n + 5] = at.BUYER + (s.seat - viewer) % players
    return n + 5 + int(s.phase == BUY)
