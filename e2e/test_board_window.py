"""The window on a board: gestures, the camera's own moves, labels that follow it, near misses."""

import pytest
from playwright.sync_api import expect

from e2e.hand import Hand, aim
from grandtour.draw.drawing import board_svg, shown_below, shown_from
from grandtour.draw.markup import el
from grandtour.ui.screens.board import board_window
from grandtour.ui.screens.regions import split

SCREEN = {"viewport": {"width": 400, "height": 664}, "has_touch": True, "is_mobile": True}

# A window of 400 by 400 pixels. Clicks are noted, and go no further.
STAGE = """async () => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#stage { height: 400px; } #stage.short { height: 300px; }");
  document.adoptedStyleSheets.push(sheet);
  globalThis.draw = page.draw;
  globalThis.clicks = [];
  document.getElementById("app").addEventListener("click", (event) => {
    clicks.push(event.target.id);
    event.stopPropagation();
  });
}"""


def square(name, x, y, side, **attributes):
    return el("rect", id=name, x=x, y=y, width=side, height=side, **attributes)


def show(page, *places, focus=None, cls="", state="turn"):
    """A board of 1000 units a side, so that a unit is 0.4 pixels while all of it shows."""
    board = board_svg(
        (0, 0, 1000, 1000),
        "A board",
        square("near", 0, 0, 10, **shown_from(0.5)),
        square("far", 0, 0, 10, **shown_below(0.5)),
        square("refused", 550, 500, 50, data_why="refused"),
        marks=(
            square("small", 500, 500, 50, data_pick="small"),
            square("large", 50, 700, 200, data_pick="large"),
        ),
        focus=focus,
        data_zoom=True,
    )
    stage = el("div", board_window(board, places), id="stage", cls=f"board {cls}")
    page.evaluate(
        "([state, regions]) => draw(state, '', ...regions)", [state, [*split(stage).values()]]
    )


def place(page, name="small"):
    box = page.locator(f"#{name}").bounding_box()
    return pytest.approx((box["x"], box["y"], box["width"]), abs=1.5)


@pytest.fixture
def hand(visit):
    page = visit(reduced_motion="reduce", **SCREEN)
    page.evaluate(STAGE)
    show(page)
    return Hand(page, touch=True)


def test_fingers_zoom_and_pan_and_labels_follow(hand):
    page = hand.page
    assert place(page) == (200, 200, 20)
    expect(page.locator("#near")).to_be_hidden()
    expect(page.locator("#far")).to_be_visible()

    hand.slide([(150, 200), (250, 200)], [(100, 200), (300, 200)])
    assert place(page) == (200, 200, 40)
    hand.lift()
    assert float(
        page.evaluate("document.querySelector('[data-board]').style.getPropertyValue('--px')")
    ) == pytest.approx(1.25, abs=0.01)
    expect(page.locator("#near")).to_be_visible()
    expect(page.locator("#far")).to_be_hidden()

    hand.slide([(210, 210)], [(270, 110)])
    hand.lift()
    assert place(page) == (260, 100, 40)
    assert page.evaluate("clicks") == []

    # A redraw, and a prompt that grows, leave the view alone.
    show(page, cls="short")
    assert place(page) == (260, 100, 40)

    # As a screen reader or a search of the page does.
    page.locator("#large").evaluate("shape => shape.scrollIntoView()")
    hand.tap(*aim(page.locator("#large")))
    assert page.evaluate("clicks") == ["large"]


def test_the_camera_moves_only_when_it_must(hand):
    page = hand.page
    show(page, focus=(0, 650, 300, 300))
    assert place(page) == (200, 200, 20)
    show(page, focus=(450, 450, 150, 150), state="thinking")
    assert place(page) == (200, 200, 20)

    show(page, focus=(450, 450, 150, 150))
    closer = place(page)
    assert closer.expected[2] == pytest.approx(44, abs=0.5)
    for focus in ((460, 460, 120, 120), None):
        show(page, focus=focus)
        assert place(page).expected == closer

    show(page, (900, 0, 100, 100))
    expect(page.locator("#board-places > *")).to_be_in_viewport(ratio=0.8)
    assert page.locator("#small").bounding_box()["width"] == pytest.approx(44, abs=0.5)
    show(page, focus=(0, 0, 1000, 1000))
    assert place(page) == (200, 200, 20)


def test_a_near_miss_goes_to_the_nearest_pick(hand):
    # The small pick is at 200 to 220 pixels, and the refused square is to its right.
    for point, meant in (
        ((210, 182), "small"),
        ((185, 210), "small"),
        ((60, 265), "large"),
        ((231, 210), "refused"),
        ((210, 160), ""),
    ):
        hand.tap(*point)
        assert hand.page.evaluate("clicks.pop()") == meant


def test_the_editors_board_stays_put_while_a_name_is_typed(visit):
    page = visit("edit-steam", reduced_motion="reduce", **SCREEN)
    hand = Hand(page, touch=True)
    page.get_by_role("button", name="City", exact=True).tap()
    first, second = (aim(page.locator(f'.cell[data-arg="hex:{name}"]')) for name in ("d11", "g14"))
    hand.tap(*first)
    page.mouse.move(200, 600)
    page.mouse.wheel(0, 120)
    page.get_by_label("Name", exact=True).fill("Far End")
    hand.tap(*second)
    expect(page.locator("#cursor")).to_have_attribute("data-arg", "hex:g14")
    expect(page.get_by_label("Name", exact=True)).not_to_have_value("Far End")
