"""The track on the board, kept as sections so that nothing has to be traced twice."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from operator import attrgetter
from typing import NamedTuple

from grandtour.games.steam.goods import LETTERS, NEW_CITY_COLOURS, Colour
from grandtour.games.steam.hexes import Hex, Port, across, hex_of, port, way_of
from grandtour.games.steam.tiles import CENTRE, FULL_STOCK, Stock, Tile, exchange


class Piece(NamedTuple):
    """A segment in its section: `entry` is the end towards the start. Either may be CENTRE."""

    at: Hex
    entry: int
    exit: int


@cache
def _ports(piece: Piece) -> list[Port]:
    return [port(piece.at, edge) for edge in (piece.entry, piece.exit) if edge != CENTRE]


class Section(NamedTuple):
    """A chain of segments from a stop. A sea link is a section with no pieces."""

    owner: int | None
    start: Port
    """The stop at which it starts, and the way in which it leaves. No two sections share one."""
    end: Port | None
    """The same for its other end; None while it is unfinished."""
    pieces: tuple[Piece, ...]

    @property
    def root(self) -> Hex:
        return hex_of(self.start)

    @property
    def terminus(self) -> Hex | None:
        return None if self.end is None else hex_of(self.end)

    @property
    def is_link(self) -> bool:
        """False while it is unfinished, and for a dead loop (A48)."""
        return self.end is not None and hex_of(self.end) != hex_of(self.start)

    @property
    def points(self) -> int:
        return max(1, len(self.pieces)) if self.is_link else 0  # A64, AR6

    @property
    def facing(self) -> Port:
        """Of an unfinished section: the hex and edge at which the next segment would begin."""
        last = self.pieces[-1]
        return across(port(last.at, last.exit))

    def ports(self) -> list[Port]:
        return [end for piece in self.pieces for end in _ports(piece)]


class Leg(NamedTuple):
    """One step of a cube's journey."""

    way: int
    to: Hex
    section: Section


