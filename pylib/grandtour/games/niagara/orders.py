"""The standing order: whether to buy a canoe back, and with which gem (N36, N37)."""

from grandtour.core.options import Choice, Options
from grandtour.core.orders import OrderKind
from grandtour.core.rules import Rules
from grandtour.core.tuples import put
from grandtour.games.niagara.board import COLOURS, FALLEN
from grandtour.games.niagara.legal import colours_in
from grandtour.games.niagara.options import SAME_COLOUR_TARGET
from grandtour.games.niagara.scoring import progress
from grandtour.games.niagara.state import Gems, Phase, State
from grandtour.games.niagara.steps import Buy, Plain, Step

_Niagara = Rules[State, Step]

_BUY = Choice(
    "buy",
    "Buy one back",
    "stranded",
    "It is offered as each round begins.",
    {"stranded": "If I have none", "always": "Always", "never": "Never"},
)
_PAY = Choice(
    "pay",
    "Pay with",
    "spare",
    "A spare gem is the one whose loss leaves you nearest to a win.",
    {"spare": "A spare gem"} | {colour: colour.capitalize() for colour in COLOURS},
)


def _spare(gems: Gems, alike: int) -> int:
    """Of gems that are needed equally, the one from nearest the dock."""

    def missing(colour: int) -> list[int]:
        left = progress(put(gems, colour, gems[colour] - 1), alike)
        return sorted(needs - has for has, needs in left.values())

    return min(colours_in(gems), key=missing)


class BuyBack(OrderKind[_Niagara, State, Step]):
    name, label = "canoe", "When a canoe has gone over the falls"
    fields = (_BUY, _PAY)

    def next_round(self, rules: _Niagara, view: State, seat: int) -> int | None:
        if view.phase is Phase.OVER:
            return None
        own_place, buyers_place = ((each - view.ring) % rules.players for each in (seat, view.seat))
        to_come = view.phase is Phase.BUY and own_place >= buyers_place
        return view.round if to_come and FALLEN in view.canoes(seat) else view.round + 1

    def due(self, rules: _Niagara, view: State) -> bool:
        return view.phase is Phase.BUY and any(view.collected[view.seat])

    def move(self, rules: _Niagara, view: State, values: Options) -> Step:
        stranded = view.canoes(view.seat) == (FALLEN, FALLEN)
        if _BUY.of(values) == "never" or (_BUY.of(values) == "stranded" and not stranded):
            return Plain.PASS
        if _PAY.of(values) in COLOURS:
            return Buy(COLOURS.index(_PAY.of(values)))
        return Buy(_spare(view.collected[view.seat], SAME_COLOUR_TARGET.of(rules.options)))

    def words(self, values: Options) -> str:
        if _BUY.of(values) == "never":
            return "buy no canoe back"
        return f"buy a canoe back with {_PAY.of(values).replace('spare', 'a spare gem')}"


KINDS = (BuyBack(),)
