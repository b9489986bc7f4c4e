"""A game as research kits want it: a tree whose branches are numbered, and which has an end."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from numbers import Integral
from random import Random
from typing import Any, Final

from grandtour.core.errors import IllegalMoveError, SetupError, quoted
from grandtour.core.limits import MAX_STEPS
from grandtour.core.match import Match
from grandtour.core.rules import CHANCE, AnyRules, Picks, read_step
from grandtour.core.setup import Setup, clean_names

MAX_LENGTH: Final = 5_000
"""The picks after which a game is cut short, unless another number is given."""


def plain_number(value: Any) -> Any:
    """NumPy's whole numbers as Python's. Anything else is left for the rules to refuse."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


class Tree:
    """A seat's action is the place of a pick in the alphabet, and chance's a place in the odds."""

    def __init__(self, rules: AnyRules, max_length: int = MAX_LENGTH) -> None:
        max_length = plain_number(max_length)
        if type(max_length) is not int or max_length < 1:
            raise SetupError(
                f"max_length must be a whole number above 0, not {quoted(max_length)}."
            )
        self.rules = rules
        self.max_length = max_length
        self.alphabet = tuple(rules.alphabet())
        self.numbers = {pick: number for number, pick in enumerate(self.alphabet)}

    def root(self, setup: Setup | None = None) -> Node:
        setup = setup or Setup(self.rules, clean_names(None, self.rules.players), 0)
        return Node(self, Match(setup))

    def node_of(self, match: Match) -> Node:
        """Where this match's steps lead."""
        node = self.root(match.setup)
        for step in match.steps():
            for action in node.actions_for(step):
                if node.cut_short:
                    raise SetupError(
                        f"The match has more than {self.max_length:,} picks. Raise max_length."
                    )
                node = node.child(action)
        return node

    def __reduce__(self) -> tuple[Any, ...]:
        return Tree, (self.rules, self.max_length)


class Node:
    """A match, and the picks so far of its next move. It never changes, so a copy is itself."""

    __slots__ = ("_steps", "action", "actor", "length", "match", "parent", "picked", "told", "tree")

    def __init__(
        self,
        tree: Tree,
        match: Match,
        picked: Picks = (),
        parent: Node | None = None,
        action: int = 0,
    ) -> None:
        self.tree = tree
        self.match = match
        self.picked = picked
        self.parent = parent
        self.action = action
        self.length: int = 0 if parent is None else parent.length + (parent.actor != CHANCE)
        """How many picks have been made in the whole game."""
        full = self.length >= tree.max_length or match.length >= MAX_STEPS
        self.actor: int | None = None if full and match.to_move != CHANCE else match.to_move
        """A seat, or CHANCE, or None once the game is over or cut short."""
        self.told: dict[int | None, str] = {}
        """Kept for `recall`: what each seat learnt from the action that led here."""
        self._steps: Mapping[int, Hashable] | None = None

    @property
    def cut_short(self) -> bool:
        return self.actor is None and self.match.to_move is not None

    @property
    def steps(self) -> Mapping[int, Hashable]:
        """Each legal action, with the step that it completes, or None if more picks follow."""
        if self._steps is None:
            rules, state, numbers = self.tree.rules, self.match.state, self.tree.numbers
            if self.actor is None:
                self._steps = {}
            elif self.actor == CHANCE:
                self._steps = dict(enumerate(rules.odds(state)))
            else:
                offer = rules.offer(state, self.picked)
                self._steps = {numbers[pick]: move for pick, move in offer.items()}
        return self._steps

    def chances(self) -> list[float]:
        """The probability of each of chance's actions."""
        weights = self.tree.rules.odds(self.match.state).values() if self.actor == CHANCE else ()
        total = sum(weights)
        return [weight / total for weight in weights]

    def child(self, action: int) -> Node:
        try:
            step = self.steps[action]
        except KeyError:
            raise IllegalMoveError(self._why_not(action)) from None
        tree, match = self.tree, self.match
        if step is None:
            return Node(tree, match, (*self.picked, tree.alphabet[action]), self, action)
        return Node(tree, Match(match.setup, None, match, step), (), self, action)

    def _why_not(self, action: int) -> str:
        if self.cut_short:
            return (
                f"The game is cut short at {self.length:,} picks, by max_length or the step limit."
            )
        if self.actor is None:
            return "The game is over."
        if self.actor == CHANCE:
            return f"Chance's actions go from 0 to {len(self.steps) - 1} here, not {action}."
        alphabet = self.tree.alphabet
        if not 0 <= action < len(alphabet):
            return f"Actions go from 0 to {len(alphabet) - 1}, not {action}."
        return f"Action {action}, {quoted(alphabet[action])}, is not on offer to seat {self.actor}."

    def actions_for(self, step: Hashable) -> list[int]:
        """The actions that make this legal step, when no pick of it is made yet."""
        rules, state = self.tree.rules, self.match.state
        if self.match.to_move == CHANCE:
            return [list(rules.odds(state)).index(step)]
        return [self.tree.numbers[pick] for pick in rules.picks(state, step)]

    def actions_for_text(self, move: str) -> list[int]:
        if self.picked:
            raise IllegalMoveError("A move is already begun, and must be finished pick by pick.")
        return self.actions_for(self.match.take(read_step(self.tree.rules, move)).step)

    def after(self, actions: Iterable[int]) -> Node:
        node = self
        for action in actions:
            node = node.child(action)
        return node

    def after_step(self, step: Hashable) -> Node:
        return self.after(self.actions_for(step))

    def after_chance(self, rng: Random) -> Node:
        node = self
        while node.actor == CHANCE:
            node = node.after(rng.choices(list(node.steps), node.chances()))
        return node

    def ancestry(self) -> Iterator[tuple[Node, Node]]:
        """The nodes before and after each action, the latest first."""
        node = self
        while node.parent is not None:
            yield node.parent, node
            node = node.parent

    def actions(self) -> list[int]:
        return [node.action for _, node in self.ancestry()][::-1]

    def picks_seen_by(self, seat: int | None) -> Picks:
        """In a game with secrets, half a move might give one away."""
        return () if self.tree.rules.has_secrets and seat != self.match.to_move else self.picked

    def returns(self) -> list[float]:
        return payoffs(self.match.winners, self.tree.rules.players)

    def to_match(self, seed: int | None = None) -> Match:
        """Without the picks of an unfinished move, and with any chance that is due drawn."""
        return self.match.with_seed(seed).draw_chance()

    def diagram(self, view: Hashable, picked: Picks) -> str:
        text = self.tree.rules.diagram(view, self.match.names)
        return f"{text}\nPicked: {', '.join(picked)}" if picked else text

    def __deepcopy__(self, memo: object) -> Node:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since pickle would recurse once for each action.
        return _rebuild, (self.tree, self.match.setup, self.actions())


def payoffs(winners: tuple[int, ...], players: int) -> list[float]:
    """They add up to 0. A sole winner gets 1, and winners who tie share what they would get."""
    if not winners:
        return [0.0] * players
    share = players / len(winners)
    return [(share * (seat in winners) - 1) / max(1, players - 1) for seat in range(players)]


def _rebuild(tree: Tree, setup: Setup, actions: Iterable[int]) -> Node:
    return tree.root(setup).after(actions)
