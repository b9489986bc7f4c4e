"""A shorter way to place rangers: the base first, with the card that suits it best."""

from grandtour.core.rules import Picks
from grandtour.games.australia import legal, picks
from grandtour.games.australia.board import BASE_KEYS
from grandtour.games.australia.picks import BASE_OF, CARD_OF
from grandtour.games.australia.pieces import CARD_KEYS, Card
from grandtour.games.australia.state import Phase, State, Variant


def placing_cards(state: State) -> list[Card]:
    """The cards that can place rangers now: any without a fee first, and then the largest."""
    cards = [
        card for card in dict.fromkeys(state.hands[state.seat]) if legal.most_placed(state, card)
    ]
    return sorted(cards, key=lambda card: (legal.fee(state, card), -card.rangers))


def offer(state: State, variant: Variant, picked: Picks) -> picks.Offer:
    card_first = len(picked) > 1 and picked[0] in CARD_OF and picked[1] in BASE_OF
    if card_first or (picked and picked[0] in BASE_OF):
        cards = [CARD_KEYS[each] for each in placing_cards(state)]
        card, base, *rest = picked if card_first else (cards[0], *picked)
        while rest and rest[0] in CARD_OF:  # Another card takes its place, and the base stays.
            card = rest.pop(0)
        swaps = dict.fromkeys(() if rest else (each for each in cards if each != card))
        return picks.offer(state, variant, (card, base, *rest)) | swaps
    found = picks.offer(state, variant, picked)
    if not picked and state.phase is Phase.ACT and state.actions and placing_cards(state):
        found |= {BASE_KEYS[base]: None for base in legal.open_bases(state)}
    return found
