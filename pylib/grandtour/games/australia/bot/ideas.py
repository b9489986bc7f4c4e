"""The promising moves of each sort, with a quick estimate of what each gains."""

from heapq import nlargest
from math import inf
from operator import itemgetter
from typing import Final

from grandtour.games.australia import legal
from grandtour.games.australia.board import BASES, NEARBY, NOWHERE, REGIONS
from grandtour.games.australia.bot.guide import CLOSED
from grandtour.games.australia.bot.survey import Survey
from grandtour.games.australia.pieces import (
    BONUS,
    DISCARD_DOLLARS,
    FEE,
    MOST_WITHDRAWN,
    MOVE_PRICE,
    RANGER_TRACK,
    Card,
)
from grandtour.games.australia.state import FACE_DOWN, NOBODY, face_down_counters
from grandtour.games.australia.steps import PaidMove, Play, Step, Withdraw

Gains = dict[Step, float]

_ORIGINS: Final = 6
_TARGETS: Final = 4
"""Paid moves pair this many of the best bases to leave with this many to join."""

_REGIONS_OF: Final = [sum(1 << region for region in base.regions) for base in BASES]

_SPOT: Final = 0.1
"""The share of next turn's best play that tells one place to wait from another."""


def _spending(survey: Survey, card: Card, region: int) -> list[tuple[float, int]]:
    """For each number of rangers that a card can put in a base here: the gain off the board,
    and how many more are best sent to the track."""
    guide, state = survey.guide, survey.state
    money, supply = state.money[guide.seat], state.supply[guide.seat]
    fixed = guide.weights.tempo - guide.card(card) - guide.money(money)
    unused = guide.money(money + card.dollars + DISCARD_DOLLARS * guide.variant.discard_bonus)
    found = [(fixed + unused, 0)]
    fee = 0 if card.colour == REGIONS[region].colour else FEE
    if region == NOWHERE or fee > money:
        return found
    fixed += guide.money(money + card.dollars - fee) - guide.supply[supply]
    most = min(card.rangers, supply)
    found += [(fixed + guide.supply[supply - count], 0) for count in range(1, most + 1)]
    if state.windmill != NOWHERE and region in NEARBY[state.windmill]:
        now = guide.track(state.track, state.windmill_value)
        for sent in range(1, min(most, RANGER_TRACK - len(state.track)) + 1):
            mill = guide.track(state.track + (guide.seat,) * sent, state.windmill_value) - now
            for count in range(most - sent + 1):
                gain = fixed + mill + guide.supply[supply - count - sent]
                found[count] = max(found[count], (gain, sent))
    return found


def _open_bases(survey: Survey, region: int) -> list[int]:
    owners, welcoming = survey.state.owners, (NOBODY, survey.guide.seat)
    return [base for base in REGIONS[region].bases if owners[base] in welcoming]


def plays(survey: Survey) -> Gains:
    seat = survey.guide.seat
    region = survey.state.planes[seat]
    gains: Gains = {}
    for card in dict.fromkeys(survey.state.hands[seat]):
        for count, (gain, sent) in enumerate(_spending(survey, card, region)):
            if not count:
                gains[Play(card, track=sent)] = gain
                continue
            for base in _open_bases(survey, region):
                gains[Play(card, base, count, sent)] = gain + survey.joining(base, count, seat)
    return gains


class Scout:
    """Values each flight by the best card that could be played on landing."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._joining: dict[tuple[int, int], float] = {}
        self._costs: dict[tuple[int, bool], list[float]] = {}
        counters = face_down_counters(survey.state)
        self._odds = [(value, n / sum(counters.values())) for value, n in counters.items()]

    def _best_spending(self, region: int) -> list[float]:
        """For each number of rangers, with whichever card does it best."""
        state = self.survey.state
        key = REGIONS[region].colour, state.windmill != NOWHERE and region in NEARBY[state.windmill]
        if key not in self._costs:
            cards = [_spending(self.survey, c, region) for c in state.hands[self.survey.guide.seat]]
            self._costs[key] = [
                max(card[count][0] for card in cards if count < len(card))
                for count in range(max(map(len, cards), default=0))
            ]
        return self._costs[key] or [0]

    def _landings(self, region: int) -> dict[tuple[int, int], float]:
        """The best gain for each number of rangers placed and the points that they stand for."""
        survey, known = self.survey, self._joining
        spending = self._best_spending(region)
        found = {(0, 0): spending[0]}
        for base in _open_bases(survey, region):
            for count in range(1, len(spending)):
                if (base, count) not in known:
                    known[base, count] = survey.joining(base, count, survey.guide.seat)
                key, gain = (count, count * BASES[base].worth), spending[count] + known[base, count]
                if gain > found.get(key, -inf):
                    found[key] = gain
        return found

    def _expected(self, region: int, landings: dict[tuple[int, int], float]) -> float:
        """The best of these, chosen once the region's counter has been seen."""
        survey = self.survey
        if survey.state.values[region] != FACE_DOWN:
            return max(landings.values())
        crowd, stake = survey.state.crowds[region], survey.stakes[region]
        hidden = survey.industry[region]
        options = [
            (gain - hidden[crowd + count][0] * (stake + points), crowd + count, stake + points)
            for (count, points), gain in landings.items()
        ]
        total = 0.0
        for value, chance in self._odds:
            shown = CLOSED if value == crowd else survey.guide.industry[value]
            best = max([gain + shown[n][0] * at + shown[n][1] for gain, n, at in options])
            total += chance * (best + (stake + BONUS if value == crowd else 0))
        return total

    def with_a_card(self, region: int) -> float:
        return self._expected(region, self._landings(region))

    def alone(self, region: int) -> float:
        """With the turn's last action."""
        survey = self.survey
        gain = self._expected(region, {(0, 0): 0})
        if ready := survey.readiness(region):
            gain += ready + _SPOT * survey.guide.time * self.with_a_card(region)
        return gain - survey.readiness(survey.state.planes[survey.guide.seat])


