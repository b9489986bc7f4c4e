"""However little of the page a redraw touches, it must end up as a fresh draw would be."""

from random import Random

import pytest

import grandtour
from e2e.helpers import PHONE, match_in, open_link, pick
from e2e.positions import choices, named, one_of_each_kind, whole_game
from tools.browser import REACH_PYTHON

NAMES = ['Ana" id="x', "<!--)-->", "<b>Cy</b>", "Dee 🚂", "Eli", "Fay"]

# `difference()` compares the page with a fresh reading of the state's whole markup.
COMPARE = """async () => {
  const { parse } = await import("./view/trusted.js");
  const shape = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    const players = node.matches("[data-board]") ? ["style", "tabindex"] : ["open"];
    const attributes = [...node.attributes].filter(({ name }) => !players.includes(name));
    const children = [...node.childNodes].filter((child) => !child.matches?.(".focus-ring"));
    const written = attributes.map(({ name, value }) => `${name}=${value}`);
    if (node.localName === "font") return node.textContent;
    return [node.tagName, written.sort(), children.map(shape)];
  };
  globalThis.difference = () => {
    const screens = "__import__('grandtour').ui.screens";
    const markup = evalInPython(`str(${screens}.render(loop.app).markup)`);
    const pair = [document.getElementById("app"), parse(`<div id="app">${markup}</div>`)];
    const [shown, meant] = pair.map((root) => JSON.stringify(shape(root)));
    if (shown === meant) return "";
    const at = shown.split("").findIndex((_, n) => shown[n] !== meant[n]);
    const about = (text) => text.slice(Math.max(0, at - 150), at + 150);
    return `${about(shown)} is not ${about(meant)}`;
  };
}"""

CLICK_ABOUT = """(clicks) => {
  const asides = ["unpick", "undo", "redo", "take-back", "close", "replay", "end-replay", "scrub",
    "dialog", "set", "sheet", "resume", "delete", "undelete", "draft", "draft-undo"];
  const others = asides.map((act) => `[data-act=${act}]`).join();
  // As a browser's translator does.
  const translate = () => {
    const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    for (const text of Array.from({ length: 200 }, () => texts.nextNode())) {
      if (!text || text.parentNode.closest("font, svg, select, textarea")) continue;
      const font = document.createElement("font");
      text.replaceWith(font);
      font.append(text);
    }
  };
  return [difference(), ...clicks.map((click) => {
    if (click % 5 === 0) translate();
    const within = document.querySelector("dialog") ?? document;
    const picks = within.querySelectorAll("[data-pick]");
    const controls = click % 3 && picks.length ? picks : within.querySelectorAll(others);
    const control = controls[click % controls.length];
    // A finger may come down on one pick and slide off, or stay down for the click.
    const [address, down] = [location.hash, { bubbles: true, isPrimary: true }];
    (click % 4 ? control : picks[0])?.dispatchEvent(new PointerEvent("pointerdown", down));
    if (location.hash !== address) return "A press made a move.";
    control?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return difference();
  })];
}"""


@pytest.fixture
def page(visit):
    page = visit(init_script=REACH_PYTHON, viewport=PHONE, reduced_motion="reduce")
    page.evaluate(COMPARE)
    return page


def test_the_page_equals_a_fresh_draw_after_any_run_of_actions(page):
    rng = Random(0)
    links = [
        named(choice.match, NAMES).link()
        for game in grandtour.GAMES
        for choice in one_of_each_kind(choices(whole_game(game)))
    ]
    # One table, with more and fewer seats.
    links += [grandtour.new("niagara", players, seed=1).link() for players in (3, 4, 5, 3)]
    links += ["", "", "", "edit-steam", "new-steam", "learn-niagara"]
    for link in rng.sample(links, len(links)):
        open_link(page, link)
        differences = page.evaluate(CLICK_ABOUT, [rng.randrange(10_000) for _ in range(4)])
        assert not any(differences), next(filter(None, differences))


def test_a_click_does_not_use_what_a_press_worked_out_for_another_position(page):
    first, second = (grandtour.new("queensland", seed=seed) for seed in (1, 2))
    second = second.play("a1")
    open_link(page, first.link())
    page.locator("[data-pick=d4]").first.dispatch_event("pointerdown", {"isPrimary": True})
    open_link(page, second.link())
    pick(page, "d4")
    assert match_in(page).link() == second.play("d4").link()


def test_a_scrolled_box_keeps_its_place_only_while_it_holds_the_same_things(page):
    places = page.evaluate("""async () => {
        const { draw } = page;
        const sheet = new CSSStyleSheet();
        sheet.replaceSync("#list { height: 100px; overflow: auto; }");
        document.adoptedStyleSheets.push(sheet);
        const show = (word, above = "") => {
            const items = Array.from({ length: 30 }, (_, n) => `<li>${word} ${n}</li>`).join("");
            draw("home", "", `<div id="app"><p></p>${above}<ul id="list">${items}</ul></div>`);
            return document.getElementById("list").scrollTop;
        };
        show("Cube");
        document.getElementById("list").scrollTop = 200;
        await new Promise(requestAnimationFrame);
        return [show("Cube"), show("Cube", '<p id="news"></p>'), show("Route")];
    }""")
    assert places == [200, 200, 0]


def test_a_list_that_gains_a_line_keeps_the_others_where_they_are(page):
    changes = page.evaluate("""async () => {
        const { draw } = page;
        const show = (...numbers) => {
            const lines = numbers.map((n) => `<li id="line-${n}">${n}</li>`).join("");
            draw("home", "", `<div id="app"><ol id="list">${lines}</ol></div>`);
        };
        show(5, 4, 3, 2, 1);
        const watcher = new MutationObserver(() => {});
        watcher.observe(document.getElementById("list"), { childList: true, subtree: true });
        show(6, 5, 4, 3, 2);
        const records = watcher.takeRecords();
        const ids = (kind) => records.flatMap((each) => [...each[kind]].map((node) => node.id));
        return [ids("addedNodes"), ids("removedNodes")];
    }""")
    assert changes == [["line-6"], ["line-1"]]
