"""The list of games. Each is a package with ABOUT and three modules, loaded when wanted."""

from functools import cache, partial
from importlib import import_module
from typing import TYPE_CHECKING

from grandtour.core.rules import About, AnyRules, Catalogue

if TYPE_CHECKING:
    from grandtour.bots.puzzles import AnyChallenge
    from grandtour.bots.strategy import AnyStrategy
    from grandtour.draw.drawing import AnyDrawing

GAMES: tuple[str, ...] = (
    "queensland",
    "niagara",
    "australia",
    "steam",
)  # fmt: skip


def about(game: str) -> About:
    found: About = import_module(f"{__name__}.{game}").ABOUT
    return found


@cache
def rules_of(game: str) -> type[AnyRules]:
    found: type[AnyRules] = import_module(f"{__name__}.{game}.rules").RULES
    return found


def drawing_for(rules: AnyRules) -> "AnyDrawing":
    found: AnyDrawing = import_module(f"{__name__}.{rules.about.name}.drawing").DRAWING(rules)
    return found


def strategy_of(game: str) -> "type[AnyStrategy]":
    found: type[AnyStrategy] = import_module(f"{__name__}.{game}.bot").STRATEGY
    return found


def challenge_of(game: str) -> "type[AnyChallenge]":
    """Only a game with puzzles has one."""
    found: type[AnyChallenge] = import_module(f"{__name__}.{game}.challenge").CHALLENGE
    return found


CATALOGUE: Catalogue = {game: partial(rules_of, game) for game in GAMES}
