"""Count how often a link changes hands in whole games, with a device for each seat.

    python -m benchmarks.hand_overs steam --players 4 --orders none bids all
    python -m benchmarks.hand_overs --replay game.txt

Games go through the page's own table, with normal computer players standing in for people. A player
leaves orders just before sending the link, from that seat's view at that moment and nothing else.
"""

import argparse
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import grandtour
from grandtour.core.match import Match
from grandtour.core.options import Options
from grandtour.core.orders import Order, find_kind, make_order
from grandtour.core.rules import CHANCE
from grandtour.core.standing_orders import standing_orders
from grandtour.core.tuples import put
from grandtour.games import GAMES, drawing_for, rules_of
from grandtour.games.steam.bot import SteamStrategy
from grandtour.games.steam.orders import MOST_BID
from grandtour.games.steam.rules import Steam
from grandtour.games.steam.state import Phase, State
from grandtour.games.steam.steps import Bid, Choose, Issue, Step, Word
from grandtour.ui.play import handover, picking
from grandtour.ui.play.autoplay import Dice
from grandtour.ui.play.history import History
from grandtour.ui.play.seats import Seats
from grandtour.ui.play.table import Mode, Table

HABITS = ("none", "bids", "all")
"""With `bids`, players of Age of Steam leave every order but that for shares."""

Orders = Callable[[Match, int], list[Order]]


def hand_overs(
    match: Match, choose: Callable[[Match], Hashable], dice: Dice, orders: Orders | None = None
) -> tuple[int, Match]:
    """The links sent from the first seat's set-up to the last move, and the finished game."""
    sent, table = 0, Table.begin(match, frozenset({0}), dice)
    while (mover := table.match.to_move) is not None:
        if table.mode is Mode.SEND:
            if orders and (seat := handover.ordering_seat(table)) is not None:
                table = handover.leave_orders(table, seat, orders(table.match, seat))
            sent, table = sent + 1, Table.open(table.match, Seats(frozenset({mover})), dice)
        assert table.mode is Mode.TURN, "a link was sent to someone with no choice to make"
        for pick in drawing_for(match.rules).picks(table.match.state, choose(table.match)):
            table = picking.pick(table, pick)
    return sent, table.match


class Planner:
    """What a player of Age of Steam would do in the turns to come, if the board stayed as it is."""

    def __init__(self, rules: Steam, view: State, seat: int) -> None:
        self.rules, self.view, self.seat = rules, view, seat
        self.rivals = tuple(other for other in view.order if other != seat)

    def _choice(self, state: State) -> Step:
        return SteamStrategy(self.rules).normal(state, Random(0))

    def _at(self, phase: Phase) -> State | None:
        """The seat's next turn in this phase, if rivals idle and the dice are imagined."""
        state, rules, rng = self.view, self.rules, Random(0)
        while (actor := rules.actor(state)) is not None:
            if state.phase is phase and self.seat in state.queue:
                others = tuple(other for other in state.queue if other != self.seat)
                return state._replace(queue=(self.seat, *others))
            if actor == CHANCE:
                step = rng.choice(list(rules.odds(state)))
            elif actor == self.seat:
                step = self._choice(state)
            else:
                step = rules.moves(state)[0]
            state = rules.apply_unchecked(state, step)
        return None

    def shares(self) -> Options | None:
        choice = (state := self._at(Phase.SHARES)) and self._choice(state)
        return {"count": choice.shares} if isinstance(choice, Issue) else None

    def bid(self) -> Options | None:
        if (state := self._at(Phase.AUCTION)) is None:
            return None
        players = state.with_mover(state.mover._replace(may_pass=False))
        rival, limit = state.queue[1], 0
        while limit < min(state.mover.money, MOST_BID):
            outbid = put(
                tuple(p._replace(bid=0) for p in players), rival, players[rival]._replace(bid=limit)
            )
            if not isinstance(self._choice(state._replace(players=outbid)), Bid):
                break
            limit += 1
        return {"limit": limit}

    def action(self) -> Options | None:
        begun = self.view.phase in (Phase.AUCTION, Phase.ACTIONS)
        state = self.view if begun else self._at(Phase.AUCTION)
        if state is None:
            return None
        state = state._replace(phase=Phase.ACTIONS, queue=(self.seat,))
        wishes = [self._choice(state)]
        for rival in self.rivals:  # Suppose that each rival in turn takes the last wish.
            if state.players[rival].action is None:
                state = self.rules.apply_unchecked(
                    state._replace(queue=(rival, self.seat)), wishes[-1]
                )
                wishes.append(self._choice(state))
        words = [str(wish.action) for wish in wishes if isinstance(wish, Choose)] + ["none"] * 5
        fields = find_kind(self.rules.order_kinds, "action").fields
        return {field.name: word for field, word in zip(fields, words, strict=False)}

    def move(self) -> Options | None:
        """A delivery needs the link, and the second turn is planned only after the first."""
        view = self.view
        second = view.phase is Phase.MOVE and view.queue.count(self.seat) == 1
        queue = (self.seat, *self.rivals) * (1 if second else 2)
        choice = self._choice(view._replace(phase=Phase.MOVE, queue=queue))
        if not isinstance(choice, Word):
            return None
        return {"first": "ask", "second": "ask", "second" if second else "first": choice.value}

    def coming(self, habit: str) -> list[str]:
        """The kinds of decision that come before the seat must next hold the link."""
        phase, waiting = self.view.phase, self.seat in self.view.queue
        if phase < Phase.BUILD or (phase is Phase.BUILD and waiting):
            to_issue = phase is Phase.SHARES and waiting
            if to_issue and habit != "all":
                return []
            ahead = (("shares", Phase.SHARES), ("bid", Phase.AUCTION), ("action", Phase.ACTIONS))
            return [name for name, its in ahead if phase < its or (phase is its and waiting)]
        if phase is Phase.BUILD or (phase is Phase.MOVE and waiting):
            return ["move"]
        return ["shares", "bid", "action"] if habit == "all" else []


