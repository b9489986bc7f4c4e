"""The controls for the start of a round: shares, the auction and actions."""

from collections.abc import Iterator

from grandtour.core.words import counted
from grandtour.draw.blocks import unseen
from grandtour.draw.marks import seat_badge
from grandtour.draw.markup import Content, Markup, el
from grandtour.games.steam import picks
from grandtour.games.steam.drawing import pieces
from grandtour.games.steam.drawing.controls.buttons import button_row, choice, confirm
from grandtour.games.steam.drawing.controls.outlook import outlook
from grandtour.games.steam.drawing.pending import Pending, SteamScene, is_open
from grandtour.games.steam.drawing.words import ACTIONS, PLACES, dollars
from grandtour.games.steam.game import Game
from grandtour.games.steam.phases import auction, shares
from grandtour.games.steam.phases.accounts import forecast
from grandtour.games.steam.riviera import Riviera
from grandtour.games.steam.state import Player
from grandtour.games.steam.steps import Action, Bid, Issue, Word


def _amount(
    scene: SteamScene, pending: Pending, pick: str, words: Content, after: Player, cost: int = 0
) -> Markup:
    cash = forecast(after, cost).cash
    fate = dollars(cash) if cash < 0 else f"${cash} left"
    left = el("small", unseen(": "), fate, cls="short" if cash < 0 else "left")
    return choice(scene, pick, pick == pending.chosen, words, left, cls="st-amount")


def share_controls(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Content]:
    player = scene.state.mover
    buttons = (
        _amount(
            scene,
            pending,
            pick,
            (m.shares, unseen(" shares")),
            shares.with_shares(player, m.shares),
        )
        for pick, m in pending.options.items()
        if isinstance(m, Issue)
    )
    yield el("div", buttons, cls="st-choices")
    if isinstance(pending.move, Issue):
        count = pending.move.shares
        yield outlook(shares.with_shares(player, count))
        words = f"{counted(count, 'share')} for ${count * shares.SHARE_PRICE}"
        yield button_row(confirm(scene, "Issue ", words if count else "no shares"))
    else:
        note = (
            "Under each number: the cash left after this round’s income and expenses, "
            "if you spend nothing."
        )
        yield el("p", note, cls="st-outlook")


def bid_controls(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Content]:
    state, player = scene.state, scene.state.mover
    buttons = [
        _amount(scene, pending, pick, f"${move.amount}", player, move.amount)
        for pick, move in pending.options.items()
        if isinstance(move, Bid)
    ]
    more = pending.more and scene.button(picks.MORE, "More", cls="st-amount")
    yield bool(buttons) and el("div", buttons, more, cls="st-choices st-scroll")
    bid, owed = pending.move.amount if isinstance(pending.move, Bid) else 0, auction.owed(state)
    yield outlook(player, bid or owed)
    place = el("small", f"{PLACES[len(state.queue) - 1]} place, pay ${owed}")
    yield button_row(
        scene.button(Word.DROP.value, "Drop out ", place, cls="st-two"),
        is_open(scene, Word.PASS.value)
        and scene.button(Word.PASS.value, "Pass ", el("small", "and stay in"), cls="st-two"),
        bid > 0 and confirm(scene, f"Bid ${bid}"),
    )


def action_controls(game: Game, scene: SteamScene, pending: Pending) -> Iterator[Content]:
    def card(action: Action) -> Markup:
        holder = scene.state.holder(action)
        words = ACTIONS[action][0]
        if holder is not None:
            words = f"Taken by {scene.names[holder]}"
        elif action is Action.ENGINEER and isinstance(game, Riviera):
            words = "Coast, or 4 tiles"
        picture = pieces.sign(action) if holder is None else seat_badge(holder)
        text = el("span", action.title, " ", el("small", words))
        return scene.button(f"action:{action}", picture, text, cls="st-action")

    yield el("div", map(card, Action), cls="st-cards")
