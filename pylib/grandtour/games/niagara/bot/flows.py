"""Where the river may leave a canoe, for the words of a hint."""

from collections import defaultdict
from functools import lru_cache

from grandtour.games.niagara.board import DRIFT
from grandtour.games.niagara.current import shifts, strength
from grandtour.games.niagara.state import CARDS_IN, CLOUD, State


@lru_cache(maxsize=1024)
def flow_odds(lowest: int, weather: int, hands: tuple[int, ...]) -> dict[int, float]:
    """The chance of each flow, if a card is still to come from each of these hands."""
    if not hands:
        return {strength(lowest, weather): 1}
    cards = CARDS_IN[hands[0]]
    flows: dict[int, float] = defaultdict(float)
    for card in cards:
        changes = shifts(weather) if card == CLOUD else [0]
        for by in changes:
            for flow, chance in flow_odds(min(lowest, card), weather + by, hands[1:]).items():
                flows[flow] += chance / (len(changes) * len(cards))
    return flows


def ends_of(view: State, place: int, card: int = CLOUD) -> dict[int, float]:
    """With their chances, if the mover plays this card or has shown one already."""
    lowest, hands = card, []
    for seat, hand in enumerate(view.hands):
        if shown := view.face_up(seat):
            lowest = min(lowest, shown)
        elif seat != view.seat:
            hands.append(hand)
    ends: dict[int, float] = defaultdict(float)
    for flow, chance in flow_odds(lowest, view.weather, tuple(sorted(hands))).items():
        ends[DRIFT[view.arm][flow][place]] += chance
    return dict(ends)
