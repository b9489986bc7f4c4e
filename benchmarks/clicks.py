"""From a click to the painted board late in a game, a frame of a pan, and a jump in a replay."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from statistics import mean, median
from typing import NamedTuple

from playwright.sync_api import Page

import grandtour
from benchmarks.figure import Figure
from benchmarks.mouse import Finger, Mouse, percentile
from benchmarks.tables import STEAM, TABLES, Table, part_way, whole_game
from grandtour.games import drawing_for
from tools.browser import site_in_chromium

JUMPS = 30
LATE = 0.75

# Targets, in milliseconds.
MEDIAN, SLOW_END, STEAM_SLOW_END, FRAME, JUMP = 32, 50, 64, 17, 100


class Device(NamedTuple):
    label: str
    hand: type[Mouse]
    clicks: int
    slowed: int = 1
    has_targets: bool = True


DESKTOP = Device("", Mouse, 100)
PHONE = Device(", slow phone", Finger, 40, slowed=4, has_targets=False)

_BARE = """<meta name="viewport" content="width=device-width">
<button onclick="document.bgColor = ++this.value % 2 ? 'tan' : 'teal'">Paint</button>"""

_SEND_PICK = """(pick) => {
  const control = document.getElementById("prompt").appendChild(document.createElement("button"));
  control.dataset.pick = pick;
  control.click();
  control.remove();
}"""


# Python's listener looks at each of these, and finds no control.
_IDLE_CLICKS = """(count) => {
  const [target, start] = [document.querySelector("h1"), performance.now()];
  for (let n = 0; n < count; n++) target.click();
  return (performance.now() - start) / count;
}"""


def open_link(page: Page, url: str, link: str) -> None:
    page.goto(f"{url}#{link}")
    page.wait_for_selector("[data-board]")
    # Late in a game, the first visit's storing of the site is long over.
    page.get_by_text("Ready offline").wait_for(state="attached", timeout=120_000)
    page.wait_for_timeout(1000)
    everyone = page.locator("[data-pick=everyone]")
    if everyone.count():
        everyone.dispatch_event("click")


def _pick(page: Page, mouse: Mouse, pick: str) -> None:
    """A pick that a stepper has yet to reach is timed as one click on the stepper."""
    if page.locator(selector := f'[data-pick="{pick}"]').count():
        mouse.click(selector)
    else:
        mouse.click("#prompt [data-act=set]:enabled, [data-board] [data-act=set]")
        page.evaluate(_SEND_PICK, pick)


def play_on(page: Page, mouse: Mouse, player: grandtour.Bot) -> int:
    """Take the device, or make a sensible move, and count the clicks. The page rolls the dice."""
    state, link = page.evaluate("[document.body.dataset.state, location.hash]")
    if state == "handover":
        mouse.click("[data-pick]")
        return 1
    if state != "turn":
        return 0
    match = grandtour.load(link)
    move = match.rules.parse(player.choose(match).lower())
    picks = drawing_for(match.rules).picks(match.rules.view(match.state, match.to_move), move)
    for pick in picks:
        _pick(page, mouse, pick)
    if page.evaluate("location.hash") == link:
        raise RuntimeError(f"The clicks {picks} made no move.")
    return len(picks)


def late_clicks(page: Page, url: str, table: Table, device: Device) -> list[float]:
    """Play the last quarter of one game after another, with every seat at the device."""
    times: list[float] = []
    for seed in count():
        open_link(page, url, part_way(whole_game(table, seed), LATE).link())
        mouse, player, made = device.hand(page), grandtour.bot("normal", seed), len(times)
        while made < device.clicks and (clicks := play_on(page, mouse, player)):
            made += clicks
        times += mouse.milliseconds()
        if made >= device.clicks:
            break
    return times


def pan_frames(page: Page, device: Device) -> list[float]:
    """Zoom in on the board that is open, and drag it. No frames, if it does not zoom."""
    if not page.locator("[data-zoom]").count():
        return []
    for key in "0+++":
        page.keyboard.press(key)
    page.wait_for_timeout(1000)
    box = page.locator("[data-board-window]").bounding_box()
    assert box
    return device.hand(page).drag_round(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def jumps(page: Page, url: str, table: Table, wanted: int = JUMPS) -> list[float]:
    """Click at random along the replay's slider."""
    open_link(page, url, whole_game(table, 1).link())
    page.get_by_role("button", name="Replay", exact=True).click()
    page.wait_for_timeout(500)
    mouse, rng = Mouse(page), Random(0)
    for _ in range(wanted):
        slider = page.locator("#scrubber")
        slider.scroll_into_view_if_needed()
        box = slider.bounding_box()
        assert box
        mouse.click_at(box["x"] + rng.random() * box["width"], box["y"] + box["height"] / 2)
    return mouse.milliseconds()


def bare_clicks(page: Page, device: Device) -> list[float]:
    """What the browser and the machine take by themselves to repaint a window."""
    page.set_content(_BARE)
    mouse = device.hand(page)
    for _ in range(JUMPS):
        mouse.click("button")
    return mouse.milliseconds()


def _readings(times: Sequence[float], things: str = "clicks") -> str:
    return f"{len(times)} {things}, mean {mean(times):.0f} ms, longest {max(times):.0f} ms"


def _figures(page: Page, url: str, device: Device) -> Iterator[Figure]:
    def figure(what: str, value: float, target: float, detail: str) -> Figure:
        at_most = target if device.has_targets else None
        return Figure(what + device.label, value, "ms", at_most, detail=detail)

    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": device.slowed})
    bare = bare_clicks(page, device)
    for table in TABLES:
        page.goto("about:blank")
        times = late_clicks(page, url, table, device)
        for name, share, target in (
            ("median", 0.5, MEDIAN),
            ("95th percentile", 0.95, STEAM_SLOW_END if table is STEAM else SLOW_END),
        ):
            detail = f"a bare page {percentile(bare, share):.0f} ms; {_readings(times)}"
            what = f"Click to paint, {name}, {table.label}"
            yield figure(what, percentile(times, share), target, detail)
        if frames := pan_frames(page, device):
            what = f"A frame while panning, median, {table.label}"
            yield figure(what, median(frames), FRAME, _readings(frames, "frames"))


def measure() -> Iterator[Figure]:
    with site_in_chromium() as (page, url):
        yield from _figures(page, url, DESKTOP)
        cost = page.evaluate(_IDLE_CLICKS, 1000)
        yield Figure("A click's way through the listeners in Python", 1000 * cost, "µs")


def measure_phone() -> Iterator[Figure]:
    """At 390 by 664, by touch, with the processor slowed four times."""
    with site_in_chromium() as (desktop, url):
        assert desktop.context.browser
        page = desktop.context.browser.new_page(
            viewport={"width": 390, "height": 664},
            device_scale_factor=2,
            has_touch=True,
            is_mobile=True,
        )
        yield from _figures(page, url, PHONE)


def measure_replay() -> Iterator[Figure]:
    with site_in_chromium() as (page, url):
        for table in TABLES:
            page.goto("about:blank")
            times = jumps(page, url, table)
            what = f"Longest replay jump, {table.label}"
            yield Figure(what, max(times), "ms", JUMP, detail=_readings(times))
