"""The games that the page is timed on: each as crowded as it gets, and sensibly played."""

from functools import cache
from typing import NamedTuple

import grandtour
from grandtour.core.match import Match


class Table(NamedTuple):
    label: str
    game: str
    players: int
    options: tuple[tuple[str, int | str], ...] = ()


QUEENSLAND = Table("Queensland 8×8", "queensland", 2, (("width", 8), ("height", 8), ("pieces", 12)))
NIAGARA = Table("Niagara", "niagara", 5)
AUSTRALIA = Table("Australia", "australia", 5)
STEAM = Table("Age of Steam", "steam", 5, (("map", "rust-belt"),))
TABLES = (QUEENSLAND, NIAGARA, AUSTRALIA, STEAM)


@cache
def whole_game(table: Table, seed: int = 0) -> Match:
    """Played to its end by normal computer players, in seats that belong to people."""
    match = grandtour.new(table.game, table.players, dict(table.options), seed=seed)
    player = grandtour.bot("normal", seed)
    while match.to_move is not None:
        match = match.play(player.choose(match))
    return match


def part_way(match: Match, share: float) -> Match:
    """The last moment with a seat to move in this share of the steps."""
    return next(
        moment
        for moment, _ in match.history()
        if moment.length <= share * match.length and moment.to_move in range(match.rules.players)
    )
