"""Age of Steam as numbers. The planes of the map end in (row, column), so that they stack."""

from itertools import combinations
from math import comb, factorial

from grandtour.adapters.features.base import UNBOUNDED, Features, Parts, Plane
from grandtour.core.rules import CHANCE, Picks
from grandtour.games.steam.board import Terrain
from grandtour.games.steam.goods import BOXES, COLOURS, FULL_BAG, LETTERS
from grandtour.games.steam.hexes import EDGES, SEA, Hex, Port, column_row, hex_of, way_of
from grandtour.games.steam.phases import moving
from grandtour.games.steam.picks import MORE, ROUTES_A_PAGE, picked_cube
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import BEST_LOCOMOTIVE, MOST_SHARES, Phase, State
from grandtour.games.steam.steps import Action
from grandtour.games.steam.tiles import CENTRE, FULL_STOCK

_TERRAINS = tuple(Terrain)
_SEGMENTS = tuple(combinations(range(CENTRE + 1), 2))
_FACES = 6
_MOST_LAID = 4


def _cell(at: Hex) -> tuple[int, int]:
    column, row = column_row(at)
    return row, column


def _edge(end: Port) -> tuple[int, int, int]:
    return way_of(end), *_cell(hex_of(end))


class SteamFeatures(Features[Steam, State]):
    def __init__(self, rules: Steam) -> None:
        super().__init__(rules)
        ground = [(_TERRAINS.index(kind), *_cell(at)) for at, kind in rules.game.terrain.items()]
        ground += [(len(_TERRAINS), *_cell(at)) for at in rules.game.towns]
        self._ground = tuple(map(list, zip(*ground, strict=True)))

    def planes(self) -> dict[str, Plane]:
        players, chart = self.rules.players, self.rules.game.chart
        grid, colours, edges = (len(chart.rows), len(chart.rows[0])), len(COLOURS), len(EDGES)
        return {
            "phase": Plane((len(Phase),)),
            "round": Plane((self.rules.game.rounds + 1,)),
            # By place, then by seat. The queue is who has yet to act in this phase.
            "order": Plane((players, players)),
            "dropped": Plane((players, players)),
            "queue": Plane((2 * players, players)),
            "draws_due": Plane((1,), 0, UNBOUNDED),
            # Money, income, shares, locomotive, bid, may pass, has improved.
            "holdings": Plane((players, 7), -UNBOUNDED, UNBOUNDED),
            "actions": Plane((players, len(Action))),
            # Tiles laid in this turn, and whether a town has become a city in it.
            "works": Plane((2,), 0, UNBOUNDED),
            "stock": Plane((len(FULL_STOCK),)),
            "display": Plane((len(BOXES), colours)),
            "bag": Plane((colours,)),
            "drawn": Plane((colours,)),
            # The last owner, here and in `owners`, is nobody.
            "sea_links": Plane((max(1, len(chart.sea_links)), players + 1)),
            "wind": Plane((edges,)),
            # The reserve, and how often the set-up has begun again.
            "fire_supply": Plane((2,), 0, UNBOUNDED),
            # For each route on offer for the picked cube: each seat's income, then its links.
            "routes": Plane((ROUTES_A_PAGE, players + 1)),
            # Each terrain, then towns.
            "ground": Plane((len(_TERRAINS) + 1, *grid)),
            "cities": Plane((colours, *grid)),
            "new_cities": Plane((len(LETTERS), *grid)),
            "goods": Plane((colours, *grid), 0, UNBOUNDED),
            # A layer for each pair of ends: the edges clockwise from the north, then the town.
            "segments": Plane((len(_SEGMENTS), *grid)),
            # The rest that have six layers have one for each edge.
            "owners": Plane((players + 1, edges, *grid)),
            "open_ends": Plane((edges, *grid)),
            "grown": Plane((edges, *grid)),
            "built": Plane((1, *grid)),
            "loads": Plane((edges, *grid)),
            # The fires, then those that may yet spread, by the number of their group.
            "fires": Plane((2, *grid)),
        }

    def write(self, view: State, picked: Picks, out: Parts) -> None:
        self._turn(view, out)
        self._goods(view, out)
        self._track(view, out)
        self._fire(view, out)
        if cube := picked_cube(picked):
            page = moving.deliveries(view, cube)[picked.count(MORE) * ROUTES_A_PAGE :]
            for row, move in zip(out["routes"], page, strict=False):
                route = moving.route_of(view, move)
                row[:] = [n / BEST_LOCOMOTIVE for n in (*moving.payouts(view, route), len(route))]

    def _turn(self, view: State, out: Parts) -> None:
        out["phase"][view.phase] = 1
        out["round"][view.round] = 1
        queue = [seat for seat in view.queue if seat != CHANCE]
        for name, seats in ("order", view.order), ("dropped", view.dropped), ("queue", queue):
            for place, seat in enumerate(seats):
                out[name][place, seat] = 1
        out["draws_due"][0] = view.queue.count(CHANCE) / len(BOXES)
        for seat, player in enumerate(view.players):
            out["holdings"][seat] = (
                player.money / 50,
                player.income / 50,
                player.shares / MOST_SHARES,
                player.locomotive / BEST_LOCOMOTIVE,
                player.bid / 20,
                player.may_pass,
                player.improved,
            )
            if player.action is not None:
                out["actions"][seat, player.action] = 1

    def _goods(self, view: State, out: Parts) -> None:
        out["ground"][self._ground] = 1
        for at, colour in view.network.cities.items():
            out["cities"][colour, *_cell(at)] = 1
        for letter, at in view.network.new_cities.items():
            out["new_cities"][LETTERS.index(letter), *_cell(at)] = 1
        for at, colour in view.goods:
            out["goods"][colour, *_cell(at)] += 1 / 4
        for box, cube in enumerate(view.display):
            if cube is not None:
                out["display"][box, cube] = 1
        out["bag"][:] = [left / full for left, full in zip(view.bag, FULL_BAG, strict=True)]
        for colour in view.drawn:
            out["drawn"][colour] += 1 / 2
        for load in view.loads:
            out["loads"][_edge(load)] = 1

    def _track(self, view: State, out: Parts) -> None:
        network, works = view.network, view.works
        out["stock"][:] = [n / full for n, full in zip(network.stock, FULL_STOCK, strict=True)]
        for at, tile in network.tiles.items():
            for segment in tile.segments:
                out["segments"][_SEGMENTS.index(segment), *_cell(at)] = 1
        for section in network.sections:
            owner = self.rules.players if section.owner is None else section.owner
            if not section.pieces:
                out["sea_links"][way_of(section.start) - SEA, owner] = 1
            for end in section.ports():
                out["owners"][owner, *_edge(end)] = 1
            if section.end is None:
                last = section.pieces[-1]
                out["open_ends"][last.exit, *_cell(last.at)] = 1
        out["works"][:] = works.laid / _MOST_LAID, works.urbanized
        for at in works.hexes:
            out["built"][0, *_cell(at)] = 1
        for start in works.grown:
            out["grown"][_edge(start)] = 1

    def _fire(self, view: State, out: Parts) -> None:
        fire = view.fire
        out["fire_supply"][:] = fire.reserve / max(FULL_BAG), fire.restarts / 20
        if fire.wind is not None:
            out["wind"][fire.wind] = 1
        for at in fire.hexes:
            out["fires"][0, *_cell(at)] = 1
        for number, group in enumerate(fire.groups, 1):
            for at in group:
                out["fires"][1, *_cell(at)] = number / len(fire.groups)

    def most_outcomes(self) -> int:
        players = self.rules.players
        rolls = comb(players + _FACES - 1, players)
        return max(factorial(players), rolls, len(self.rules.game.hexes_of(Terrain.PAMPA)))


FEATURES = SteamFeatures
