"""Fit the numbers of queensland/bot/chances.py: python -m tools.train.queensland.

Between two hard players O nearly always wins, which would leave a review nothing to say. So a level
is drawn for each turn, as a person has good moments and bad.
"""

from collections.abc import Iterator
from random import Random
from typing import cast

import numpy as np
from scipy import optimize, special

import grandtour
from grandtour.bots.playouts import wins
from grandtour.core.setup import LEVELS
from grandtour.games.queensland.bot.chances import lead_after
from grandtour.games.queensland.rules import Queensland, Turn

GAMES = 400
SIZES = (8, 12), (6, 6), (6, 8), (5, 5), (5, 6)
"""Of the board, with the pieces of a player."""


def _turns(seed: int) -> Iterator[tuple[float, ...]]:
    """For each that has no proof: the lead, the mover, the turns to come, and its result."""
    size, pieces = SIZES[seed % len(SIZES)]
    match = grandtour.new("queensland", options={"width": size, "height": size, "pieces": pieces})
    rules, rng, seen = match.rules, Random(seed), []
    assert isinstance(rules, Queensland)
    while (seat := match.to_move) is not None:
        player = grandtour.bot(rng.choice(LEVELS), seed, 0.25)
        board, match = match.state, match.play(player.choose(match))
        if (left := rules.turns_left(board)) > 2:
            seen.append((lead_after(rules, board, cast(Turn, match.step)), seat, left - 2))
    return ((*each, wins(rules, match.state)[each[1]]) for each in seen)


def main() -> None:
    leads, seats, left, won = np.array([row for n in range(GAMES) for row in _turns(n)]).T

    def loss(fit: list[float]) -> float:
        odds = (leads + np.where(seats, fit[1], fit[0])) / (fit[2] * np.sqrt(left))
        return float(-np.mean(won * special.log_expit(odds) + (1 - won) * special.log_expit(-odds)))

    x, o, spread = optimize.minimize(loss, [0, 1, 0.3], method="Nelder-Mead").x
    print(f"_TO_COME = {x:.2f}, {o:.2f}\n_SPREAD = {spread:.2f}")


if __name__ == "__main__":
    main()
