"""The page's picks: the rules' own, and shorter ways to the same moves."""

from collections.abc import Mapping

from grandtour.core.rules import Picks
from grandtour.draw.scene import Moves
from grandtour.games.steam.drawing.offers import deliveries, track
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Bid, Build, Deliver, Issue, Step


def amount_pick(move: Issue | Bid) -> str:
    """A stepper's button, which needs no confirming."""
    return f"issue:{move.shares}" if isinstance(move, Issue) else f"raise:{move.amount}"


def offer(rules: Steam, state: State, picked: Picks) -> Mapping[str, Step | Moves | None]:
    if state.phase is Phase.BUILD:
        return track.pending_track(rules, state, picked).offer
    if state.phase is Phase.MOVE:
        return deliveries.pending_delivery(rules, state, picked).offer
    moves = () if picked else rules.moves(state)
    amounts = {amount_pick(move): move for move in moves if isinstance(move, Issue | Bid)}
    return {**rules.offer(state, picked), **amounts}


def run(rules: Steam, state: State, move: Step | Moves) -> Picks:
    match move:
        case Moves(steps):
            if found := track.run_of_route(rules, state, steps):
                return found
            raise ValueError("No route lays just these tiles.")
        case Issue() | Bid():
            return (amount_pick(move),)
        case Build(at, tile) if at in rules.game.towns:
            return rules.picks(state, move)[0], track.lay_pick(tile)
        case Deliver():
            return deliveries.run(rules, state, move)
    return rules.picks(state, move)