def steam_orders(match: Match, seat: int, habit: str) -> Iterator[Order]:
    rules: Any = match.rules
    view = rules.view(match.state, seat)
    planner = Planner(rules, view, seat)
    for name in planner.coming(habit):
        kind = find_kind(rules.order_kinds, name)
        round = kind.next_round(rules, view, seat)
        if round is not None and (settings := getattr(planner, name)()):
            yield make_order(seat, kind, settings, round)


def orders_for(habit: str) -> Orders | None:
    def orders(match: Match, seat: int) -> list[Order]:
        if match.game == "steam":
            return list(steam_orders(match, seat, habit))
        # Elsewhere a player leaves the dialog's own settings, once, for every round.
        usual = [make_order(seat, kind, {}, None) for kind in match.rules.order_kinds]
        return standing_orders(match, seat) or usual

    return None if habit == "none" else orders


def play(game: str, players: int, habit: str, seed: int) -> tuple[int, Match]:
    match, bot = grandtour.new(game, players, seed=seed), grandtour.bot("normal", seed)

    def choose(now: Match) -> Hashable:
        return now.rules.check(now.state, now.rules.parse(bot.choose(now).lower()))

    return hand_overs(match, choose, Dice(seed), orders_for(habit))


def replay(game: Match) -> int:
    steps = game.steps()
    start = History(game).at(0).match
    return hand_overs(start, lambda now: steps[now.length], Dice(known=(steps,)))[0]


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the links that whole games take.")
    parser.add_argument("game", nargs="?", choices=GAMES, default="steam")
    parser.add_argument("--players", type=int, nargs="+")
    parser.add_argument("--orders", choices=HABITS, nargs="+", default=["none"])
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--replay", type=Path, help="a finished game's link or record, as a file")
    args = parser.parse_args()
    if args.replay:
        print(replay(grandtour.load(args.replay.read_text(encoding="utf-8"))))
        return
    for players in args.players or rules_of(args.game).about.players:
        for habit in args.orders:
            played = [play(args.game, players, habit, seed) for seed in range(args.games)]
            links = [count for count, _ in played]
            scores = [score for _, match in played for score in match.scores]
            print(
                f"{args.game}, {players} players, orders {habit}: {fmean(links):.0f} links "
                f"({min(links)} to {max(links)}), mean score {fmean(s or 0 for s in scores):.1f}, "
                f"{scores.count(None)} of {len(scores)} players eliminated",
                flush=True,
            )


if __name__ == "__main__":
    main()
