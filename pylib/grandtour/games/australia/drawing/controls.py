"""The prompt, and under it the hand, the piles, the numbers of rangers and the confirmation."""

from collections.abc import Iterator

from grandtour.draw.blocks import unseen
from grandtour.draw.marks import icon
from grandtour.draw.markup import Content, Markup, classes, el, join
from grandtour.draw.scene import Scene
from grandtour.games.australia import legal
from grandtour.games.australia.board import BASES, NOWHERE, REGIONS
from grandtour.games.australia.drawing import cards, shapes, words
from grandtour.games.australia.drawing.preview import confirming_words, preview
from grandtour.games.australia.drawing.shortcuts import placing_cards
from grandtour.games.australia.picks import (
    BASE_OF,
    CONFIRM,
    END,
    MOVE,
    PILES,
    PLACE,
    TRACK,
    WITHDRAW,
)
from grandtour.games.australia.pieces import (
    ACTIONS,
    CARD_KEYS,
    COLOURS,
    FEE,
    HIDDEN,
    KINDS,
    MOST_WITHDRAWN,
    MOVE_PRICE,
    Card,
)
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.state import Phase, Source, State
from grandtour.games.australia.steps import Fly, Play, Step

AustraliaScene = Scene[State, Step]

_MOVE_PROMPTS = ("choose the ranger to move.", "choose where it goes.", "move it there?")
_STAR = join(icon(el("path", d=shapes.STAR, cls="au-star")), unseen(", completes a project"))


def prompt(scene: AustraliaScene) -> str:
    state = scene.state
    if state.phase is Phase.DRAW:
        which = "second" if state.hands[state.seat] else "first"
        return "draw a new card." if state.played else f"draw your {which} card."
    if scene.picked:
        return _next_pick(scene)
    if not state.actions:
        return "move a ranger, or end your turn."
    if state.planes[state.seat] == NOWHERE:
        return "choose a region to fly to."
    return f"{'first' if state.actions == ACTIONS else 'second'} action: fly or play a card."


def _next_pick(scene: AustraliaScene) -> str:
    move, first = scene.offer.get(CONFIRM), scene.picked[0]
    bases = any(pick in BASE_OF for pick in scene.offer)
    if first == MOVE:
        return _MOVE_PROMPTS[len(scene.picked) - 1]
    if first == WITHDRAW:
        return "choose rangers to take back." if bases else "take these rangers back?"
    if isinstance(move, Fly):
        return f"fly to {REGIONS[move.region].name}?"
    assert isinstance(move, Play)
    if move.rangers:
        return f"place {move.rangers} at {BASES[move.base].name}?"
    if move.track:
        return (
            f"add a base, or send just {move.track}?"
            if bases
            else f"send {move.track} to the track?"
        )
    return "choose a base for your rangers." if bases else "play the card?"


def controls(rules: Australia, scene: AustraliaScene) -> Markup:
    """Every kind has the same height, so that the map keeps still from pick to pick."""
    state, move = scene.state, scene.offer.get(CONFIRM)
    body: Content
    if state.phase is Phase.DRAW:
        body = (_pile(scene, kind) for kind in KINDS), _kept(state)
    elif scene.picked[:1] in ((WITHDRAW,), (MOVE,)):
        body = _column(_advice(scene) if move is None else _confirmation(rules, scene, move))
    elif not state.actions:
        body = _column(
            _row(_move_button(scene), scene.button(END, "End turn", cls="primary"), cls="even")
        )
    elif move is None:
        withdraw = scene.button(WITHDRAW, "Withdraw", cls="small")
        actions = _row(withdraw, _move_button(scene), cls="even")
        body = _hand(scene, state), _column(_whereabouts(state), actions)
    elif isinstance(move, Fly):
        # A flight is judged by which cards will be free there.
        there = state._replace(planes=(move.region,) * rules.players)
        facts = _column(_figures(state, move.region), preview(rules, scene, move))
        body = _hand(scene, there), facts, _confirm(rules, scene, move)
    else:
        assert isinstance(move, Play)
        body = _play(rules, scene, move)
    return el("div", body, cls="au-controls")


def _row(*content: Content, cls: str = "") -> Markup:
    return el("div", content, cls=classes("au-row", cls))


def _column(*content: Content) -> Markup:
    return el("div", content, cls="au-column")


def _confirm(rules: Australia, scene: AustraliaScene, move: Step, cls: str = "primary") -> Markup:
    return scene.button(
        CONFIRM, confirming_words(rules, scene.state, move), cls=f"au-confirm {cls}"
    )


def _confirmation(rules: Australia, scene: AustraliaScene, move: Step) -> Markup:
    return _row(preview(rules, scene, move), _confirm(rules, scene, move))


