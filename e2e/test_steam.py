"""Age of Steam in the browser: a round on each map, the end of a game, and the phone's map."""

from random import Random

from playwright.sync_api import expect

import grandtour
from e2e import keys
from e2e.helpers import GUARD, PATIENCE, SHORT_PHONE, click, match_in, state
from grandtour.games.steam.steps import Build, Deliver, Issue
from grandtour.ui.play.lesson import Lesson
from tests.games.steam.sensible import choose, sensible_match
from tests.playing import decisions
from tests.taps import taps

CLICK_THROUGH = """selectors => {
  for (const selector of selectors) {
    const control = document.querySelector(selector);
    if (!control) throw new Error(`Nothing to click for ${selector} at ${location.hash}`);
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  return location.hash;
}"""


def play(page, match, clicked, until):
    """Click sensible moves, with the mouse if their kind is not yet among those `clicked`."""
    rng, moves = Random(0), []
    while match.to_move is not None and not until(match.state):
        move = choose(match.rules, match.state, rng)
        selectors = [tap.selector for tap in taps(match, move)]
        if type(move) not in clicked:
            clicked.add(type(move))
            while selectors:
                click(page.locator(selectors.pop(0)))
        link = page.evaluate(CLICK_THROUGH, selectors)
        before, match = match, grandtour.load(link)
        assert list(match.steps())[before.length] == move
        moves.append(move)
    return match, moves


def switch_to(page, match):
    """Open another game without starting Python again."""
    page.evaluate("link => { location.hash = link; }", match.link())
    page.wait_for_selector(f"#table-{match.setup.id:08x}", timeout=PATIENCE)


def test_a_round_on_each_map_and_a_game_to_its_end(visit):
    page, clicked = visit(reduced_motion="reduce"), set()
    for seed, map_name in enumerate(("argentina", "riviera", "rust-belt"), 2):
        match = grandtour.new("steam", 3, {"map": map_name}, seed=seed)
        switch_to(page, match)
        match, moves = play(page, match, clicked, until=lambda state: state.round == 2)

        assert {Build, Deliver} <= set(map(type, moves)), map_name
        expect(page.locator("#status-line")).to_contain_text("Round 2 of 10")
        expect(page.locator("#panel-log")).to_contain_text("delivered")
        money = match.state.players[0].money
        expect(page.locator("#seat-0")).to_contain_text(f"${money} ")

    whole = sensible_match("rust-belt", 3, 1)
    match = next(m for m in decisions(whole) if m.state.round == whole.rules.game.rounds)
    switch_to(page, match)
    match, _ = play(page, match_in(page), clicked, until=lambda state: False)

    assert state(page) == "over"
    expect(page.locator("#prompt h2")).to_contain_text(match.names[match.winners[0]])
    totals = page.locator("#prompt tbody td:last-child").all_inner_texts()
    assert totals == [str(score) for score in sorted(match.scores, reverse=True)]


def touch(page, selector, dx=0):
    """With a finger on the screen, wherever that lands."""
    page.wait_for_timeout(GUARD)
    box = page.locator(selector).first.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2 + dx, box["y"] + box["height"] / 2)


def lesson_at(words):
    lesson = Lesson.of("steam")
    note = next(note for note in lesson.notes if words in note.words)
    return lesson.whole.at(note.length).match


def test_a_link_and_a_delivery_on_a_phone(visit):
    match = lesson_at("cheapest track")
    page = visit(match.link(), viewport=SHORT_PHONE, has_touch=True, reduced_motion="reduce")

    touch(page, '[data-pick="hex:f10"]', dx=14)
    touch(page, '[data-why="to:h6"]')
    expect(page.get_by_role("alert")).to_contain_text("at least 4 tiles")
    touch(page, '[data-pick="to:j10"]', dx=-14)
    expect(page.get_by_role("button", name="Build 3 tiles for $7")).to_be_in_viewport(ratio=1)
    touch(page, '[data-pick="via:h10"]')
    touch(page, '[data-pick="confirm"]')
    built = [match.rules.write(step) for step in match_in(page).steps()[match.length :]]
    assert built[:3] == ["build g10 se-sw", "build h10 se-nw", "build i11 ne-nw"]
    touch(page, '[data-act="undo"]')
    assert match_in(page).length == match.length

    match = lesson_at("Choose the blue cube")
    switch_to(page, match)
    touch(page, '[data-pick="cube:f10:blue"]', dx=15)
    touch(page, '[data-pick="to:j10"]', dx=10)
    assert match.rules.write(match_in(page).steps()[match.length]) == "deliver f10 blue ne"


def test_a_stepper_a_route_and_a_towns_exits_by_keys(visit):
    match = lesson_at("Issue 2 shares")
    page = visit(match.link(), reduced_motion="reduce")
    for _ in range(3):
        keys.use(page, "#st-more")
    keys.use(page, "#st-fewer")
    keys.make(page, ["issue:2"])
    assert match_in(page).steps()[match.length] == Issue(2)

    match = lesson_at("cheapest track")
    switch_to(page, match)
    keys.make(page, ["hex:h6", "to:f7"])
    keys.use(page, '[aria-label="Exit to the south"]', "Space")
    keys.make(page, ["lay:town+ne+s"])
    assert match.rules.write(match_in(page).steps()[match.length + 1]) == "build f7 town ne s"
