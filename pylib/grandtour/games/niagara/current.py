"""The flow at the end of a round (N29 to N35), and what can be known of it beforehand."""

from grandtour.core.tuples import put
from grandtour.games.niagara.board import DRIFT, FALLEN
from grandtour.games.niagara.state import CARDS_IN, CLOUD, WEATHER, Phase, State, add_gem


def strength(lowest: int, weather: int) -> int:
    """The flow, given the round's lowest card (N29, N30)."""
    return max(0, weather if lowest == CLOUD else lowest + weather)


def flow_of(state: State) -> int:
    """How far the river runs, once every card is face up."""
    return strength(min(state.cards), state.weather)


def shifts(weather: int) -> list[int]:
    """The ways in which a cloud can move the weather (N28)."""
    return [by for by in (1, -1) if weather + by in WEATHER]


def drift(state: State) -> State:
    """The state with the river run, and the gems of fallen canoes back at their home sites."""
    flow = flow_of(state)
    carried = DRIFT[state.arm][flow]
    places = tuple([carried[place] for place in state.places])
    cargo, sites = state.cargo, state.sites
    for canoe, gem in enumerate(cargo):
        if gem is not None and places[canoe] == FALLEN:
            cargo, sites = put(cargo, canoe, None), add_gem(sites, gem, gem)
    return state._replace(places=places, cargo=cargo, sites=sites, arm=(state.arm + flow) % 2)


def possible_flows(state: State) -> list[int]:
    """Every flow that this round may yet have, from what all can see, in rising order."""
    players = len(state.hands)
    ways = {(CLOUD, state.weather)}
    for turn in range(players):
        seat = (state.ring + turn) % players
        shown = state.face_up(seat)
        if shown == CLOUD and (state.phase, state.seat) != (Phase.CLOUD, seat):
            continue  # It has had its effect on the weather.
        ways = {
            (min(lowest, card), weather + by)
            for lowest, weather in ways
            for card in ((shown,) if shown else CARDS_IN[state.hands[seat]])
            for by in (shifts(weather) if card == CLOUD else (0,))
        }
    return sorted({strength(*way) for way in ways})
