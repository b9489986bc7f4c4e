"""Grand Tour: board games played offline and shared by link.

>>> import grandtour
>>> match = grandtour.new("queensland").play("a1").play("b2").play("a1 a4 d4")
>>> match.scores
(2, 0)
>>> grandtour.load(match.link()) == match
True
"""

from grandtour.api import analyse, bot, chances, load, new, review
from grandtour.bots.player import Bot
from grandtour.core.errors import (
    GameError,
    IllegalMoveError,
    LinkError,
    NotationError,
    RecordError,
    SetupError,
)
from grandtour.core.match import Match
from grandtour.games import GAMES

__all__ = [
    "GAMES",
    "Bot",
    "GameError",
    "IllegalMoveError",
    "LinkError",
    "Match",
    "NotationError",
    "RecordError",
    "SetupError",
    "analyse",
    "bot",
    "chances",
    "load",
    "new",
    "review",
]


def _as_html(match: Match) -> str:
    # Imported late, since the page does not have it and a script need not load the drawings.
    from grandtour.adapters.notebook import as_html

    return as_html(match)


Match.as_html = _as_html
