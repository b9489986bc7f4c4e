"""Rules of thumb for what things are worth to one seat. They pick the moves that are judged."""

from functools import lru_cache
from typing import Final, NamedTuple

from grandtour.bots.odds import shares
from grandtour.games.australia.pieces import BONUS, COUNTERS, FEE, HIDDEN, RANGERS_EACH, Card
from grandtour.games.australia.scoring import windmill_shares
from grandtour.games.australia.state import FACE_DOWN, State, Variant

Prospect = tuple[float, float]
"""Of a project: how much of its rangers' points to count on, and what its bonus is worth."""

DONE: Final[Prospect] = 1, BONUS
_CROWDS: Final = range(max(n * each for n, each in RANGERS_EACH.items()) + 5)
CLOSED: Final[list[Prospect]] = [(0, 0)] * len(_CROWDS)
"""The prospects of a project that has been scored."""

_LEAD: Final = 20
"""The rival who is this far ahead of another matters about three times as much."""


class Weights(NamedTuple):
    doubt: float = 0.4
    """How far these rules count beside the judge. The errors of the two partly cancel."""
    rivalry: float = 0.79
    """What it costs when every rival gains a point."""
    horizon: float = 6.4
    """With fewer cards than this to come, open projects begin to lose their worth."""
    nature: float = 0.88
    """The share of a nature project's points to count on, with one base empty."""
    nature_fade: float = 0.53
    """What is left of that for each further empty base."""
    industry: float = 1.18
    """The same for an industry project that lacks no more rangers than a card can bring."""
    industry_far: float = 1.16
    industry_over: float = 0.7
    industry_hidden: float = 0.61
    gift_nature: float = 0.2
    """The cost of leaving rivals a nature project with one base empty."""
    gift_nature_two: float = 0.2
    gift_industry: float = 0.51
    """The same for an industry project that one card can complete."""
    gift_industry_one: float = 0.12
    """And for one that is a single ranger off, which a paid move completes."""
    ranger: float = 2.6
    """The last ranger in the supply."""
    ranger_fade: float = 0.88
    """What is left of that for each further one."""
    cash: float = 0.82
    """Extra for each of the first few dollars, which pay for fees and moves."""
    tempo: float = 1.15
    """A fresh card."""
    spare: float = 2.6
    """An action that is left over after a card."""
    keep: float = 0.11
    """Each dollar on a card in hand."""
    ready: float = 1.44
    """A plane that is in a region of a card's colour."""
    mill: float = 0.55
    """The share of the windmill's next points to count on."""
    mill_ranger: float = 2.3
    """A ranger on the track, for the scorings after that."""
    draw: float = 1.82
    """A ranger on a card to be drawn, against its dollars."""
    draw_fade: float = 0.11
    """How much less each further ranger on that card is worth."""
    draw_held: float = 1.27
    """The share of the other card's rangers that is kept back for it."""
    draw_fee: float = 0.41
    """Extra for each dollar on it that is needed to afford a fee."""


@lru_cache(maxsize=64)
def _prospects(w: Weights, time: float) -> tuple[list[Prospect], dict[int, list[Prospect]]]:
    """For nature, by empty bases; for industry, by the counter's value and then by rangers."""
    gifts = {1: w.gift_nature, 2: w.gift_nature_two}
    soon, wary = time**0.5, min(1, 4 * time)
    nature: list[Prospect] = [DONE]
    for empty in range(1, 8):
        share = w.nature * w.nature_fade ** (empty - 1) * (soon if empty == 1 else time)
        nature.append((share, -gifts.get(empty, 0) * wary))

    def industry(lacking: int) -> Prospect:
        gift = w.gift_industry_one if abs(lacking) == 1 else w.gift_industry * (0 < lacking <= 4)
        if lacking < 0:
            return w.industry_over * time * 0.8 ** (-1 - lacking), -gift * wary
        share = w.industry * soon if lacking <= 4 else w.industry_far * time
        return (share, -gift * wary) if lacking else DONE

    by_value = {value: [industry(value - crowd) for crowd in _CROWDS] for value in COUNTERS}
    by_value[FACE_DOWN] = [(w.industry_hidden * time * 0.85 ** max(0, n - 4), 0) for n in _CROWDS]
    return nature, by_value


class Guide:
    def __init__(self, view: State, variant: Variant, weights: Weights) -> None:
        self.seat = seat = view.seat
        self.variant = variant
        self.weights = weights
        self.time = min(1, (sum(view.piles) + 0.5) / max(1, weights.horizon))
        """From 1 for most of the game down to nearly 0 at its end."""
        self.nature, self.industry = _prospects(weights, self.time)

        totals = [points + money for points, money in zip(view.points, view.money, strict=True)]
        self.care = [
            -weights.rivalry * s for s in shares(totals[:seat] + totals[seat + 1 :], _LEAD)
        ]
        """What a point is worth when each seat gets it."""
        self.care.insert(seat, 1)

        self.supply = [0.0]
        """The worth of each number of rangers in the supply."""
        for held in range(RANGERS_EACH[len(totals)]):
            more = weights.ranger * self.time * min(1, weights.ranger_fade) ** held
            self.supply.append(self.supply[-1] + more)

    def money(self, dollars: int) -> float:
        return dollars + self.weights.cash * self.time * min(dollars, 8)

    def card(self, card: Card) -> float:
        return self.weights.keep * self.time * card.dollars

    def track(self, track: tuple[int, ...], value: int) -> float:
        weights, care = self.weights, self.care
        points = windmill_shares(track, value + round(2 * self.time), len(care))
        now = sum(share * each for share, each in zip(care, points, strict=True))
        return weights.mill * now + weights.mill_ranger * self.time * track.count(self.seat)

    def pile(self, state: State, kind: int) -> float:
        """A card of this kind, for a seat whose other card will want rangers too."""
        weights, hand = self.weights, state.hands[self.seat]
        spare = state.supply[self.seat] - weights.draw_held * sum(card.rangers for card in hand)
        rangers = min(kind, max(spare, 1))
        each = weights.draw * (0.7 + 0.3 * self.time) - weights.draw_fade * (rangers - 1)
        dollars = Card(kind, HIDDEN).dollars
        coming = state.money[self.seat] + sum(card.dollars for card in hand)
        return rangers * each + dollars + weights.draw_fee * min(dollars, max(0, FEE - coming))
