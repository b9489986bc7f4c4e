"""The rules of Niagara."""

from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import Any

from grandtour.core.bits import BitReader, BitWriter
from grandtour.core.errors import IllegalMoveError
from grandtour.core.rules import Picks, Rules
from grandtour.games.niagara import (
    ABOUT,
    codes,
    legal,
    notation,
    options,
    orders,
    picks,
    report,
    turn,
)
from grandtour.games.niagara.board import COLOURS, DOCK, SPACES
from grandtour.games.niagara.current import shifts
from grandtour.games.niagara.refusals import why_not
from grandtour.games.niagara.scoring import goals_met, worth
from grandtour.games.niagara.state import (
    CARDS,
    CARDS_IN,
    GEMS_PER_COLOUR,
    HIDDEN,
    WEATHER,
    Phase,
    State,
)
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Plain, Shift, Step

_CHOOSE = {card: Choose(card) for card in CARDS}
_CHOICES = tuple(tuple(_CHOOSE[card] for card in cards) for cards in CARDS_IN)
_SHIFTS = {weather: tuple(map(Shift, shifts(weather))) for weather in WEATHER}


class Niagara(Rules[State, Step]):
    about = ABOUT
    declared = options.DECLARED
    order_kinds = orders.KINDS
    has_secrets = True

    def prepare(self) -> None:
        self.alike = options.SAME_COLOUR_TARGET.of(self.options)
        self.by_value = options.TIEBREAK.of(self.options) == "gem_value"

    def start(self) -> State:
        return turn.start(self.players)

    def actor(self, state: State) -> int | None:
        return None if state.phase is Phase.OVER else state.seat

    def moves(self, state: State) -> Sequence[Step]:
        phase = state.phase
        if phase is Phase.PADDLE:
            return legal.paddles(state)
        if phase is Phase.CHOOSE:
            return _CHOICES[state.hands[state.seat]]
        if phase is Phase.REVEAL:
            return (Plain.REVEAL,)
        if phase is Phase.CLOUD:
            return _SHIFTS[state.weather]
        return legal.purchases(state) if phase is Phase.BUY else (Plain.FLOW,)

    def written_moves(self, state: State) -> list[str]:
        return list(map(notation.write, self.moves(state)))

    def check(self, state: State, move: Step) -> Step:
        one_acts = state.waiting == (0,) and not state.may_stay
        if one_acts and isinstance(move, Paddle) and state.canoes(state.seat) == (DOCK, DOCK):
            move = move._replace(canoe=0)  # On the dock the two are alike.
        if move not in self.moves(state):
            raise IllegalMoveError(why_not(state, move))
        return move

    def apply_unchecked(self, state: State, step: Step) -> State:
        if isinstance(step, Paddle):
            return turn.paddle(state, step)
        if isinstance(step, Choose):
            return turn.choose(state, step.card)
        if step is Plain.REVEAL:
            return turn.reveal(state)
        if step is Plain.FLOW:
            return turn.flow(state, self.alike)
        if step is Plain.STAY:
            return turn.end_turn(state)
        if step is Plain.PASS:
            return turn.stop_buying(state)
        if isinstance(step, Shift):
            return turn.shift(state, step.by)
        return turn.get_back(state, step.gem if isinstance(step, Buy) else None)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(sum, state.collected))

    def qualifiers(self, state: State) -> tuple[int, ...]:
        """The seats whose collections meet a goal (N39 to N41)."""
        return tuple(s for s, gems in enumerate(state.collected) if goals_met(gems, self.alike))

    def winners(self, state: State) -> tuple[int, ...]:
        seats = self.qualifiers(state)
        if not self.by_value:
            return seats
        best = max((worth(state.collected[seat]) for seat in seats), default=0)  # N43
        return tuple(seat for seat in seats if worth(state.collected[seat]) == best)

    def audit(self, state: State) -> None:
        heaps = (*state.sites, *state.collected)
        for gem, colour in enumerate(COLOURS):  # N46
            total = sum(heap[gem] for heap in heaps) + state.cargo.count(gem)
            assert total == GEMS_PER_COLOUR, f"a {colour} gem was made or lost"
        assert min(map(min, heaps)) >= 0, "a gem was taken that was not there"
        for place, cargo in zip(state.places, state.cargo, strict=True):
            assert cargo is None or place in SPACES, "a canoe off the river holds a gem"
        assert state.weather in WEATHER, "the weather is off its track"
        assert bool(state.waiting) == (state.phase is Phase.PADDLE), "canoes wait out of turn"
        for seat, hand in enumerate(state.hands):
            used = (state.round - 1) % len(CARDS) + bool(state.face_up(seat))
            assert hand.bit_count() + used == len(CARDS), "a card was made or lost"

    def write(self, step: Step) -> str:
        return notation.write(step)

    def parse(self, text: str) -> Step:
        return notation.parse(text)

    def pack(self, step: Step, out: BitWriter) -> None:
        codes.pack(step, out)

    def unpack(self, bits: BitReader) -> Step:
        return codes.unpack(bits)

    def alphabet(self) -> Sequence[str]:
        return picks.alphabet()

    def picks(self, state: State, move: Step) -> Picks:
        if isinstance(move, Paddle):
            return picks.paddle_picks(state, move, legal.canoe_moves(state, move.canoe))
        return (notation.write(move),)

    def secrets(self, state: State, seat: int) -> frozenset[Hashable]:
        return frozenset([state.cards[seat]] if state.face_down(seat) else [])

    def private(self, state: State) -> bool:
        return state.phase in (Phase.CHOOSE, Phase.REVEAL)

    def view(self, state: State, seat: int | None) -> State:
        cards = [
            HIDDEN if owner != seat and state.face_down(owner) else card
            for owner, card in enumerate(state.cards)
        ]
        return state._replace(cards=tuple(cards))

    def public_step(self, state: State, step: Step) -> Step:
        return Choose(HIDDEN) if isinstance(step, Choose) else step

    def sample(self, view: State, rng: Random) -> State:
        cards = [
            rng.choice(CARDS_IN[hand]) if card == HIDDEN else card
            for hand, card in zip(view.hands, view.cards, strict=True)
        ]
        return view._replace(cards=tuple(cards))

    def choosers(self, state: State) -> Sequence[int]:
        if state.phase is not Phase.CHOOSE:
            return ()
        order = turn.choosing_order(self.players, state.ring)
        return order[order.index(state.seat) :]

    def revealers(self, state: State) -> Sequence[int]:
        return [(state.ring + later) % self.players for later in range(self.players)]

    def reveals(self, state: State) -> bool:
        return state.phase is Phase.REVEAL

    def with_choices(self, state: State, made: Mapping[int, Step], seat: int) -> State:
        chosen = {each: step.card for each, step in made.items() if isinstance(step, Choose)}
        cards = tuple(chosen.get(each, card) for each, card in enumerate(state.cards))
        return state._replace(cards=cards, seat=seat)

    def describe(self, view: State) -> dict[str, Any]:
        return report.describe(view)

    def diagram(self, view: State, names: Sequence[str]) -> str:
        return report.diagram(view, names)


RULES = Niagara
