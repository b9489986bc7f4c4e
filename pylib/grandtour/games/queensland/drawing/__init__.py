"""Queensland at the table."""

from collections.abc import Iterable, Sequence

from grandtour.core.words import counted
from grandtour.draw.boxes import Box
from grandtour.draw.drawing import Drawing, Links
from grandtour.draw.marks import icon
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Event, Scene
from grandtour.draw.words import does, listed
from grandtour.games.queensland.board import squares_in
from grandtour.games.queensland.drawing.board import draw_board
from grandtour.games.queensland.drawing.geometry import box_of
from grandtour.games.queensland.drawing.manual import rules_page
from grandtour.games.queensland.drawing.pieces import queen
from grandtour.games.queensland.rules import SIDES, WAYS, Board, Queensland, Turn


class QueenslandDrawing(Drawing[Queensland, Board, Turn]):
    keeps_total = True
    shows_values = True
    says_you = True

    def board(self, scene: Scene[Board, Turn]) -> Markup:
        return draw_board(self.rules, scene)

    def in_words(self, scene: Scene[Board, Turn]) -> Iterable[Content]:
        for seat, pieces in enumerate(scene.state):
            squares = [self.rules.squares[square] for square in squares_in(pieces)]
            where = join("pieces on ", listed(squares)) if squares else "no piece on the board"
            yield join(does(scene.name(seat), "has", "have"), " ", where, ".")

    def prompt(self, scene: Scene[Board, Turn]) -> Content:
        if len(scene.picked) == 2:
            return "now place a new piece."
        if scene.picked:
            return f"slide the piece on {scene.picked[0]} to where?"
        if self.rules.must_slide(scene.state):
            return "slide a piece before you place one."
        if self.rules.slides(scene.state):
            return "place a piece, or slide one first."
        if self.rules.slide == "mandatory" and scene.state[scene.to_move or 0]:
            return "none of your pieces can slide: place one."
        return "place a piece on an empty square."

    def why_not(self, scene: Scene[Board, Turn], key: str) -> str:
        rules, square = self.rules, self.rules.squares.index(key)
        owner = next((seat for seat in (0, 1) if scene.state[seat] >> square & 1), None)
        if len(scene.picked) == 2:
            if key == scene.picked[0]:
                return "Placing where you have just left would undo the slide that you must make."
            return f"There is already a piece on {key}."
        if owner is None:
            if scene.picked:
                return f"A piece slides {WAYS[rules.mover]}, over empty squares only."
            return "You must slide a piece before you place one."
        if rules.slide == "never":
            return f"There is already a piece on {key}, and pieces never slide in this game."
        if owner == scene.to_move:
            return f"That piece is hemmed in: it has no room to slide {WAYS[rules.mover]}."
        if scene.picked:
            return "Nothing is captured: a slide stops short of any piece."
        return "That piece is not yours."

    def status(self, scene: Scene[Board, Turn]) -> Content:
        turns, left = 2 * self.rules.pieces, self.rules.turns_left(scene.state)
        goal = " · lower score wins" if self.rules.misere else ""
        return f"Turn {turns - left + 1} of {turns}{goal}" if left else f"Game over{goal}"

    def badge(self, seat: int) -> Markup:
        return icon(el("g", queen(seat), transform="scale(.38)"), cls="badge")

    def holdings(self, scene: Scene[Board, Turn], seat: int) -> Content:
        return f"{self.rules.pieces - scene.state[seat].bit_count()} to place"

    def seat_details(self, scene: Scene[Board, Turn], seat: int) -> Content:
        left = self.rules.pieces - scene.state[seat].bit_count()
        hand = el("span", [self.badge(seat)] * left, cls="q-hand")
        return join(
            el("p", f"Playing {SIDES[seat]}, with {counted(left, 'piece')} to place. ", hand),
            el("ul", self._account(scene, seat), cls="q-account"),
        )

    def places(self, event: Event[Board, Turn]) -> Iterable[Box]:
        return [box_of(self.rules, square) for square in event.step]

    def tell(self, event: Event[Board, Turn], names: Sequence[Markup]) -> Iterable[Content]:
        *slide, square = (self.rules.squares[square] for square in event.step)
        slid = f" slid {slide[0]} to {slide[1]} and" if slide else ""
        yield join(names[event.seat], f"{slid} placed on {square}.")

    def outcome(self, scene: Scene[Board, Turn]) -> Content:
        how = (
            "A point for each empty square between two of your pieces: the dots on the board."
            if self.rules.scoring == "gaps"
            else "A point for each two of your pieces in line: the dots on the board."
        )
        return join(
            el("p", how, self.rules.misere and " In misère, the lower score wins."),
            el("ul", (self._account(scene, seat) for seat in (0, 1)), cls="q-account"),
        )

    def _account(self, scene: Scene[Board, Turn], seat: int) -> Markup:
        squares = self.rules.squares
        links = [link for link in self.rules.links(scene.state, seat) if link.points]
        total = counted(sum(link.points for link in links), "point")
        chips = (
            el("span", f"{squares[k.start]}–{squares[k.end]} ", el("b", f"+{k.points}"), cls="chip")
            for k in links
        )
        return el("li", el("span", scene.name(seat), f": {total}"), chips)

    def links_to_expect(self) -> Links:
        return Links(2 * self.rules.pieces - 1)

    def rules_page(self) -> Content:
        return rules_page(self.rules)

    def setup_notes(self) -> Content:
        return el(
            "p",
            "In this game the first player loses against perfect play, and the hard computer "
            "plays perfectly: to beat it, go second. "
            if self.rules == Queensland()
            else "The second player has the last turn, which is often an advantage. ",
            "A rematch swaps sides and keeps a running total.",
        )


DRAWING = QueenslandDrawing
