"""What a contest's games add up to."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Any

from grandtour.arena.contest import Contest, Result
from grandtour.arena.ledger import terms

_Z = 1.959964


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound near 0 and 1."""
    pull = _Z**2 / games
    middle, reach = share + pull / 2, sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = (middle - reach) / (1 + pull), (middle + reach) / (1 + pull)
    return (low if share > 0 else 0.0), (high if share < 1 else 1.0)  # Exact, despite rounding.


def _share(wins: Sequence[float]) -> dict[str, Any]:
    share = fmean(wins)
    return {"wins": sum(wins), "share": share, "interval": interval(share, len(wins))}


def _mean(scores: Sequence[int | None]) -> float | None:
    known = [score for score in scores if score is not None]
    return fmean(known) if known else None


def figures(contest: Contest, results: Sequence[Result]) -> dict[str, Any]:
    results = sorted(results)
    bots = [
        {
            "level": entrant.level,
            **_share([game.wins[n] for game in results]),
            "mean_score": _mean([game.scores[n] for game in results]),
            "eliminated": fmean(game.scores[n] is None for game in results),
            "seconds_a_turn": sum(game.seconds[n] for game in results)
            / max(1, sum(game.turns[n] for game in results)),
            "longest_turn": max(game.longest[n] for game in results),
        }
        for n, entrant in enumerate(contest.entrants)
    ]
    won = [game for game in results if any(game.wins)]
    return terms(contest) | {
        "games": len(results),
        "without_winner": len(results) - len(won),
        "mean_winning_score": _mean([game.scores[game.wins.index(max(game.wins))] for game in won]),
        "bots": bots,
        "seats": [
            _share([game.wins[game.seats.index(seat)] for game in results])
            for seat in range(len(bots))
        ],
    }


def report(found: dict[str, Any]) -> str:
    def share(row: dict[str, Any]) -> str:
        low, high = row["interval"]
        return f"{row['share']:7.1%}  {low:6.1%} to {high:6.1%}"

    def score(mean: float | None) -> str:
        return "-" if mean is None else f"{mean:.1f}"

    lines = [
        f"{found['games']} games of {found['game']}; a fair share is {1 / len(found['bots']):.1%}",
        "",
        "           wins      95% interval   score     out  s a turn  longest",
        *(
            f"{bot['level']:8}{share(bot)}{score(bot['mean_score']):>8}{bot['eliminated']:8.1%}"
            f"{bot['seconds_a_turn']:10.3f}{bot['longest_turn']:9.2f}"
            for bot in found["bots"]
        ),
        "",
        *(f"seat {seat}  {share(row)}" for seat, row in enumerate(found["seats"])),
        "",
        f"Mean winning score: {score(found['mean_winning_score'])}",
    ]
    if found["without_winner"]:
        lines.append(f"Games without a winner: {found['without_winner']}")
    return "\n".join(lines)
