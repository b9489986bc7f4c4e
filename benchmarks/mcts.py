"""Our hard player against OpenSpiel's MCTS in every other seat, at equal processor time.

    python -m benchmarks.mcts [CONTEST ...] [--games N] [--save FOLDER]

docs/performance.md has the method. Run it again to resume, or with more games to add to them.
"""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from math import tanh
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

import grandtour
from benchmarks.figure import HEADING, Figure
from grandtour.adapters import openspiel
from grandtour.adapters.tree import Node, payoffs
from grandtour.arena.figures import interval
from grandtour.core.options import Options
from grandtour.core.rules import CHANCE
from grandtour.games import strategy_of

EXPLORATION = 1.0
TO_THE_END = 5_000
WARM_UP = -1
"""The number of a first game, which only sets the clock."""


class Contest(NamedTuple):
    game: str
    players: int
    options: Options
    games: int
    horizon: int = TO_THE_END
    """The steps after which a rollout stops, and is judged by the scores."""
    odds: int = 1
    """How many times hard's time MCTS gets."""
    solved: bool = False


CONTESTS = {
    "queensland": Contest("queensland", 2, {}, 60, solved=True),
    "queensland-tenfold": Contest("queensland", 2, {}, 24, odds=10, solved=True),
    "queensland-misere": Contest("queensland", 2, {"misere": True}, 24, solved=True),
    "queensland-rooks": Contest(
        "queensland", 2, {"mover": "rook", "slide": "mandatory"}, 24, solved=True
    ),
    "queensland-8x8": Contest("queensland", 2, {"width": 8, "height": 8, "pieces": 12}, 24),
    "niagara-short": Contest("niagara", 3, {}, 24, horizon=30),
    "niagara-long": Contest("niagara", 3, {}, 24, horizon=150),
    "niagara-tenfold": Contest("niagara", 3, {}, 12, horizon=30, odds=10),
    "australia-short": Contest("australia", 3, {}, 24, horizon=10),
    "australia-long": Contest("australia", 3, {}, 12),
    "australia-tenfold": Contest("australia", 3, {}, 12, horizon=10, odds=10),
    "steam-short": Contest("steam", 4, {}, 24, horizon=30),
    "steam-long": Contest("steam", 4, {}, 24),
    "steam-tenfold": Contest("steam", 4, {}, 12, odds=10),
}


class Result(NamedTuple):
    number: int
    link: str
    win: float
    """Hard's. A win shared by two is half a win."""
    hard_moves: int
    hard_seconds: float
    mcts_moves: int
    mcts_seconds: float
    searches: int
    simulations: int


class Rollouts(mcts.RandomRolloutEvaluator):
    """Random picks, made on the rules themselves so that the adapter costs MCTS less time."""

    def __init__(self, game: openspiel.Game, horizon: int, rng: Random) -> None:
        super().__init__()
        self.rules, self.horizon, self.rng = game.tree.rules, horizon, rng
        self.clear_lead = game.observation.features.good_score / 10

    def evaluate(self, state: openspiel.State) -> list[float]:
        rules, rng = self.rules, self.rng
        position, picked = state.node.match.state, state.node.picked
        for _ in range(self.horizon):
            if (actor := rules.actor(position)) is None:
                break
            step = None
            if actor == CHANCE:
                odds = rules.odds(position)
                (step,) = rng.choices(list(odds), list(odds.values()))
            while step is None:
                pick, step = rng.choice(list(rules.offer(position, picked).items()))
                picked += (pick,)
            position, picked = rules.apply_unchecked(position, step), ()
        if rules.actor(position) is None and (winners := rules.winners(position)):
            return payoffs(winners, rules.players)
        scores = rules.scores(position)
        usual = fmean([score for score in scores if score is not None] or [0])
        return [-1 if n is None else tanh((n - usual) / self.clear_lead) for n in scores]


