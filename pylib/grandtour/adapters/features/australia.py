"""Australia as numbers."""

from grandtour.adapters.features.base import UNBOUNDED, Features, Parts, Plane
from grandtour.core.rules import Picks
from grandtour.games.australia.board import BASES, NOWHERE, REGIONS
from grandtour.games.australia.pieces import (
    ACTIONS,
    COLOURS,
    COUNTERS,
    DECK,
    HAND,
    HIDDEN,
    KINDS,
    RANGER_TRACK,
    RANGERS_EACH,
    WINDMILL_TRACK,
)
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import FACE_DOWN, NOBODY, Phase, State

_PHASES = tuple(Phase)
_VALUES = (FACE_DOWN, *COUNTERS)


class AustraliaFeatures(Features[Australia, State]):
    def planes(self) -> dict[str, Plane]:
        players, regions = self.rules.players, len(REGIONS)
        return {
            "phase": Plane((len(_PHASES),)),
            "turn": Plane((players,)),
            "actions_left": Plane((ACTIONS + 1,)),
            "planes": Plane((players, regions)),
            "supply": Plane((players,)),
            "money": Plane((players,), 0, UNBOUNDED),
            # By kind, then by colour. The last colour is that of a card's back.
            "hands": Plane((players, len(KINDS), HIDDEN + 1)),
            "played": Plane((len(KINDS), len(COLOURS))),
            "piles": Plane((len(KINDS),)),
            "dealing": Plane((len(KINDS),)),
            "owners": Plane((players, len(BASES))),
            "rangers": Plane((len(BASES),), 0, UNBOUNDED),
            "crowds": Plane((regions,), 0, UNBOUNDED),
            # Face down, then each value.
            "counters": Plane((regions, len(_VALUES))),
            # Whether nature is still open, and whether industry is.
            "projects": Plane((2, regions)),
            "windmill": Plane((regions,)),
            "windmill_value": Plane((1,), 0, UNBOUNDED),
            "windmill_track": Plane((1,)),
            "ranger_track": Plane((RANGER_TRACK, players)),
        }

    def write(self, view: State, picked: Picks, out: Parts) -> None:
        out["phase"][_PHASES.index(view.phase)] = 1
        out["turn"][view.seat] = 1
        out["actions_left"][view.actions] = 1
        for seat, region in enumerate(view.planes):
            if region != NOWHERE:
                out["planes"][seat, region] = 1
        out["supply"][:] = [n / RANGERS_EACH[self.rules.players] for n in view.supply]
        out["money"][:] = [dollars / 20 for dollars in view.money]
        self._cards(view, out)
        for base, owner in enumerate(view.owners):
            if owner != NOBODY:
                out["owners"][owner, base] = 1
        out["rangers"][:] = [rangers / max(KINDS) for rangers in view.rangers]
        out["crowds"][:] = [crowd / max(COUNTERS) for crowd in view.crowds]
        for region, value in enumerate(view.values):
            out["counters"][region, _VALUES.index(value)] = 1
        regions = range(len(REGIONS))
        out["projects"][:] = [[b >> r & 1 for r in regions] for b in (view.nature, view.industry)]
        if view.windmill != NOWHERE:
            out["windmill"][view.windmill] = 1
        out["windmill_value"][0] = view.windmill_value / 12
        out["windmill_track"][0] = len(view.counters) / WINDMILL_TRACK
        for place, seat in enumerate(view.track):
            out["ranger_track"][place, seat] = 1

    def _cards(self, view: State, out: Parts) -> None:
        for seat, hand in enumerate(view.hands):
            for card in hand:
                out["hands"][seat, card.rangers - 1, card.colour] += 1 / HAND
        for card, copies in DECK.items():
            out["played"][card.rangers - 1, card.colour] = view.played.count(card) / copies
        out["piles"][:] = [left / self.rules.variant.pile_size for left in view.piles]
        if view.dealing:
            out["dealing"][view.dealing - 1] = 1

    def most_outcomes(self) -> int:
        return max(len(REGIONS), len(COLOURS), len(COUNTERS))


FEATURES = AustraliaFeatures
