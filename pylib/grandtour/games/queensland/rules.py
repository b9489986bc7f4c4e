"""The rules of Queensland."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from grandtour.core.bits import BitReader, BitWriter
from grandtour.core.errors import IllegalMoveError, NotationError, SetupError, quoted
from grandtour.core.options import Options
from grandtour.core.rules import Picks, Rules
from grandtour.games.queensland import ABOUT, options
from grandtour.games.queensland.board import (
    DIAGONAL,
    FILES,
    ORTHOGONAL,
    both_ways,
    rays,
    square_names,
    square_numbers,
    squares_in,
    written,
)
from grandtour.games.queensland.legal import Listing, listings

T = TypeVar("T")

SIDES = "XO"

Board = tuple[int, int]
"""The squares of X and of O. Whose turn it is follows from their count (Q3)."""

Turn = tuple[int, ...]
"""A placement `(square,)`, or a slide and a placement `(origin, destination, square)` (Q8)."""

_SLIDES = {"queen": ORTHOGONAL + DIAGONAL, "rook": ORTHOGONAL, "bishop": DIAGONAL}
_LINES = {"all": ORTHOGONAL + DIAGONAL, "orthogonal": ORTHOGONAL, "diagonal": DIAGONAL}
WAYS = {
    "queen": "along a rank, a file or a diagonal",
    "rook": "along a rank or a file",
    "bishop": "along a diagonal",
}


class Link(NamedTuple):
    """Two of a player's pieces in line, and the empty squares between them (Q10)."""

    start: int
    end: int
    gap: tuple[int, ...]
    points: int


