"""Positions made to order, on a small map whose every hex the tests can name."""

from functools import cache

import pytest

import grandtour
from grandtour.core.match import Match
from grandtour.core.rules import read_step
from grandtour.core.tuples import put
from grandtour.games.steam.goods import Colour, Cube
from grandtour.games.steam.hexes import hex_named, port
from grandtour.games.steam.mapfile import read_map
from grandtour.games.steam.network import Network
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase, Player, Works

# Going south, column c has Red, a town, Blue and Rose; column g has Gold and Plum.
PRACTICE = """
title: Practice
rules: {rules}
[terrain]
    a b c d e f g h i j k l m n
 1  . . . . . . . . . . . . . .
 2  . . . . . . . . . . . . . .
 3  . r . ^ . . c c . p p p p p
 4  . . . . . . c c . p p p p p
 5  . . . . . . c . . p p p p p
 6  . . . . . . . . . p p p p p
 7  . . . . . . . ~ . p p p p p
 8  . . . . . . . . . p p p p p
 9  . . . . . . . . . p p p p p
10  . . . . . . . . . . . . . .
11  . . . . . . . . . . . . . .
[cities]
c3  red    L1 2 Red
c7  blue   L3 2 Blue
c9  red    L4 2 Rose
g2  yellow D1 3 Gold
g6  purple D2 2 Plum
k2  red    D3 2 Ruby
k10 blue   D4 2 Navy
[towns]
c5 Halt
g4 Port
e10 Twin
e11 Other Twin
c10 Suburb
[sea links]
c3 g2 $6 Crossing
c7 g6 $4 Ferry
"""


@cache
def rules_on(text, players=3):
    class OnThisMap(Steam):
        def chart(self):
            return read_map(text)

    return OnThisMap(players)


def practice(rule_set="standard", players=3):
    return rules_on(PRACTICE.format(rules=rule_set), players)


class Position:
    """A state that a test changes in place, by legal moves or by decree."""

    def __init__(self, phase, rule_set="standard", players=3, **each):
        self.rules = practice(rule_set, players)
        self.game = self.rules.game
        order = tuple(range(players))
        self.state = self.rules.start()._replace(
            round=1, order=order, players=(Player(**{"money": 50} | each),) * players
        )
        self.turn(phase, *order * (2 if phase is Phase.MOVE else 1))

    def set(self, **changes):
        self.state = self.state._replace(**changes)
        return self

    def turn(self, phase, *queue):
        return self.set(phase=phase, queue=queue, works=Works())

    def give(self, seat, **changes):
        players = self.state.players
        return self.set(players=put(players, seat, players[seat]._replace(**changes)))

    def cubes(self, *cubes):
        goods = (Cube(hex_named(at), Colour[c.upper()]) for at, c in map(str.split, cubes))
        return self.set(goods=tuple(sorted(goods)))

    def fires(self, names, reserve=10):
        hexes = tuple(sorted(map(hex_named, names.split())))
        return self.set(fire=self.state.fire._replace(hexes=hexes, reserve=reserve))

    def play(self, *moves):
        for text in moves:
            step = read_step(self.rules, text)
            if self.mover >= 0:
                assert self.rules.check(self.state, step) in self.rules.moves(self.state)
            else:
                assert step in self.rules.odds(self.state)
            self.state = self.rules.apply_unchecked(self.state, step)
        return self

    def refuses(self, text, reason):
        step = read_step(self.rules, text)
        assert step not in self.rules.moves(self.state)
        with pytest.raises(grandtour.IllegalMoveError, match=reason):
            self.rules.check(self.state, step)
        return self

    def lay(self, seat, *tiles):
        """Earlier track: each tile is legal, but free and laid in a turn of its own."""
        before = self.state
        for tile in tiles:
            self.turn(Phase.BUILD, seat).give(seat, money=50)
            self.play(tile if tile.startswith("buy") else f"build {tile}")
        after, self.state = self.state, before
        return self.set(network=after.network, fire=after.fire, loads=after.loads)

    def disown(self):
        return self.set(network=self.network.without_owner(self.network.sections))

    def cost(self, move):
        """Make the move, and say what it cost."""
        seat = self.mover
        money = self.state.players[seat].money
        return money - self.play(move).state.players[seat].money

    def end_round(self):
        return self.turn(Phase.MOVE, self.state.order[-1]).play("skip")

    @property
    def mover(self):
        return self.rules.actor(self.state)

    @property
    def network(self) -> Network:
        return self.state.network

    def moves(self):
        return [self.rules.write(move) for move in self.rules.moves(self.state)]

    def each(self, figure):
        return [getattr(player, figure) for player in self.state.players]

    def owners(self, name):
        return self.network.owners(hex_named(name))

    def section(self, name):
        at = hex_named(name)
        return self.network.by_port[port(at, self.network.tiles[at].segments[0][0])]

    def told(self, kind):
        return [item for item in self.state.news if type(item) is kind]


def dealt(rules, colours, seed=0):
    """The match after a set-up whose first draws are these."""
    seats = " ".join(str(seat + 1) for seat in range(rules.players))
    match = Match(Match.begin(rules).setup, seed).take(rules.parse(f"order {seats}"))
    for colour in colours:
        match = match.take(rules.parse(f"draw {colour}"))
    return match.draw_chance()
