"""Under the prompt: cards, piles, numbers of rangers, and what a move would cost and score."""

from collections.abc import Iterator

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.marks import icon
from grandtour.draw.markup import Content, Markup, classes, el, join
from grandtour.draw.scene import Scene
from grandtour.games.australia import legal
from grandtour.games.australia.board import BASES, NOWHERE, REGIONS
from grandtour.games.australia.drawing import shapes, words
from grandtour.games.australia.picks import (
    CARD_OF,
    CONFIRM,
    END,
    MOVE,
    PILES,
    PLACE,
    TRACK,
    WITHDRAW,
)
from grandtour.games.australia.pieces import CARD_KEYS, COLOURS, HIDDEN, KINDS, MOVE_PRICE, Card
from grandtour.games.australia.rules import Australia
from grandtour.games.australia.scoring import windmill_shares
from grandtour.games.australia.state import Phase, Source, State, face_down_counters
from grandtour.games.australia.steps import Fly, PaidMove, Play, Step, Withdraw
from grandtour.games.australia.turn import takings

Table = Scene[State, Step]


def controls(rules: Australia, scene: Table) -> Content:
    state, first = scene.state, scene.picked[0] if scene.picked else ""
    move = scene.offer.get(CONFIRM)
    if state.phase is Phase.DRAW:
        return el("div", (_pile(scene, kind) for kind in KINDS), _kept(scene), cls="au-piles")
    if first in (WITHDRAW, MOVE):
        return move is not None and _confirmation(rules, scene, move)
    if not state.actions:
        end = scene.button(END, "End turn", cls="primary")
        return el("div", _move_button(scene), end, cls="au-pair")
    if isinstance(move, Play):
        beside = _numbers(rules, scene, move)
    elif isinstance(move, Fly):
        beside = _region(state, move.region)
    else:
        withdraw = scene.button(WITHDRAW, "Withdraw", cls="small")
        beside = join(
            _region(state, state.planes[state.seat]),
            el("div", withdraw, _move_button(scene), cls="au-pair"),
        )
    return join(
        el("div", _hand(scene), el("div", beside, cls="au-beside"), cls="au-hand"),
        move is not None and _confirmation(rules, scene, move),
    )


def card_face(card: Card, note: str) -> Markup:
    plural = "" if card.rangers == 1 else "s"
    return join(
        card.colour != HIDDEN
        and el("span", shapes.terrain(card.colour), COLOURS[card.colour], cls="colour"),
        el("b", card.rangers, icon(shapes.RANGER), unseen(f" ranger{plural}, ")),
        el("span", f"${card.dollars} ", cls="dollars"),
        note and el("small", note),
    )


def card_classes(card: Card) -> str:
    return "au-back" if card.colour == HIDDEN else f"au-{COLOURS[card.colour]}"


def small_card(card: Card) -> Markup:
    shown = card.colour != HIDDEN
    label = words.card_words(card) if shown else f"a card with {counted(card.rangers, 'ranger')}"
    return el(
        "span",
        shown and shapes.terrain(card.colour),
        card.rangers,
        cls=f"au-small-card {card_classes(card)}",
        role="img",
        aria_label=label,
        title=label,
    )


def _hand(scene: Table) -> Iterator[Markup]:
    state = scene.state
    hand = state.hands[state.seat]
    # A flight is judged by which cards will be free there.
    if isinstance(move := scene.offer.get(CONFIRM), Fly):
        state = state._replace(planes=(move.region,) * len(state.planes))
    for at, card in enumerate(hand):
        note = ""
        if state.planes[state.seat] != NOWHERE:
            note = f"${fee} fee" if (fee := legal.fee(state, card)) else "no fee"
        chosen = CARD_KEYS[card] in scene.picked and hand.index(card) == at
        yield scene.button(
            CARD_KEYS[card],
            card_face(card, note),
            chosen and unseen(", chosen"),
            cls=classes("au-card", card_classes(card), chosen and "chosen"),
        )


def _pile(scene: Table, kind: int) -> Markup:
    face = card_face(Card(kind, HIDDEN), f"{scene.state.piles[kind - 1]} left")
    return scene.button(PILES[kind], unseen("Draw "), face, cls="au-card au-back")


def _kept(scene: Table) -> Content:
    hand = scene.state.hands[scene.state.seat]
    return bool(hand) and el("span", "You hold", map(small_card, hand), cls="au-kept note")


def _move_button(scene: Table) -> Markup:
    return scene.button(MOVE, f"Move ${MOVE_PRICE}", unseen(": move a ranger"), cls="small")


def _region(state: State, region: int) -> Markup:
    if region == NOWHERE:
        return el("p", "Your plane is not on the board yet.", cls="au-facts")
    colour = REGIONS[region].colour
    return el(
        "p",
        el("b", REGIONS[region].name),
        f" · {COLOURS[colour]}",
        el("br"),
        el(
            "span",
            shapes.sign(Source.NATURE),
            unseen("Nature: "),
            words.nature_words(state, region),
        ),
        " ",
        el(
            "span",
            shapes.sign(Source.INDUSTRY),
            unseen("Industry: "),
            words.industry_words(state, region),
        ),
        cls="au-facts",
    )


