"""The core, joined to the list of games."""

from collections.abc import Sequence

from grandtour.core.load import load as load_from
from grandtour.core.match import Match
from grandtour.core.options import Options
from grandtour.core.rules import find_game
from grandtour.games import CATALOGUE


def new(
    game: str,
    players: int | None = None,
    options: Options | None = None,
    names: Sequence[str] | None = None,
    seed: int | None = None,
) -> Match:
    """Start a match. Without `players`, there are as many as names, or the fewest allowed.

    `seed` makes the run repeatable; without it, chance comes from the system.
    """
    if players is None and isinstance(names, list | tuple):
        players = len(names)
    return Match.begin(find_game(CATALOGUE, game)(players, options), names, seed)


def load(text: str, seed: int | None = None) -> Match:
    """Open an address, a fragment, a message that holds either, or a record.

    `seed` governs only the chance that is still to come.
    """
    return load_from(text, CATALOGUE, seed)
