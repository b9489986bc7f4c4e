"""The engine against a slow second reading of A2 to A48, which traces all track afresh."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from grandtour.games.steam.hexes import neighbour, neighbours
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Action, Build, Urbanize, Word
from grandtour.games.steam.tiles import CENTRE, SHAPES, TILES, Kind
from tests.games.steam.positions import Position


def pattern(segments):
    """The same for all rotations."""
    return min(
        tuple(sorted(tuple(sorted(e if e == CENTRE else (e + n) % 6 for e in s)) for s in segments))
        for n in range(6)
    )


def as_town(segments):
    return pattern([(edge, CENTRE) for segment in segments for edge in segment if edge != CENTRE])


PATTERNS = {tile: pattern(tile.segments) for tile in TILES}
BOX = Counter({pattern(shape.segments): shape.copies for shape in SHAPES})
UNDER = {
    town: [piece for piece in BOX if as_town(piece) == town]
    for town in PATTERNS.values()
    if town not in BOX
}


def box_suffices(tiles):
    """Whether some choice of tiles under the town discs fits the supply (A4)."""
    wanted = Counter(PATTERNS[tile] for tile in tiles)
    left = {piece: copies - wanted[piece] for piece, copies in BOX.items()}
    return (
        min(left.values()) >= 0
        and sum(wanted[town] for town in UNDER) <= 8
        and all(wanted[town] <= sum(map(left.get, pieces)) for town, pieces in UNDER.items())
    )


class Board:
    """`owners` has an entry for each piece, which is a hex and a segment."""

    def __init__(self, game, cities, tiles=(), owners=(), gained=()):
        self.game, self.cities = game, set(cities)
        self.tiles, self.owners, self.gained = dict(tiles), dict(owners), set(gained)

    def facing(self, at, edge):
        beyond = neighbour(at, edge)
        segments = self.tiles[beyond].segments if beyond in self.tiles else ()
        return next(((beyond, s) for s in segments if (edge + 3) % 6 in s), None)

    def follow(self, piece, edge):
        """The pieces beyond this end, and the stop that they come to, if any."""
        at = piece[0]
        if edge == CENTRE:
            return [], at
        if not (onward := self.facing(at, edge)):
            return [], neighbour(at, edge) if neighbour(at, edge) in self.cities else None
        pieces, stop = self.follow(onward, sum(onward[1]) - (edge + 3) % 6)
        return [onward, *pieces], stop

    def section(self, piece):
        (back, one), (on, other) = (self.follow(piece, edge) for edge in piece[1])
        return [*back, piece, *on], [stop for stop in (one, other) if stop is not None]

    def has_spur(self, seat, town):
        return any(at == town and owner == seat for (at, _), owner in self.owners.items())

    def supports(self, seat, at, edge):
        if not (piece := self.facing(at, edge)):
            return neighbour(at, edge) in self.cities
        if self.owners[piece] is not None:
            return self.owners[piece] == seat
        root = self.section(piece)[1][0]
        return root in self.cities or self.has_spur(seat, root)

    def turned(self, seat, at, old, new):
        """The new segment that an old one was redirected into, if it may be (A40)."""
        if CENTRE in old or self.owners[at, old] not in (seat, None):
            return None
        stays = [edge for edge in old if self.follow((at, old), edge) != ([], None)]
        return next((s for s in new if stays[0] in s), None) if len(stays) == 1 else None

    def built(self, seat, at, tile):
        """The board after this build, or None if it is illegal."""
        old = self.tiles[at].segments if at in self.tiles else ()
        new = [segment for segment in tile.segments if segment not in old]
        heirs = [self.turned(seat, at, s, new) for s in old if s not in tile.segments]
        if not new or None in heirs or len(set(heirs)) < len(heirs):
            return None
        edges = [[edge for edge in segment if edge != CENTRE] for segment in new]
        for edge in (edge for ends in edges for edge in ends):
            rival = self.owners.get(self.facing(at, edge)) not in (seat, None)
            if rival or neighbour(at, edge) not in self.game.land:
                return None
        held = [any(self.supports(seat, at, edge) for edge in ends) for ends in edges]
        if not (any(held) or self.has_spur(seat, at) if tile.kind is Kind.TOWN else all(held)):
            return None
        owners = {(h, s): o for (h, s), o in self.owners.items() if h != at or s in tile.segments}
        gained = self.gained | {(at, segment) for segment in new if segment not in heirs}
        after = Board(self.game, self.cities, self.tiles | {at: tile}, owners, gained)
        for segment in new:
            pieces, stops = after.section((at, segment))
            if len(set(stops)) < len(stops):
                return None
            after.owners |= dict.fromkeys(pieces, seat)
        return after if box_suffices(after.tiles.values()) else None

    def urbanize(self, seat, town):
        loose = [piece for piece in self.owners if len(self.section(piece)[1]) == 1]
        self.cities.add(town)
        self.tiles.pop(town, None)
        self.owners = {piece: owner for piece, owner in self.owners.items() if piece[0] != town}
        for piece in loose:
            if piece in self.owners and len(stops := self.section(piece)[1]) == 2:
                owner = seat if self.owners[piece] is None else self.owners[piece]
                self.owners[piece] = None if stops[0] == stops[1] else owner

    def end_turn(self, seat):
        for piece, owner in self.owners.items():
            pieces, stops = self.section(piece)
            if owner == seat and len(stops) == 1 and self.gained.isdisjoint(pieces):
                self.owners[piece] = None
        self.gained = set()

    def builds(self, seat, hexes):
        return {
            Build(at, tile)
            for at, tile in product(hexes - self.cities, TILES)
            if (at in self.game.towns) == (tile.kind is Kind.TOWN) and self.built(seat, at, tile)
        }

    def points(self, seat):
        ends = (self.section(piece)[1] for piece, owner in self.owners.items() if owner == seat)
        return sum(len(set(stops)) == 2 for stops in ends)


def crowded_choice(at, moves, rng):
    """Mostly towns and tiles over other tiles, where the rules have their corners."""
    builds = [move for move in moves if isinstance(move, Build)]
    pools = (
        [move for move in builds if move.at in at.network.tiles],
        [move for move in builds if move.at in at.game.towns],
        [move for move in builds if set(neighbours(move.at)) & at.game.towns.keys()],
        [m for m in moves if isinstance(m, Urbanize) and m.at in at.network.tiles] or builds,
        builds,
    )
    return rng.choice(rng.choice(pools) or builds or [Word.DONE])


@pytest.mark.parametrize("seed", range(2))
def test_a2_to_a48_builds_and_owners_agree_with_a_second_reading(seed):
    at, rng = Position(Phase.BUILD), Random(seed)
    board = Board(at.game, at.network.cities)
    for turn in range(36):
        seat, action = turn % 3, Action.URBANIZATION if turn > 20 else Action.ENGINEER
        at.turn(Phase.BUILD, seat, 0).give(seat, money=50, action=action)
        while len(at.state.queue) == 2:
            moves = at.rules.moves(at.state)
            move = crowded_choice(at, moves, rng)
            if isinstance(move, Build):
                near = {move.at, *rng.sample(neighbours(move.at), 2)} & at.game.land.keys()
                listed = {each for each in moves if isinstance(each, Build) and each.at in near}
                assert listed == board.builds(seat, near.difference(at.state.works.hexes))
                board = board.built(seat, move.at, move.tile)
            elif isinstance(move, Urbanize):
                board.urbanize(seat, move.at)
            else:
                board.end_turn(seat)
            at.state = at.rules.apply_unchecked(at.state, move)
            assert board.owners == {
                (h, segment): owner
                for h, tile in at.network.tiles.items()
                for segment, owner in zip(tile.segments, at.network.owners(h), strict=True)
            }
    assert at.rules.scores(at.state) == tuple(board.points(seat) - 6 for seat in range(3))
