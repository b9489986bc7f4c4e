"""What the page holds after 2,000 clicks, against what it held after 200."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page

import grandtour
from benchmarks.figure import Figure
from benchmarks.tables import TABLES, Table
from tools.browser import REACH_PYTHON, in_python, site_in_chromium

EARLY, LATE = 200, 2000

_CLICK = """async (choices) => {
  for (const [n, choice] of choices.entries()) {
    const picks = document.querySelectorAll("[data-pick]");
    const control = picks[choice % picks.length] ?? document.querySelector("[data-act=rematch]");
    control.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, isPrimary: true }));
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    if (n % 20 === 19) await new Promise(requestAnimationFrame);
  }
}"""
_GC = "__import__('gc')"
_PYODIDE = "__import__('pyodide_js')._module"


class Held(NamedTuple):
    python: int
    """The bytes of WebAssembly memory, which grows by a fifth at a time and never shrinks."""
    heap: int
    """How much of that has ever been used."""
    javascript: int
    objects: int
    """Python's, which would show a leak long before the memory has to grow."""
    proxies: int
    nodes: int

    @property
    def megabytes(self) -> float:
        return (self.python + self.javascript) / 1e6


def held(page: Page) -> Held:
    session = page.context.new_cdp_session(page)
    for _ in range(2):  # Each side's collection frees objects for the other's.
        in_python(page, f"{_GC}.collect()")
        session.send("HeapProfiler.collectGarbage")
    return Held(
        in_python(page, f"{_PYODIDE}.HEAP8.length"),
        in_python(page, f"{_PYODIDE}._sbrk(0)"),
        session.send("Runtime.getHeapUsage")["usedSize"],
        in_python(page, f"len({_GC}.get_objects()) + {_GC}.get_freeze_count()"),
        in_python(page, f"{_PYODIDE}._hiwire_num_refs() + {_PYODIDE}.pyproxy_alloc_map.size"),
        session.send("Memory.getDOMCounters")["nodes"],
    )


def play(page: Page, table: Table) -> Iterator[Held]:
    """Random picks, with a rematch after each game; readings after EARLY and LATE clicks."""
    in_python(page, f"{_PYODIDE}.enable_pyproxy_allocation_tracing()")
    match = grandtour.new(table.game, table.players, dict(table.options), seed=0)
    page.evaluate("link => location.hash = link", match.link())
    page.wait_for_selector("[data-board]")
    rng = Random(0)
    for clicks in (EARLY, LATE - EARLY):
        page.evaluate(_CLICK, [rng.getrandbits(24) for _ in range(clicks)])
        yield held(page)


def measure() -> Iterator[Figure]:
    with site_in_chromium() as (page, url):
        page.add_init_script(REACH_PYTHON)
        for table in TABLES:
            page.goto("about:blank")
            page.goto(url)
            page.get_by_text("Ready offline").wait_for(state="attached")
            early, late = play(page, table)
            page.evaluate("localStorage.clear()")
            detail = (
                f"{early.megabytes:.1f} to {late.megabytes:.1f} MB; Python's heap "
                f"{early.heap / 1e6:.1f} to {late.heap / 1e6:.1f} MB; its objects "
                f"{late.objects / early.objects:.2f} ×; {early.nodes:,} to {late.nodes:,} nodes"
            )
            ratio = late.megabytes / early.megabytes
            yield Figure(
                f"Memory after {LATE:,} clicks, {table.label}", ratio, "×", 1.1, detail=detail
            )
            detail = f"{early.proxies} to {late.proxies}"
            yield Figure(
                f"Proxies leaked, {table.label}", late.proxies - early.proxies, "", 0, detail=detail
            )
