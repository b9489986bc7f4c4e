"""What the accessibility tests ask of the screen that is showing. Each gives a list of faults."""

from functools import cache

from grandtour.site.packages import Package

AXE = Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

FINGER = 44
"""Pixels that a button has along its longer side."""
NARROWEST = 24
"""Pixels that any control has along its shorter side, as WCAG 2.5.8 asks."""

_AXE = """async (only) => {
  const options = { preload: false, resultTypes: ["violations"] };
  if (only) options.runOnly = only;
  const { violations } = await axe.run(document, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.html.slice(0, 120)}: ${node.failureSummary}`));
}"""

_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("#app :not(svg *)")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1 && !box.matches(".st-strip"))
  .filter((box) => !box.parentElement || /auto|scroll/.test(getComputedStyle(box).overflowX))
  .map((box) => `${box.localName}.${box.className} scrolls sideways, to ${box.scrollWidth}`)"""

_SMALL = """([finger, narrowest]) => {
  const scope = document.querySelector("dialog") ?? document.getElementById("app");
  const controls = "a, button:enabled, input, select, textarea, summary, [data-pick]";
  const all = [...scope.querySelectorAll(controls)];
  return all.flatMap((control) => {
    // A link in a sentence is as high as its line, and a map can be zoomed.
    const excused = control.matches("p > a:not(.button), [data-zoom] *");
    if (excused || !control.checkVisibility()) return [];
    // A label, a saved game's card or another control for the same pick may take the tap.
    const { pick } = control.dataset;
    const twins = all.filter((other) => pick && other.dataset.pick === pick);
    const areas = [control.closest(".facts") ?? control, ...(control.labels ?? []), ...twins];
    const boxes = areas.map((area) => area.getBoundingClientRect());
    const suits = ({ width, height }) =>
      Math.min(width, height) > narrowest - 0.5 && Math.max(width, height) > finger - 0.5;
    const size = `${Math.round(boxes[0].width)}x${Math.round(boxes[0].height)}`;
    return boxes.some(suits) ? [] : [`only ${size}: ${control.outerHTML.slice(0, 120)}`];
  });
}"""

WATCH_MOTION = """
window.moved = [];
addEventListener("transitionrun", ({ propertyName }) => moved.push(propertyName));
addEventListener("animationstart", ({ target, animationName }) => {
  if (parseFloat(getComputedStyle(target).animationDuration)) moved.push(animationName);
});
const { animate } = Element.prototype;
Element.prototype.animate = function (...given) {
  moved.push("a glide");
  return animate.apply(this, given);
};
"""
"""For a page to run first, since a short animation may be over before anyone asks."""


@cache
def _axe_source():
    return AXE.files()["axe.min.js"].decode()


def violations(page, only=None):
    """Of axe-core's default rules, or only of those named."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())  # The security policy would refuse it as a script.
    return page.evaluate(_AXE, only)


def sideways(page):
    """Only Age of Steam's row of choices is meant to be swiped."""
    return page.evaluate(_SIDEWAYS)


def small_controls(page):
    return page.evaluate(_SMALL, [FINGER, NARROWEST])


def animations(page):
    """Those that have begun since the last call."""
    return page.evaluate("new Promise(requestAnimationFrame).then(() => moved.splice(0))")
