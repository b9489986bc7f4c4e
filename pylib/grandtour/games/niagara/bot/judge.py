"""What collections, canoes and single moves are worth. The unit is about one useful gem."""

from functools import lru_cache
from math import exp, log
from typing import Final, NamedTuple

from grandtour.core.tuples import put
from grandtour.games.niagara.board import COLOURS, DOCK, FALLEN
from grandtour.games.niagara.bot.reach import (
    LOADED,
    Drifts,
    Pace,
    drifts,
    expected,
    reach,
)
from grandtour.games.niagara.current import shifts
from grandtour.games.niagara.legal import canoe_moves, colours_in, who_acts
from grandtour.games.niagara.scoring import goals_met
from grandtour.games.niagara.state import (
    CARDS_IN,
    CLOUD,
    FULL_HAND,
    GEMS_PER_COLOUR,
    GEMS_TO_WIN,
    Gems,
    Phase,
    State,
)
from grandtour.games.niagara.steps import Buy, Choose, Paddle, Plain, Shift, Step

_EVERY_COLOUR: Final = range(len(COLOURS))
_WINNING: Final = 5.0
"""Extra for landing the last gem, so that nothing is put before it."""
_FOILING: Final = 1.0
"""Extra for stealing the gem that a rival would win with."""


class Weights(NamedTuple):
    haste: float = 0.18
    theft: float = 0.1
    freedom: float = 0.6
    """These three are explained in `Pace`."""
    canoe: float = 1.0
    """An empty canoe on the dock."""
    depth: float = 0.12
    """How much harder a gem is to fetch for each site further down."""
    scarcity: float = 0.5
    """How much harder it is when there is none of its colour to spare."""
    doubt: float = 0.6
    """How much the goals that are not the nearest count."""
    goal: float = 0.6
    spite: float = 0.5
    """The share of a victim's loss that a thief counts as gain."""
    rebuy: float = 0.4
    """A second canoe, for each gem that the leader still needs."""


class Outlook(NamedTuple):
    """One canoe's values, at the start of the next round."""

    gems: tuple[float, ...]
    """What each colour would add to the collection."""
    empty: list[float]
    """The canoe's value at each place, if it is empty."""
    homing: list[float]
    """The share of a cargo's value that it has at each place."""


def with_gem(gems: Gems, colour: int, count: int = 1) -> Gems:
    return put(gems, colour, gems[colour] + count)


@lru_cache(maxsize=1024)
def uncollected(collected: tuple[Gems, ...]) -> Gems:
    return tuple(GEMS_PER_COLOUR - sum(counts) for counts in zip(*collected, strict=True))


@lru_cache(maxsize=1024)
def _on_offer(sites: tuple[Gems, ...]) -> tuple[tuple[int, ...], ...]:
    return tuple(map(colours_in, sites))


def held_after(cargo: int | None, move: Paddle) -> int | None:
    """The gem that a canoe ends its move with, or lands."""
    return move.gem if move.unload or cargo is None else cargo


def still_to_show(state: State, seat: int) -> tuple[int, tuple[int, ...]]:
    """The lowest card that is face up, and the hands of this seat's rivals who have shown none."""
    lowest, hands = CLOUD, []
    for other, hand in enumerate(state.hands):
        if shown := state.face_up(other):
            lowest = min(lowest, shown)
        elif other != seat:
            hands.append(hand)
    return lowest, tuple(sorted(hands))


