"""A match: a set-up and a list of steps, from which everything else is derived."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar

from grandtour.core.errors import IllegalMoveError, NotationError, SetupError, quoted
from grandtour.core.limits import MAX_STEPS
from grandtour.core.link import write_link
from grandtour.core.options import Options
from grandtour.core.pickles import unpickled
from grandtour.core.record import write_record
from grandtour.core.rules import CHANCE, AnyRules, read_step
from grandtour.core.setup import ID_BITS, Setup, clean_names, clean_series

_CHECKPOINT_STEPS = 128


class Match:
    """A game at one moment. It never changes: `play` gives a new match.

    Each match points to the one before its last step, so playing and going back cost the same
    however long the game is. Two matches are equal when their set-ups and steps are.
    """

    __slots__ = (
        "_draws",
        "_seed",
        "before",
        "checkpoint",
        "length",
        "setup",
        "state",
        "step",
        "to_move",
    )

    as_html: ClassVar[Callable[[Match], str]]
    """The board, for a notebook. The package supplies it, since the core cannot draw."""

    def __init__(
        self,
        setup: Setup,
        seed: int | None = None,
        before: Match | None = None,
        step: Hashable = None,
    ) -> None:
        """For the core's own use; programs call `grandtour.new` or `grandtour.load`."""
        self.setup = setup
        self._seed = seed
        self.before = before
        # Freeing a match frees the one before it, recursively, and a browser's stack holds only a
        # few thousand such calls. This second reference, to every 128th match, stops each run
        # there. Python releases slots in the order of their names, so it must sort after `before`.
        self.checkpoint: Match | None = (
            before.checkpoint if before and before.length % _CHECKPOINT_STEPS else before
        )
        self.step = step
        rules = setup.rules
        self.length: int = 0 if before is None else before.length + 1
        self._draws: int = 0 if before is None else before._draws + (before.to_move == CHANCE)
        self.state: Any = (
            rules.start() if before is None else rules.apply_unchecked(before.state, step)
        )
        self.to_move: int | None = rules.actor(self.state)
        """The seat to move, or None once the game is over."""

    @classmethod
    def begin(
        cls, rules: AnyRules, names: Sequence[str] | None = None, seed: int | None = None
    ) -> Match:
        match_id = generator(seed, "id").getrandbits(ID_BITS)
        return cls(Setup(rules, clean_names(names, rules.players), match_id), seed).draw_chance()

    @property
    def rules(self) -> AnyRules:
        return self.setup.rules

    @property
    def game(self) -> str:
        return self.rules.about.name

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def options(self) -> Options:
        return self.rules.options

    @property
    def scores(self) -> tuple[int | None, ...]:
        """A number for each seat; None for one that is eliminated."""
        return self.rules.scores(self.state)

    @property
    def winners(self) -> tuple[int, ...]:
        """All who share first place; empty until the end."""
        return self.rules.winners(self.state) if self.to_move is None else ()

    def moves(self) -> list[str]:
        """The legal moves, in the game's notation."""
        return [] if self.to_move is None else self.setup.rules.written_moves(self.state)

    def play(self, text: str) -> Match:
        """The match after this move and any chance that follows it."""
        if not isinstance(text, str):
            raise NotationError(f"A move is text, and {quoted(text)} is not.")
        after = self.take(read_step(self.setup.rules, text)).draw_chance()
        if after.setup.bookmark is None:
            return after
        return after.with_setup(after.setup._replace(bookmark=None))  # The new move is the news.

    def seen_by(self, seat: int | None) -> dict[str, Any]:
        """What this seat may know, as plain JSON data. None stands for an onlooker."""
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(self.names)):
            raise SetupError(f"Seats go from 0 to {len(self.names) - 1}, not {quoted(seat)}.")
        return {
            "game": self.game,
            "options": dict(self.options),
            "names": list(self.names),
            "seat": seat,
            "to_move": self.to_move,
            "scores": list(self.scores),
            "winners": list(self.winners),
            "position": self.rules.describe(self.rules.view(self.state, seat)),
        }

    def link(self) -> str:
        """The part of the game's address after the '#'."""
        return write_link(self.setup, self.steps())

    def record(self) -> str:
        """The match as text that people can read and edit."""
        return write_record(self.setup, self.steps())

    def totals(self) -> tuple[int, ...]:
        """The scores, with those of the earlier games of the series added."""
        earlier = self.setup.series.totals if self.setup.series else (0,) * len(self.names)
        return tuple(a + (b or 0) for a, b in zip(earlier, self.scores, strict=True))

    def rematch(self, seed: int | None = None) -> Match:
        """A new game in which everyone moves up a seat, and the totals are carried on."""
        if self.to_move is not None:
            raise SetupError("A rematch can begin only when the game is over.")
        totals = self.totals()
        games = self.setup.series.games if self.setup.series else 0
        setup = self.setup._replace(
            names=self.names[1:] + self.names[:1],
            id=generator(seed, f"after {self.setup.id}").getrandbits(ID_BITS),
            series=clean_series(games + 1, totals[1:] + totals[:1], len(totals)),
            orders=(),
            bookmark=None,
        ).with_bots({(seat - 1) % len(totals): level for seat, level in self.setup.bots})
        return Match(setup, seed).draw_chance()

    # The rest works step by step, so it also meets the moments at which chance is to act.

    def take(self, step: Hashable) -> Match:
        """The match after one step, which is checked. No chance is drawn."""
        rules, actor = self.setup.rules, self.to_move
        if actor is None:
            raise IllegalMoveError("The game is over.")
        if actor == CHANCE:
            odds = rules.odds(self.state)
            if step not in odds:
                example = quoted(rules.write(next(iter(odds))))
                raise IllegalMoveError(
                    f"A possible draw or roll must come here, such as {example}."
                )
        elif self.length >= MAX_STEPS:
            raise IllegalMoveError(f"This match has reached the limit of {MAX_STEPS:,} steps.")
        else:
            step = rules.check(self.state, step)
        return Match(self.setup, self._seed, self, step)

    def draw_chance(self) -> Match:
        """The match after all the chance that is due."""
        if self.to_move != CHANCE:
            return self
        # Counting draws, not steps, means that other moves before a roll do not change it.
        match, rng = self, generator(self._seed, f"draw {self._draws}")
        while match.to_move == CHANCE:
            odds = match.rules.odds(match.state)
            (outcome,) = rng.choices(list(odds), list(odds.values()))
            match = Match(match.setup, match._seed, match, outcome)
        return match

    def history(self) -> Iterator[tuple[Match, Match]]:
        """The matches before and after each step, the latest step first."""
        after = self
        while after.before is not None:
            yield after.before, after
            after = after.before

    def steps(self) -> list[Hashable]:
        return [after.step for _, after in self.history()][::-1]

    def with_setup(self, setup: Setup) -> Match:
        """This moment under a set-up with the same rules. Earlier moments keep theirs."""
        return self._changed(setup, self._seed)

    def with_seed(self, seed: int | None) -> Match:
        """This moment, with the chance to come drawn from this seed."""
        return self._changed(self.setup, seed)

    def supposing(self, state: Any) -> Match:
        """This moment with a state that its steps do not give. It is to be shown, never kept."""
        changed = self._changed(self.setup, self._seed)
        changed.state, changed.to_move = state, self.rules.actor(state)
        return changed

    def _changed(self, setup: Setup, seed: int | None) -> Match:
        changed = object.__new__(Match)
        for slot in self.__slots__:
            setattr(changed, slot, getattr(self, slot))
        changed.setup, changed._seed = setup, seed
        return changed

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return self is other or (
            (self.length, self.setup) == (other.length, other.setup)
            and self.steps() == other.steps()
        )

    def __hash__(self) -> int:
        return hash((self.setup.id, self.length, self.step))

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since pickle would recurse once for each step.
        return _rebuild, (self.setup, self._seed, self.steps())

    def __repr__(self) -> str:
        turn = "over" if self.to_move is None else f"seat {self.to_move} to move"
        return f"<Match of {self.game}, {self.length} steps, {turn}>"

    def _repr_html_(self) -> str:
        return self.as_html()

    def __str__(self) -> str:
        return self.rules.diagram(self.rules.view(self.state, None), self.names)


def generator(seed: int | None, purpose: str) -> Random:
    """Seeded by the moment, so that playing on twice from one match draws the same."""
    return Random() if seed is None else Random(f"{seed} {purpose}")


def _rebuild(setup: Setup, seed: int | None, steps: Iterable[Hashable]) -> Match:
    match = Match(setup, seed)
    for step in steps:
        match = Match(setup, seed, match, unpickled(step))
    return match
