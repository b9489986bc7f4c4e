"""The browser's Python agrees with the desktop's on every frozen link."""

from tests.corpus.frozen import ENTRIES

OPEN = """(link) => new Promise((done) => {
    const scores = () => [...document.querySelectorAll(".seat")]
        .sort((a, b) => a.id.localeCompare(b.id))
        .map((seat) => seat.querySelector(".score").firstChild.textContent);
    addEventListener("hashchange", () => {
        document.querySelector("[data-act=end-replay]")?.click();
        done([document.body.dataset.state, scores()]);
    }, { once: true });
    location.hash = link;
})"""


def test_frozen_links_end_with_the_same_scores(visit):
    page = visit()
    for frozen in ENTRIES:
        scores = ["out" if score is None else str(score) for score in frozen["scores"]]
        assert page.evaluate(OPEN, frozen["link"]) == ["over", scores], frozen["link"]
