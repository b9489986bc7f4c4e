"""Projects (U24 to U31) and the windmill (U44 to U47)."""

from collections.abc import Iterable, Sequence
from operator import add

from grandtour.games.australia.board import BASES, NOWHERE, REGIONS
from grandtour.games.australia.pieces import BONUS, WINDMILL_TRACK
from grandtour.games.australia.state import FACE_DOWN, Award, Source, State


def completed(state: State, regions: Iterable[int]) -> list[tuple[Source, int]]:
    """The open projects in these regions whose condition is met (U24, U25)."""
    found = []
    for region in regions:
        if state.nature >> region & 1 and not REGIONS[region].mask & ~state.occupied:
            found.append((Source.NATURE, region))
        if state.crowds[region] == state.values[region] != FACE_DOWN and (
            state.industry >> region & 1
        ):
            found.append((Source.INDUSTRY, region))
    return found


def ranger_points(state: State, region: int) -> list[int]:
    """What each seat's rangers are worth in a project of this region (U28)."""
    points = [0] * len(state.points)
    for base in REGIONS[region].bases:
        if state.rangers[base]:
            points[state.owners[base]] += state.rangers[base] * BASES[base].worth
    return points


def score_projects(state: State, regions: Iterable[int]) -> State:
    """Score what is complete in these regions, which are all that a step has changed."""
    for source, region in completed(state, regions):
        points = ranger_points(state, region)
        points[state.seat] += BONUS
        state = _awarded(state, Award(source, region, tuple(points)))
        if source is Source.NATURE:
            state = state._replace(nature=state.nature & ~(1 << region))
        else:
            state = state._replace(industry=state.industry & ~(1 << region))
        if state.windmill != NOWHERE:
            state = state._replace(counters=(*state.counters, source))
            if len(state.counters) == WINDMILL_TRACK:
                state = _clear_tracks(score_windmill(state))
    return state


def windmill_shares(track: Sequence[int], value: int, players: int) -> tuple[int, ...]:
    """Each seat's points from a windmill scoring (U45)."""
    # The sort is stable, so a tie goes to the seat that comes first on the track.
    ranking = sorted(dict.fromkeys(track), key=track.count, reverse=True)
    shares = [0] * players
    for place, seat in enumerate(ranking[:3]):
        shares[seat] = value >> place
    return tuple(shares)


def score_windmill(state: State) -> State:
    shares = windmill_shares(state.track, state.windmill_value, len(state.points))
    state = state._replace(windmill_points=tuple(map(add, state.windmill_points, shares)))
    return _awarded(state, Award(Source.WINDMILL, state.windmill, shares))


def _clear_tracks(state: State) -> State:
    """The counters go, and so does the lower and larger half of each seat's rangers (U46)."""
    track, supply = list[int](), list(state.supply)
    for seat in state.track:
        if track.count(seat) < state.track.count(seat) // 2:
            track.append(seat)
        else:
            supply[seat] += 1
    return state._replace(counters=(), track=tuple(track), supply=tuple(supply))


def _awarded(state: State, award: Award) -> State:
    points = tuple(map(add, state.points, award.points))
    return state._replace(points=points, awards=(*state.awards, award))