class Queensland(Rules[Board, Turn]):
    about = ABOUT
    declared = options.DECLARED
    presets = options.PRESETS

    def implied(self, given: Options) -> Options:
        if not (board := str(given.get("board", ""))):
            return {}
        ranks = board.split("/")
        if len(ranks) not in options.HEIGHT.values or len(ranks[0]) not in options.WIDTH.values:
            raise SetupError("A starting position has 3 to 9 ranks of 3 to 9 squares, joined by /.")
        return {"width": len(ranks[0]), "height": len(ranks)}

    def prepare(self) -> None:
        self.width = options.WIDTH.of(self.options)
        self.height = options.HEIGHT.of(self.options)
        self.pieces = options.PIECES.of(self.options)
        self.slide = options.SLIDE.of(self.options)
        self.mover = options.MOVER.of(self.options)
        self.lines = options.LINES.of(self.options)
        self.scoring = options.SCORING.of(self.options)
        self.misere = options.MISERE.of(self.options)
        self.squares = square_names(self.width, self.height)
        most = (len(self.squares) - 1) // 2  # Q22
        if self.pieces > most:
            raise SetupError(
                f"A {self.width}×{self.height} board has room for at most {most} pieces each, "
                f"not {self.pieces}."
            )
        self.slide_rays = rays(self.width, self.height, both_ways(_SLIDES[self.mover]))
        self.link_rays = rays(self.width, self.height, _LINES[self.lines])
        self._numbers = square_numbers(self.width, self.height)
        self._turns, self._texts = listings(self.width, self.height, _SLIDES[self.mover])
        self._start = self._read_board(options.BOARD.of(self.options))

    def _read_board(self, text: str) -> Board:
        if not text:
            return 0, 0
        ranks = text.upper().split("/")
        if [len(rank) for rank in ranks] != [self.width] * self.height:
            raise SetupError(
                f"The starting position must have {self.height} ranks of {self.width} squares."
            )
        cells = "".join(reversed(ranks))
        if set(cells) - set("XO."):
            raise SetupError("A starting position is written with X, O and . alone.")
        if cells.count("X") - cells.count("O") not in (0, 1):
            raise SetupError("In a starting position, X has as many pieces as O, or one more.")
        if cells.count("X") > self.pieces:
            raise SetupError(
                f"The starting position has {cells.count('X')} pieces of X, "
                f"but the game is set to only {self.pieces} pieces each."
            )
        x, o = (sum(1 << at for at, cell in enumerate(cells) if cell == side) for side in SIDES)
        return x, o

    def start(self) -> Board:
        return self._start

    def actor(self, state: Board) -> int | None:
        left = self.turns_left(state)
        return left % 2 if left else None  # Q3, Q9

    def turns_left(self, state: Board) -> int:
        return 2 * self.pieces - (state[0] | state[1]).bit_count()

    def _own(self, state: Board) -> int:
        return state[(state[0] | state[1]).bit_count() % 2]

    def empty(self, state: Board) -> list[int]:
        taken = state[0] | state[1]
        return [square for square in range(len(self.squares)) if not taken >> square & 1]

    def destinations(self, state: Board, origin: int) -> Iterator[int]:
        """Where the piece on this square can slide (Q4, Q18)."""
        taken = state[0] | state[1]
        for ray in self.slide_rays[origin]:
            for square in ray:
                if taken >> square & 1:
                    break
                yield square

    def slides(self, state: Board) -> list[tuple[int, int]]:
        if self.slide == "never":
            return []
        own = squares_in(self._own(state))
        return [(origin, to) for origin in own for to in self.destinations(state, origin)]

    def must_slide(self, state: Board) -> bool:
        return self.slide == "mandatory" and any(  # Q17
            True
            for origin in squares_in(self._own(state))
            for _ in self.destinations(state, origin)
        )

    def moves(self, state: Board) -> list[Turn]:
        return self._list(self._turns, state)

    def written_moves(self, state: Board) -> list[str]:
        return self._list(self._texts, state)

    def _list(self, listing: Listing[T], state: Board) -> list[T]:
        taken = state[0] | state[1]
        sliders = 0 if self.slide == "never" else state[taken.bit_count() % 2]
        return listing.turns(taken, sliders, self.slide == "mandatory" and self.must_slide(state))

    def forced(self, state: Board) -> Turn | None:
        # With three empty squares there is a choice of placement, even after a slide.
        return None if len(self.empty(state)) > 2 else super().forced(state)

    def check(self, state: Board, move: Turn) -> Turn:
        *slide, square = move
        taken = state[0] | state[1]
        if slide:
            origin, destination = slide
            self._check_slide(state, origin, destination)
            if square == origin:  # Q7
                if self.slide == "mandatory":
                    raise IllegalMoveError(
                        f"Placing on {self.squares[origin]}, which you have just left, "
                        "would undo the slide that you must make."
                    )
                return (destination,)
            taken |= 1 << destination
        elif self.must_slide(state):
            raise IllegalMoveError("You must slide a piece before you place one.")
        if taken >> square & 1:
            raise IllegalMoveError(f"There is already a piece on {self.squares[square]}.")
        return move

    def _check_slide(self, state: Board, origin: int, destination: int) -> None:
        start = self.squares[origin]
        if self.slide == "never":
            raise IllegalMoveError("Pieces never slide in this game.")
        if not self._own(state) >> origin & 1:
            raise IllegalMoveError(f"You have no piece on {start}.")
        if origin == destination:
            raise IllegalMoveError("A slide goes at least one square.")
        for ray in self.slide_rays[origin]:
            if destination in ray:
                break
        else:
            raise IllegalMoveError(
                f"A piece slides {WAYS[self.mover]}, so not from {start} "
                f"to {self.squares[destination]}."
            )
        for square in ray[: ray.index(destination) + 1]:
            if (state[0] | state[1]) >> square & 1:
                raise IllegalMoveError(f"The piece on {self.squares[square]} is in the way.")

    def apply_unchecked(self, state: Board, step: Turn) -> Board:
        x, o = state
        changed = 0
        for square in step:
            changed |= 1 << square
        return (x, o ^ changed) if (x | o).bit_count() % 2 else (x ^ changed, o)

    def links(self, state: Board, seat: int) -> Iterator[Link]:
        """This seat's links along the lines that score (Q10 to Q12, Q19)."""
        own, taken = state[seat], state[0] | state[1]
        for start in squares_in(own):
            for ray in self.link_rays[start]:
                for gap, end in enumerate(ray):
                    if own >> end & 1:
                        yield Link(start, end, ray[:gap], gap if self.scoring == "gaps" else 1)
                    if taken >> end & 1:
                        break

    def scores(self, state: Board) -> tuple[int, int]:
        x, o = (sum(link.points for link in self.links(state, seat)) for seat in (0, 1))
        return x, o

    def winners(self, state: Board) -> tuple[int, ...]:
        scores = self.scores(state)
        best = min(scores) if self.misere else max(scores)  # Q13, Q15
        return tuple(seat for seat in (0, 1) if scores[seat] == best)

    def audit(self, state: Board) -> None:
        x, o = state
        assert not x & o, "two pieces share a square"
        assert not (x | o) >> len(self.squares), "a piece is off the board"
        assert x.bit_count() - o.bit_count() in (0, 1), "a piece was made or lost"
        assert x.bit_count() <= self.pieces, "X has too many pieces"

    def write(self, step: Turn) -> str:
        return written(self.squares, step)

    def parse(self, text: str) -> Turn:
        words = text.replace(",", " ").replace("-", " ").split()
        if len(words) not in (1, 3):
            raise NotationError(
                f"{quoted(text)} is not a turn. Write a placement as “b2”, "
                "or a slide and a placement as “a1 a3 b2”."
            )
        try:
            return tuple(map(self._numbers.__getitem__, words))
        except KeyError as error:
            raise NotationError(
                f"There is no square {quoted(error.args[0])}: "
                f"they go from a1 to {self.squares[-1]}."
            ) from None

    def pack(self, step: Turn, out: BitWriter) -> None:
        out.flag(len(step) == 3)
        for square in step:
            out.below(square, len(self.squares))

    def unpack(self, bits: BitReader) -> Turn:
        return tuple(bits.below(len(self.squares)) for _ in range(3 if bits.flag() else 1))

    def alphabet(self) -> Sequence[str]:
        return self.squares

    def picks(self, state: Board, move: Turn) -> Picks:
        return tuple(self.squares[square] for square in move)

    def offer(self, state: Board, picked: Picks) -> Mapping[str, Turn | None]:
        chosen = [self.squares.index(name) for name in picked]
        offer: dict[int, Turn | None]
        if not chosen:
            offer = {} if self.must_slide(state) else {at: (at,) for at in self.empty(state)}
            offer.update({origin: None for origin, _ in self.slides(state)})
        elif len(chosen) == 1:
            offer = dict.fromkeys(self.destinations(state, chosen[0]))
        else:
            origin, to = chosen
            offer = {at: (origin, to, at) for at in self.empty(state) if at != to}
            if self.slide == "optional":
                offer[origin] = (to,)  # Q7
        return {self.squares[square]: turn for square, turn in offer.items()}

    def _ranks(self, state: Board) -> list[str]:
        """The board's rows, from the top down."""
        cells = "".join(
            "X" if state[0] >> square & 1 else "O" if state[1] >> square & 1 else "."
            for square in range(len(self.squares))
        )
        return [cells[at : at + self.width] for at in range(0, len(cells), self.width)][::-1]

    def describe(self, view: Board) -> dict[str, Any]:
        return {
            "board": "/".join(self._ranks(view)),
            "in_hand": [self.pieces - pieces.bit_count() for pieces in view],
        }

    def diagram(self, view: Board, names: Sequence[str]) -> str:
        lines = [f"{self.height - n}  {' '.join(row)}" for n, row in enumerate(self._ranks(view))]
        lines += [f"   {' '.join(FILES[: self.width])}", ""]
        lines += [
            f"{side}: {name}, {self.pieces - pieces.bit_count()} to place"
            for side, name, pieces in zip(SIDES, names, view, strict=True)
        ]
        return "\n".join(lines)


RULES = Queensland
