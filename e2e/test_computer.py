"""The computer thinks in a worker, which may be interrupted, fail or be killed."""

from playwright.sync_api import expect

import grandtour
from e2e.helpers import against, match_in, pick, state, wait_for_state


def test_hard_plays_perfectly_and_survives_undo_and_a_killed_worker(visit):
    page = visit(against("queensland", "hard"))
    start = page.url
    pick(page, "a1")
    assert state(page) == "thinking"
    page.get_by_role("button", name="Undo").click()
    assert (state(page), page.url) == ("turn", start)

    pick(page, "b2")
    wait_for_state(page, "turn")
    match = match_in(page)
    values = grandtour.analyse(match.before)
    assert values[match.rules.write(match.step)] == max(values.values())

    (worker,) = page.workers
    worker.evaluate("onmessage = () => close()")
    page.get_by_role("button", name="Hint").click()
    page.locator("[data-suggested]").click(timeout=90_000)
    assert page.workers != [worker]
    wait_for_state(page, "turn")
    assert match_in(page).length == 4


def test_a_worker_that_cannot_start_says_so_and_can_be_tried_again(visit, host):
    host.overrides["computer/worker.js"] = None
    page = visit(against("queensland", "easy"), allow_errors=True)
    pick(page, "a1")
    expect(page.locator("#prompt")).to_contain_text("The computer has stopped")
    host.overrides.clear()
    page.get_by_role("button", name="Try again").click()
    wait_for_state(page, "turn")
    assert match_in(page).length == 2
