"""Australia in the browser: whole games at one device, and the map on a phone."""

from playwright.sync_api import expect

import grandtour
from e2e.helpers import MISSED, click, match_in, pick, state
from grandtour.games.australia.board import BASE_KEYS, REGION_KEYS, REGIONS
from grandtour.games.australia.pieces import COLOURS
from grandtour.games.australia.steps import PaidMove, Play, Withdraw

NAMES = ["Ana", "Ben", "Cleo"]
PHONE = {"width": 390, "height": 664}

# A line's box is taller than its letters, so only its middle counts.
NAMES_SHOWN = """() => {
  const shows = (label) => label.getBoundingClientRect().width > 0;
  const labels = [...document.querySelectorAll(".au-label")].filter(shows);
  const size = (label) => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
  const faults = labels.filter((label) => size(label) < 11).map((label) => label.textContent);
  const meet = (a, b) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 5 < b.bottom && b.top + 5 < a.bottom;
  for (const [at, one] of labels.entries()) {
    for (const other of labels.slice(0, at)) {
      const boxes = [one, other].map((label) => label.getBoundingClientRect());
      if (meet(...boxes)) faults.push(`${one.textContent} on ${other.textContent}`);
    }
  }
  return { count: labels.length, faults };
}"""

# The page draws its own cards and counters, so this player decides by what it sees.
PLAY_TO_THE_END = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => document.querySelector(selector).textContent;
  const scores = () => all(".seat").map((seat) => Number(seat.querySelector(".score").textContent));
  const done = { withdraw: 0, move: 0, previews: 0, handOvers: 0 };
  let clicks = 0;
  const click = (selector) => {
    const controls = all(selector);
    const control = controls[(clicks += 7) % controls.length];
    control?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return Boolean(control);
  };
  const base = () => click("[data-board] circle[data-pick]");
  const confirm = () => {
    const expected = scores();
    const gains = all(".au-scores .au-gain");
    for (const gain of gains) {
      const seat = gain.querySelector(".seat-disc").classList.value.match(/seat-(\\d)/)[1];
      expected[seat] += Number(gain.querySelector("b").textContent);
    }
    const certain = !text(".au-preview").includes("on landing");
    if (!click("[data-pick=confirm]")) throw new Error(`Nothing to confirm at ${location.hash}`);
    if (!certain || document.body.dataset.state === "over") return;
    if (`${scores()}` !== `${expected}`) throw new Error(`A false preview at ${location.hash}`);
    done.previews += gains.length;
  };
  const fly = () => {
    const colour = document.querySelector("#prompt .au-card .colour")?.textContent.trim() ?? "blue";
    return click(`.au-region[data-pick][aria-label*=", ${colour}."]`);
  };

  while (document.body.dataset.state !== "over") {
    if (clicks > 7 * 900) throw new Error(`No end in sight at ${location.hash}`);
    if (document.body.dataset.state === "handover") {
      if (all(":is(.au-card, .au-small-card):not(.au-back)").length) throw new Error("A leak");
      done.handOvers += click("#prompt [data-pick]");
    } else if (click("[data-pick^=pile]")) {
      continue;
    } else if (done.move < 2 && click("[data-pick=move]")) {
      done.move += base();
      click("[data-board] [aria-label^='Move the ranger to']");
      confirm();
    } else if (click("[data-pick=end]")) {
      continue;
    } else if (/^[01]$/.test(text(".to-move .au-holdings > *")) && click("[data-pick=withdraw]")) {
      for (let ranger = 0; ranger < 4; ranger++) base();
      confirm();
      done.withdraw += 1;
    } else if (/first action|a region/.test(text("#prompt h2")) && fly()) {
      confirm();
    } else if (click(".au-card[data-pick]:first-child")) {
      base();
      click("[data-pick=track-1]");
      confirm();
    } else {
      fly();
      confirm();
    }
  }
  return done;
}"""


def sit_down(page, answer):
    page.locator("#prompt").get_by_role("button", name=answer).press("Enter")


def dealt(*steps, colour="orange"):
    """Ana holds a 4 and a 1 of this colour, and it is her turn until `steps` say otherwise."""
    deal = ["draw 4", f"card {colour}", "draw 2", "card blue"]
    deal += ["draw 1", f"card {colour}", "draw 3", "card blue"]
    return grandtour.load("\n".join(["game: australia", "seat 0: Ana", *deal, *steps]))


def test_a_whole_game_with_the_windmill_by_clicking(visit):
    page = visit(grandtour.new("australia", 3, {"windmill": True}, NAMES).link())
    sit_down(page, "We are all here")

    done = page.evaluate(PLAY_TO_THE_END)

    match = match_in(page)
    assert (state(page), match.to_move) == ("over", None)
    assert min(done.values()) > 0, done
    assert {PaidMove, Play, Withdraw} <= set(map(type, match.steps()))
    assert any(match.state.windmill_points)
    assert len(match.link()) <= 1500
    expect(page.locator("#prompt h2")).to_contain_text(NAMES[match.winners[0]])
    totals = page.locator("#prompt .figures td:last-child").all_inner_texts()
    assert list(map(int, totals)) == sorted(match.scores, reverse=True)


def on_a_phone(visit, match):
    page = visit(
        match.link(), viewport=PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce"
    )
    sit_down(page, "Ana")
    return page


def go_to(page, match):
    page.evaluate("link => { location.hash = link }", match.link())
    sit_down(page, "Ana")


def test_a_turn_by_touch_on_a_phone(visit):
    start = dealt("fly pilbara", "counter 4")
    page = on_a_phone(visit, start)
    window, confirm = page.locator("[data-board-window]"), page.locator("[data-pick=confirm]")
    whole = window.bounding_box()

    # Open sea, far from the region's counters.
    page.touchscreen.tap(whole["x"] + 8, whole["y"] + whole["height"] * 0.62)
    expect(page.locator("#prompt h2")).to_contain_text("fly to Indian Ocean?")
    expect(page.locator("#prompt")).to_contain_text("0 of 5 bases")
    click(page.locator('.au-region[data-arg^="callout=pilbara"]'), touch=True)
    expect(page.locator(".au-callout")).to_contain_text("0 of 4 rangers")

    pick(page, "orange-4", touch=True)
    expect(page.locator(".au-callout")).to_have_count(0)
    pick(page, "carnarvon", "place-3", touch=True)
    expect(page.locator(".au-preview")).to_contain_text("Nothing scores")
    pick(page, "place-4", touch=True)
    expect(page.locator(".au-preview")).to_contain_text("Ana +7")
    assert window.bounding_box() == whole
    expect(confirm).to_be_in_viewport(ratio=1)
    click(page.locator("[data-why=leonora]"), touch=True)
    expect(page.locator("#prompt")).to_contain_text("Leonora does not touch your plane’s region")
    assert match_in(page).steps() == start.steps()

    pick(page, "confirm", touch=True)
    assert match_in(page).scores == (7, 0)

    go_to(page, dealt("fly goldfields", "counter 4"))
    pick(page, "eucla", "confirm", touch=True)
    assert match_in(page).scores == (7, 0)


def test_every_region_and_base_can_be_hit_and_read_on_a_phone(visit):
    page = on_a_phone(visit, dealt())
    expect(page.locator("[data-board] [data-pick]")).to_have_count(len(REGIONS))
    assert page.evaluate(MISSED) == []
    page.evaluate("document.fonts.ready")
    assert page.evaluate(NAMES_SHOWN) == {"count": len(REGIONS), "faults": []}
    for key, region in zip(REGION_KEYS, REGIONS, strict=True):
        colour = COLOURS[region.colour]
        go_to(page, dealt(f"fly {key}", "counter 9", colour=colour))
        expect(page.locator(f".au-region[data-arg='callout={key}']")).to_be_attached()
        assert page.evaluate(MISSED) == [], key
        page.locator(f"[data-pick={colour}-1]").press("Enter")
        expect(page.locator("[data-board] [data-pick]")).to_have_count(len(region.bases))
        assert page.evaluate(MISSED) == [], key
        assert page.evaluate(NAMES_SHOWN)["faults"] == [], key

    rich = dealt("fly pilbara", "counter 9", "play orange-1 broome 1", "draw 1", "card red")
    rich = rich.play("fly tanami").play("fly riverina").play("play red-1").play("draw 2")
    go_to(page, rich)
    pick(page, "move", "broome", touch=True)
    expect(page.locator("[data-board] [data-pick]")).to_have_count(len(BASE_KEYS))
    assert page.evaluate(MISSED) == []


def test_a_player_who_waits_for_a_link_sees_their_own_cards(visit):
    page = on_a_phone(visit, dealt("fly pilbara", "counter 4", "fly tanami", "counter 5"))
    expect(page.locator("#prompt h2")).to_contain_text("Waiting for")
    expect(page.get_by_role("img", name="an orange 4")).to_be_in_viewport(ratio=1)
    expect(page.locator(":is(.au-card, .au-small-card).au-blue")).to_have_count(0)
