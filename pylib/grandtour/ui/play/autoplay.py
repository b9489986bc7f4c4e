"""The steps that nobody has to click: chance, moves with no alternative, and standing orders."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import NamedTuple

from grandtour.core.errors import IllegalMoveError
from grandtour.core.match import Match
from grandtour.core.rules import CHANCE
from grandtour.core.standing_orders import due_order

MOST_KNOWN = 20


class Dice(NamedTuple):
    """Chance at one device, which comes out the same when a player goes back."""

    luck: int | None = None
    """A seed that stays on the device."""
    known: tuple[Sequence[Hashable], ...] = ()
    """The steps of later positions that the device has seen, the latest first."""

    def roll(self, match: Match) -> Match:
        while match.to_move == CHANCE and (step := self.next_step(match)) is not None:
            match = match.take(step)
        return match.with_seed(self.luck).draw_chance() if match.to_move == CHANCE else match

    def next_step(self, match: Match) -> Hashable | None:
        """What came next when this position was last played from, if it has been."""
        n = match.length
        return next((s[n] for s in self.known if len(s) > n and s[:n] == match.steps()), None)

    def knowing(self, steps: Sequence[Hashable]) -> "Dice":
        return self._replace(known=(steps, *self.known)[:MOST_KNOWN])


def run_on(match: Match, present: frozenset[int], dice: Dice) -> Match:
    """Play on until someone has a choice to make.

    `present` are the seats that need no link. Their orders rest, since asking them costs nothing.
    """
    while (ahead := _through_turn(match, dice, match.to_move not in present)) is not match:
        if match.to_move not in present and ahead.to_move == match.to_move:
            # That player needs the link anyway. These steps are left to their device, so
            # this one learns nothing from them and can still undo.
            break
        match = ahead
    return match


def run_to_choice(
    match: Match, present: frozenset[int], dice: Dice, sealed: frozenset[int] = frozenset()
) -> Match:
    """In a room, where only the opening of a `sealed` seat's card is left to another device."""
    while not (match.to_move in sealed and match.rules.reveals(match.state)):
        if (ahead := _through_turn(match, dice, match.to_move not in present)) is match:
            break
        match = ahead
    return match


def _through_turn(match: Match, dice: Dice, by_order: bool) -> Match:
    seat = match.to_move
    with suppress(IllegalMoveError):  # The limit on steps; the next click will name it.
        while seat is not None and match.to_move == seat:
            step = match.rules.forced(match.state)
            if step is None and by_order and (due := due_order(match)):
                step = due.move
            if step is None:
                break
            match = dice.roll(match.take(step))
    return match
