"""The browser's Python agrees with the desktop's on every frozen link."""

import inspect
import json

import grandtour
from tests.corpus import positions
from tests.corpus.frozen import ENTRIES
from tools.browser import REACH_PYTHON, in_python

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
    page = visit(init_script=REACH_PYTHON)
    # Drawing is slow, so the page shows only the first link of each game.
    for game in grandtour.GAMES:
        frozen = next(each for each in ENTRIES if each["link"].startswith(game))
        scores = ["out" if score is None else str(score) for score in frozen["scores"]]
        assert page.evaluate(OPEN, frozen["link"]) == ["over", scores], frozen["link"]

    source = f"{inspect.getsource(positions)}\nfrom grandtour import load"
    in_python(page, f"exec({source!r}, globals().setdefault('corpus', {{}}))")
    assert in_python(page, "sys.platform") == "emscripten"
    for link in (frozen["link"] for frozen in ENTRIES):
        there = in_python(page, f"corpus['positions'](corpus['load']({link!r}))")
        here = positions.positions(grandtour.load(link))
        assert json.loads(there) == json.loads(here), link
