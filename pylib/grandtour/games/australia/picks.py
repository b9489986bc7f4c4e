"""Moves as runs of picks. Each action ends with CONFIRM, so that it can be previewed."""

from grandtour.core.rules import Picks
from grandtour.games.australia import legal
from grandtour.games.australia.board import BASE_KEYS, NOWHERE, REGION_KEYS
from grandtour.games.australia.pieces import CARD_KEYS, KINDS, MOST_WITHDRAWN
from grandtour.games.australia.state import Phase, State, Variant
from grandtour.games.australia.steps import Draw, EndTurn, Fly, PaidMove, Play, Step, Withdraw

CONFIRM, WITHDRAW, MOVE, END = "confirm", "withdraw", "move", "end"

PILES = {kind: f"pile-{kind}" for kind in KINDS}
PLACE = {count: f"place-{count}" for count in KINDS}
TRACK = {count: f"track-{count}" for count in KINDS}

CARD_OF = {key: card for card, key in CARD_KEYS.items()}
BASE_OF = {key: base for base, key in enumerate(BASE_KEYS)}
REGION_OF = {key: region for region, key in enumerate(REGION_KEYS)}

ALPHABET = (
    *REGION_KEYS,
    *BASE_KEYS,
    *CARD_OF,
    *PILES.values(),
    *PLACE.values(),
    *TRACK.values(),
    WITHDRAW,
    MOVE,
    END,
    CONFIRM,
)

Offer = dict[str, Step | None]


def run_of(state: State, move: Step) -> Picks:
    match move:
        case Fly(region):
            return REGION_KEYS[region], CONFIRM
        case Play(card, base, rangers, track):
            run = [CARD_KEYS[card]]
            if rangers:
                run.append(BASE_KEYS[base])
                if rangers + track < legal.most_placed(state, card):
                    run.append(PLACE[rangers])
            return *run, *([TRACK[track]] if track else []), CONFIRM
        case Withdraw(bases):
            return WITHDRAW, *(BASE_KEYS[base] for base in bases), CONFIRM
        case PaidMove(origin, target):
            return MOVE, BASE_KEYS[origin], BASE_KEYS[target], CONFIRM
        case Draw(kind):
            return (PILES[kind],)
    return (END,)


def offer(state: State, variant: Variant, picked: Picks) -> Offer:
    if not picked:
        return _first_picks(state, variant)
    if picked[0] in REGION_OF:
        return {CONFIRM: Fly(REGION_OF[picked[0]])}
    if picked[0] in CARD_OF:
        return _card_picks(state, picked)
    bases = [BASE_OF[key] for key in picked[1:]]
    if picked[0] == WITHDRAW:
        return _withdrawal_picks(state, variant, bases)
    if len(bases) == 2:
        return {CONFIRM: PaidMove(*bases)}
    return _bases(legal.targets(state, bases[0]) if bases else legal.movable(state, variant))


def _bases(bases: list[int]) -> Offer:
    return dict.fromkeys([BASE_KEYS[base] for base in bases])


def _first_picks(state: State, variant: Variant) -> Offer:
    if state.phase is Phase.DRAW:
        return {PILES[draw.kind]: draw for draw in legal.draws(state)}
    if not state.actions:
        return {MOVE: None, END: EndTurn()}
    found: Offer = dict.fromkeys(REGION_KEYS)
    if state.planes[state.seat] != NOWHERE:
        del found[REGION_KEYS[state.planes[state.seat]]]
    for card in state.hands[state.seat]:
        found[CARD_KEYS[card]] = None
    if legal.withdrawable(state, variant):
        found[WITHDRAW] = None
    if legal.movable(state, variant):
        found[MOVE] = None
    return found


def _count(picks: dict[int, str], picked: Picks) -> int:
    return next((count for count, key in picks.items() if key in picked), 0)


def _card_picks(state: State, picked: Picks) -> Offer:
    """Base and track come in either order. A base gets all the rest unless a number is picked."""
    card = CARD_OF[picked[0]]
    most = legal.most_placed(state, card)
    base = next((BASE_OF[key] for key in picked if key in BASE_OF), NOWHERE)
    placed, track = _count(PLACE, picked), _count(TRACK, picked)
    found: Offer = {}
    if base == NOWHERE and track < most:
        found = _bases(legal.open_bases(state))
    elif base != NOWHERE and not placed:
        found = {PLACE[count]: None for count in range(1, most - track + 1)}
    if not track:
        spare = most - (placed or base != NOWHERE)
        found |= {TRACK[n]: None for n in range(1, min(spare, legal.track_room(state)) + 1)}
    found[CONFIRM] = Play(card, base, 0 if base == NOWHERE else placed or most - track, track)
    return found


def _withdrawal_picks(state: State, variant: Variant, bases: list[int]) -> Offer:
    found: Offer = {}
    if len(bases) < MOST_WITHDRAWN:
        sources = legal.withdrawable(state, variant)
        found = _bases([base for base in sources if bases.count(base) < state.rangers[base]])
    if bases:
        found[CONFIRM] = Withdraw(tuple(sorted(bases)))
    return found
