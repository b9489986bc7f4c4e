"""The move that is being put together, which the board previews and the controls describe."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import takewhile
from types import MappingProxyType
from typing import NamedTuple

from grandtour.core.rules import Picks
from grandtour.draw.markup import Attribute
from grandtour.draw.scene import Scene
from grandtour.games.steam import picks
from grandtour.games.steam.goods import Cube
from grandtour.games.steam.hexes import Hex
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Move, Step

SteamScene = Scene[State, Step]


class Pending(NamedTuple):
    at: Hex | None = None
    cube: Cube | None = None
    options: Mapping[str, Move] = MappingProxyType({})
    """The tiles, routes or amounts to choose among, by their picks."""
    more: bool = False
    """Whether there is a further page of them."""
    chosen: str | None = None
    move: Move | None = None
    """What the picks so far amount to."""


@lru_cache(maxsize=4)
def pending_of(rules: Steam, state: State, picked: Picks) -> Pending:
    at = picks.picked_hex(picked)
    move = next(iter(rules.runs(state, picked).values())) if picked else None
    if at is None and state.phase not in (Phase.SHARES, Phase.AUCTION):
        return Pending(move=move if state.phase is Phase.BUILD else None)
    depth = int(at is not None)
    depth += len(list(takewhile(picks.MORE.__eq__, picked[depth:])))
    options: dict[str, Move] = {}
    for run, each in rules.runs(state, picked[:depth]).items():
        options.setdefault(run[depth], each)
    more = options.pop(picks.MORE, None) is not None
    chosen = picked[depth] if len(picked) > depth else None
    return Pending(at, picks.picked_cube(picked), options, more, chosen, move if chosen else None)


def target(scene: SteamScene, pick: str, label: str) -> dict[str, Attribute]:
    """A shape on the map that makes a pick, or says why it cannot.

    In mid-move the other hexes and cubes stay open to a tap, but leave the keyboard's way:
    there can be a hundred of them, and Back returns to them all.
    """
    if pick in scene.offer or pick == scene.suggested:
        return scene.pickable(pick, label)
    return scene.shortcut(pick) if pick in scene.instead else {"data_why": pick}


def is_open(scene: SteamScene, pick: str) -> bool:
    return pick in scene.offer or pick in scene.instead
