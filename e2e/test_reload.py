"""Reloads, the history, and a browser that limits or withholds what the page asks for."""

from playwright.sync_api import expect

import grandtour
from e2e.helpers import match_in, open_link, pick, wait_until_loaded

GAME = grandtour.new("queensland", names=["Ana", "Ben"], seed=1)

STRICT_BROWSER = """
const no = async () => false;
Object.assign(navigator.storage ?? {}, { persist: no, persisted: no });
const { replaceState } = history;
history.replaceState = (...given) => {
  if (globalThis.limited) throw new DOMException("Too often", "SecurityError");
  replaceState.apply(history, given);
};
"""


def reload(page):
    page.reload()
    wait_until_loaded(page)


def test_a_reload_returns_to_the_replay_and_keeps_redo_and_deleted_games(visit):
    page = visit(GAME.play("a1").play("b2").link())
    open_link(page, "")
    page.get_by_role("button", name="Delete Queensland").click()
    match = grandtour.new("queensland", seed=2).play("a1").play("b2").play("c3")
    open_link(page, match.link())
    page.get_by_role("button", name="Undo").click()
    open_link(page, match.before.with_setup(match.setup._replace(bookmark=1)).link())
    reload(page)
    expect(page.locator("#prompt")).to_contain_text("move 1 of 2")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Redo").click()
    assert match_in(page) == match
    open_link(page, "")
    page.get_by_text("Deleted games (1)").click()
    page.get_by_role("button", name="Restore").click()
    expect(page.locator(".saved")).to_have_count(2)


def test_a_browser_that_limits_its_history_and_will_not_keep_its_storage(visit):
    page = visit(GAME.link(), init_script=STRICT_BROWSER)
    page.evaluate("globalThis.limited = true")
    pick(page, "a1")
    page.get_by_role("button", name="More").click()
    assert match_in(page) == GAME
    assert page.get_attribute("body", "data-link") == GAME.play("a1").link()
    page.evaluate("globalThis.limited = false")
    expect(page).to_have_url(page.url.replace(GAME.link(), GAME.play("a1").link()))
    expect(page.locator("dialog")).to_contain_text("has not promised to keep saved games")
    open_link(page, "")
    assert page.get_attribute("body", "data-link") is None
    expect(page.locator("#my-games")).to_contain_text("may clear your saved games")
