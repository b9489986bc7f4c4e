"""What must hold in every position."""

from grandtour.games.australia.board import REGIONS
from grandtour.games.australia.pieces import (
    COUNTERS,
    DECK,
    HAND,
    KINDS,
    RANGER_TRACK,
    RANGERS_EACH,
    WINDMILL_TRACK,
)
from grandtour.games.australia.scoring import completed
from grandtour.games.australia.state import NOBODY, State, Variant


def audit(state: State, variant: Variant) -> None:
    bases = list(zip(state.owners, state.rangers, strict=True))
    for seat, supply in enumerate(state.supply):
        out = sum(n for owner, n in bases if owner == seat) + state.track.count(seat)
        assert supply + out == RANGERS_EACH[len(state.supply)], "a ranger was made or lost"
    assert min(state.supply + state.money + state.rangers + state.piles) >= 0, "a debt"
    assert all((owner == NOBODY) == (n == 0) for owner, n in bases), "a base has a wrong owner"
    assert state.occupied == sum(1 << at for at, n in enumerate(state.rangers) if n)
    assert state.crowds == tuple(sum(state.rangers[b] for b in r.bases) for r in REGIONS)
    assert max(map(len, state.hands)) <= HAND, "a hand is too large"
    cards = sum(state.hands, state.played)
    for kind, left in zip(KINDS, state.piles, strict=True):
        drawn = sum(card.rangers == kind for card in cards)
        assert drawn + left == variant.pile_size, "a card was made or lost"
    assert all(cards.count(card) <= n for card, n in DECK.items()), "a card was copied"
    assert all(state.values.count(v) <= n for v, n in COUNTERS.items()), "a counter was copied"
    assert not completed(state, range(len(REGIONS))), "a project was overlooked"
    assert len(state.track) <= RANGER_TRACK, "the ranger track is too long"
    assert len(state.counters) < WINDMILL_TRACK, "a windmill scoring was overlooked"