class Searcher:
    """OpenSpiel's bots count simulations, so each search gets as many as the time in hand buys."""

    def __init__(self, game: openspiel.Game, horizon: int, allowance: float, seed: int) -> None:
        self.game, self.allowance, self.rng = game, allowance, Random(seed)
        self.rollouts = Rollouts(game, horizon, self.rng)
        self.luck = np.random.RandomState(seed)
        self.searches = self.simulations = 0
        self.seconds, self.rate = 0.0, 0.0

    def pick(self, state: openspiel.State) -> int:
        actions = state.legal_actions()
        if len(actions) == 1:
            return int(actions[0])
        self.searches += 1
        in_hand = self.searches * self.allowance - self.seconds
        # One slow search must not starve the next.
        count = max(4, round(max(in_hand, self.allowance / 2) * self.rate))
        start = process_time()
        action = self._bot(count).step(state)
        spent = max(process_time() - start, 1e-4)
        self.seconds += spent
        self.simulations += count
        if self.rate and count / spent > 3 * self.rate:
            self.rate *= 3  # A search that solves its position stops early.
        else:
            self.rate = count / spent
        return int(action)

    def _bot(self, simulations: int) -> Any:
        if not self.game.tree.rules.has_secrets:
            return mcts.MCTSBot(
                self.game, EXPLORATION, simulations, self.rollouts, random_state=self.luck
            )
        bot = ismcts.ISMCTSBot(
            self.game,
            self.rollouts,
            EXPLORATION,
            simulations,
            random_state=self.luck,
            final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VALUE,
            use_observation_string=True,
        )
        bot.set_resampler(self._guess)
        return bot

    def _guess(self, state: openspiel.State, seat: int) -> openspiel.State:
        """As `resample_from_infostate`, without spending time on a history that is never read."""
        node, guess = state.node, self.game.new_initial_state()
        rules, match = node.tree.rules, node.match.with_seed(None)
        match.state = rules.sample(rules.view(match.state, seat), self.rng)
        guess.node = Node(node.tree, match, node.picked)
        return guess


def play(contest: Contest, number: int, allowance: float) -> Result:
    """Hard moves one seat on with each game. `allowance` is MCTS's time for one search."""
    seat, seed = number % contest.players, number - WARM_UP
    names = ["Hard" if each == seat else f"MCTS {each}" for each in range(contest.players)]
    match = grandtour.new(contest.game, options=contest.options, names=names, seed=seed)
    state, rules, rng = openspiel.from_match(match), match.rules, Random(f"chance {seed}")
    searcher = Searcher(state.get_game(), contest.horizon, allowance, seed)
    hard, times, mcts_moves = grandtour.bot("hard", seed), [], 0
    strategy_of(contest.game)  # Importing is not thinking.
    while not state.is_terminal():
        node = state.node
        if state.is_chance_node():
            actions = rng.choices(*zip(*state.chance_outcomes(), strict=True))
        elif not node.picked and (forced := rules.forced(node.match.state)) is not None:
            actions = node.actions_for(forced)
        elif node.actor == seat:
            start = process_time()
            move = hard.choose(node.match)
            times.append(process_time() - start)
            actions = openspiel.actions_for(state, move)
        else:
            mcts_moves += not node.picked
            actions = [searcher.pick(state)]
        for action in actions:
            state.apply_action(action)
    match = openspiel.to_match(state)
    win = 1 / len(match.winners) if seat in match.winners else 0
    spent = searcher.seconds, searcher.searches, searcher.simulations
    return Result(number, match.link(), win, len(times), sum(times), mcts_moves, *spent)


def total(results: Sequence[Result], field: str) -> float:
    return sum(getattr(result, field) for result in results)


def allowance(contest: Contest, earlier: Sequence[Result]) -> float:
    """Hard's mean time for a move, shared among the searches of which MCTS makes one."""
    if not earlier:
        return 0.02
    a_move = contest.odds * total(earlier, "hard_seconds") / total(earlier, "hard_moves")
    return a_move * total(earlier, "mcts_moves") / total(earlier, "searches")


