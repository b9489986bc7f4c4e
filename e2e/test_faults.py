"""Faults of our own, planted in a running page, and what the security policy refuses."""

from playwright.sync_api import expect

import grandtour
from e2e.helpers import match_in, pick, state, wait_until_loaded
from grandtour.core.text import decode
from grandtour.site import sources
from tools.browser import REACH_PYTHON, in_python

GAME = grandtour.new("queensland", seed=1)


def link_shown(page):
    assert state(page) == "error"
    expect(page.get_by_role("heading", name="Something went wrong")).to_be_visible()
    return grandtour.load(page.get_by_role("textbox", name="Link").input_value())


def test_any_exception_shows_the_link_and_the_game_goes_on(visit):
    page = visit(GAME.link(), init_script=REACH_PYTHON, allow_errors=True)
    pick(page, "a1")
    in_python(page, "globals().update(sound=handle, handle=lambda *_: 1 / 0)")
    pick(page, "b2")
    assert link_shown(page) == GAME.play("a1")
    expect(page.locator(".crash")).to_contain_text("ZeroDivisionError")
    in_python(page, "globals().update(handle=sound)")
    page.get_by_role("button", name="Try again").click()

    page.evaluate("page.draw = () => { throw new Error('no canvas') }; 0")
    pick(page, "b2")
    assert link_shown(page) == GAME.play("a1").play("b2")
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    wait_until_loaded(page)
    assert (state(page), match_in(page)) == ("turn", GAME.play("a1").play("b2"))

    in_python(page, "globals().update(handle=lambda *_: __import__('os').abort())")
    pick(page, "c3")
    assert link_shown(page) == GAME.play("a1").play("b2")


def test_the_trimmed_standard_library_has_all_that_the_page_needs(visit):
    page = visit(init_script=REACH_PYTHON)
    paths = [path.removesuffix(".py") for path in sources.app() if path.endswith(".py")]
    modules = [path.removesuffix("/__init__").replace("/", ".") for path in paths]
    assert in_python(page, f"len([__import__(name) for name in {modules}])") == len(modules)

    marked = ["utf-8-sig", "utf-16", "utf-32"]
    for encoding in [*marked, "utf-16-le", "utf-16-be", "cp1252"]:
        data = "Córdoba to Junín".encode(encoding)
        code = f"sys.modules['{decode.__module__}'].decode({data}, 'the file', guess=True)"
        assert in_python(page, code) == "Córdoba to Junín"


def test_the_policy_refuses_text_as_code_or_markup(visit):
    page = visit(allow_errors=True)
    refused = page.evaluate("""async () => {
        const attempts = {
            markup: () => (document.body.innerHTML = "<b>text</b>"),
            worker: () => new Worker("worker.js"),
            timer: () => setTimeout("0"),
            policy: () => trustedTypes.createPolicy("another", {}),
            data: () => fetch("data:,"),
        };
        const names = [];
        for (const [name, attempt] of Object.entries(attempts)) {
            try { await attempt(); } catch { names.push(name); }
        }
        return names;
    }""")
    assert refused == ["markup", "worker", "timer", "policy", "data"]
