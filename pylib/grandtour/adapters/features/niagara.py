"""Niagara as numbers."""

from grandtour.adapters.features.base import Features, Parts, Plane
from grandtour.core.rules import Picks
from grandtour.games.niagara.board import ARMS, COLOURS, PLACES
from grandtour.games.niagara.rules import Niagara
from grandtour.games.niagara.state import (
    CANOES,
    CARDS,
    CARDS_IN,
    GEMS_PER_COLOUR,
    GEMS_TO_WIN,
    HIDDEN,
    WEATHER,
    Phase,
    State,
)


class NiagaraFeatures(Features[Niagara, State]):
    """The round's number is left out: the hands and the life ring show all that it bears on."""

    good_score = GEMS_TO_WIN

    def planes(self) -> dict[str, Plane]:
        players, colours = self.rules.players, len(COLOURS)
        return {
            "phase": Plane((len(Phase),)),
            "ring": Plane((players,)),
            "weather": Plane((len(WEATHER),)),
            "arm": Plane((len(ARMS),)),
            "hands": Plane((players, len(CARDS))),
            # This round's: 1 to 6, the cloud, or one that this seat cannot see.
            "cards": Plane((players, HIDDEN)),
            "places": Plane((players, len(CANOES), len(PLACES))),
            "cargo": Plane((players, len(CANOES), colours)),
            "sites": Plane((colours, colours)),
            "collected": Plane((players, colours)),
            "waiting": Plane((len(CANOES),)),
            "may_stay": Plane((1,)),
        }

    def write(self, view: State, picked: Picks, out: Parts) -> None:
        out["phase"][view.phase] = 1
        out["ring"][view.ring] = 1
        out["weather"][WEATHER.index(view.weather)] = 1
        out["arm"][view.arm] = 1
        for seat, (hand, card) in enumerate(zip(view.hands, view.cards, strict=True)):
            for held in CARDS_IN[hand]:
                out["hands"][seat, held - 1] = 1
            if card:
                out["cards"][seat, card - 1] = 1
        for canoe, (place, gem) in enumerate(zip(view.places, view.cargo, strict=True)):
            seat, which = divmod(canoe, len(CANOES))
            out["places"][seat, which, place] = 1
            if gem is not None:
                out["cargo"][seat, which, gem] = 1
        for name, heaps in ("sites", view.sites), ("collected", view.collected):
            out[name][:] = heaps
            out[name] /= GEMS_PER_COLOUR
        for which in view.waiting:
            out["waiting"][which] = 1
        out["may_stay"][0] = view.may_stay


FEATURES = NiagaraFeatures