def _numbers(rules: Australia, scene: Table, play: Play) -> Markup:
    state = scene.state
    most = legal.most_placed(state, play.card)
    room = min(most, legal.track_room(state))
    if not most:
        return el("p", why_no_rangers(state, play.card), cls="au-facts")

    def row(title: str, picks: dict[int, str], top: int, chosen: int) -> Markup:
        buttons = (
            scene.button(
                picks[n],
                unseen(f"{title}: "),
                n,
                picks is PLACE and _scores(rules, state, Play(play.card, play.base, n)) and _STAR,
                n == chosen and unseen(", chosen"),
                cls=classes("small", n == chosen and "chosen"),
            )
            for n in range(1, top + 1)
        )
        return el("div", el("span", title, aria_hidden="true"), buttons, cls="au-numbers")

    plane = state.planes[state.seat]
    return join(
        row("To base", PLACE, most, play.rangers) if play.rangers else _region(state, plane),
        room > 0 and row("To track", TRACK, room, play.track),
    )


_STAR = join(icon(el("path", d=shapes.STAR, cls="au-star")), unseen(", completes a project"))


def _scores(rules: Australia, state: State, play: Play) -> bool:
    after = rules.apply_unchecked(state, play)
    return (after.nature, after.industry) != (state.nature, state.industry)


def why_no_rangers(state: State, card: Card) -> str:
    seat = state.seat
    if state.planes[seat] == NOWHERE:
        return "To place rangers, fly to a region first."
    if not state.supply[seat]:
        return "You have no rangers left to place. Withdraw some to use them again."
    return (
        f"{REGIONS[state.planes[seat]].name} is not {COLOURS[card.colour]}, and you lack the "
        f"${legal.fee(state, card)} to place rangers here with this card."
    )


def _confirmation(rules: Australia, scene: Table, move: Step) -> Markup:
    state = scene.state
    after = rules.apply_unchecked(state, move)
    names = [scene.name(seat) for seat in range(rules.players)]
    label, cost = _terms(rules, state, move)
    lines: list[Content] = [words.award_words(award, names) for award in after.awards]
    if not lines and after.phase is not Phase.TURN_UP:
        cost = join(cost, " Nothing scores.")
    if after.phase is Phase.OVER:
        lines.append(el("b", "This ends the game."))
    elif len(after.track) > len(state.track):
        shares = windmill_shares(after.track, after.windmill_value, rules.players)
        lines.append(el("i", "If the windmill scored now: ", words.gains(shares, names)))
    preview = el("div", (el("p", line) for line in (cost, *lines)), cls="au-preview", role="status")
    if _usual(scene, move):
        return el("div", preview, scene.button(CONFIRM, label, cls="primary"), cls="au-confirm")
    # Away from where “Place” comes next, so that a hasty tap does not waste the card.
    return el("div", scene.button(CONFIRM, label, cls="small"), preview, cls="au-confirm")


def _usual(scene: Table, move: Step) -> bool:
    """Playing a card for its dollars alone is not urged on a player who could place rangers."""
    return not (scene.picked[-1] in CARD_OF and len(scene.offer) > 1)


def _terms(rules: Australia, state: State, move: Step) -> tuple[str, Content]:
    """The words on the button, and what the move does and costs."""
    money = state.money[state.seat]
    match move:
        case Play(card, base, rangers, track):
            left = money + takings(state, rules.variant, move)
            if not rangers + track:
                label = f"Take ${left - money} only" if left > money else "Waste the card"
                return label, f"With no rangers placed, you will have ${left}."
            places = [f"{rangers} at {BASES[base].name}"] if rangers else []
            places += [f"{track} on the track"] if track else []
            fee = legal.fee(state, card)
            price = f"Pay ${fee}" if fee else "No fee"
            income = f", take ${card.dollars}" if card.dollars else ""
            return "Place", f"{', '.join(places)}. {price}{income}: you will have ${left}."
        case Withdraw(bases):
            return f"Withdraw {len(bases)}", join("Take back ", words.taken_from(bases), ".")
        case PaidMove(origin, target):
            route = f"{BASES[origin].name} to {BASES[target].name}"
            return f"Pay ${MOVE_PRICE}", f"{route}. You will have ${money - MOVE_PRICE}."
    assert isinstance(move, Fly)
    return "Fly here", _prospects(state, move.region)


def _prospects(state: State, region: int) -> str:
    if state.values[region]:
        return "Flying is free."
    left, crowd = face_down_counters(state), state.crowds[region]
    if crowd not in left:
        return "Flying is free, and turns up the industry counter."
    return (
        f"This turns up the industry counter. {left[crowd]} of the {sum(left.values())} "
        f"face down show {crowd}, and would score at once."
    )
