"""From a click to the painted board, late in a game, and for a jump in a replay."""

from collections.abc import Iterator
from itertools import count
from random import Random

from playwright.sync_api import Page

import grandtour
from benchmarks.figure import Figure
from benchmarks.mouse import Mouse, slow_end
from benchmarks.tables import STEAM, TABLES, Table, part_way, whole_game
from tools.browser import site_in_chromium

CLICKS = 100
JUMPS = 30
LATE = 0.75

_BARE = """<button onclick="document.bgColor = ++this.value % 2 ? 'tan' : 'teal'">Paint</button>"""


def open_link(page: Page, url: str, link: str) -> None:
    page.goto(f"{url}#{link}")
    page.wait_for_selector("[data-board]")
    # Late in a game, the first visit's storing of the site is long over.
    page.get_by_text("Ready offline").wait_for(state="attached")
    page.wait_for_timeout(1000)
    everyone = page.locator("[data-pick=everyone]")
    if everyone.count():
        everyone.click()


def next_picks(page: Page, player: grandtour.Bot) -> list[str]:
    """Selectors for a sensible next move, or for the hand-over. The page rolls its own dice."""
    state, link = page.evaluate("[document.body.dataset.state, location.hash]")
    if state != "turn":
        return ["[data-pick]"] if state == "handover" else []
    match = grandtour.load(link)
    move = match.rules.parse(player.choose(match).lower())
    return [f'[data-pick="{pick}"]' for pick in match.rules.picks(match.state, move)]


def late_clicks(page: Page, url: str, table: Table, wanted: int = CLICKS) -> list[float]:
    """Play the last quarter of one game after another, with every seat at the device."""
    times: list[float] = []
    for seed in count():
        open_link(page, url, part_way(whole_game(table, seed), LATE).link())
        mouse, player, made = Mouse(page), grandtour.bot("normal", seed), len(times)
        while selectors := next_picks(page, player):
            for selector in selectors:
                mouse.click(selector)
            made += len(selectors)
        times += mouse.milliseconds()
        if made >= wanted:
            break
    return times


def jumps(page: Page, url: str, table: Table, wanted: int = JUMPS) -> list[float]:
    """Click at random along the replay's slider."""
    open_link(page, url, whole_game(table, 1).link())
    page.get_by_role("button", name="Replay", exact=True).click()
    mouse, rng = Mouse(page), Random(0)
    for _ in range(wanted):
        slider = page.locator("#scrubber")
        slider.scroll_into_view_if_needed()
        box = slider.bounding_box()
        assert box
        mouse.click_at(box["x"] + rng.random() * box["width"], box["y"] + box["height"] / 2)
    return mouse.milliseconds()


def bare_clicks(page: Page) -> list[float]:
    """What the browser and the machine take by themselves to repaint a window."""
    page.set_content(_BARE)
    mouse = Mouse(page)
    for _ in range(JUMPS):
        mouse.click("button")
    return mouse.milliseconds()


def measure() -> Iterator[Figure]:
    with site_in_chromium() as (page, url):
        yield slow_end("Click to paint, 95th percentile, a bare page", bare_clicks(page), 0.95)
        for table in TABLES:
            page.goto("about:blank")
            target = 100 if table is STEAM else 50
            what = f"Click to paint, 95th percentile, {table.label}"
            yield slow_end(what, late_clicks(page, url, table), 0.95, target)


def measure_replay() -> Iterator[Figure]:
    with site_in_chromium() as (page, url):
        for table in TABLES:
            page.goto("about:blank")
            yield slow_end(f"Longest replay jump, {table.label}", jumps(page, url, table), 1, 100)
