"""The browser's Python agrees with the desktop's on every frozen link."""

import inspect
import json

import grandtour
from tests.corpus import positions
from tests.corpus.frozen import ENTRIES

# The page hands its shell a Python function, which leads to the rest of its interpreter.
CATCH_PYTHON = """Object.defineProperty(globalThis, "page", {
    configurable: true,
    set(shell) {
        const { connect } = shell;
        shell.connect = (dispatch, ...rest) => {
            globalThis.pythonGlobals = dispatch.__globals__;
            return connect.call(shell, dispatch, ...rest);
        };
        Object.defineProperty(globalThis, "page", { value: shell });
    },
})"""

DEFINE = """(source) => {
    const builtins = pythonGlobals.get("__builtins__");
    const scope = builtins.dict();
    builtins.exec(source, scope);
    globalThis.positionsOf = builtins.eval("lambda link: positions(load(link))", scope);
    return builtins.eval("sys.platform", scope);
}"""

OPEN = """(link) => new Promise((done) => {
    const scores = () => [...document.querySelectorAll(".seat")]
        .sort((a, b) => a.id.localeCompare(b.id))
        .map((seat) => seat.querySelector(".score").firstChild.textContent);
    addEventListener("hashchange", () => {
        document.querySelector("[data-act=end-replay]")?.click();
        done([document.body.dataset.state, scores()]);
    }, { once: true });
    location.hash = link;
})"""


def test_frozen_links_give_the_same_positions(visit):
    page = visit(init_script=CATCH_PYTHON)
    # Drawing is slow, so the page shows only the first link of each game.
    for game in grandtour.GAMES:
        frozen = next(each for each in ENTRIES if each["link"].startswith(game))
        scores = ["out" if score is None else str(score) for score in frozen["scores"]]
        assert page.evaluate(OPEN, frozen["link"]) == ["over", scores], frozen["link"]

    source = f"{inspect.getsource(positions)}\nimport sys\nfrom grandtour import load"
    assert page.evaluate(DEFINE, source) == "emscripten"
    for link in (frozen["link"] for frozen in ENTRIES):
        there = page.evaluate("(link) => positionsOf(link)", link)
        here = positions.positions(grandtour.load(link))
        assert json.loads(there) == json.loads(here), link
