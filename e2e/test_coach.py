"""A review, a puzzle and the record, on a phone and with no network."""

import pytest
from playwright.sync_api import expect

from e2e.helpers import (
    PATIENCE,
    SHORT_PHONE,
    against,
    click,
    match_in,
    open_link,
    wait_for_state,
)
from e2e.positions import whole_game


def solve_by_hints(page):
    wait_for_state(page, "turn")
    while page.get_attribute("body", "data-state") == "turn":
        marked = page.locator("[data-suggested]")
        click(marked.first if marked.count() else page.locator("#tool-hint"))
        page.wait_for_selector("body:not([data-state=thinking])", timeout=PATIENCE)
    expect(page.locator("#prompt")).to_contain_text("Solved, with a hint.")


def test_a_review_fills_in_shows_a_decision_and_plays_on(visit):
    whole = whole_game("australia")
    page = visit(whole.link())
    page.set_viewport_size(SHORT_PHONE)
    click(page.get_by_role("button", name="Review"))
    click(page.locator("[data-act=review-show]").first)
    expect(page.locator("#review-played")).to_have_attribute("aria-pressed", "true")
    click(page.locator("#try-again"))
    wait_for_state(page, "turn")
    match = match_in(page)
    assert match.steps() == whole.steps()[: match.length]
    assert match.setup.id != whole.setup.id


def test_a_phones_back_button_goes_from_a_decision_to_the_graph_and_then_to_the_game(visit):
    script = """globalThis.CloseWatcher = class extends CloseWatcher {
      constructor() { super(); globalThis.pressBack = () => this.requestClose(); }
    }"""
    page = visit(whole_game("australia").link(), init_script=script)
    click(page.get_by_role("button", name="Review"))
    click(page.locator("[data-act=review-show]").first)
    page.evaluate("pressBack()")
    expect(page.locator("svg.chances")).to_be_visible()
    page.evaluate("pressBack()")
    expect(page.get_by_role("button", name="Review")).to_be_visible()


def test_judges_and_puzzles_are_fetched_only_when_needed(visit):
    page, fetched = visit(), []
    page.context.on("request", lambda request: fetched.append(request.url))
    open_link(page, "puzzle-steam-1")
    solve_by_hints(page)
    open_link(page, "")
    expect(page.locator("#record-steam")).to_contain_text("Puzzles: 1 of 100")
    names = ["/".join(url.split("/")[-2:]) for url in fetched]
    assert [name for name in names if name.endswith((".txt", ".bin"))] == ["puzzles/steam.txt"]


def test_a_judge_that_does_not_download_is_reported_and_fetched_again(visit, host):
    host.overrides["judges/niagara.bin"] = None
    page = visit(against("niagara", "easy"), allow_errors=True)
    click(page.get_by_role("button", name="You", exact=True))
    expect(page.locator("#prompt")).to_contain_text("did not download", timeout=PATIENCE)
    host.overrides.clear()
    click(page.get_by_role("button", name="Try again"))
    wait_for_state(page, "turn")
    assert match_in(page).to_move == 0


@pytest.mark.installs
def test_puzzles_and_reviews_that_were_never_opened_work_offline(visit, host):
    page = visit()
    expect(page.locator("#status-offline")).to_contain_text("Ready offline", timeout=PATIENCE)
    host.stop()
    open_link(page, "puzzle-niagara-1")
    solve_by_hints(page)
    open_link(page, whole_game("niagara").link())
    click(page.get_by_role("button", name="Review"))
    expect(page.locator("#prompt")).to_contain_text("clear mistake", timeout=PATIENCE)
