"""A tiny game with all that the core supports: chance, secrets, forced moves and orders.

In a turn, a player may add a point or roll for points, twice at most, and then hides a number.
When all have hidden one, seat 0 must show them, and they score. Under the option `bust`, a player
with more than 9 points is out.
"""

from typing import NamedTuple

from grandtour.core.errors import IllegalMoveError, NotationError
from grandtour.core.load import load as load_from
from grandtour.core.match import Match
from grandtour.core.options import Choice, Flag, Number, Text
from grandtour.core.orders import OrderKind
from grandtour.core.rules import CHANCE, About, Rules

STEPS = ("add", "roll", "hide 1", "hide 2", "show", "die 1", "die 2")


class State(NamedTuple):
    points: tuple
    hidden: tuple = ()
    round: int = 0
    actions: int = 0
    rolling: bool = False


class Hide(OrderKind):
    name = "always-hide"
    label = "Hide"
    fields = (Number("number", "Number", 1, "", range(1, 3)), Flag("shy", "Shy", False, ""))

    def next_round(self, rules, view, seat):
        return view.round

    def due(self, rules, view):
        return len(view.hidden) < rules.players

    def move(self, rules, view, values):
        return f"hide {values['number']}"

    def words(self, values):
        return f"hide {values['number']}"


class Tiny(Rules):
    about = About("tiny", "Tiny", "", "", range(2, 5), "1")
    declared = (
        Number("rounds", "Rounds", 2, "", range(1, 100_000)),
        Flag("bust", "Bust", False, ""),
        Choice("table-cloth", "Cloth", "green", "", {"green": "Green", "sky-blue": "Sky blue"}),
        Text("motto", "Motto", "", "", moot=("bust", True)),
    )
    order_kinds = (Hide(),)
    latest_edition = 2
    has_secrets = True

    def prepare(self):
        self.rounds = self.options["rounds"]

    def start(self):
        return State((0,) * self.players)

    def actor(self, state):
        if state.round == self.rounds:
            return None
        return CHANCE if state.rolling else len(state.hidden) % self.players

    def moves(self, state):
        if len(state.hidden) == self.players:
            return ["show"]
        return list(STEPS[0 if state.actions < 2 else 2 : 4])

    def odds(self, state):
        return {"die 1": 1, "die 2": 3}

    def check(self, state, move):
        if move not in self.moves(state):
            raise IllegalMoveError("You cannot do that now.")
        return move

    def apply_unchecked(self, state, step):
        word, _, number = step.partition(" ")
        if word == "show":
            points = map(sum, zip(state.points, state.hidden, strict=True))
            return State(tuple(points), round=state.round + 1)
        if word == "hide":
            return state._replace(hidden=(*state.hidden, int(number)), actions=0)
        if word == "roll":
            return state._replace(rolling=True)
        points = list(state.points)
        points[len(state.hidden)] += int(number or 1)
        return state._replace(points=tuple(points), actions=state.actions + 1, rolling=False)

    def scores(self, state):
        return tuple(None if self.options["bust"] and n > 9 else n for n in state.points)

    def winners(self, state):
        scores = self.scores(state)
        best = max(score or 0 for score in scores)
        return tuple(seat for seat, score in enumerate(scores) if score == best)

    def audit(self, state):
        assert len(state.hidden) <= self.players

    def write(self, step):
        return step

    def parse(self, text):
        if text not in STEPS:
            raise NotationError("That is no step.")
        return text

    def pack(self, step, out):
        out.one_of(step, STEPS)

    def unpack(self, bits):
        return bits.one_of(STEPS)

    def alphabet(self):
        return STEPS[:5]

    def picks(self, state, move):
        return (move,)

    def secrets(self, state, seat):
        return frozenset(state.hidden[seat : seat + 1])

    def view(self, state, seat):
        return state._replace(hidden=tuple(n * (at == seat) for at, n in enumerate(state.hidden)))

    def describe(self, view):
        return {"hidden": list(view.hidden)}

    def diagram(self, view, names):
        return f"{', '.join(names)}: {view.hidden}"


CATALOGUE = {"tiny": lambda: Tiny}


def tiny(*moves, players=2, names=None, seed=0, **options):
    match = Match.begin(Tiny(players, options), names, seed)
    for move in moves:
        match = match.play(move)
    return match


def load(text, seed=None):
    return load_from(text, CATALOGUE, seed)
