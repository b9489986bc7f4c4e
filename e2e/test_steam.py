"""Age of Steam in the browser: a round on each map, the end of a game, and the phone's map."""

from random import Random

import pytest
from playwright.sync_api import expect

import grandtour
from e2e.helpers import DESKTOP, PHONE, pick, state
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


def play(page, match, until):
    """Click sensible moves, the first of each kind with the mouse. Gives the match and moves."""
    rng, moves = Random(0), []
    while match.to_move is not None and not until(match.state):
        move = choose(match.rules, match.state, rng)
        picks = match.rules.picks(match.state, move)
        if type(move) not in map(type, moves):
            pick(page, *picks)
            picks = []
        link = page.evaluate(CLICK_THROUGH, list(picks))
        before, match = match, grandtour.load(link)
        assert list(match.steps())[before.length] == move
        moves.append(move)
    return match, moves


@pytest.mark.parametrize(
    ("map_name", "viewport"), [("rust-belt", DESKTOP), ("argentina", PHONE), ("riviera", DESKTOP)]
)
def test_a_round_with_a_build_and_a_delivery(visit, map_name, viewport):
    match = grandtour.new("steam", 3, {"map": map_name}, seed=1)
    page = visit(match.link(), viewport=viewport)
    match, moves = play(page, match, until=lambda state: state.round == 2)

    assert {Build, Deliver} <= set(map(type, moves))
    expect(page.locator("#status-line")).to_contain_text("Round 2 of 10")
    expect(page.locator("#panel-log")).to_contain_text("delivered")
    for seat, player in enumerate(match.state.players):
        expect(page.locator(f"#seat-{seat}")).to_contain_text(f"${player.money} cash")
    assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]


def test_a_game_is_played_to_its_end(visit):
    whole = sensible_match("rust-belt", 3, 1)
    match = next(m for m in decisions(whole) if m.state.round == whole.rules.game.rounds)
    page = visit(match.link())
    match, _ = play(page, match, until=lambda state: False)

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
