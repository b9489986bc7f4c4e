"""Scores (A64, A65)."""

from typing import NamedTuple

from grandtour.games.steam.state import State


class Score(NamedTuple):
    """Points, by where they come from. Those for shares are negative."""

    income: int
    shares: int
    track: int

    @property
    def total(self) -> int:
        return self.income + self.shares + self.track


def score(state: State, seat: int) -> Score | None:
    """None for a player who is eliminated."""
    player = state.players[seat]
    if player.eliminated:
        return None
    track = sum(link.points for link in state.network.links if link.owner == seat)
    return Score(3 * player.income, -3 * player.shares, track)
