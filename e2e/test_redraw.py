"""However little of the markup a redraw parses, the page must end up as all of it says."""

from random import Random

from playwright.sync_api import expect

import grandtour
from e2e.positions import choices, named, one_of_each_kind, whole_game

NAMES = ['Ana" id="x', "Ben id=", "<b>Cy</b>", "Dee 🚂", "Eli", "Fay"]

# After each redraw, compare the page with a fresh reading of the whole markup.
WATCH = """async () => {
  const { parse } = await import("./view/trusted.js");
  const { draw } = page;
  const shape = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    const players = node.matches("[data-zoom]") ? ["viewBox", "style", "tabindex"] : ["open"];
    const attributes = [...node.attributes].filter(({ name }) => !players.includes(name));
    const children = [...node.childNodes].filter((child) => !child.matches?.(".focus-ring"));
    const written = attributes.map(({ name, value }) => `${name}=${value}`);
    return [node.tagName, written.sort(), children.map(shape)];
  };
  globalThis.redraws = [];
  page.draw = (markup, ...rest) => {
    draw(markup, ...rest);
    const pair = [document.getElementById("app"), parse(`<div id="app">${markup}</div>`)];
    const [shown, meant] = pair.map((root) => JSON.stringify(shape(root)));
    const at = shown === meant ? -1 : [...shown].findIndex((_, n) => shown[n] !== meant[n]);
    const about = (text) => text.slice(at - 150, at + 150);
    redraws.push(at < 0 ? "" : `${about(shown)} is not ${about(meant)}`);
  };
}"""

CLICK_ABOUT = """async ([link, clicks]) => {
  location.hash = link;
  await new Promise((go) => addEventListener("hashchange", go, { once: true }));
  const asides = ["unpick", "undo", "take-back", "close", "replay", "scrub", "dialog"];
  const others = asides.map((act) => `[data-act=${act}]`).join();
  for (const click of clicks) {
    const within = document.querySelector("dialog") ?? document;
    const found = (selector) => within.querySelectorAll(selector);
    const picks = found("[data-pick]");
    const controls = click % 4 && picks.length ? picks : found(others);
    controls[click % controls.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}"""


def test_the_page_equals_its_markup_after_every_click(visit):
    page, rng = visit(), Random(0)
    page.evaluate(WATCH)
    for game in grandtour.GAMES:
        for choice in one_of_each_kind(choices(whole_game(game))):
            clicks = [rng.randrange(10_000) for _ in range(8)]
            page.evaluate(CLICK_ABOUT, [named(choice.match, NAMES).link(), clicks])
    page.evaluate("document.querySelector('dialog')?.close()")
    page.get_by_text("The position in words").click()
    expect(page.locator("#panel-words")).to_contain_text("holds")
    redraws = page.evaluate("redraws")
    assert len(redraws) > 200
    assert not any(redraws), next(filter(None, redraws))
