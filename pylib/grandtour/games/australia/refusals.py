"""Why a move is not allowed, in words for the player who tried it."""

from grandtour.games.australia.board import BASES, NEARBY, NOWHERE, REGIONS
from grandtour.games.australia.legal import fee, track_room
from grandtour.games.australia.pieces import COLOURS, FEE, MOVE_PRICE
from grandtour.games.australia.state import NOBODY, Phase, State, Variant
from grandtour.games.australia.steps import (
    Dealt,
    Draw,
    EndTurn,
    Fly,
    PaidMove,
    Play,
    Step,
    TurnedUp,
    WindmillAt,
    Withdraw,
)

_CHANCE = Dealt, TurnedUp, WindmillAt
_NO_PLANE = "Your plane is not on the board yet: fly to a region first."


def why_not(state: State, variant: Variant, move: Step) -> str | None:
    if isinstance(move, _CHANCE):
        return "That is for chance to decide."
    if isinstance(move, Draw):
        return _why_not_draw(state, move)
    if state.phase is Phase.DRAW:
        return "You must draw a card first."
    if isinstance(move, PaidMove):
        return _why_not_move(state, variant, move)
    if isinstance(move, EndTurn):
        return "You must take both of your actions: there is no passing." if state.actions else None
    if not state.actions:
        return "You have taken both actions. Pay to move a ranger, or end your turn."
    if isinstance(move, Fly):
        here = move.region == state.planes[state.seat]
        return "Your plane is already there: a flight goes to another region." if here else None
    if isinstance(move, Play):
        return _why_not_play(state, move)
    return _why_not_withdraw(state, variant, move)


def _why_not_draw(state: State, move: Draw) -> str | None:
    if state.phase is not Phase.DRAW:
        return "You draw a card only after playing one."
    return None if state.piles[move.kind - 1] else "That pile is empty."


def _why_not_play(state: State, move: Play) -> str | None:
    seat, card, placed = state.seat, move.card, move.rangers + move.track
    if card not in state.hands[seat]:
        return "You do not hold that card."
    if not placed:
        return None
    if state.planes[seat] == NOWHERE:
        return _NO_PLANE
    if placed > card.rangers:
        return f"That card brings in only {card.rangers} of your rangers."
    if placed > state.supply[seat]:
        return f"You have {state.supply[seat] or 'no rangers'} left in your supply."
    region = REGIONS[state.planes[seat]]
    if state.money[seat] < fee(state, card):
        return (
            f"The card is {COLOURS[card.colour]} and your plane’s region is "
            f"{COLOURS[region.colour]}, so placing costs ${FEE}. You have ${state.money[seat]}."
        )
    if move.rangers and move.base not in region.bases:
        return f"{BASES[move.base].name} does not touch your plane’s region, {region.name}."
    if move.rangers and state.owners[move.base] not in (NOBODY, seat):
        return f"{BASES[move.base].name} holds another player’s rangers."
    return _why_not_track(state) if move.track > track_room(state) else None


def _why_not_track(state: State) -> str:
    if state.windmill == NOWHERE:
        return "Only the windmill game has a ranger track."
    if state.planes[state.seat] not in NEARBY[state.windmill]:
        return "To use the ranger track, your plane must be in or next to the windmill’s region."
    return f"The ranger track has room for {track_room(state) or 'no'} more."


def _why_not_withdraw(state: State, variant: Variant, move: Withdraw) -> str | None:
    plane = state.planes[state.seat]
    for base in move.bases:
        name = BASES[base].name
        if state.owners[base] != state.seat:
            return f"You have no ranger at {name}."
        if move.bases.count(base) > state.rangers[base]:
            return f"You have only {state.rangers[base]} at {name}."
        if variant.withdraw_local and plane not in BASES[base].regions:
            return f"You can withdraw only from your plane’s region, and {name} does not touch it."
    return None


def _why_not_move(state: State, variant: Variant, move: PaidMove) -> str | None:
    owner, money = state.owners[move.origin], state.money[state.seat]
    if money < MOVE_PRICE:
        return f"Moving a ranger costs ${MOVE_PRICE}, and you have ${money}."
    if owner == NOBODY:
        return f"There is no ranger at {BASES[move.origin].name}."
    if variant.move_own_only and owner != state.seat:
        return "In this game you can move only your own rangers."
    if move.target == move.origin:
        return "The ranger must go to another base."
    if state.owners[move.target] not in (NOBODY, owner):
        return f"{BASES[move.target].name} holds another player’s rangers."
    return None
