"""Australia for Numba, changed in place. The tests hold it to the real rules."""

import numpy as np

from grandtour.games.australia import pieces
from grandtour.games.australia.board import BASES, NEARBY, NOWHERE, REGIONS
from grandtour.games.australia.pieces import BONUS, FEE, HIDDEN, MOVE_PRICE, WINDMILL_TRACK
from grandtour.games.australia.scoring import ranger_points
from grandtour.games.australia.state import (
    FACE_DOWN,
    NOBODY,
    State,
    Variant,
    face_down_counters,
    unseen_cards,
)
from tools.train.compiled import Record, leaf, record_of
from tools.train.recipe import Array

AREAS, CAMPS = len(REGIONS), len(BASES)

_NUMBERS = "seat actions windmill windmill_value counters tracked players"
POSITION = np.dtype(
    [
        ("touched", np.int32),  # A bit for each region that has changed since it was cleared.
        *((name, np.int16) for name in (*_NUMBERS.split(), *Variant._fields[2:])),
        *((name, np.int16, 5) for name in ("planes", "supply", "money", "points")),
        *((name, np.int8, (5, 2)) for name in ("kinds", "colours")),  # Kind 0 is no card.
        *((name, np.int8, CAMPS) for name in ("owners", "rangers")),
        *((name, np.int8, AREAS) for name in ("crowds", "empty", "values", "nature", "industry")),
        ("stakes", np.int8, (AREAS, 5)),
        ("piles", np.int8, 4),
        ("track", np.int8, pieces.RANGER_TRACK),
        ("face_down", np.int8, 10),
        ("unseen", np.int8, (4, HIDDEN)),
    ]
)

BORDER = np.array([(*each.bases, *[NOWHERE] * 6)[:6] for each in REGIONS])
AROUND = np.array([(*each.regions, *[NOWHERE] * 4)[:4] for each in BASES])
WORTH = np.array([base.worth for base in BASES])
COLOUR = np.array([region.colour for region in REGIONS])
NEAR = np.array([[other in near for other in range(AREAS)] for near in NEARBY])


def position_of(variant: Variant, state: State) -> Array:
    """As an array of one."""
    every = range(AREAS)
    hands = np.array([[*hand, (0, 0), (0, 0)][:2] for hand in state.hands])
    unseen = [unseen_cards(state, kind) for kind in pieces.KINDS]
    fields = variant._asdict() | state._asdict()
    fields |= {
        "touched": 0,
        "players": len(state.hands),
        "counters": len(state.counters),
        "tracked": len(state.track),
        "kinds": hands[:, :, 0],
        "colours": hands[:, :, 1],
        "empty": [(region.mask & ~state.occupied).bit_count() for region in REGIONS],
        "nature": [state.nature >> region & 1 for region in every],
        "industry": [state.industry >> region & 1 for region in every],
        "stakes": [[*ranger_points(state, region), 0, 0, 0][:5] for region in every],
        "face_down": [face_down_counters(state).get(value, 0) for value in range(10)],
        "unseen": [[unseen[k].get(pieces.Card(k + 1, c), 0) for c in range(6)] for k in range(4)],
    }
    return record_of(POSITION, fields)


@leaf
def place(s: Record, seat: int, base: int, count: int) -> None:
    """From the supply, or with a negative count back to it. Nothing is scored yet."""
    filled = (s.rangers[base] == 0) - (s.rangers[base] + count == 0)
    s.supply[seat] -= count
    s.rangers[base] += count
    s.owners[base] = seat if s.rangers[base] else NOBODY
    for at in range(4):
        region = AROUND[base, at]
        if region != NOWHERE:
            s.crowds[region] += count
            s.empty[region] -= filled
            s.stakes[region, seat] += count * WORTH[base]
            s.touched |= 1 << region


@leaf
def on_track(s: Record, seat: int) -> int:
    count = 0
    for at in range(s.tracked):
        count += s.track[at] == seat
    return count


@leaf
def _claim(s: Record, seat: int) -> int:
    """To the windmill's points: by rangers, and then by the first of them."""
    claim = 0
    for at in range(s.tracked):
        if s.track[at] == seat:
            claim += 100 if claim else 199 - at
    return claim


@leaf
def windmill_share(s: Record, seat: int) -> int:
    claim, ahead = _claim(s, seat), 0
    for other in range(s.players if claim else 0):
        ahead += _claim(s, other) > claim
    return int(s.windmill_value >> ahead) if claim and ahead < 3 else 0


@leaf
def _score_windmill(s: Record) -> None:
    for seat in range(s.players):
        s.points[seat] += windmill_share(s, seat)
    for seat in range(s.players):
        room, kept = on_track(s, seat) // 2, 0
        for at in range(s.tracked):
            owner = s.track[at]
            if owner == seat and not room:
                s.supply[seat] += 1
            else:
                s.track[kept], kept, room = owner, kept + 1, room - (owner == seat)
        s.tracked = kept
    s.counters = 0


@leaf
def _award(s: Record, region: int) -> None:
    for seat in range(s.players):
        s.points[seat] += s.stakes[region, seat] + BONUS * (seat == s.seat)
    s.counters += s.windmill != NOWHERE
    if s.counters == WINDMILL_TRACK:
        _score_windmill(s)


@leaf
def score(s: Record) -> None:
    for region in range(AREAS):
        if s.touched >> region & 1:
            if s.nature[region] and not s.empty[region]:
                s.nature[region] = 0
                _award(s, region)
            if s.industry[region] and s.crowds[region] == s.values[region] != FACE_DOWN:
                s.industry[region] = 0
                _award(s, region)


@leaf
def turn_up(s: Record, value: int) -> None:
    region = s.planes[s.seat]
    s.values[region] = value
    s.face_down[value] -= 1
    s.touched |= 1 << region
    if s.windmill != NOWHERE and value in pieces.WINDMILL_COUNTERS:
        s.windmill, s.windmill_value = region, s.windmill_value + 1
    score(s)


@leaf
def fee(s: Record, slot: int) -> int:
    return 0 if s.colours[s.seat, slot] == COLOUR[s.planes[s.seat]] else FEE


@leaf
def take(s: Record, slot: int, kind: int) -> None:
    """A card whose colour is not yet known."""
    s.kinds[s.seat, slot], s.colours[s.seat, slot] = kind, HIDDEN
    s.piles[kind - 1] -= 1


@leaf
def play(s: Record, slot: int, base: int, rangers: int, track: int) -> None:
    seat = s.seat
    extra = -fee(s, slot) if rangers or track else pieces.DISCARD_DOLLARS * s.discard_bonus
    s.money[seat] += 4 - s.kinds[seat, slot] + extra
    s.kinds[seat, slot], s.actions = 0, s.actions - 1
    for _ in range(track):
        s.track[s.tracked], s.tracked = seat, s.tracked + 1
    s.supply[seat] -= track
    if rangers:
        place(s, seat, base, rangers)
        score(s)


@leaf
def paid_move(s: Record, origin: int, target: int) -> None:
    owner = s.owners[origin]
    s.money[s.seat] -= MOVE_PRICE
    place(s, owner, origin, -1)
    place(s, owner, target, 1)
    score(s)


@leaf
def cards_left(s: Record) -> int:
    return int(s.piles[0] + s.piles[1] + s.piles[2] + s.piles[3])


@leaf
def ends(s: Record) -> bool:
    """Whether the game ends with this turn."""
    if cards_left(s) or (s.finish_round and s.seat + 1 < s.players):
        return False
    fewest = 1
    for seat in range(s.players):
        fewest = min(fewest, s.kinds[seat, 0] + s.kinds[seat, 1])
    return not fewest
