"""Opening a link once Python runs, and how that grows with the length of the game."""

import gc
import tracemalloc
from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time
from timeit import repeat

from playwright.sync_api import Page

import grandtour
from benchmarks.figure import Figure
from benchmarks.tables import NIAGARA, STEAM, whole_game
from grandtour.core.match import Match
from tools.browser import site_in_chromium

ROUNDS = 5
LONGER = 10
LINEAR = 1.25
"""How much dearer a step may be in the longer game, for the noise of the readings."""

# A message sent from an animation frame arrives once that frame has been painted.
_OPEN = """(link) => new Promise((resolve) => {
  const start = performance.now();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now() - start);
  addEventListener("hashchange", () => requestAnimationFrame(() => port2.postMessage(0)));
  location.hash = link;
})"""


def _at_home(page: Page, url: str) -> None:
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_selector("body[data-state=home]")
    page.get_by_text("Ready offline").wait_for(state="attached")
    page.wait_for_timeout(1000)


def _open(page: Page, url: str, link: str) -> float:
    """In a page that has just started, on a device that has never seen the game."""
    _at_home(page, url)
    milliseconds: float = page.evaluate(_OPEN, link)
    assert page.locator("[data-board]").count()
    page.evaluate("localStorage.clear()")
    return milliseconds


def _first_visit(page: Page, url: str, link: str) -> float:
    assert page.context.browser
    with page.context.browser.new_context(viewport=page.viewport_size) as profile:
        return _open(profile.new_page(), url, link)


def long_niagara(steps: int) -> Match:
    """Random play seldom ends a game of Niagara."""
    rng = Random(0)
    match = start = grandtour.new("niagara", NIAGARA.players, seed=0)
    while match.length < steps:
        match = start if match.to_move is None else match.play(rng.choice(match.moves()))
    return match


def _load_milliseconds(link: str) -> float:
    return 1000 * min(repeat(lambda: grandtour.load(link), timer=process_time, number=1, repeat=9))


def _load_kilobytes(link: str) -> float:
    gc.collect()  # empties the lists of freed objects, whose reuse tracemalloc would not count
    tracemalloc.start()
    grandtour.load(link)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def _growth(what: str, costs: list[float], steps: list[int], unit: str) -> Figure:
    detail = ", ".join(
        f"{cost:,.0f} {unit} for {n:,} steps" for cost, n in zip(costs, steps, strict=True)
    )
    ratio = (costs[1] / steps[1]) / (costs[0] / steps[0])
    return Figure(
        f"{what}, per step, Niagara {LONGER} times as long", ratio, "×", LINEAR, detail=detail
    )


def measure(rounds: int = ROUNDS) -> Iterator[Figure]:
    steam, usual = whole_game(STEAM), whole_game(NIAGARA).length
    niagara = [long_niagara(usual), long_niagara(LONGER * usual)]
    with site_in_chromium() as (page, url):
        first = median(_first_visit(page, url, steam.link()) for _ in range(rounds))
        _at_home(page, url)
        times = [[_open(page, url, m.link()) for m in (steam, *niagara)] for _ in range(rounds)]
    again, *long = map(median, zip(*times, strict=True))
    for visit, value in (("repeat", again), ("first", first)):
        what = f"Opening a whole Age of Steam game, {visit} visit"
        yield Figure(what, value, "ms", 300, detail=f"{steam.length} steps")
    steps = [match.length for match in niagara]
    yield _growth("Time to open, in the page", long, steps, "ms")
    # In the page the drawing's fixed cost could hide a bad curve.
    links = [match.link() for match in niagara]
    yield _growth("Time of `load`", [*map(_load_milliseconds, links)], steps, "ms")
    yield _growth("Memory of `load`", [*map(_load_kilobytes, links)], steps, "kB")
