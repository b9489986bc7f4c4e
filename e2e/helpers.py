"""What the end-to-end tests do again and again."""

import grandtour

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
SHORT_PHONE = {"width": 390, "height": 664}
"""The same phone, with the browser's bars showing."""

# In milliseconds. Only a failing test waits this long, and a busy machine must not fail one.
PATIENCE = 60_000

# For this many milliseconds, the page drops a second tap on one spot.
GUARD = 400

_WATCH_CLICKS = """() => {
  globalThis.lastClick = null;
  addEventListener("click", (event) => (lastClick = event), { capture: true, once: true });
}"""

# The picks on the board that a click at their centre would not hit.
MISSED = """() => [...document.querySelectorAll("[data-board] [data-pick]")].filter((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((control) => control.dataset.pick)"""


def wait_until_loaded(page):
    """Wait until Python has started, or the start has failed."""
    page.wait_for_selector("body:not([data-state=loading])", state="attached", timeout=PATIENCE)


def state(page):
    return page.get_attribute("body", "data-state")


def click(control, touch=False):
    """A real click or touch, made again if the page took it for the second of a double tap."""
    page, press = control.page, control.tap if touch else control.click
    page.evaluate(_WATCH_CLICKS)
    press()
    if page.evaluate("globalThis.lastClick?.defaultPrevented"):
        page.wait_for_timeout(GUARD)
        press()


def click_pick(page, rng):
    """Click one of the page's picks at random, with the mouse, as a player would."""
    picks = page.locator("[data-pick]")
    picks.first.wait_for(state="attached")
    click(picks.nth(rng.randrange(picks.count())))


def pick(page, *picks, touch=False):
    for each in picks:
        click(page.locator(f'[data-pick="{each}"]').first, touch)


def open_sheet(page, key):
    """Show the tab with this key, such as "log" or "goods", and give what it holds."""
    panel = page.locator(f"#panel-{key}")
    if not panel.is_visible():
        click(page.locator(f"#tab-{key}"))
    return panel


def wait_for_state(page, name):
    page.wait_for_selector(f"body[data-state={name}]", timeout=PATIENCE)


def match_in(page):
    return grandtour.load(page.evaluate("location.hash"))


def paste(page, text):
    """As Ctrl+V does when no box has the focus."""
    page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            const event = new ClipboardEvent("paste", { clipboardData, bubbles: true });
            document.body.dispatchEvent(event);
        }""",
        text,
    )


def against(game, level):
    """The link of a new game in which the computer has every seat but the first."""
    match = grandtour.new(game, seed=1)
    bots = dict.fromkeys(range(1, match.rules.players), level)
    return match.with_setup(match.setup.with_bots(bots)).link()


def pictures_show(page):
    return page.evaluate("""async () => {
        await Promise.allSettled([...document.images].map((image) => image.decode()));
        return [...document.images].every((image) => image.naturalWidth > 0);
    }""")


def open_link(page, link):
    """Without starting Python again."""
    page.evaluate(
        """async (link) => {
            const before = location.hash;
            location.hash = link;
            if (location.hash === before) return;
            await new Promise((go) => addEventListener("hashchange", go, { once: true }));
        }""",
        link,
    )
