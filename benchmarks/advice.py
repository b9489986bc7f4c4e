"""The lessons' pieces of strategy, in self-play: python -m benchmarks.advice GAME.

Two normal players sit in each game, with more where it needs them. Wherever a piece of advice
splits the moves, one keeps to it and the other goes against it.
"""

import argparse
from collections.abc import Callable
from statistics import fmean, stdev
from typing import Any

import grandtour
from grandtour.bots.playouts import wins
from grandtour.core.match import Match
from grandtour.games.australia import steps as australia
from grandtour.games.australia.board import REGIONS
from grandtour.games.niagara import steps as niagara
from grandtour.games.niagara.board import DEPTH
from grandtour.games.niagara.state import CLOUD
from grandtour.games.steam import steps as steam

Advice = Callable[[Match, Any], bool | None]
"""Whether a move keeps to it. None where it says nothing."""

_LONGEST = 1500


def _gains(match: Match, move: Any) -> list[int]:
    """The mover's first."""
    after, seat = match.take(move).scores, match.to_move or 0
    gains = [(a or 0) - (b or 0) for a, b in zip(after, match.scores, strict=True)]
    return gains[seat:] + gains[:seat]


def _fishing_near(match: Match, move: Any) -> bool | None:
    if not isinstance(move, niagara.Paddle) or not move.load or move.victim is not None:
        return None
    start = match.state.canoes(match.to_move)[move.canoe]
    return DEPTH[start if move.load is niagara.When.FIRST else move.to] < 6


def _cloud_in_safety(match: Match, move: Any) -> bool | None:
    if not isinstance(move, niagara.Choose):
        return None
    seat = match.to_move or 0
    laden = any(gem is not None for gem in match.state.cargo[2 * seat : 2 * seat + 2])
    return move.card != CLOUD if laden else None


def _flying_to_a_colour(match: Match, move: Any) -> bool | None:
    if not isinstance(move, australia.Fly) or match.state.actions < 2:
        return None
    return any(
        card.colour == REGIONS[move.region].colour for card in match.state.hands[match.to_move]
    )


def _withdrawing_four(match: Match, move: Any) -> bool | None:
    return len(move.bases) >= 3 if isinstance(move, australia.Withdraw) else None


def _taking_locomotive(match: Match, move: Any) -> bool | None:
    early = isinstance(move, steam.Choose) and match.state.round <= 4
    return move.action is steam.Action.LOCOMOTIVE if early else None


def _improving(match: Match, move: Any) -> bool | None:
    short = isinstance(move, steam.Deliver) and len(move.ways) <= 2
    early = 2 <= match.state.round <= 5 and (short or move is steam.Word.IMPROVE)
    return not short if early else None


ADVICE: dict[str, dict[str, Advice]] = {
    "queensland": {
        "gain 3 in a late turn": lambda match, turn: (
            _gains(match, turn)[0] >= 3 if match.length > 3 else None
        ),
        "cut the rival's lines": lambda match, turn: _gains(match, turn)[1] < 0,
        "slide": lambda match, turn: len(turn) > 1 if match.length > 3 else None,
    },
    "niagara": {
        "steal": lambda _, move: (
            move.victim is not None if isinstance(move, niagara.Paddle) else None
        ),
        "fish above the fork": _fishing_near,
        "play no cloud with a gem aboard": _cloud_in_safety,
    },
    "australia": {
        "fly to a card's colour": _flying_to_a_colour,
        "draw cards with dollars": lambda _, move: (
            move.kind <= 2 if isinstance(move, australia.Draw) else None
        ),
        "withdraw three or four at once": _withdrawing_four,
    },
    "steam": {
        "take Locomotive early": _taking_locomotive,
        "improve before a short delivery": _improving,
        "borrow at the start": lambda match, move: (
            move.shares > 0 if isinstance(move, steam.Issue) and match.state.round <= 3 else None
        ),
    },
}


def _choice(match: Match, advice: Advice, keeps: bool, seed: int) -> str:
    usual, rules = grandtour.bot("normal", seed).choose(match), match.rules
    if advice(match, rules.check(match.state, rules.parse(usual.lower()))) is not (not keeps):
        return usual
    allowed = {rules.write(m) for m in rules.moves(match.state) if advice(match, m) is keeps}
    ranked = grandtour.analyse(match, seed, 0.05) if len(allowed) > 1 else allowed
    return next((move for move in ranked if move in allowed), usual)


def play(game: str, advice: Advice, seed: int) -> tuple[float, float]:
    """The shares of the win of the seat that keeps to it, and of the one that does not."""
    match = grandtour.new(game, seed=seed)
    players = match.rules.players
    keeper = seed % players
    other = (keeper + 1 + seed // players % (players - 1)) % players
    while (seat := match.to_move) is not None and match.length < _LONGEST:
        if seat in (keeper, other):
            match = match.play(_choice(match, advice, seat == keeper, seed))
        else:
            match = match.play(grandtour.bot("normal", seed).choose(match))
    won = wins(match.rules, match.state)
    return won[keeper], won[other]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=ADVICE)
    parser.add_argument("--games", type=int, default=120, metavar="N")
    parser.add_argument("--only", type=int, metavar="N", help="one piece of advice, from 1")
    args = parser.parse_args()
    for number, (name, advice) in enumerate(ADVICE[args.game].items(), 1):
        if args.only in (None, number):
            results = [play(args.game, advice, seed) for seed in range(args.games)]
            kept, broken = map(fmean, zip(*results, strict=True))
            error = 196 * stdev(a - b for a, b in results) / args.games**0.5
            print(f"{name}: wins {kept:.0%} against {broken:.0%} (± {error:.0f})", flush=True)


if __name__ == "__main__":
    main()