def saved(path: Path) -> list[Result]:
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return [Result(**json.loads(line)) for line in lines]


def run(contest: Contest, games: int, path: Path) -> list[Result]:
    results = saved(path)
    # A new process for each game, so that hard pays for its tables every time.
    with Pool(1, maxtasksperchild=1) as pool:
        for number in range(WARM_UP + len(results), games) if games else ():
            results.append(pool.apply(play, (contest, number, allowance(contest, results))))
            fresh = path.with_suffix(".new")
            fresh.write_text("".join(f"{json.dumps(r._asdict())}\n" for r in results), "utf-8")
            fresh.replace(path)  # In one go, so that an interrupted run loses only its last game.
            print(f"{path.stem}: {number + 1} of {games}", file=sys.stderr, flush=True)
    return results[1:]


def threw_away(result: Result) -> bool:
    """Whether hard lost although, at one of its turns, the exact margin was not against it."""
    seat, match = result.number % 2, grandtour.load(result.link)
    turns = [before for before, _ in match.history() if before.to_move == seat]
    margins = [max(grandtour.analyse(before).values()) for before in turns]
    assert all(isinstance(margin, int) for margin in margins), "the variant is not solved"
    return not result.win and max(margins) >= 0


def standings(results: Sequence[Result]) -> str:
    hard: list[int | None] = []
    theirs: list[int | None] = []
    for result in results:
        scores = list(grandtour.load(result.link).scores)
        hard.append(scores.pop(result.number % len(scores)))
        theirs += scores
    means = [f"{fmean([n or 0 for n in side]):.1f}" for side in (hard, theirs)]
    out = f", {theirs.count(None) / len(theirs):.0%} of MCTS eliminated" if None in theirs else ""
    return f"mean score {means[0]} against {means[1]}{out}"


def figures(name: str, contest: Contest, results: Sequence[Result]) -> Iterator[Figure]:
    share, games = fmean(result.win for result in results), len(results)
    low, high = interval(share, games)
    hard, theirs = (
        1000 * total(results, f"{side}_seconds") / total(results, f"{side}_moves")
        for side in ("hard", "mcts")
    )
    detail = (
        f"{games} games, {100 * low:.0f}–{100 * high:.0f}; {hard:.0f} ms a move against "
        f"{theirs:.0f}; {total(results, 'simulations') / total(results, 'searches'):.0f} "
        f"simulations a search; {standings(results)}"
    )
    yield Figure(
        f"{name}: wins", 100 * share, "%", at_least=round(200 / contest.players, 1), detail=detail
    )
    if contest.solved:
        by_seat = ([r.win for r in results if r.number % 2 == seat] for seat in (0, 1))
        detail = "; ".join(
            f"as {side} won {wins.count(1)}, drew {wins.count(0.5)}, lost {wins.count(0)}"
            for side, wins in zip("XO", by_seat, strict=True)
        )
        unforced = sum(map(threw_away, results))
        yield Figure(f"{name}: unforced losses", unforced, "", at_most=0, detail=detail)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("contests", nargs="*", metavar="CONTEST", help=", ".join(CONTESTS))
    parser.add_argument("--games", type=int, help="for each contest; 0 only reports")
    parser.add_argument("--save", type=Path, default=Path(".cache/mcts"), metavar="FOLDER")
    args = parser.parse_args()
    if unknown := [name for name in args.contests if name not in CONTESTS]:
        parser.error(f"there is no contest {unknown[0]}; choose from {', '.join(CONTESTS)}")
    args.save.mkdir(parents=True, exist_ok=True)
    # All are played first, so that no game inherits a table that the figures have built.
    played = {}
    for name in args.contests or CONTESTS:
        games = CONTESTS[name].games if args.games is None else args.games
        played[name] = run(CONTESTS[name], games, args.save / f"{name}.jsonl")
    print(HEADING)
    for name, results in played.items():
        for figure in figures(name, CONTESTS[name], results) if results else ():
            print(figure.row())


if __name__ == "__main__":
    main()
