"""Which tiles fit a hex (A31 to A36, A38, A40).

A Site holds all that the answer depends on and no more, so most answers are already known.
"""

from collections.abc import Container
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from grandtour.games.steam.hexes import Hex, Port, across, neighbour, port
from grandtour.games.steam.network import Network, Section
from grandtour.games.steam.tiles import CENTRE, TILES, Kind, Segment, Tile


class Side(IntEnum):
    """What a segment would meet at an edge."""

    NOTHING = 0
    SUPPORT = 1
    WATER = 2
    RIVAL = 3
    STRANDED = 4
    """Unowned track from a town that the builder has not reached: it may be met, not extended."""


STRANDED = "Unowned track from a town can be extended only by a player with track in that town."


class Site(NamedTuple):
    """A hex as one builder finds it."""

    town: bool
    reached: bool
    """Whether the builder has a spur in this town."""
    tile: Tile | None
    loose: tuple[Segment, ...]
    """The segments that may be redirected: the edge that stays, then the open end."""
    sides: tuple[Side, ...]
    loops: tuple[Segment, ...]
    """The segments that would lead from a stop back to itself."""


def has_spur(network: Network, seat: int, town: Hex) -> bool:
    return town in network.tiles and seat in network.owners(town)


def _side(network: Network, seat: int, section: Section) -> Side:
    if section.owner is not None:
        return Side.SUPPORT if section.owner == seat else Side.RIVAL
    rooted = section.root in network.cities or has_spur(network, seat, section.root)
    return Side.SUPPORT if rooted else Side.STRANDED  # A33


@cache
def _rim(at: Hex) -> list[tuple[int, Port, Port, Hex]]:
    """Each edge of a hex, as a port from either side, and the hex beyond it."""
    return [(e, port(at, e), across(port(at, e)), neighbour(at, e)) for e in range(6)]


def survey(network: Network, land: Container[Hex], seat: int, at: Hex, town: bool) -> Site:
    sides, loose, stops = [Side.NOTHING] * 6, [], []
    by_port, cities = network.by_port, network.cities
    for edge, end, facing, beyond in _rim(at):
        if section := by_port.get(end):
            if town or section.end is not None or section.owner not in (seat, None):
                continue
            last = section.pieces[-1]
            if (last.at, last.entry) != (at, edge):
                continue
            loose.append((edge, last.exit))
        if beyond in cities:
            sides[edge] = Side.SUPPORT
            stops.append((edge, beyond))
        elif section := by_port.get(facing):
            sides[edge] = _side(network, seat, section)
            stops.append((edge, section.root))
        elif beyond not in land:
            sides[edge] = Side.WATER
    if town:
        loops = tuple((edge, CENTRE) for edge, stop in stops if stop == at)
    else:
        loops = tuple([(a, b) for (a, one), (b, other) in combinations(stops, 2) if one == other])
    reached = town and has_spur(network, seat, at)
    return Site(town, reached, network.tiles.get(at), tuple(loose), tuple(sides), loops)


@lru_cache(maxsize=20_000)
def fitting(site: Site) -> tuple[Tile, ...]:
    fixed = (s for s in site.tile.segments if s[::-1] not in site.loose) if site.tile else ()
    candidates = _having(site.town, frozenset(fixed).difference(site.loose))
    return tuple(tile for tile in candidates if why_not_fit(site, tile) is None)


@cache
def _having(town: bool, segments: frozenset[Segment]) -> list[Tile]:
    return [t for t in TILES if (t.kind is Kind.TOWN) == town and segments.issubset(t.segments)]


def why_not_fit(site: Site, tile: Tile) -> str | None:
    if site.town != (tile.kind is Kind.TOWN):
        return "A town takes only town tiles." if site.town else "Town tiles go only on towns."
    old = site.tile.segments if site.tile else ()
    if tile is site.tile:
        return "That tile is already there."
    if old and (lost := _why_not_kept(site, old, tile)):
        return lost
    new = [segment for segment in tile.segments if segment not in old]
    sides = (*site.sides, None)  # A spur meets nothing at the CENTRE.
    meets = [(sides[a], sides[b]) for a, b in new]
    met = sum(meets, ())
    if Side.WATER in met:
        return "Track cannot run into water or off the map."
    if Side.RIVAL in met:
        return "Track cannot join another player’s, except at a city or town."
    adrift = [ends for ends in meets if Side.SUPPORT not in ends]
    # In a town, one supported spur is enough (A34).
    if adrift and not (site.town and (site.reached or len(adrift) < len(new))):
        if Side.STRANDED in sum(adrift, ()):
            return STRANDED
        return "New track must lead on from a city or from your own track."
    if site.loops and any(segment in site.loops for segment in new):
        return "Track cannot lead from a city or town back to itself."
    return None


def _why_not_kept(site: Site, old: tuple[Segment, ...], tile: Tile) -> str | None:
    # Each old segment lives on in a new one of its own: "no segment may vanish" (A40).
    heirs = []
    for segment in old:
        stays = next((edge for edge, _ in site.loose if edge in segment), None)
        if stays is None and segment not in tile.segments:
            return (
                "The track that is there must stay. Only the open end of your own or "
                "unowned track can be turned."
            )
        heirs += [new for new in tile.segments if new == segment or stays in new]
    if len(set(heirs)) < len(old):
        return "Turned track must keep the end by which it comes in."
    return None
