"""The cash forecast."""

from grandtour.draw.markup import Markup, el
from grandtour.games.steam.drawing.words import dollars
from grandtour.games.steam.phases.accounts import forecast
from grandtour.games.steam.state import Player


def outlook(player: Player, spending: int = 0) -> Markup:
    """How this round's accounts would leave a player who spends this and earns no more."""
    after = forecast(player, spending)
    cash = dollars(player.money - spending)
    sum_ = f"{cash} cash + ${player.income} income − ${player.expenses} expenses"
    if after.cash >= 0:
        return el("p", f"{sum_} leaves ", el("b", dollars(after.cash)), cls="st-outlook")
    if after.bankrupt:
        # Each point of income gained pays a dollar, and is itself there to be lost.
        fate = f"Bankrupt, unless you gain {(1 - after.income) // 2} income this round."
    else:
        fate = f"You would lose {-after.cash} income."
    return el("p", f"{sum_} is ${-after.cash} short. ", el("b", fate), cls="st-outlook warning")