def _advice(scene: AustraliaScene) -> Markup:
    if scene.picked[0] == WITHDRAW:
        advice = f"Choose a base once for each ranger, up to {MOST_WITHDRAWN} in all."
    else:
        advice = f"For ${MOVE_PRICE} and no action, to a base that is empty or already its owner’s."
    return el("p", advice)


def _hand(scene: AustraliaScene, state: State) -> Iterator[Markup]:
    hand = state.hands[state.seat]
    for at, card in enumerate(hand):
        landed = state.planes[state.seat] != NOWHERE
        chosen = CARD_KEYS[card] in scene.picked and hand.index(card) == at
        yield scene.button(
            CARD_KEYS[card],
            cards.card_face(card, landed and cards.fee_note(legal.fee(state, card))),
            chosen and unseen(", chosen"),
            cls=classes("au-card", cards.card_classes(card), chosen and "chosen"),
        )


def _pile(scene: AustraliaScene, kind: int) -> Markup:
    left = el("small", f"{scene.state.piles[kind - 1]} left")
    face = cards.card_face(Card(kind, HIDDEN), left)
    return scene.button(PILES[kind], unseen("Draw "), face, cls="au-card au-back")


def _kept(state: State) -> Content:
    hand = state.hands[state.seat]
    return bool(hand) and el("span", "You hold", map(cards.small_card, hand), cls="au-kept")


def _move_button(scene: AustraliaScene) -> Markup:
    label = "Move", unseen(" a ranger"), f" {words.dollars(-MOVE_PRICE)}"
    return scene.button(MOVE, el("span", label), cls="small")


def _whereabouts(state: State) -> Markup:
    region = state.planes[state.seat]
    if region == NOWHERE:
        return el("p", "Rangers go in without a fee where the card’s colour matches.")
    return el("p", el("b", REGIONS[region].name), " ", _figures(state, region))


def _figures(state: State, region: int) -> Markup:
    nature, industry = words.nature_words(state, region), words.industry_words(state, region)
    return el(
        "span",
        el("span", shapes.sign(Source.NATURE), unseen("Nature: "), nature),
        " ",
        el("span", shapes.sign(Source.INDUSTRY), unseen("Industry: "), industry),
        cls="au-figures",
    )


def _play(rules: Australia, scene: AustraliaScene, play: Play) -> Content:
    state = scene.state
    most = legal.most_placed(state, play.card)
    to_track = min(most - bool(play.rangers), legal.track_room(state))
    track = to_track > 0 and _numbers(rules, scene, play, TRACK, to_track)
    if play.rangers or play.track:
        base = play.rangers > 0 and _numbers(rules, scene, play, PLACE, most)
        numbers = _row(base, track, _other_card(scene, play.card), cls="numbers")
        return _column(numbers, _confirmation(rules, scene, play))
    if not most:
        reason = el("p", _why_no_rangers(state, play.card))
        return _hand(scene, state), _column(reason, _confirmation(rules, scene, play))
    # Away from where “Place” comes next, so that a hasty tap does not waste the card.
    unused = _row(_confirm(rules, scene, play, "small"), preview(rules, scene, play))
    return _hand(scene, state), _column(
        _row(track, cls="numbers") if track else _whereabouts(state), unused
    )


def _numbers(
    rules: Australia, scene: AustraliaScene, play: Play, picks: dict[int, str], most: int
) -> Markup:
    title, sign, chosen = "To the track", shapes.sign(Source.WINDMILL), play.track
    if picks is PLACE:
        title, sign, chosen = "To the base", icon(shapes.RANGER), play.rangers
    buttons = (
        scene.button(
            picks[n],
            unseen(f"{title}: "),
            n,
            picks is PLACE and _scores(rules, scene.state, Play(play.card, play.base, n)) and _STAR,
            n == chosen and unseen(", chosen"),
            cls=classes("small", n == chosen and "chosen"),
        )
        for n in range(1, most + 1)
    )
    return join(el("span", sign, title=title), buttons)


def _scores(rules: Australia, state: State, play: Play) -> bool:
    after = rules.apply_unchecked(state, play)
    return (after.nature, after.industry) != (state.nature, state.industry)


def _other_card(scene: AustraliaScene, card: Card) -> Content:
    return (
        scene.button(
            CARD_KEYS[other], unseen("Use "), "⇄", cards.small_card(other), cls="small swap"
        )
        for other in placing_cards(scene.state)
        if other != card
    )


def _why_no_rangers(state: State, card: Card) -> str:
    seat = state.seat
    if state.planes[seat] == NOWHERE:
        return "To place rangers, fly to a region first."
    if not state.supply[seat]:
        return "You have no rangers left. Withdraw some to use them again."
    return f"It is not {COLOURS[card.colour]} here, and you lack the ${FEE} fee."
