"""The cash forecast."""

from grandtour.draw.markup import Content, Markup, el
from grandtour.games.steam.drawing.words import dollars
from grandtour.games.steam.phases.accounts import Forecast, forecast
from grandtour.games.steam.state import Player


def _income_needed(after: Forecast) -> int:
    # Each point of income gained pays a dollar, and is itself there to be lost.
    return (1 - after.income) // 2


def outlook(player: Player, spending: int = 0) -> Markup:
    """How this round's accounts would leave a player who spends this and earns no more."""
    after = forecast(player, spending)
    cash = dollars(player.money - spending)
    sum_ = f"{cash} cash + ${player.income} income − ${player.expenses} expenses"
    if after.cash >= 0:
        return el("p", f"{sum_} leaves ", el("b", dollars(after.cash)), cls="st-outlook")
    if after.bankrupt:
        fate = f"Bankrupt, unless you gain {_income_needed(after)} income this round."
    else:
        fate = f"You would lose {-after.cash} income."
    return el("p", f"{sum_} is ${-after.cash} short. ", el("b", fate), cls="st-outlook warning")


def brief_outlook(player: Player, spending: int = 0) -> Content:
    """The same, as the small print of a button."""
    after = forecast(player, spending)
    if after.cash >= 0:
        return f"leaves ${after.cash} after expenses"
    fate = f"lose {-after.cash} income"
    if after.bankrupt:
        fate = f"bankrupt without +{_income_needed(after)} income"
    return el("b", f"${-after.cash} short: {fate}", cls="st-shortfall")


def locomotive_warning(player: Player) -> Content:
    """If the next level's dollar of expenses is one that the player cannot pay."""
    return forecast(player, 1).cash < 0 and brief_outlook(player, 1)
