"""The controls for the start of a round: shares, the auction and actions."""

from collections.abc import Iterator

from grandtour.core.words import counted
from grandtour.draw.marks import seat_badge
from grandtour.draw.markup import Content, Markup, el
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.controls.buttons import button_row, setting, worded
from grandtour.games.steam.drawing.controls.outlook import locomotive_warning, outlook
from grandtour.games.steam.drawing.offers import amount_pick
from grandtour.games.steam.drawing.pending import SteamScene, is_open, suggested
from grandtour.games.steam.drawing.words import ACTIONS, PLACES
from grandtour.games.steam.phases import auction, shares
from grandtour.games.steam.phases.accounts import forecast
from grandtour.games.steam.riviera import Riviera
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import BEST_LOCOMOTIVE
from grandtour.games.steam.steps import Action, Bid, Issue, Word


def _stepped(scene: SteamScene, kind: str, amounts: range) -> int:
    """What the stepper shows: it starts on a hint's amount, or else on the least."""
    shown = scene.settings.get(kind) or suggested(scene, kind) or ""
    return int(shown) if shown.isdecimal() and int(shown) in amounts else amounts[0]


def _stepper(scene: SteamScene, kind: str, amounts: range, shown: str, go: Markup) -> Markup:
    amount, noun = _stepped(scene, kind, amounts), "shares" if kind == "issue" else "dollars"

    def step(sign: str, words: str, to: int) -> Markup:
        # Not `disabled`, which would take the keyboard's focus away at the limit.
        return setting(
            sign,
            id=f"st-{words.lower()}",
            cls="st-step",
            aria_label=f"{words} {noun}",
            aria_disabled=None if to in amounts else "true",
            data_repeat=True,
            **scene.setter(kind, to if to in amounts else amount),
        )

    value = el("output", shown, id="st-amount", aria_label=noun.title())
    return button_row(step("−", "Fewer", amount - 1), value, step("+", "More", amount + 1), go)


def share_controls(rules: Steam, scene: SteamScene) -> Iterator[Content]:
    amounts = range(len(shares.moves(rules.game, scene.state)))
    count = _stepped(scene, "issue", amounts)
    words = counted(count, "share") if count else "no shares"
    note = f"for ${count * shares.SHARE_PRICE}" if count else None
    go = worded(scene, amount_pick(Issue(count)), f"Issue {words}", note, "primary")
    yield _stepper(scene, "issue", amounts, str(count), go)
    yield el("div", outlook(shares.with_shares(scene.state.mover, count)), cls="st-forecast")


def bid_controls(rules: Steam, scene: SteamScene) -> Iterator[Content]:
    state, player, owed = scene.state, scene.state.mover, auction.owed(scene.state)
    amounts = range(auction.highest_bid(state) + 1, player.money + 1)
    bid = _stepped(scene, "raise", amounts) if amounts else 0
    if bid:
        go = scene.button(amount_pick(Bid(bid)), f"Bid ${bid}", cls="primary")
        yield _stepper(scene, "raise", amounts, f"${bid}", go)
    yield el("div", outlook(player, bid or owed), cls="st-forecast")
    yield button_row(
        worded(
            scene, Word.DROP.value, "Drop out", f"{PLACES[len(state.queue) - 1]} place, pay ${owed}"
        ),
        is_open(scene, Word.PASS.value) and worded(scene, Word.PASS.value, "Pass", "and stay in"),
    )


def action_controls(rules: Steam, scene: SteamScene) -> Iterator[Content]:
    player = scene.state.mover

    def card(action: Action) -> Markup:
        holder = scene.state.holder(action)
        words: Content = ACTIONS[action][0]
        if holder is not None:
            words = f"Taken by {scene.names[holder]}"
        elif action is Action.ENGINEER and isinstance(rules.game, Riviera):
            words = "Coast, or 4 tiles"
        elif action is Action.LOCOMOTIVE and player.locomotive < BEST_LOCOMOTIVE:
            words = (forecast(player, 1).bankrupt and locomotive_warning(player)) or words
        picture = pieces.sign(action) if holder is None else seat_badge(holder)
        text = el("span", action.title, " ", el("small", words))
        return scene.button(f"action:{action}", picture, text, cls="st-action")

    yield el("div", map(card, Action), cls="st-cards")
