"""How long hard thinks in the browser: python -m benchmarks.thinking, in the tests' environment.

It times the worker through one game of each kind among hard players. A turn is a run of moves by
one seat. Then it times the first seat's review of that game. Run it on an idle machine.
"""

from itertools import groupby
from statistics import fmean
from time import perf_counter

from playwright.sync_api import Page

import grandtour
from grandtour.core.options import Options
from tools.browser import site_in_chromium

GAMES: list[tuple[str, int, Options]] = [
    ("queensland", 2, {}),
    ("queensland", 2, {"width": 8, "height": 8, "pieces": 12}),
    ("niagara", 3, {}),
    ("australia", 3, {}),
    ("steam", 4, {"map": "argentina"}),
]

# The tab's title names the seat to move.
STOPWATCH = """
if (location.host) localStorage["grandtour.pace"] = "INSTANT";
globalThis.thoughts = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const start = performance.now();
  const stop = () => thoughts.push([document.title, (performance.now() - start) / 1000]);
  if (message.key.startsWith("move")) this.addEventListener("message", stop, { once: true });
  post.call(this, message);
};
"""


def _review(page: Page) -> str:
    """In a page that has just started, and so must start the worker too."""
    page.reload()
    page.get_by_role("button", name="Review").click()
    start = perf_counter()
    page.wait_for_selector(".chances [data-act] + [data-act]", state="attached")
    first = perf_counter() - start
    page.wait_for_selector("#review-work", state="detached")
    return f"a review begins to show in {first:.1f} s, and ends in {perf_counter() - start:.1f} s"


def main() -> None:
    with site_in_chromium() as (page, url):
        page.add_init_script(STOPWATCH)
        page.set_default_timeout(600_000)
        for game, players, options in GAMES:
            match = grandtour.new(game, players, options, seed=1)
            setup = match.setup.with_bots(dict.fromkeys(range(players), "hard"))
            page.goto(f"{url}#{match.with_setup(setup).link()}")
            page.wait_for_selector("body[data-state=thinking]")
            page.wait_for_selector("body[data-state=over]")
            runs = groupby(page.evaluate("thoughts.splice(0)"), key=lambda thought: thought[0])
            turns = [sum(seconds for _, seconds in run) for _, run in runs]
            print(f"{game} {options}: {len(turns)} turns", end=", ")
            print(f"mean {fmean(turns):.2f} s, longest {max(turns):.2f} s", end="; ")
            print(_review(page), flush=True)


if __name__ == "__main__":
    main()
