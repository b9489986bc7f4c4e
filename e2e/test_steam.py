"""Age of Steam in the browser: a round on each map, the end of a game, and the phone's map."""

from random import Random

from playwright.sync_api import expect

import grandtour
from e2e.helpers import PATIENCE, PHONE, pick, state
from grandtour.games.steam.state import Phase
from grandtour.games.steam.steps import Build, Deliver
from tests.games.steam.sensible import choose, sensible_match
from tests.playing import decisions

CLICK_THROUGH = """picks => {
  for (const pick of picks) {
    const control = document.querySelector(`[data-pick="${pick}"]`);
    if (!control) throw new Error(`Nothing to click for ${pick} at ${location.hash}`);
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  return location.hash;
}"""


def play(page, match, clicked, until):
    """Click sensible moves, with the mouse if their kind is not yet among those `clicked`."""
    rng, moves = Random(0), []
    while match.to_move is not None and not until(match.state):
        move = choose(match.rules, match.state, rng)
        picks = match.rules.picks(match.state, move)
        if type(move) not in clicked:
            clicked.add(type(move))
            pick(page, *picks)
            picks = []
        link = page.evaluate(CLICK_THROUGH, list(picks))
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
        expect(page.locator("#seat-0")).to_contain_text(f"${money} cash")

    whole = sensible_match("rust-belt", 3, 1)
    match = next(m for m in decisions(whole) if m.state.round == whole.rules.game.rounds)
    switch_to(page, match)
    match, _ = play(page, match, clicked, until=lambda state: False)

    assert state(page) == "over"
    expect(page.locator("#prompt h2")).to_contain_text(match.names[match.winners[0]])
    totals = page.locator("#prompt tbody td:last-child").all_inner_texts()
    assert totals == [str(score) for score in sorted(match.scores, reverse=True)]


def test_building_on_a_phone(visit):
    whole = sensible_match("rust-belt", 3, 1)
    match = next(m for m in decisions(whole) if m.state.phase is Phase.BUILD)
    page = visit(match.link(), viewport=PHONE, has_touch=True)

    page.locator('[data-why="hex:i3"]').tap()
    expect(page.get_by_role("alert")).to_have_text("Track cannot be laid on water.")

    chicago_south = page.locator('[data-pick="hex:h7"]')
    far = chicago_south.bounding_box()["width"]
    chicago_south.tap()
    assert page.locator(".st-site.chosen").bounding_box()["width"] > 2 * far

    page.locator('[data-arg="tile:n-s"]').tap()
    expect(page.locator("[data-board] .st-track")).to_have_count(1)
    confirm = page.get_by_role("button", name="Build for $2")
    expect(confirm).to_be_in_viewport(ratio=1)
    confirm.tap()
    expect(page.locator("#panel-log")).to_contain_text("laid a straight at h7, near Chicago ($2)")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
