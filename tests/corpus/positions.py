"""A match's positions as text. The browser runs this file too, so it imports no test code."""

import json

SAMPLED = 4


def positions(match):
    """The end, and a few moments before it, since a finished game has no moves and no secrets."""
    earlier = [before for before, _ in match.history() if before.to_move != -1]
    chosen = [match, *earlier[:: -(-len(earlier) // SAMPLED)]]
    seats = (None, *range(match.rules.players))
    return json.dumps(
        {
            "link": match.link(),
            "positions": [
                {
                    "steps": each.length,
                    "moves": each.moves(),
                    "seen": [each.seen_by(seat) for seat in seats],
                }
                for each in chosen
            ],
        }
    )
