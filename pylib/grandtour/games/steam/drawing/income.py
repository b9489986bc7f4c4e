"""The income track, with its reduction bands, and every player's figures side by side."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from grandtour.draw.blocks import table, unseen
from grandtour.draw.marks import seat_badge
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.words import does, player_name
from grandtour.games.steam.drawing.words import dollars, signed
from grandtour.games.steam.phases.accounts import REDUCTIONS, forecast, reduction
from grandtour.games.steam.state import Player


def bands() -> Iterator[tuple[str, int]]:
    """Each band's incomes in words, and what they lose."""
    tops = [f"–{least - 1}" for least, _ in REDUCTIONS[1:]]
    for (least, loss), top in zip(REDUCTIONS, [*tops, "+"], strict=True):
        yield f"{least}{top}", loss


@lru_cache(maxsize=4)
def income_panel(players: tuple[Player, ...], names: tuple[str, ...]) -> Markup:
    incomes = tuple(player.income for player in players)
    rows = (_row(seat, name, players[seat]) for seat, name in enumerate(names))
    return join(
        el("p", "Each round, income falls by its row’s figure.", cls="note"),
        _track(incomes, names),
        table(("Player", "Cash", "Income", "Shares", "Loco", "Left"), rows, "st-table st-books"),
        el(
            "p",
            "Left is cash plus income, less $1 for each share and locomotive level.",
            cls="note",
        ),
    )


def _row(seat: int, name: str, player: Player) -> Sequence[Content]:
    who = el("span", seat_badge(seat), player_name(name, seat))
    if player.eliminated:
        return who, "", "", "", "", "out"
    left = forecast(player).cash
    shown = el("b", dollars(left), cls="st-short" if left < 0 else None)
    return who, dollars(player.money), player.income, player.shares, player.locomotive, shown


@lru_cache(maxsize=4)
def _track(incomes: tuple[int, ...], names: tuple[str, ...]) -> Markup:
    # The last band has no end, so it shows its start and the spaces that players have reached.
    last = REDUCTIONS[-1][0]
    spaces = sorted({*range(last + 10), *(income for income in incomes if income > last)})

    def band(words: str, loss: int) -> Markup:
        own = [space for space in spaces if reduction(space) == loss]
        seats = [seat for seat, income in enumerate(incomes) if income in own]
        told = ((does(player_name(names[s], s), "has", "have"), f" {incomes[s]}. ") for s in seats)
        cells = (_space(space, tuple(s for s in seats if incomes[s] == space)) for space in own)
        return el(
            "li",
            unseen(f"Income {words} falls by {loss}. ", told),
            el("b", signed(-loss), aria_hidden="true"),
            el("div", cells, aria_hidden="true"),
            cls=f"st-band-{loss}",
        )

    return el("ol", (band(*each) for each in bands()), cls="st-income", aria_label="Income track")


@lru_cache(maxsize=128)
def _space(income: int, seats: tuple[int, ...]) -> Markup:
    return el("span", income, map(seat_badge, seats))
