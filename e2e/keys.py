"""A player who has only the keyboard, and who minds when the focus is lost or hidden."""

MOST_PRESSES = 200

# What is wrong with the focus, if anything, once the page has had a frame in which to scroll.
_FOCUS_FAULT = """async () => {
  await new Promise(requestAnimationFrame);
  const control = document.activeElement;
  if (!control.closest(document.querySelector("dialog") ? "dialog *" : "#app *")) {
    return `the focus is lost to ${control.localName}`;
  }
  const name = control.outerHTML.slice(0, 150);
  if (!control.matches(":focus-visible")) return `the focus does not show on ${name}`;
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const onBoard = control.matches("[data-board] *");
  if (onBoard) {
    const ring = document.querySelector(".focus-ring")?.getBoundingClientRect();
    const round = ring && ring.left < x && x < ring.right && ring.top < y && y < ring.bottom;
    if (!round) return `no ring is round ${name}`;
  } else if (getComputedStyle(control).outlineStyle === "none") return `no outline is on ${name}`;
  const seen = document.elementFromPoint(x, y);
  const inSight = onBoard ? seen?.closest("[data-board]") : control.contains(seen);
  return inSight ? "" : `${name} is out of sight`;
}"""

# The key that leads towards a control, as someone who sees the page would choose it.
_NEXT_KEY = """([selector, arrows]) => {
  const [here, goals] = [document.activeElement, [...document.querySelectorAll(selector)]];
  if (!goals.length) throw new Error(`The page has no ${selector}`);
  if (goals.includes(here)) return null;
  const goal = goals.at(-1);
  const onward = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
  const choices = [...document.querySelectorAll("[data-board] [data-pick]")];
  if (choices.includes(here) && !choices.includes(goal) && here !== choices.at(onward ? -1 : 0)) {
    return onward ? "End" : "Home";
  }
  if (arrows && choices.includes(here) && choices.includes(goal)) {
    const [from, to] = [here, goal].map((each) => each.getBoundingClientRect());
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "ArrowRight" : "ArrowLeft";
    return dy > 0 ? "ArrowDown" : "ArrowUp";
  }
  return onward ? "Tab" : "Shift+Tab";
}"""


def focus_fault(page):
    return page.evaluate(_FOCUS_FAULT)


def press(page, key):
    page.keyboard.press(key)
    assert not (fault := focus_fault(page)), f"After {key}, {fault}"


def reach(page, selector):
    """By the arrows on the board, for a while, and otherwise by Tab."""
    for presses in range(MOST_PRESSES):
        if not (key := page.evaluate(_NEXT_KEY, [selector, presses < 20])):
            assert not (fault := focus_fault(page)), fault
            return
        page.keyboard.press(key)
    raise AssertionError(f"The keys do not lead to {selector}")


def use(page, selector, key="Enter"):
    reach(page, selector)
    press(page, key)


def take_seats(page):
    for answer in ("[data-pick=everyone]", ".pass [data-pick]"):
        if page.locator(answer).count():
            use(page, answer)


def make(page, picks):
    take_seats(page)
    for number, pick in enumerate(picks):
        use(page, f'[data-pick="{pick}"]', "Space" if number % 2 else "Enter")
