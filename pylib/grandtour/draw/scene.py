"""What a drawing is given: one seat's share of a match, and nothing more."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from grandtour.core.match import Match
from grandtour.core.rules import CHANCE, M, Picks, S
from grandtour.draw.markup import Attribute, Content, Markup, classes, el
from grandtour.draw.words import player_name


class Event(NamedTuple, Generic[S, M]):
    """A step as an onlooker saw it. `seat` is CHANCE for a draw or roll."""

    number: int
    seat: int
    before: S
    step: M
    after: S


@dataclass(frozen=True)
class Moves:
    """Several moves of one seat that a single pick makes, and a single Undo takes back."""

    each: tuple[Hashable, ...]


def event_between(before: Match, after: Match) -> Event[Any, Any]:
    rules, seat = after.rules, before.to_move
    return Event(
        after.length,
        CHANCE if seat is None else seat,
        rules.view(before.state, None),
        rules.public_step(before.state, after.step),
        rules.view(after.state, None),
    )


@dataclass(frozen=True)
class Scene(Generic[S, M]):
    state: S
    """The viewer's view."""
    names: Sequence[str]
    viewer: int | None = None
    """Whose secrets are in `state`; None on a screen that everyone may look at."""
    to_move: int | None = None
    beat: int = 0
    """How many steps there have been. An animation plays once for each value."""
    picked: Picks = ()
    offer: Mapping[str, M | None] = field(default_factory=dict)
    """What may be picked next; empty unless the seat to move is at this screen.

    Each pick has the move that it completes, or None if more follow or if it makes `Moves`.
    """
    instead: Mapping[str, M | None] = field(default_factory=dict)
    """In mid-move, the picks that were on offer earlier in the run, for a change of mind.

    One that is not also in `offer` takes the run back to where it was last offered.
    """
    recent: Sequence[Event[S, M]] = ()
    """The steps since the seat to move had its previous turn, oldest first: marks to leave."""
    fresh: Sequence[Event[S, M]] = ()
    """The steps that the latest move, or opening the link, brought: things to animate."""
    suggested: str | None = None
    """The pick that a hint or a lesson points at."""
    values: Mapping[str, float] = field(default_factory=dict)
    """With the analysis on: for each pick on offer, the best value of a move that it leads to."""
    exact: bool = False
    """Whether those values are proven, and not estimates."""

    settings: Mapping[str, str] = field(default_factory=dict)
    """What `setter`s have set since the last move made here. They change only what is shown."""

    def name(self, seat: int) -> Markup:
        return player_name(self.names[seat], seat)

    def pickable(self, pick: str, label: str) -> dict[str, Attribute]:
        """The attributes that make a shape a control, or none if it leads to no legal move."""
        if pick not in self.offer and pick not in self.instead:
            return {}
        return {
            "data_pick": pick,
            "data_suggested": pick == self.suggested,
            "role": "button",
            "tabindex": 0,
            "aria_label": label,
        }

    def shortcut(self, pick: str) -> dict[str, Attribute]:
        """For a second shape that a pointer may use, for a pick whose control is elsewhere."""
        live = pick in self.offer or pick in self.instead
        return {"data_act": "pick", "data_arg": pick} if live else {}

    def setter(self, name: str, value: str | int) -> dict[str, Attribute]:
        """The attributes of a control that changes one of the `settings`, in anyone's turn."""
        return {"data_act": "set", "data_arg": f"{name}={value}"}

    def button(self, pick: str, *content: Content, cls: str = "") -> Markup:
        """A button that makes a pick, disabled if it leads to no legal move."""
        live = pick in self.offer or pick in self.instead
        return el(
            "button",
            content,
            type="button",
            cls=classes("button", cls),
            data_pick=pick if live else None,
            data_suggested=live and pick == self.suggested,
            disabled=not live,
        )
