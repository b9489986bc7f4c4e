"""What each cube would pay one player, kept up to date as links are added to a plan."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from grandtour.games.steam.goods import Colour
from grandtour.games.steam.hexes import Hex, hex_of
from grandtour.games.steam.state import BEST_LOCOMOTIVE, State

OWN = 10
"""The worth of a link of one's own. Whole numbers make sums the same in any order."""
BORROWED = -2

Kind = int
"""All the cubes of one colour on one hex."""

NOTHING = (0,) * (BEST_LOCOMOTIVE + 1)

_Exit = tuple[Hex, int, int]
"""Where a link leads, the stops that taking it rules out, and its worth."""

_Walk = tuple[Hex, int, int, int, int, int]
"""Its end, its stops, its links, their worth, how many are borrowed, and the colours passed."""


def kind_of(at: Hex, colour: Colour) -> Kind:
    return at << 5 | 1 << colour


def origin_of(kind: Kind) -> Hex:
    return kind >> 5


class Link(NamedTuple):
    ends: tuple[Hex, Hex]
    loads: tuple[Hex, ...]
    """Where cubes lie on it."""


def links_by_owner(state: State) -> dict[int | None, tuple[Link, ...]]:
    found: dict[int | None, list[Link]] = {}
    network = state.network
    for link in network.links:
        assert link.terminus is not None
        loads = tuple(hex_of(load) for load in state.loads if network.by_port[load] is link)
        found.setdefault(link.owner, []).append(link_between(link.root, link.terminus, loads))
    return {owner: tuple(sorted(links)) for owner, links in found.items()}


def link_between(one: Hex, other: Hex, loads: Iterable[Hex] = ()) -> Link:
    return Link((min(one, other), max(one, other)), tuple(sorted(loads)))


class Stops(NamedTuple):
    """Sets of stops and of colours are held as bits."""

    bits: Mapping[Hex, int]
    colours: Mapping[Hex, int]
    cubes: Mapping[Hex, int]
    """The colours that are there, or are to come."""
    borrowed: int
    """The most links of others in one delivery."""


class Traffic:
    """A player's links among those of the others. Never changed once it is made."""

    __slots__ = ("_exits", "_ranked", "_stops", "line", "own", "pays")

    def __init__(self, stops: Stops, others: Iterable[Link] = ()) -> None:
        self._stops = stops
        self._exits: dict[Hex, tuple[_Exit, ...]] = {}
        self._ranked: dict[int, list[tuple[int, int, Kind]]] = {}
        self.pays: dict[Kind, tuple[int, ...]] = {}
        """The worth of each kind's best delivery, by level of locomotive."""
        self.line = 0
        """The most links of one's own that lie end to end."""
        self.own: tuple[Hex, ...] = ()
        """The stops on one's own links."""
        for link in others:
            self._join(link, BORROWED)

    def ranked(self, level: int) -> list[tuple[int, int, Kind]]:
        """Best first, with the worth negated. Of equals, those that could go further come last."""
        if level not in self._ranked:
            paying = [(-by[level], by[-1], kind) for kind, by in self.pays.items() if by[level]]
            self._ranked[level] = sorted(paying)
        return self._ranked[level]

    def among(self, stops: Stops) -> Traffic:
        """A copy, for stops that differ at most where no link leads."""
        new = Traffic(stops)
        new._exits, new.pays = dict(self._exits), dict(self.pays)
        new.line, new.own = self.line, self.own
        return new

    def with_link(self, link: Link) -> Traffic:
        """Only the deliveries that use the new link need working out."""
        a, b = link.ends
        from_a, from_b = self._walks(a, b), self._walks(b, a)
        new = self.among(self._stops)
        new.own = tuple(sorted({*self.own, a, b}))
        new._join(link, OWN)
        on_track = [(at, 0, 0, 0, 0, 0) for at in link.loads]
        new._deliver(from_a + on_track, from_b)
        new._deliver(from_b + on_track, from_a)
        ahead = [(walk[1], walk[2]) for walk in from_b if not walk[4]]
        lines = [
            walk[2] + 1 + links
            for walk in from_a
            if not walk[4] and walk[0] in self._stops.bits
            for stops, links in ahead
            if not stops & walk[1]
        ]
        new.line = max(self.line, *lines)
        return new

    def _join(self, link: Link, worth: int) -> None:
        bits, exits = self._stops.bits, self._exits
        for here, there in link.ends, link.ends[::-1]:
            # A cube on the track is a dead end off each of the link's stops.
            ways = [(to, bits[there], worth) for to in (there, *link.loads)]
            exits[here] = (*exits.get(here, ()), *ways)

    def _walks(self, start: Hex, barred: Hex) -> list[_Walk]:
        exits, (bits, colours, _, most) = self._exits, self._stops
        walks, bar = [(start, bits[start], 0, 0, 0, 0)], bits[barred]
        for here, stops, links, worth, borrowed, passed in walks:
            if links == BEST_LOCOMOTIVE - 1:
                break
            passed |= colours.get(here, 0)
            for to, bit, gain in exits.get(here, ()):
                if not bit & (stops | bar) and (gain > 0 or borrowed < most):
                    walks.append(
                        (to, stops | bit, links + 1, worth + gain, borrowed + (gain < 0), passed)
                    )
        return walks

    def _deliver(self, behind: list[_Walk], ahead: list[_Walk]) -> None:
        pays, (_, colours, cubes, most) = self.pays, self._stops
        homes = [
            (colour, stops, links + 1, worth + OWN, borrowed)
            for end, stops, links, worth, borrowed, passed in ahead
            if (colour := colours.get(end, 0) & ~passed)
        ]
        for origin, stops, links, worth, borrowed, passed in behind if homes else ():
            wanted = cubes.get(origin, 0) & ~passed
            for colour, more_stops, more_links, more_worth, more_borrowed in (
                homes if wanted else ()
            ):
                if links + more_links > BEST_LOCOMOTIVE:
                    break
                if colour & wanted and not stops & more_stops and borrowed + more_borrowed <= most:
                    kind, level, pay = origin << 5 | colour, links + more_links, worth + more_worth
                    old = pays.get(kind, NOTHING)
                    if pay > old[level]:
                        pays[kind] = old[:level] + tuple([max(pay, by) for by in old[level:]])
