"""Niagara in the browser: a whole game at one device, and a round by links."""

import re

from playwright.sync_api import expect

import grandtour
from e2e.helpers import MISSED, PHONE, match_in, pick, state
from grandtour.games import drawing_for
from grandtour.games.niagara.state import Phase
from tests.games.niagara.positions import whole_game
from tests.playing import decisions, moments

NAMES = ["Ana", "Ben", "Cleo"]

CLICK_THROUGH = """picks => {
  let handOvers = 0;
  const click = (selector) => {
    const control = document.querySelector(selector);
    if (!control) throw new Error(`Nothing to click for ${selector} at ${location.hash}`);
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  };
  for (const pick of picks) {
    if (document.body.dataset.state === "handover") {
      if (!pick.startsWith("card")) throw new Error(`A hand-over came before ${pick}`);
      if (document.querySelector(".n-hand")) throw new Error("A hand-over shows a hand");
      click("#prompt [data-pick]");
      handOvers += 1;
    }
    click(`[data-pick="${pick}"]`);
  }
  return handOvers;
}"""


def answer(page, words):
    page.locator("#prompt").get_by_role("button", name=words).click()


def test_a_whole_game_at_one_device(visit):
    game = min((whole_game(3, seed, NAMES) for seed in range(8)), key=lambda match: match.length)
    rules = game.rules
    choices = [
        drawing_for(rules).picks(moment.state, step)
        for moment, step in zip(moments(game), game.steps(), strict=False)
        if rules.forced(moment.state) is None
    ]
    picks = [pick for run in choices for pick in run]
    page = visit(moments(game)[0].link())
    answer(page, "We are all here")
    assert state(page) == "handover"
    expect(page.locator("#prompt h2")).to_have_text("Pass the device to Ben")

    hand_overs = page.evaluate(CLICK_THROUGH, picks)

    assert hand_overs == sum(pick.startswith("card") for pick in picks)
    assert (state(page), match_in(page).steps()) == ("over", game.steps())
    expect(page.locator("#prompt h2")).to_contain_text(NAMES[game.winners[0]])


def test_a_round_across_three_profiles_by_links_alone(visit):
    pages, link = {}, grandtour.new("niagara", 3, names=NAMES).link()
    turns = [
        ("Ben", ["card 5"], "Cleo"),
        ("Cleo", ["card cloud"], "Ana"),
        ("Ana", ["card 6", "to 4", "confirm"], "Ben"),
        ("Ben", ["to 3", "confirm"], "Cleo"),
        ("Cleo", ["weather down", "card 1"], "Ana"),
    ]
    for name, picks, following in turns:
        if name in pages:  # It remembers its seat.
            page = pages[name]
            page.goto(link)
            expect(page.locator("#panel-recap")).to_contain_text("Ana launched a canoe to 4")
        else:
            page = pages[name] = visit(link.rpartition("#")[2], viewport=PHONE)
            expect(page.locator("#prompt h2")).to_have_text("Who are you?")
            expect(page.locator(".n-hand")).to_have_count(0)
            answer(page, name)
        pick(page, *picks)
        expect(page.locator("#prompt h2")).to_have_text(f"Send this link to {following}")
        if name == "Ana":  # Her own card is up, and the other two are not.
            expect(page.locator("#n-cards .face")).to_have_count(1)
            expect(page.locator("#panel-log")).not_to_contain_text(re.compile("(Ben|Cleo) played"))
        answer(page, "Copy link")
        link = page.evaluate("navigator.clipboard.readText()")

    seen = grandtour.load(link).seen_by(None)["position"]
    assert (seen["round"], seen["weather"]) == (2, -1)
    assert [seat["canoes"]["a"] for seat in seen["seats"]] == [
        {"place": "7R", "cargo": "white"},
        {"place": "6L", "cargo": "purple"},
        {"place": "dock", "cargo": None},
    ]
    pages["Ana"].goto(link)
    expect(pages["Ana"].locator("#panel-recap")).to_contain_text("The river ran 4 spaces")
    expect(pages["Ana"].locator("#n-canoe-0[data-glide]")).to_have_count(1)


def test_every_outcome_can_be_hit_on_a_phone(visit):
    turns = [m for m in decisions(whole_game(5, 1)) if m.state.phase is Phase.PADDLE]
    crowded = sorted(turns, key=lambda moment: len(moment.moves()))[-8:]
    crowded.sort(key=lambda moment: moment.length)
    page = visit(crowded[0].link(), viewport=PHONE, reduced_motion="reduce")
    answer(page, "We are all here")
    for moment in crowded:
        page.evaluate("link => { location.hash = link }", moment.link())
        expect(page.locator("#status-line")).to_contain_text(f"Round {moment.state.round} ")
        expect(page.locator(f"#seat-{moment.to_move}")).to_have_attribute("aria-current", "true")
        page.locator("[data-board]").evaluate("board => board.scrollIntoView()")
        assert page.evaluate(MISSED) == []
        for button in page.locator("#prompt [data-pick^=canoe]").all():
            button.click()
            assert page.evaluate(MISSED) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
