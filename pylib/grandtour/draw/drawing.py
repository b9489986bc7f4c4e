"""What a game brings to the shared table: its picture and its words."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from grandtour.core.rules import M, Picks, R, S
from grandtour.draw.boxes import Box, Point
from grandtour.draw.marks import seat_badge
from grandtour.draw.markup import EMPTY, Attribute, Content, Markup, el, points
from grandtour.draw.scene import Event, Moves, Scene

# Quotes in text are escaped, so this can match only an attribute.
_LIVE = re.compile(r' (?:id|data-board|data-zoom|data-why)="[^"]*"')


class Panel(NamedTuple):
    """A titled box beside the board, which a player can fold away."""

    title: str
    body: Markup
    open: bool = True


class Links(NamedTuple):
    """About how many links a whole game takes, with a device for each seat."""

    plain: int
    with_orders: int | None = None
    """If standing orders make much of a difference."""

    def __str__(self) -> str:
        fewer = f", or {self.with_orders} with standing orders" if self.with_orders else ""
        return f"With a device for each player, expect about {self.plain} links in all{fewer}."


class Drawing(ABC, Generic[R, S, M]):
    """Pure functions from a scene to markup. Colours come from the game's style.css."""

    score_unit: ClassVar[str] = "point"

    keeps_total: ClassVar[bool] = False
    """Whether the table shows the running total of a series of rematches."""

    shows_values: ClassVar[bool] = False
    """Whether the board draws `scene.values`, which are margins: above 0 wins, and 0 ties."""

    says_you: ClassVar[bool] = False
    """Whether its sentences still read well when a person who plays alone is named “You”."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def offer(self, view: S, picked: Picks) -> Mapping[str, M | Moves | None]:
        """What a person may pick next. Override to add shorter ways to the rules' own moves."""
        return self.rules.offer(view, picked)

    def picks(self, view: S, move: M) -> Picks:
        """The run of `offer` by which a hint or a lesson shows this move.

        A lesson that asks for several steps at once passes them as `Moves`.
        """
        return self.rules.picks(view, move)

    @abstractmethod
    def board(self, scene: Scene[S, M]) -> Markup:
        """The board, made with `board_svg`."""

    @abstractmethod
    def in_words(self, scene: Scene[S, M]) -> Iterable[Content]:
        """What the board shows, sentence by sentence, for a screen reader."""

    @abstractmethod
    def prompt(self, scene: Scene[S, M]) -> Content:
        """What the seat to move must do next. It follows their name: “Ana, place a piece.”"""

    def controls(self, scene: Scene[S, M]) -> Content:
        """Buttons, cards and warnings under the prompt, for picks that are not on the board."""
        return EMPTY

    def why_not(self, scene: Scene[S, M], key: str) -> str:
        """The answer to a click on something that carries `data-why="key"` and no pick."""
        return ""

    def status(self, scene: Scene[S, M]) -> Content:
        """Where the game stands, in a few words: “Round 3 of 8”."""
        return EMPTY

    def badge(self, seat: int) -> Markup:
        return seat_badge(seat)

    def seat_order(self, scene: Scene[S, M]) -> Sequence[int]:
        return range(self.rules.players)

    @abstractmethod
    def holdings(self, scene: Scene[S, M], seat: int) -> Content:
        """What this seat has, for its card. The table adds the badge, name and score."""

    def seat_details(self, scene: Scene[S, M], seat: int) -> Content:
        """All that the viewer may know of this seat, for a tap on its card."""
        return self.holdings(scene, seat)

    def places(self, event: Event[S, M]) -> Iterable[Box]:
        """Where on the board this step happened, for a tap on its line of the log."""
        return ()

    def panels(self, scene: Scene[S, M]) -> Iterable[Panel]:
        return ()

    @abstractmethod
    def tell(self, event: Event[S, M], names: Sequence[Markup]) -> Iterable[Content]:
        """The log's lines for one step: none, one or several."""

    @abstractmethod
    def outcome(self, scene: Scene[S, M]) -> Content:
        """How the final scores came about. The table itself names the winners."""

    @abstractmethod
    def rules_page(self) -> Content:
        """The rules as these options have them, under h3 headings."""

    @abstractmethod
    def links_to_expect(self) -> Links:
        """Rounded from what benchmarks/hand_overs.py measures."""

    def setup_notes(self) -> Content:
        """What players should know before they start with these options."""
        return EMPTY


AnyDrawing = Drawing[Any, Any, Any]


def board_svg(
    box: Box,
    label: str,
    *content: Content,
    land: Content = None,
    marks: Content = None,
    focus: Box | None = None,
    **attributes: Attribute,
) -> Markup:
    """The board's root. `data_zoom=True` lets it pan and zoom, and bring `focus` into view.

    Its layers are `land`, which never changes and takes no taps, then the pieces in `content`, and
    then `marks`, which change with each pick.
    """
    view_box = " ".join(f"{round(number, 1):g}" for number in box)
    return el(
        "svg",
        el("g", land, data_layer="land"),
        el("g", content, data_layer="pieces"),
        el("g", marks, data_layer="marks"),
        viewBox=view_box,
        data_board=True,
        role="group",
        aria_label=label,
        data_focus=focus and " ".join(str(round(number)) for number in focus),
        **attributes,
    )


def layers_of(board: Markup) -> tuple[Markup, dict[str, Markup]]:
    """What `board_svg` put together: its start tag, and the content of each layer."""
    start, *groups = board.removesuffix("</svg>").split('<g data-layer="')
    parts = (group.removesuffix("</g>").split('">', 1) for group in groups)
    return Markup(start), {name: Markup(content) for name, content in parts}


def shown_from(scale: float) -> dict[str, Attribute]:
    """For a detail that shows only while a unit of the board is at least so many pixels."""
    return {"data_from": scale}


def shown_below(scale: float) -> dict[str, Attribute]:
    """For what stands in for such a detail, further out."""
    return {"data_below": scale}


def as_figure(board: Markup) -> Markup:
    """A board as an illustration, which can share a page with the real one."""
    return Markup(_LIVE.sub("", board).replace("<svg ", '<svg data-figure="" ', 1))


def glide(
    beat: int, route: Sequence[Point], milliseconds: int = 350, delay: int = 0
) -> dict[str, Attribute]:
    """Attributes that bring a shape along a route, once per beat, to where it is drawn.

    Put them on a group that has an id and no transform. The route's last point is that place.
    """
    x, y = route[-1]
    return {
        "data_glide": points((a - x, b - y) for a, b in route),
        "data_glide_timing": f"{milliseconds} {delay}",
        "data_beat": beat,
    }
