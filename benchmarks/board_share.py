"""The board's share of a phone's screen, at every tap of a part of each game."""

from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.figure import Figure
from benchmarks.tables import TABLES, Table, part_way, whole_game
from grandtour.core.rules import CHANCE
from tests.playing import moments
from tests.taps import taps
from tools.board_share import board_share, choice_is_on_board
from tools.browser import site_in_chromium

MOVES = 60
WHILE_CHOOSING, ALWAYS = 60, 45


def _click(page: Page, selector: str) -> None:
    if page.locator(selector).count():
        page.locator(selector).first.dispatch_event("click")


def _shares(page: Page, url: str, table: Table) -> Iterator[tuple[bool, float]]:
    match = whole_game(table)
    played = list(zip(moments(match), match.steps(), strict=False))
    chosen = [
        (moment, move)
        for moment, move in played[part_way(match, 0.4).length :]
        if moment.to_move != CHANCE and match.rules.forced(moment.state) is None
    ]
    for number, (moment, move) in enumerate(chosen[:MOVES]):
        # Each as a game of its own, since the page rolls other dice.
        page.goto(f"{url}#{moment.with_setup(match.setup._replace(id=number)).link()}")
        page.wait_for_selector(f".game-{table.game}#table-{number:08x}", state="attached")
        for selector in ("[data-pick=everyone]", ".pass [data-pick]"):
            _click(page, selector)
        for tap in taps(moment, move):
            yield choice_is_on_board(page), 100 * board_share(page)
            _click(page, tap.selector)


def measure() -> Iterator[Figure]:
    with site_in_chromium() as (page, url):
        page.set_viewport_size({"width": 390, "height": 664})
        for table in TABLES:
            shares = list(_shares(page, url, table))
            choosing = [share for on_board, share in shares if on_board]
            what = f"Board’s share, least, {table.label}"
            yield Figure(f"{what}: choosing on it", min(choosing), "%", at_least=WHILE_CHOOSING)
            yield Figure(f"{what}: at all", min(share for _, share in shares), "%", at_least=ALWAYS)
            _click(page, "#tool-whole-screen")
            yield Figure(
                f"Board’s share, {table.label}: whole screen", 100 * board_share(page), "%"
            )
