"""What a small change to one position would gain, by the guide's rules of thumb."""

from collections.abc import Iterable
from operator import getitem, mul

from grandtour.games.australia.board import BASES, NOWHERE, REGIONS
from grandtour.games.australia.bot.guide import CLOSED, Guide
from grandtour.games.australia.state import State

_MASKS = [region.mask for region in REGIONS]
_BITS = [1 << region for region in range(len(REGIONS))]
_AROUND = [base.regions for base in BASES]
_WORTH = [base.worth for base in BASES]


class Survey:
    def __init__(self, guide: Guide, state: State) -> None:
        self.guide = guide
        self.state = state
        self.stakes = stakes = [0.0] * len(REGIONS)
        """For each region, what its rangers would bring the seat, less what they bring rivals."""
        for base, count in enumerate(state.rangers):
            if count:
                stake = count * _WORTH[base] * guide.care[state.owners[base]]
                for region in _AROUND[base]:
                    stakes[region] += stake
        free = ~state.occupied
        self.empty = [(mask & free).bit_count() for mask in _MASKS]
        self.nature = [guide.nature if state.nature & bit else CLOSED for bit in _BITS]
        self.industry = [
            guide.industry[value] if state.industry & bit else CLOSED
            for bit, value in zip(_BITS, state.values, strict=True)
        ]
        prospects = map(getitem, self.nature, self.empty), map(getitem, self.industry, state.crowds)
        self.regions = [
            stake * (nature + industry) + nature_bonus + industry_bonus
            for stake, (nature, nature_bonus), (industry, industry_bonus) in zip(
                stakes, *prospects, strict=True
            )
        ]

    def value(self) -> float:
        """Of the whole position, less a constant."""
        guide, state, seat = self.guide, self.state, self.guide.seat
        value = sum(map(mul, guide.care, state.points), sum(self.regions))
        value += guide.money(state.money[seat]) + guide.supply[state.supply[seat]]
        value += sum(map(guide.card, state.hands[seat])) + self.readiness(state.planes[seat])
        if state.windmill != NOWHERE:
            value += guide.track(state.track, state.windmill_value)
        return value + guide.weights.tempo * len(state.played)

    def readiness(self, region: int) -> float:
        """The worth of having the plane here when the next turn begins."""
        guide, hand = self.guide, self.state.hands[self.guide.seat]
        if region == NOWHERE or all(card.colour != REGIONS[region].colour for card in hand):
            return 0
        return guide.weights.ready * guide.time

    def joining(self, base: int, count: int, owner: int) -> float:
        """The gain when rangers join one base, or leave it. This is `gain`, made quick."""
        there, crowds = self.state.rangers[base], self.state.crowds
        filled = (there == 0) - (there + count == 0)
        stake = count * _WORTH[base] * self.guide.care[owner]
        total = 0.0
        for r in _AROUND[base]:
            nature, nature_bonus = self.nature[r][self.empty[r] - filled]
            industry, industry_bonus = self.industry[r][crowds[r] + count]
            total += (self.stakes[r] + stake) * (nature + industry) - self.regions[r]
            total += nature_bonus + industry_bonus
        return total

    def gain(self, changes: Iterable[tuple[int, int]], owner: int) -> float:
        """The gain when one seat's rangers join or leave several different bases at once."""
        touched: dict[int, tuple[int, int, float]] = {}
        for base, count in changes:
            there = self.state.rangers[base]
            filled = (there == 0) - (there + count == 0)
            stake = count * _WORTH[base] * self.guide.care[owner]
            for region in _AROUND[base]:
                so_far = touched.get(region, (0, 0, 0))
                touched[region] = so_far[0] + count, so_far[1] + filled, so_far[2] + stake
        total, crowds = 0.0, self.state.crowds
        for r, (count, filled_there, stake) in touched.items():
            nature, nature_bonus = self.nature[r][self.empty[r] - filled_there]
            industry, industry_bonus = self.industry[r][crowds[r] + count]
            worth = (self.stakes[r] + stake) * (nature + industry) + nature_bonus + industry_bonus
            total += worth - self.regions[r]
        return total
