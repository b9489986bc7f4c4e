"""The card that takes the prompt's place during a review."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from math import dist

from grandtour.bots.review import Decision
from grandtour.core.words import counted
from grandtour.draw.markup import Content, Markup, classes, el, points
from grandtour.draw.words import YOU
from grandtour.ui.play.review import Findings, Reviewing
from grandtour.ui.screens.prompt import Card, card, headline_button
from grandtour.ui.screens.widgets import action, glyph

WIDTH, HEIGHT = 360, 70
_RADIUS = 7
_ORDINALS = "Costliest", "Second costliest", "Third costliest"


def review_card(findings: Findings, view: Reviewing, stalled: str) -> Card:
    if view.decision:
        return _decision_card(findings, view, view.decision)
    history, seat = findings.whole, findings.seat
    following = (seat + 1) % len(history.names)
    whose = (
        "Your review" if history.plain_names[seat] == YOU else ("Review of ", history.names[seat])
    )
    beside = (
        bool(findings.left) and _work_button(findings.stopped or bool(stalled)),
        action(
            "review",
            history.drawing.badge(following),
            "Next seat",
            cls="stacked",
            id="review-seat",
            data_arg=following,
        ),
        headline_button("end-replay", "close", "Close", "way-back"),
    )
    choices = (_choice(each, number) for number, each in enumerate(findings.named, 1))
    return card(
        "review",
        seat,
        whose,
        beside,
        _graph(findings, view),
        el(
            "p",
            f"The computer has stopped. {stalled}" if stalled else _summary(findings),
            cls="note",
        ),
        el("div", choices, cls="row decisions"),
    )


def _work_button(stopped: bool) -> Markup:
    icon, label = ("forward", "Go on") if stopped else ("stop", "Stop")
    return headline_button("review-work", icon, label, "review-work")


def _points(share: float) -> str:
    return f"{round(100 * share):+d}".replace("-", "−").replace("+0", "0") + "%"


def _summary(findings: Findings) -> Content:
    if findings.left:
        done = 1 - len(findings.left) / len(findings.tasks)
        return f"{'Stopped' if findings.stopped else 'Looking through the game'}: {done:.0%} done."
    found = findings.review.seats[findings.seat]
    mistakes = (
        counted(len(found.mistakes), "clear mistake") if found.mistakes else "No clear mistake"
    )
    luck = found.luck != 0 and (" Luck:\xa0", el("b", _points(found.luck)), ".")
    lost = not any(each[findings.seat] for each in findings.review.chances.values())
    doomed = lost and " This seat cannot win against perfect play."
    return f"{mistakes} in {counted(found.decisions, 'decision')}.", luck, doomed


def _choice(decision: Decision, number: int) -> Markup:
    good, change = decision.loss < 0, _points(-decision.loss)
    return action(
        "review-show",
        el("span", "★" if good else number, cls="mark"),
        change,
        cls=classes("small", good and "good"),
        id=f"review-{decision.step}",
        data_arg=decision.step,
        aria_label=f"{_title(decision, number)}: {change} chance of winning. {decision.played}",
    )


def _title(decision: Decision, number: int) -> str:
    return f"{'Best' if decision.loss < 0 else _ORDINALS[number - 1]} decision"


def _graph(findings: Findings, view: Reviewing) -> Markup:
    """The chances lie one on another, with the reviewed seat's at the bottom."""
    history, chances = findings.whole, findings.review.chances
    players, last = len(history.names), max(1, len(history.stops) - 1)
    seats = [(findings.seat + later) % players for later in range(players)]

    def x(step: int) -> float:
        return WIDTH * history.stop_at(step) / last

    tops = {
        step: [*accumulate((n[seat] for seat in seats), initial=0)] for step, n in chances.items()
    }
    edges = [
        [(x(step), HEIGHT * (1 - top[n])) for step, top in tops.items()] for n in range(players + 1)
    ]
    bands = (
        el("polygon", points=points([*low, *reversed(high)]), cls=f"seat-{seat}")
        for seat, (low, high) in zip(seats, pairwise(edges), strict=True)
    )
    named = findings.named
    places = _apart((x(each.step), HEIGHT * (1 - each.chance)) for each in named)
    marks = (
        el(
            "g",
            el("circle", r=_RADIUS),
            el("text", "★" if each.loss < 0 else number, y=3.5, text_anchor="middle"),
            transform=f"translate({left:.1f} {top:.1f})",
            cls="good" if each.loss < 0 else None,
        )
        for number, (each, (left, top)) in enumerate(zip(named, places, strict=True), 1)
    )
    here = view.length < history.match.length and chances.get(view.length)
    label = f"Chance of winning: {here[findings.seat]:.0%}" if here else "Chance of winning"
    return el(
        "svg",
        el("rect", width=WIDTH, height=HEIGHT, cls="ground"),
        el("g", bands, cls="bands"),
        el("path", d=f"M0,{HEIGHT / 2}H{WIDTH}", cls="half"),
        el("text", label, x=5, y=12, cls="label"),
        el("path", d=f"M{x(view.length):.1f},0V{HEIGHT}", cls="here"),
        el("g", marks, cls="marks"),
        _columns([(x(step), step) for step in chances]),
        viewBox=f"-8 0 {WIDTH + 16} {HEIGHT}",
        cls="chances",
        role="img",
        aria_label="Each seat’s chance of winning, move by move",
    )


def _apart(wanted: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    """Places for the marks, each moved inwards until it covers no other."""
    places: list[tuple[float, float]] = []
    for x, y in wanted:
        place, step = (x, min(max(y, 3 * _RADIUS), HEIGHT - _RADIUS)), 2 if x < WIDTH / 2 else -2
        while any(dist(place, other) < 2 * _RADIUS for other in places):
            place = place[0] + step, place[1]
        places.append(place)
    return places


def _columns(places: list[tuple[float, int]]) -> Iterator[Markup]:
    borders = [0, *((a + b) / 2 for (a, _), (b, _) in pairwise(places)), WIDTH]
    for (_, step), (left, right) in zip(places, pairwise(borders), strict=False):
        yield el(
            "rect", x=left, width=right - left, height=HEIGHT, data_act="review-at", data_arg=step
        )


def _decision_card(findings: Findings, view: Reviewing, decision: Decision) -> Card:
    named, good = findings.named, decision.loss < 0
    number = named.index(decision) + 1 if decision in named else 0

    def move(key: str, label: str, chance: float, words: str) -> Markup:
        return action(
            "review-compare",
            el("span", el("b", label), f"{chance:.0%}", cls="odds"),
            el("span", words),
            cls="compared",
            id=f"review-{key}",
            data_arg=key,
            aria_pressed=str(view.other == (key == "other")).lower(),
        )

    beside = (
        headline_button("try-again", "replay", "Try again", "try-again"),
        len(named) > 1
        and action(
            "review-show",
            glyph("forward"),
            "Next",
            cls="stacked",
            id="review-next",
            data_arg=named[number % len(named)].step,
        ),
        action(
            "review-at", glyph("back"), "Back", cls="stacked", id="way-back", data_arg=view.length
        ),
    )
    return card(
        "review",
        findings.seat,
        _title(decision, number) if number else "A decision",
        beside,
        move("played", "Played", decision.chance, decision.reason if good else decision.played),
        move(
            "other",
            "Tempting" if good else "Better",
            decision.other_chance,
            decision.other_played if good else decision.reason,
        ),
    )
