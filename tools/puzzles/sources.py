"""For each game: the set-ups that are played, and the positions that may make a puzzle."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from grandtour.core.options import Options
from grandtour.games.australia import state as australia
from grandtour.games.niagara import state as niagara
from grandtour.games.steam import state as steam
from grandtour.games.steam.phases import building


class Source(NamedTuple):
    setups: Sequence[tuple[int, Options]]
    turns: Callable[[Any, Any], int]
    """Given the rules and a position: how many turns its puzzle would take, or 0 for none."""
    least: int
    """The lowest target that is worth setting."""
    aim: int | None = None
    """The target, if that is not simply the most that is possible."""
    from_a_game: int = 3
    levels: Sequence[str] = ("normal",)
    idle: str = ""
    """A first move that must not do, since the goal asks for more."""


def _queensland(rules: Any, board: Any) -> int:
    left: int = rules.turns_left(board)
    return (left + 1) // 2 if 2 <= left <= 5 else 0


def _niagara(rules: Any, state: niagara.State) -> int:
    if state.phase is not niagara.Phase.PADDLE or len(state.waiting) < 2:
        return 0
    return 2 if state.seat == (state.ring + 1) % rules.players else 1


def _australia(rules: Any, state: australia.State) -> int:
    return int(state.phase is australia.Phase.ACT and state.actions > 0 and sum(state.piles) > 2)


def _steam(rules: Any, state: steam.State) -> int:
    if state.phase is not steam.Phase.BUILD or state.round < 2:
        return 0
    # One tile can finish a link only where track lies unfinished.
    ends = sum(each.owner in (None, state.queue[0]) for each in state.network.unfinished)
    laying = ends > 0 and building.tiles_to_lay(rules.game, state) > 0
    return int(laying or bool(building.towns_to_urbanize(rules.game, state)))


SOURCES = {
    "queensland": Source(
        [(2, {})], _queensland, least=1, aim=1, from_a_game=1, levels=("easy", "normal")
    ),
    "niagara": Source([(3, {}), (3, {}), (4, {})], _niagara, least=1),
    "australia": Source([(3, {}), (2, {}), (4, {})], _australia, least=8, from_a_game=4),
    "steam": Source(
        [(4, {"map": "rust-belt"}), (4, {"map": "riviera"}), (4, {"map": "argentina"})],
        _steam,
        least=4,
        from_a_game=5,
        idle="done",
    ),
}