def flights(survey: Survey) -> Gains:
    """With two actions left, the gain includes that of the card to follow.

    Games end because no plan is two flights that turn nothing up: a last action may go to a known
    region only from one that suits no card, and a first action goes to one of those only to place.
    """
    state, scout = survey.state, Scout(survey)
    plane, hand = state.planes[survey.guide.seat], state.hands[survey.guide.seat]
    colours = [card.colour for card in hand]
    astray = plane == NOWHERE or REGIONS[plane].colour not in colours
    gains: Gains = {}
    for flight in legal.flights(plane):
        region = flight.region
        suits, unknown = REGIONS[region].colour in colours, state.values[region] == FACE_DOWN
        if state.actions > 1:
            if suits or unknown or not hand or state.money[survey.guide.seat] >= FEE:
                gains[flight] = scout.with_a_card(region)
        elif unknown or not hand or (suits and astray and any(state.piles)):
            gains[flight] = scout.alone(region)
    return gains


def withdrawals(survey: Survey) -> Gains:
    """The idlest rangers, one more at a time; also after any that leave an exact count behind."""
    guide, state = survey.guide, survey.state
    seat, supply = guide.seat, state.supply[guide.seat]
    bases = legal.withdrawable(state, guide.variant)
    pool = [base for base in bases for _ in range(min(state.rangers[base], MOST_WITHDRAWN))]
    pool.sort(key={base: -survey.joining(base, -1, seat) for base in bases}.__getitem__)
    starts: list[tuple[int, list[int]]] = [(0, [])]
    for region, value in enumerate(state.values):
        over = state.crowds[region] - value
        if value != FACE_DOWN and 0 < over <= MOST_WITHDRAWN and state.industry >> region & 1:
            inside = [base for base in pool if base in REGIONS[region].bases]
            if len(inside) >= over:
                starts.append((REGIONS[region].mask, inside[:over]))

    def gain(taken: list[int]) -> float:
        changes = [(base, -taken.count(base)) for base in dict.fromkeys(taken)]
        return survey.gain(changes, seat) + guide.supply[supply + len(taken)] - guide.supply[supply]

    gains: Gains = {}
    for settled, taken in starts:
        rest = [base for base in pool if not settled >> base & 1]
        if taken:
            gains[Withdraw(tuple(sorted(taken)))] = gain(taken)
        while rest and len(taken) < MOST_WITHDRAWN:
            tries = {base: gain([*taken, base]) for base in list(dict.fromkeys(rest))[:4]}
            base = max(tries, key=tries.__getitem__)
            rest.remove(base)
            taken.append(base)
            gains[Withdraw(tuple(sorted(taken)))] = tries[base]
    return gains


def paid_moves(survey: Survey) -> Gains:
    guide, state = survey.guide, survey.state
    owners, money = state.owners, state.money[guide.seat]
    leaving = {b: survey.joining(b, -1, owners[b]) for b in legal.movable(state, guide.variant)}
    price = guide.money(money) - guide.money(money - MOVE_PRICE)
    origins = nlargest(_ORIGINS, leaving, leaving.__getitem__)
    own = [base for base in leaving if owners[base] == guide.seat and base not in origins]
    targets: dict[int, list[tuple[int, float]]] = {}
    gains: Gains = {}
    for origin in origins + nlargest(2, own, leaving.__getitem__):
        owner = owners[origin]
        if owner not in targets:
            joining = [
                (base, survey.joining(base, 1, owner))
                for base, holder in enumerate(owners)
                if holder in (NOBODY, owner)
            ]
            targets[owner] = sorted(joining, key=itemgetter(1), reverse=True)[:_TARGETS]
        for target, gain in targets[owner]:
            if not _REGIONS_OF[origin] & _REGIONS_OF[target]:
                gains[PaidMove(origin, target)] = leaving[origin] + gain - price
            elif target != origin:
                together = survey.gain(((origin, -1), (target, 1)), owner)
                gains[PaidMove(origin, target)] = together - price
    return gains


def with_next_action(survey: Survey, cards: Gains, returns: Gains, trips: Gains) -> list[Gains]:
    """First actions, each with a guess at the second. A flight's gain has that in it already."""
    a_card = max(cards.values(), default=0)
    another = max([survey.guide.weights.spare, *returns.values()])
    return [
        {move: gain + another for move, gain in cards.items()},
        {move: gain + a_card for move, gain in returns.items()},
        trips,
    ]
