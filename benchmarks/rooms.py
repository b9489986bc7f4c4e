"""From the tap that ends a turn to the others' painted boards, through the real relay."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

import grandtour
from benchmarks.figure import Figure
from benchmarks.limited_relay import Limit, limited_relay
from benchmarks.mouse import percentile
from benchmarks.tables import AUSTRALIA, QUEENSLAND, STEAM, Table, part_way, whole_game
from e2e.conftest import NEVER_INSTALL
from e2e.helpers import SHORT_PHONE, open_link
from e2e.relay import Relay
from grandtour.core.match import Match
from tests.taps import taps
from tools.browser import site_in_chromium

TURNS = 24
MEDIAN = 300
CROWD, POSTS_A_MINUTE, TURN_SECONDS, IN_TIME = 6, 8, 15, 10_000
PATIENCE = 300_000

# A message sent from an animation frame arrives once that frame has been painted.
_NOTE_PAINTS = """
globalThis.painted = {};
new MutationObserver(() => {
  const [{ link }, { port1, port2 }] = [document.body.dataset, new MessageChannel()];
  port1.onmessage = () => (painted[link] ??= Date.now());
  requestAnimationFrame(() => port2.postMessage(0));
}).observe(document, { subtree: true, attributeFilter: ["data-link"] });
"""

_TAP = """(selector) => {
  const time = Date.now();
  document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return time;
}"""


def _devices(first: Page, url: str, count: int) -> list[Page]:
    assert first.context.browser
    pages = [first.context.browser.new_page(viewport=SHORT_PHONE) for _ in range(count)]
    for page in pages:
        page.set_default_timeout(PATIENCE)
        page.add_init_script(f"{NEVER_INSTALL};{_NOTE_PAINTS}")
        page.goto(url)
        page.wait_for_selector("body[data-state=home]")
    return pages


def _seat(pages: Sequence[Page], match: Match) -> None:
    link = f"host.{match.link()}"
    for seat, page in enumerate(pages):
        open_link(page, link)
        page.click("[data-room=connect]")
        page.click(f'[data-room=seat][data-seat="{seat}"]')
        link = page.evaluate("location.hash.slice(1)")
    for page in pages:
        page.wait_for_function("() => !document.querySelector('.seat.free')")


def _delays(pages: Sequence[Page], seconds: float) -> list[float]:
    """For each turn, how long each of the other devices took to show it."""
    player, delays, start = grandtour.bot("normal", 0), list[float](), 0.0
    for _ in range(TURNS):
        match = grandtour.load(pages[0].get_attribute("body", "data-link") or "")
        if (seat := match.to_move) is None:
            break
        mover = pages[seat]
        mover.wait_for_timeout(max(500, 1000 * (start + seconds - time.monotonic())))
        sent, start = match.length, time.monotonic()
        while match.to_move == seat and not _others_moved(match, sent, seat):
            for tap in taps(match, match.rules.parse(player.choose(match).lower())):
                tapped = mover.evaluate(_TAP, tap.selector)
            match = grandtour.load(link := mover.get_attribute("body", "data-link") or "")
        for page in pages:
            if page is not mover:
                shown = page.wait_for_function("link => painted[link]", arg=link, polling=200)
                delays.append(shown.json_value() - tapped)
    return delays


def _others_moved(match: Match, since: int, seat: int) -> bool:
    moments = (before for before, _ in match.history() if before.length >= since)
    return any(moment.to_move not in (seat, -1) for moment in moments)


def _readings(delays: Sequence[float]) -> str:
    slow, longest = percentile(delays, 0.95), max(delays)
    return f"{len(delays)} arrivals, 95th percentile {slow:.0f} ms, longest {longest:.0f} ms"


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        relay = Relay(Path(folder))
        with site_in_chromium([relay.url]) as (first, url):
            pages = _devices(first, url, 3)
            for table in (QUEENSLAND, AUSTRALIA, STEAM):
                seated = pages[: table.players]
                _seat(seated, part_way(whole_game(table._replace(players=len(seated))), 0.2))
                delays = _delays(seated, 0)
                what = f"A turn reaches the others, median, {table.label}"
                yield Figure(what, median(delays), "ms", MEDIAN, detail=_readings(delays))
        relay.stop()


def measure_crowd() -> Iterator[Figure]:
    """Six devices on one address. Play begins as soon as all have seen each other sit down."""
    table, limit = Table("", "steam", CROWD, STEAM.options), Limit(POSTS_A_MINUTE)
    with limited_relay(limit) as relay, site_in_chromium([relay]) as (first, url):
        pages = _devices(first, url, CROWD)
        _seat(pages, part_way(whole_game(table), 0.2))
        delays = _delays(pages, TURN_SECONDS)
    share = 100 * sum(delay <= IN_TIME for delay in delays) / len(delays)
    detail = f"{_readings(delays)}; {limit.refused} posts refused"
    yield Figure("Turns that reach six devices within 10 s", share, "%", at_least=95, detail=detail)
