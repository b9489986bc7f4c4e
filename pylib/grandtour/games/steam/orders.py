"""Standing orders: shares, the auction, the choice of action, and turns with no delivery."""

from typing import ClassVar

from grandtour.core.errors import IllegalMoveError
from grandtour.core.options import Choice, Number, Options
from grandtour.core.orders import OrderKind
from grandtour.core.rules import Rules
from grandtour.core.words import counted
from grandtour.games.steam.game import ROUNDS
from grandtour.games.steam.phases import auction, moving
from grandtour.games.steam.state import BEST_LOCOMOTIVE, MOST_SHARES, Phase, Player, State
from grandtour.games.steam.steps import Action, Bid, Choose, Issue, Step, Word

_Steam = Rules[State, Step]


class _InPhase(OrderKind[_Steam, State, Step]):
    phase: ClassVar[Phase]

    def next_round(self, rules: _Steam, view: State, seat: int) -> int | None:
        to_come = view.phase < self.phase or (view.phase is self.phase and seat in view.queue)
        round = view.round if to_come else view.round + 1
        out = view.players[seat].eliminated or view.phase is Phase.OVER
        return None if out or round > ROUNDS[rules.players] else round

    def due(self, rules: _Steam, view: State) -> bool:
        return view.phase is self.phase


_COUNT = Number(
    "count",
    "Shares to issue",
    1,
    "Each brings $5 now, and costs $1 a round.",
    range(MOST_SHARES - Player().shares + 1),
)


class Shares(_InPhase):
    name, label, phase = "shares", "Issue shares", Phase.SHARES
    fields = (_COUNT,)

    def move(self, rules: _Steam, view: State, values: Options) -> Step:
        return Issue(_COUNT.of(values))

    def words(self, values: Options) -> str:
        count = _COUNT.of(values)
        return f"issue {counted(count, 'share')}" if count else "issue no shares"


MOST_BID = 30
_DOLLARS = range(MOST_BID + 1)
_LIMIT = Number("limit", "Bid up to $", 0, "It raises by $1 at a time. 0 makes no bid.", _DOLLARS)
_KEEP = Number("keep", "But keep $", 0, "For track and expenses.", _DOLLARS)
_BEYOND = Choice(
    "beyond", "If that is too little", "drop", "", {"drop": "Drop out", "ask": "Ask me"}
)
_PASS = Choice(
    "pass",
    "Use the Turn Order pass",
    "first",
    "If you have it.",
    {"first": "At once", "last": "At my limit", "never": "Never"},
)


class Bidding(_InPhase):
    name, label, phase = "bid", "Bid for the player order", Phase.AUCTION
    fields = (_LIMIT, _KEEP, _BEYOND, _PASS)

    def move(self, rules: _Steam, view: State, values: Options) -> Step | None:
        bid = auction.highest_bid(view) + 1
        in_reach = bid <= min(_LIMIT.of(values), view.mover.money - _KEEP.of(values))
        passes = _PASS.of(values) == "first" or (_PASS.of(values) == "last" and not in_reach)
        if passes and Word.PASS in rules.moves(view):
            return Word.PASS
        if in_reach:
            return Bid(bid)
        return Word.DROP if _BEYOND.of(values) == "drop" else None

    def words(self, values: Options) -> str:
        return f"bid up to ${limit}" if (limit := _LIMIT.of(values)) else "make no bid"


_ACTIONS = {str(action): action for action in Action}
_WISHES = tuple(
    Choice(
        place,
        f"{place.capitalize()} choice",
        str(usual),
        "",
        {"none": "None"} | {word: action.title for word, action in _ACTIONS.items()},
    )
    for place, usual in (
        ("first", Action.LOCOMOTIVE),
        ("second", Action.URBANIZATION),
        ("third", Action.ENGINEER),
        ("fourth", Action.FIRST_BUILD),
        ("fifth", Action.FIRST_MOVE),
        ("sixth", Action.TURN_ORDER),
    )
)


def _wishes(values: Options) -> list[Action]:
    words = dict.fromkeys(wish.of(values) for wish in _WISHES)
    return [_ACTIONS[word] for word in words if word in _ACTIONS]


class Actions(_InPhase):
    name, label, phase = "action", "Choose an action", Phase.ACTIONS
    fields = _WISHES

    def move(self, rules: _Steam, view: State, values: Options) -> Step:
        for action in _wishes(values):
            useless = action is Action.LOCOMOTIVE and view.mover.locomotive == BEST_LOCOMOTIVE
            if view.holder(action) is None and not useless:
                return Choose(action)
        raise IllegalMoveError("Nothing on your list is left for you.")

    def words(self, values: Options) -> str:
        return f"choose {' or '.join(action.title for action in _wishes(values)) or 'an action'}"


_INSTEAD = {"ask": "Ask me", "improve": "Improve", "skip": "Pass"}
_TURNS = (
    Choice("first", "First turn", "improve", "Improve the locomotive, or do nothing.", _INSTEAD),
    Choice("second", "Second turn", "ask", "You can improve only once a round.", _INSTEAD),
)


class NoDelivery(_InPhase):
    name, label, phase = "move", "Move goods: improve or pass", Phase.MOVE
    fields = _TURNS

    def move(self, rules: _Steam, view: State, values: Options) -> Step | None:
        word = _TURNS[moving.second_pass(view)].of(values)
        return None if word == "ask" else Word(word)

    def words(self, values: Options) -> str:
        improves = any(turn.of(values) == "improve" for turn in _TURNS)
        return "improve your locomotive" if improves else "pass"


KINDS = (Shares(), Bidding(), Actions(), NoDelivery())
