"""From navigation to a playable board, against a stock PyScript hello page on the same runtime."""

import tempfile
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from benchmarks.figure import Figure
from benchmarks.host import Host, hosted
from benchmarks.tables import QUEENSLAND, STEAM, part_way, whole_game
from grandtour.site import bundle
from grandtour.site.packages import PYODIDE, PYSCRIPT
from tools import chromium

ROUNDS = 5

HELLO = """<!doctype html>
<meta charset="utf-8">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.insertAdjacentHTML("beforeend", "<p data-pick>Hello</p>")
</script>
"""

# A message sent from an animation frame arrives once that frame has been painted.
STOPWATCH = """
globalThis.playable = new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("[data-pick]")) return;
    watcher.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() / 1000);
    requestAnimationFrame(() => port2.postMessage(0));
  });
  watcher.observe(document, { childList: true, subtree: true });
});
"""


class Visits(NamedTuple):
    first: float
    repeat: float
    megabytes: float


def stock_page() -> dict[str, bytes]:
    pyscript = {n.replace("dist/", "pyscript/"): data for n, data in PYSCRIPT.files().items()}
    pyodide = {f"pyodide/{name}": data for name, data in PYODIDE.files().items()}
    files = {"index.html": HELLO.encode(), **pyscript, **pyodide}
    return {name: data for name, data in files.items() if not name.endswith((".map", ".ts"))}


def _visit(browser: BrowserContext, host: Host, link: str) -> tuple[float, float]:
    page, before = browser.new_page(), host.sent
    page.goto(f"{host.url}#{link}", wait_until="commit")
    seconds, megabytes = page.evaluate("playable"), (host.sent - before) / 1e6
    if link:
        page.get_by_text("Ready offline").wait_for(state="attached")
    page.wait_for_timeout(5000)  # Nobody leaves at once, and the browser writes its caches now.
    page.close()
    return seconds, megabytes


def visit_twice(playwright: Playwright, host: Host, link: str) -> Visits:
    """In a new profile on disk, since a private window keeps no large file in its cache."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium.find(),
            args=chromium.ALONE,
            viewport={"width": 1280, "height": 800},
        ) as browser,
    ):
        browser.add_init_script(STOPWATCH)
        browser.pages[0].wait_for_timeout(1500)  # for the browser's own start to end
        (first, megabytes), (repeat, _) = _visit(browser, host, link), _visit(browser, host, link)
    return Visits(first, repeat, megabytes)


def measure(rounds: int = ROUNDS) -> Iterator[Figure]:
    links = {table.label: part_way(whole_game(table), 0.8).link() for table in (QUEENSLAND, STEAM)}
    with hosted(stock_page()) as stock, hosted(bundle.build()) as ours, sync_playwright() as driver:
        pages = [(stock, ""), *((ours, link) for link in links.values())]
        results = [[visit_twice(driver, *page) for page in pages] for _ in range(rounds)]
    hello, *games = (
        Visits(*map(median, zip(*visits, strict=True))) for visits in zip(*results, strict=True)
    )
    for label, game in zip(links, games, strict=True):
        detail = f"{game.repeat:.2f} s against {hello.repeat:.2f} s"
        yield Figure(f"Repeat visit, {label}", game.repeat / hello.repeat, "×", 0.35, detail=detail)
    for label, game in zip(links, games, strict=True):
        detail = " against ".join(
            f"{v.first:.2f} s and {v.megabytes:.1f} MB" for v in (game, hello)
        )
        yield Figure(f"First visit, {label}", game.first / hello.first, "×", 0.7, detail=detail)