class Judge:
    """Looks as far as this round's flow. A `beginner` pays no heed to which cards are gone."""

    def __init__(self, players: int, alike: int, weights: Weights, beginner: bool) -> None:
        self.alike = alike
        self.weights = weights
        self.beginner = beginner
        self._pace = Pace(players, weights.haste, weights.theft, weights.freedom)
        self.standing = lru_cache(maxsize=8192)(self._standing)
        self._gains = lru_cache(maxsize=4096)(self._find_gains)
        self._outlook = lru_cache(maxsize=4096)(self._find_outlook)

    def _standing(self, gems: Gems, left: Gems) -> float:
        """Minus the work that a collection still needs, given the gems that nobody has landed."""
        weights = self.weights
        if goals_met(gems, self.alike):
            return weights.goal

        def work(colour: int, count: int) -> float:
            spare = left[colour] - count
            scarce = 1 + weights.scarcity / (1 + spare) if spare >= 0 else 3
            return count * (1 + weights.depth * colour) * scarce

        goals = [work(colour, self.alike - gems[colour]) for colour in _EVERY_COLOUR]
        goals.append(sum(work(colour, 1) for colour in _EVERY_COLOUR if not gems[colour]))
        goals.append((GEMS_TO_WIN - sum(gems)) * (1 + weights.depth / 2))
        nearest, doubt = min(goals), max(0.1, weights.doubt)
        return doubt * log(sum(exp((nearest - goal) / doubt) for goal in goals)) - nearest

    def _find_gains(self, gems: Gems, left: Gems, coming: int | None) -> tuple[float, ...]:
        """What each colour adds, once the gem that is `coming` in the other canoe has landed."""
        if coming is not None and not goals_met(with_gem(gems, coming), self.alike):
            gems, left = with_gem(gems, coming), with_gem(left, coming, -1)
        now = self.standing(gems, left)
        after = [self.standing(with_gem(gems, c), with_gem(left, c, -1)) for c in _EVERY_COLOUR]
        return tuple(max(0.1, value - now) for value in after)

    def _find_outlook(
        self, gems: tuple[float, ...], offers: tuple[tuple[int, ...], ...], hand: int, weather: int
    ) -> Outlook:
        rows = reach(self._pace, FULL_HAND if self.beginner else hand, weather)
        errands = []
        for row, colours in zip(rows, offers, strict=False):
            prize = max([gems[colour] for colour in colours], default=-0.5)
            errands.append([(prize + self.weights.canoe) * share for share in row])
        return Outlook(gems, list(map(max, *errands)), rows[LOADED])

    def gains(self, state: State, canoe: int, coming: int | None) -> tuple[float, ...]:
        return self._gains(state.collected[canoe // 2], uncollected(state.collected), coming)

    def outlook(self, state: State, canoe: int, hand: int, weather: int) -> Outlook:
        gems = self.gains(state, canoe, state.cargo[canoe ^ 1])
        return self._outlook(gems, _on_offer(state.sites), hand, weather)

    def seat_value(self, state: State, seat: int) -> float:
        """Between rounds."""
        value = self.standing(state.collected[seat], uncollected(state.collected))
        # The second canoe counts on the first one's gem; a loaded one goes first.
        canoes = sorted((2 * seat, 2 * seat + 1), key=lambda canoe: state.cargo[canoe] is None)
        coming, offers = None, _on_offer(state.sites)
        for canoe in canoes:
            gains, place = self.gains(state, canoe, coming), state.places[canoe]
            _, empty, homing = self._outlook(gains, offers, state.hands[seat], state.weather)
            if (coming := state.cargo[canoe]) is None:
                value += empty[place]
            else:
                value += (gains[coming] + self.weights.canoe) * homing[place]
        return value

    def current(self, state: State, card: int, weather: int) -> Drifts:
        """Where this round's flow may carry a canoe, as far as the mover can tell."""
        lowest, hands = still_to_show(state, state.seat)
        if self.beginner:
            hands = (FULL_HAND,) * len(hands)
        return drifts(min(lowest, card), weather, hands, (state.arm,))

    def _afloat(self, outlook: Outlook, cargo: int | None, ends: list[tuple[int, float]]) -> float:
        if cargo is None:
            return expected(outlook.empty, ends)
        prize = outlook.gems[cargo] + self.weights.canoe
        return prize * (1 - self.weights.theft) * expected(outlook.homing, ends)

    def _canoe_values(self, state: State, canoe: int, carried: Drifts) -> dict[Step, float]:
        """Each move of one of the mover's canoes. STAY is among them if it may be left."""
        seat = state.seat
        own = 2 * seat + canoe
        place, cargo = state.places[own], state.cargo[own]
        outlook = self.outlook(state, own, state.hands[seat], state.weather)
        values: dict[Step, float] = {}
        for move in canoe_moves(state, canoe):
            held = held_after(cargo, move)
            if move.to == DOCK and held is not None:
                value = outlook.gems[held] + outlook.empty[DOCK]
                value += _WINNING * self.wins(state.collected[seat], held)
            else:
                value = self._afloat(outlook, held, carried[place if move.to is None else move.to])
            if move.victim is not None and held is not None and not self.beginner:
                value += self.weights.spite * self.gains(state, 2 * move.victim, None)[held]
                value += _FOILING * self.wins(state.collected[move.victim], held)
            values[move] = value
        if place == DOCK and state.may_stay:
            values[Plain.STAY] = outlook.empty[DOCK]
        return values

    def wins(self, gems: Gems, colour: int) -> bool:
        return bool(goals_met(with_gem(gems, colour), self.alike))

    def _paddle_values(self, state: State) -> dict[Step, float]:
        """Each move with the best that the other canoe could do besides."""
        carried = self.current(state, CLOUD, state.weather)
        each = [self._canoe_values(state, canoe, carried) for canoe in state.waiting]
        if len(each) == 1:
            return each[0]
        tops = [max(values.values()) for values in each]
        return {
            move: value + other
            for values, other in zip(each, reversed(tops), strict=True)
            for move, value in values.items()
            if isinstance(move, Paddle)
        }

    def _cloud_values(self, state: State) -> dict[Step, float]:
        seat = state.seat
        values: dict[Step, float] = {}
        for by in shifts(state.weather):
            carried = self.current(state, CLOUD, state.weather + by)
            values[Shift(by)] = sum(
                self._afloat(
                    self.outlook(state, canoe, state.hands[seat], state.weather + by),
                    state.cargo[canoe],
                    carried[state.places[canoe]],
                )
                for canoe in (2 * seat, 2 * seat + 1)
            )
        return values

    def _card_values(self, state: State) -> dict[Step, float]:
        seat = state.seat
        waiting, may_stay = who_acts(*state.canoes(seat))
        values: dict[Step, float] = {}
        for card in CARDS_IN[state.hands[seat]]:
            hand = state.hands[seat] ^ 1 << card
            hands, cards = put(state.hands, seat, hand), put(state.cards, seat, card)
            shown = state._replace(hands=hands, cards=cards, may_stay=may_stay)
            if card == CLOUD:
                values[Choose(card)] = max(self._cloud_values(shown).values())
                continue
            carried, value = self.current(shown, card, state.weather), 0.0
            for canoe in 0, 1:
                if canoe in waiting:
                    value += max(self._canoe_values(shown, canoe, carried).values())
                elif state.canoes(seat)[canoe] == DOCK:
                    value += self.outlook(state, 2 * seat + canoe, hand, state.weather).empty[DOCK]
            values[Choose(card)] = value
        return values

    def _buying_values(self, state: State) -> dict[Step, float]:
        gems, left = state.collected[state.seat], uncollected(state.collected)
        if not any(gems):
            return {Plain.RESCUE: 0}
        to_go = -max(self.standing(each, left) for each in state.collected)
        stranded = state.canoes(state.seat) == (FALLEN, FALLEN)
        canoe = _WINNING if stranded else self.weights.rebuy * to_go
        values: dict[Step, float] = {
            Buy(gem): canoe + self.standing(with_gem(gems, gem, -1), with_gem(left, gem))
            for gem in colours_in(gems)
        }
        return {**values, Plain.PASS: self.standing(gems, left)}

    def values(self, state: State) -> dict[Step, float]:
        """Every legal move's value for the mover. Face-down cards play no part in it."""
        if state.phase is Phase.PADDLE:
            return self._paddle_values(state)
        if state.phase is Phase.CHOOSE:
            return self._card_values(state)
        if state.phase is Phase.CLOUD:
            return self._cloud_values(state)
        if state.phase is Phase.BUY:
            return self._buying_values(state)
        return {Plain.REVEAL if state.phase is Phase.REVEAL else Plain.FLOW: 0}


@lru_cache(maxsize=8)
def judge_for(players: int, alike: int, weights: Weights, beginner: bool = False) -> Judge:
    """Shared between moves, for the sake of what a judge has already worked out."""
    return Judge(players, alike, weights, beginner)
