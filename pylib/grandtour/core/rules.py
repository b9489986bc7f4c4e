"""The protocol that every game's rules follow."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeVar

from grandtour.core.bits import BitReader, BitWriter
from grandtour.core.errors import NotationError, SetupError, quoted
from grandtour.core.limits import MAX_STEP_TEXT
from grandtour.core.options import Option, Options, Preset, find_option
from grandtour.core.orders import AnyOrderKind
from grandtour.core.text import plain

S = TypeVar("S", bound=Hashable)
"""A state: an immutable value."""

M = TypeVar("M", bound=Hashable)
"""A step, which is a player's move or an outcome of chance: an immutable value."""

Picks = tuple[str, ...]

CHANCE: Final = -1
"""Stands in for a seat when chance acts."""


class About(NamedTuple):
    """What the home screen says of a game, known without loading its rules."""

    name: str
    title: str
    blurb: str
    credit: str
    players: range
    minutes: str
    solo_seat: int = 0
    """Where a lone human sits against the computer."""
    puzzles: int = 0
    """How many there are in its puzzles.txt, which its challenge.py then has to explain."""


class Rules(ABC, Generic[S, M]):
    """One game with its number of players and its options.

    Rules are pure: they do no I/O, hold no random generator, and never change a state.
    """

    about: ClassVar[About]

    declared: ClassVar[Sequence[Option[Any]]] = ()
    """The game's options. Links store them by position: add only at the end.

    Older links and records lack a new option, so its default must give the game as it was.
    """

    presets: ClassVar[Sequence[Preset]] = ()

    order_kinds: ClassVar[Sequence[AnyOrderKind]] = ()
    """The standing orders that a player may leave. Add only at the end."""

    latest_edition: ClassVar[int] = 1
    """Raised by any change that would alter old games, which then keep their own edition."""

    def __init__(
        self, players: int | None = None, options: Options | None = None, edition: int | None = None
    ) -> None:
        self.players = self._count_players(players)
        self.edition = self.latest_edition if edition is None else edition
        if not 1 <= self.edition <= self.latest_edition:
            raise SetupError(f"This version knows no edition {self.edition} of these rules.")
        if options is not None and not isinstance(options, Mapping):
            raise SetupError("Give the options as a mapping of names to values.")
        given = {n: find_option(self.declared, n).clean(v) for n, v in (options or {}).items()}
        given = {**self.implied(given), **given}
        self.options: Options = MappingProxyType(
            {option.name: given.get(option.name, option.default) for option in self.declared}
        )
        self.prepare()

    def _count_players(self, players: int | None) -> int:
        allowed = self.about.players
        if players is None:
            return allowed[0]
        if type(players) is not int or players not in allowed:
            span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else str(allowed[0])
            raise SetupError(f"{self.about.title} is for {span} players, not {quoted(players)}.")
        return players

    def _key(self) -> tuple[Hashable, ...]:
        return self.about.name, self.edition, self.players, *self.options.values()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.players, dict(self.options), self.edition)

    # Set-up

    def implied(self, given: Options) -> Options:
        """Defaults that follow from the options which were given."""
        return {}

    @abstractmethod
    def prepare(self) -> None:
        """Read `self.options`; raise SetupError if they do not go together."""

    @abstractmethod
    def start(self) -> S:
        """The state before any step, the chance steps of the set-up included."""

    # Play

    @abstractmethod
    def actor(self, state: S) -> int | None:
        """The seat to move, or CHANCE, or None once the game is over."""

    @abstractmethod
    def moves(self, state: S) -> Sequence[M]:
        """The legal moves of the seat to move, in an order that is the same on every platform."""

    def written_moves(self, state: S) -> list[str]:
        """`moves` in the game's notation. Override where writing them one by one is slow."""
        return list(map(self.write, self.moves(state)))

    def forced(self, state: S) -> M | None:
        """The only legal move, if there is only one. Override where listing moves is slow."""
        moves = self.moves(state)
        return moves[0] if len(moves) == 1 else None

    def odds(self, state: S) -> Mapping[M, int]:
        """When chance acts: each possible outcome with its weight, which is above 0."""
        return {}

    @abstractmethod
    def check(self, state: S, move: M) -> M:
        """Return the move as `moves` lists it, or raise IllegalMoveError with the reason.

        Called only when a seat is to move, but with anything that `parse` or `unpack` can give.
        """

    @abstractmethod
    def apply_unchecked(self, state: S, step: M) -> S:
        """The state after a step that is known to be legal."""

    @abstractmethod
    def scores(self, state: S) -> tuple[int | None, ...]:
        """Each seat's score so far; None for one that is eliminated."""

    @abstractmethod
    def winners(self, state: S) -> tuple[int, ...]:
        """All who share first place in a finished game."""

    @abstractmethod
    def audit(self, state: S) -> None:
        """Assert the game's invariants, such as that no piece is made or lost."""

    # Notation and codes depend on no state, so that a rule fix cannot change their meaning.

    @abstractmethod
    def write(self, step: M) -> str:
        """The step in the game's notation: one line, with no ':' or '#'."""

    @abstractmethod
    def parse(self, text: str) -> M:
        """Read notation, given in lower case with single spaces, or raise NotationError."""

    @abstractmethod
    def pack(self, step: M, out: BitWriter) -> None:
        """Write the step's code for a link. A released code never changes."""

    @abstractmethod
    def unpack(self, bits: BitReader) -> M:
        """Read a code. Any bits must give a step that `write` can write, or a GameError."""

    # Picks

    @abstractmethod
    def alphabet(self) -> Sequence[str]:
        """Every pick that these rules can ever offer."""

    @abstractmethod
    def picks(self, state: S, move: M) -> Picks:
        """A run of picks that makes this legal move. No move's run begins another's."""

    def offer(self, state: S, picked: Picks) -> Mapping[str, M | None]:
        """What may be picked next: each pick with the move it completes, or None if more follow.

        `picked` is a run of offered picks. Override where listing moves is slow.
        """
        depth = len(picked)
        runs = ((self.picks(state, move), move) for move in self.moves(state))
        return {
            run[depth]: move if len(run) == depth + 1 else None
            for run, move in runs
            if run[:depth] == picked
        }

    # Secrets. The defaults suit a game that has none.

    has_secrets: ClassVar[bool] = False

    def secrets(self, state: S, seat: int) -> frozenset[Hashable]:
        """What this seat alone knows. A step that takes something out of it is a reveal."""
        return frozenset()

    def private(self, state: S) -> bool:
        """Whether the seat to move must have the screen to itself."""
        return False

    def view(self, state: S, seat: int | None) -> S:
        """The state without what this seat may not know; None stands for an onlooker.

        `actor` and `scores` work on any view; `moves` and `offer` on that of the seat to move.
        """
        return state

    def public_step(self, state: S, step: M) -> M:
        """The step, taken in this state, as an onlooker sees it."""
        return step

    def sample(self, view: S, rng: Random) -> S:
        """A full state, drawn at random from those that would give this view."""
        return view

    # Secret choices that a room lets everyone make at once. The defaults suit a game with none.

    def choosers(self, state: S) -> Sequence[int]:
        """The seats that have yet to make such a choice, one step each, in the order of the steps.

        No other step may depend on a choice until it is revealed.
        """
        return ()

    def revealers(self, state: S) -> Sequence[int]:
        """While there are choosers: all seats, in the order in which they will reveal."""
        return ()

    def reveals(self, state: S) -> bool:
        """Whether the next step, which is forced, turns up the choice of the seat to move."""
        return False

    def with_choices(self, state: S, made: Mapping[int, M], seat: int) -> S:
        """For the screen: the state as if these choosers had chosen, and this one were to."""
        return state

    # Planning a turn while others move. The defaults suit a game that does not offer it.

    plans: ClassVar[Sequence[str]] = ()
    """The parts of a turn that can be tried out, as a button names them."""

    def planning(self, view: S, seat: int, plan: str) -> S:
        """The position as if this seat were about to play that part, with more to follow."""
        return view

    @abstractmethod
    def describe(self, view: S) -> dict[str, Any]:
        """The position as plain JSON data."""

    @abstractmethod
    def diagram(self, view: S, names: Sequence[str]) -> str:
        """The position as plain text, for a terminal."""


AnyRules = Rules[Any, Any]

R = TypeVar("R", bound=AnyRules)
"""One game's rules."""

Catalogue = Mapping[str, Callable[[], type[AnyRules]]]
"""The games by name, each loaded only when it is wanted."""


def find_game(catalogue: Catalogue, name: object) -> type[AnyRules]:
    if not isinstance(name, str) or name not in catalogue:
        raise SetupError(f"There is no game {quoted(name)}. The games are: {', '.join(catalogue)}.")
    return catalogue[name]()


def read_step(rules: Rules[S, M], text: str) -> M:
    """Parse notation as people type it, in any case and with any spacing."""
    if len(text) > MAX_STEP_TEXT:
        raise NotationError(f"{quoted(text)} is too long to be a move.")
    return rules.parse(plain(text))
