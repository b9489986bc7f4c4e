"""The rules of Australia, as the core sees them."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import chain
from operator import add
from random import Random
from typing import Any

from grandtour.core.batch import all_written
from grandtour.core.bits import BitReader, BitWriter
from grandtour.core.errors import IllegalMoveError
from grandtour.core.options import Options
from grandtour.core.rules import CHANCE, Picks, Rules
from grandtour.core.tuples import put
from grandtour.games.australia import ABOUT, codes, legal, notation, options, picks, report, turn
from grandtour.games.australia.audit import audit
from grandtour.games.australia.board import REGIONS
from grandtour.games.australia.pieces import (
    COUNTERS,
    DECK,
    HIDDEN,
)
from grandtour.games.australia.refusals import why_not
from grandtour.games.australia.state import (
    Phase,
    State,
    Variant,
    face_down_counters,
    first_state,
    unseen_cards,
)
from grandtour.games.australia.steps import Dealt, Step, TurnedUp, WindmillAt

_WINDMILL_PILE = 9
_SEATED = Phase.ACT, Phase.DRAW
_DEALT = {card: Dealt(card.colour) for card in DECK}
_TURNED_UP = {value: TurnedUp(value) for value in COUNTERS}


class Australia(Rules[State, Step]):
    about = ABOUT
    declared = options.DECLARED
    presets = options.PRESETS
    has_secrets = True

    def implied(self, given: Options) -> Options:
        return {"pile_size": _WINDMILL_PILE} if given.get("windmill") else {}

    def prepare(self) -> None:
        windmill = options.WINDMILL.of(self.options)
        self.variant = Variant(
            windmill,
            _WINDMILL_PILE if windmill else options.PILE_SIZE.of(self.options),
            *(option.of(self.options) for option in options.PUBLISHED),
        )

    def start(self) -> State:
        return first_state(self.players, self.variant)

    def actor(self, state: State) -> int | None:
        if state.phase in _SEATED:
            return state.seat
        return None if state.phase is Phase.OVER else CHANCE

    def moves(self, state: State) -> list[Step]:
        return list(chain.from_iterable(legal.batches(state, self.variant)))

    def written_moves(self, state: State) -> list[str]:
        return all_written(legal.batches(state, self.variant), notation.write)

    def forced(self, state: State) -> Step | None:
        # Otherwise there is a choice of flights, or of paying for a move or not.
        return super().forced(state) if state.phase is Phase.DRAW else None

    def odds(self, state: State) -> Mapping[Step, int]:
        if state.phase is Phase.DEAL:
            # Nobody has seen the cards left out (U9), so they are as likely as the pile's own.
            return {_DEALT[card]: n for card, n in unseen_cards(state, state.dealing).items()}
        if state.phase is Phase.TURN_UP:
            return {_TURNED_UP[value]: n for value, n in face_down_counters(state).items()}
        if state.phase is Phase.SET_WINDMILL:
            return {WindmillAt(region): 1 for region in range(len(REGIONS))}
        return {}

    def check(self, state: State, move: Step) -> Step:
        if reason := why_not(state, self.variant, move):
            raise IllegalMoveError(reason)
        return move

    def apply_unchecked(self, state: State, step: Step) -> State:
        return turn.apply(state, self.variant, step)

    def scores(self, state: State) -> tuple[int, ...]:
        over = state.phase is Phase.OVER
        return tuple(map(add, state.points, state.money)) if over else state.points  # U33

    def winners(self, state: State) -> tuple[int, ...]:
        results = list(zip(self.scores(state), state.money, strict=True))  # U34
        return tuple(seat for seat, result in enumerate(results) if result == max(results))

    def audit(self, state: State) -> None:
        audit(state, self.variant)

    def write(self, step: Step) -> str:
        return notation.write(step)

    def parse(self, text: str) -> Step:
        return notation.parse(text)

    def pack(self, step: Step, out: BitWriter) -> None:
        codes.pack(step, out)

    def unpack(self, bits: BitReader) -> Step:
        return codes.unpack(bits)

    def alphabet(self) -> Sequence[str]:
        return picks.ALPHABET

    def picks(self, state: State, move: Step) -> Picks:
        return picks.run_of(state, move)

    def offer(self, state: State, picked: Picks) -> Mapping[str, Step | None]:
        return picks.offer(state, self.variant, picked)

    def secrets(self, state: State, seat: int) -> frozenset[Hashable]:
        # Twins are numbered, so that playing one of them still takes a secret away.
        hand = state.hands[seat]
        return frozenset((card, hand[:at].count(card)) for at, card in enumerate(hand))

    def private(self, state: State) -> bool:
        return bool(state.hands[state.seat])

    def view(self, state: State, seat: int | None) -> State:
        hands = [
            hand if holder == seat else tuple([card.back for card in hand])
            for holder, hand in enumerate(state.hands)
        ]
        return state._replace(hands=tuple(hands))

    def public_step(self, state: State, step: Step) -> Step:
        return Dealt(HIDDEN) if isinstance(step, Dealt) else step

    def sample(self, view: State, rng: Random) -> State:
        state = view
        for seat, hand in enumerate(view.hands):
            for at, card in enumerate(hand):
                if card.colour == HIDDEN:
                    unseen = unseen_cards(state, card.rangers)
                    (drawn,) = rng.choices(list(unseen), list(unseen.values()))
                    filled = put(state.hands[seat], at, drawn)
                    state = state._replace(hands=put(state.hands, seat, filled))
        return state._replace(hands=tuple(tuple(sorted(hand)) for hand in state.hands))

    def describe(self, view: State) -> dict[str, Any]:
        return report.describe(view)

    def diagram(self, view: State, names: Sequence[str]) -> str:
        return report.diagram(view, names)


RULES = Australia
