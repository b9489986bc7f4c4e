"""What a move would cost and score, in at most three short lines, and the word that confirms it."""

from collections.abc import Iterator

from grandtour.draw.blocks import unseen
from grandtour.draw.markup import Content, Markup, el, join
from grandtour.draw.scene import Scene
from grandtour.games.australia import legal
from grandtour.games.australia.board import BASES, REGIONS
from grandtour.games.australia.drawing import words
from grandtour.games.australia.drawing.cards import small_card
from grandtour.games.australia.drawing.shapes import sign
from grandtour.games.australia.pieces import MOVE_PRICE
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.scoring import windmill_shares
from grandtour.games.australia.state import Award, Phase, Source, State, face_down_counters
from grandtour.games.australia.steps import Fly, PaidMove, Play, Step, Withdraw
from grandtour.games.australia.turn import takings


def preview(rules: Australia, scene: Scene[State, Step], move: Step) -> Markup:
    state = scene.state
    after = rules.apply_unchecked(state, move)
    lines = [_terms(state, move, after), *_results(scene, move, after)]
    return el("div", (el("p", line) for line in lines if line), cls="au-preview", role="status")


def _terms(state: State, move: Step, after: State) -> Content:
    left = f"${after.money[state.seat]}"
    match move:
        case Play(card, _, rangers, track) if rangers + track:
            fee = legal.fee(state, card)
            price = f"{words.dollars(-fee)} fee" if fee else "No fee"
            income = f", {words.dollars(card.dollars)}" if card.dollars else ""
            return small_card(card), f" {price}{income}: you’ll have {left}"
        case Play():
            return f"With no rangers, you’ll have {left}"
        case Withdraw(bases):
            return words.taken_from(bases)
        case PaidMove(origin, target):
            route = f"{BASES[origin].name} to {BASES[target].name}"
            return f"{route}. {words.dollars(-MOVE_PRICE)}: you’ll have {left}"
    assert isinstance(move, Fly)
    return _prospects(state, move.region)


def _prospects(state: State, region: int) -> str:
    left, crowd = face_down_counters(state), state.crowds[region]
    if state.values[region] or crowd not in left:
        return ""
    return f"{left[crowd]} in {sum(left.values())} to score on landing"


def _results(scene: Scene[State, Step], move: Step, after: State) -> Iterator[Content]:
    state = scene.state
    if after.awards:
        gains = [new - old for old, new in zip(state.points, after.points, strict=True)]
        yield el(
            "span", _projects(after.awards), words.brief_gains(gains, scene.names), cls="au-scores"
        )
    elif not isinstance(move, Fly) and (not isinstance(move, Play) or move.rangers):
        yield "Nothing scores"
    if after.phase is Phase.OVER:
        yield el("b", "This ends the game")
    elif len(after.track) > len(state.track):
        shares = windmill_shares(after.track, after.windmill_value, len(state.points))
        yield (
            sign(Source.WINDMILL),
            unseen("The windmill"),
            " would pay",
            words.brief_gains(shares, scene.names),
        )


def _projects(awards: tuple[Award, ...]) -> Markup:
    """A sign for each. The map lights their counters, so only a lone region is named here."""
    regions = {award.region for award in awards if award.source is not Source.WINDMILL}
    return join(
        ((sign(award.source), unseen(words.award_name(award), ", ")) for award in awards),
        len(regions) == 1 and el("span", " ", REGIONS[min(regions)].name, aria_hidden="true"),
    )


def confirming_words(rules: Australia, state: State, move: Step) -> str:
    match move:
        case Play(rangers=0, track=0):
            gain = takings(state, rules.variant, move)
            return f"Only {words.dollars(gain)}" if gain else "Discard"
        case Play():
            return "Place"
        case Withdraw(bases):
            return f"Withdraw {len(bases)}"
        case PaidMove():
            return f"Pay ${MOVE_PRICE}"
    return "Fly"