@dataclass(frozen=True, eq=False)
class Network:
    """Never changed once it is made: the methods give new networks."""

    cities: Mapping[Hex, Colour]
    """Printed and new."""
    new_cities: Mapping[str, Hex] = field(default_factory=dict)
    """Where those that are on the map stand, by letter."""
    tiles: Mapping[Hex, Tile] = field(default_factory=dict)
    stock: Stock = FULL_STOCK
    by_start: Mapping[Port, Section] = field(default_factory=dict)
    by_port: Mapping[Port, Section] = field(default_factory=dict)
    """The section that each end of each segment belongs to."""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Network):
            return NotImplemented
        mine = self.by_start, self.new_cities, self.cities
        return mine == (other.by_start, other.new_cities, other.cities)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.sections)

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        return tuple(map(self.by_start.__getitem__, sorted(self.by_start)))

    @cached_property
    def unfinished(self) -> tuple[Section, ...]:
        open_ended = [section for section in self.by_start.values() if section.end is None]
        return tuple(sorted(open_ended, key=attrgetter("start")))

    @cached_property
    def links(self) -> tuple[Section, ...]:
        return tuple(section for section in self.sections if section.is_link)

    @cached_property
    def legs(self) -> Mapping[Hex, list[Leg]]:
        """The links out of each stop that has any."""
        legs: dict[Hex, list[Leg]] = {}
        for link in self.links:
            assert link.end is not None
            for here, there in (link.start, link.end), (link.end, link.start):
                legs.setdefault(hex_of(here), []).append(Leg(way_of(here), hex_of(there), link))
        return legs

    @property
    def spare_cities(self) -> list[str]:
        return [letter for letter in LETTERS if letter not in self.new_cities]

    def owners(self, at: Hex) -> list[int | None]:
        """Who owns each segment of the tile on this hex."""
        return [self.by_port[port(at, edge)].owner for edge, _ in self.tiles[at].segments]

    def with_sections(self, gone: Iterable[Section], made: Iterable[Section]) -> Network:
        return Network(
            self.cities, self.new_cities, self.tiles, self.stock, *self._swap(gone, made)
        )

    def without_owner(self, sections: Iterable[Section]) -> Network:
        return self.with_sections((), (section._replace(owner=None) for section in sections))

    def _swap(
        self, gone: Iterable[Section], made: Iterable[Section]
    ) -> tuple[dict[Port, Section], dict[Port, Section]]:
        by_start, by_port = dict(self.by_start), dict(self.by_port)
        for section in gone:
            del by_start[section.start]
            for end in section.ports():
                del by_port[end]
        for section in made:
            by_start[section.start] = section
            for end in section.ports():
                by_port[end] = section
        return by_start, by_port

    def with_tile(self, at: Hex, tile: Tile, seat: int) -> tuple[Network, list[Change]]:
        """Lay a tile that fits. The builder gets each section that changes (A41, A43 to A45)."""
        lifted = self.tiles.get(at)
        changes = [
            self._lay(at, a, b, seat)
            for a, b in tile.segments
            if not lifted or (a, b) not in lifted.segments
        ]
        sections = self._swap(
            (old for change in changes for old in change.before),
            (change.after for change in changes),
        )
        tiles, stock = {**self.tiles, at: tile}, exchange(self.stock, tile, lifted)
        return Network(self.cities, self.new_cities, tiles, stock, *sections), changes

    def _lay(self, at: Hex, entry: int, out: int, seat: int) -> Change:
        if out == CENTRE or self._approach(port(at, entry)) is None:
            entry, out = out, entry
        behind = None if entry == CENTRE else self._approach(port(at, entry))
        ahead = self._approach(port(at, out))
        start, pieces = (behind.start, behind.pieces) if behind else (port(at, out), ())
        pieces += (Piece(at, entry, out),)
        if ahead:
            pieces += tuple(Piece(on, b, a) for on, a, b in reversed(ahead.pieces))
        before = [side.section for side in (behind, ahead) if side and side.section]
        turned = any(side and side.turned for side in (behind, ahead))
        return Change(before, Section(seat, start, ahead.start if ahead else None, pieces), turned)

    def _approach(self, end: Port) -> _Approach | None:
        """What leads from a stop up to this edge of a hex that is being built on."""
        facing = across(end)
        if hex_of(facing) not in self.cities and facing not in self.by_port:
            return None
        if section := self.by_port.get(end):
            return _Approach(section.start, section.pieces[:-1], section, turned=True)
        if section := self.by_port.get(facing):
            return _Approach(section.start, section.pieces, section, turned=False)
        return _Approach(facing, (), None, turned=False)

    def with_city(self, at: Hex, letter: str, seat: int) -> tuple[Network, list[Change]]:
        """Put a new city on a town (A47, A48)."""
        gone, changes = [], []
        for old in self.sections:
            arrives = old.end is None and hex_of(old.facing) == at
            if not arrives and at not in (old.root, old.terminus):
                continue
            gone.append(old)
            new = old._replace(pieces=tuple(piece for piece in old.pieces if piece.at != at))
            if arrives:
                owner = seat if old.owner is None else old.owner
                new = new._replace(end=old.facing, owner=None if old.root == at else owner)
            if new.pieces:
                changes.append(Change([old], new, turned=False))
        network = Network(
            {**self.cities, at: NEW_CITY_COLOURS[LETTERS.index(letter)]},
            {**self.new_cities, letter: at},
            {other: tile for other, tile in self.tiles.items() if other != at},
            exchange(self.stock, None, self.tiles.get(at)),
            *self._swap(gone, (change.after for change in changes)),
        )
        return network, changes


class Change(NamedTuple):
    """What became of up to two sections."""

    before: list[Section]
    after: Section
    turned: bool
    """Whether a segment was redirected, not added."""


class _Approach(NamedTuple):
    start: Port
    pieces: tuple[Piece, ...]
    section: Section | None
    turned: bool
