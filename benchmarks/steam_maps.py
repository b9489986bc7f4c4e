"""How the Age of Steam maps play: incomes, who wins, how often special rules bite, unused cities.

python -m benchmarks.steam_maps --games 40    # seeded games by the tests' sensible player
python -m benchmarks.steam_maps arena.jsonl   # finished games, as JSON lines with a "link"
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean

import grandtour
from grandtour.core.match import Match
from grandtour.games.steam import news
from grandtour.games.steam.board import Terrain
from grandtour.games.steam.game import Game
from grandtour.games.steam.options import MAP
from grandtour.games.steam.state import State
from grandtour.games.steam.steps import Action, Build, Buy, Deliver, Order, Spread
from tests.games.steam.sensible import play_on

BASELINE = "Rust Belt"

ON_FIRE = "track laid on a fire"
FIRE_DELIVERED = "a fire cube delivered"
SPREADS = "fire spreads"
CHOSEN = "a player chooses where it spreads"
SHORT = "the reserve runs out"
FERRY = "a ferry bought"
LIMITED = "an Engineer stopped at 3 tiles by the coast"
FOURTH = "an Engineer lays 4 tiles inland"

SPECIAL = {
    "standard": (),
    "argentina": (ON_FIRE, FIRE_DELIVERED, SPREADS, CHOSEN, SHORT, FERRY),
    "riviera": (LIMITED, FOURTH),
}


def features(game: Game) -> list[str]:
    """All that can come into play on this map."""
    return [
        *(f"track on {kind}" for kind in Terrain if kind != Terrain.WATER and game.hexes_of(kind)),
        *SPECIAL[game.chart.rule_set],
        *(f"{link.name} bought" for link in game.chart.sea_links),
    ]


def in_play(game: Game, before: State, step: object, after: State) -> Iterator[str]:
    """What this one step brought into play."""
    told = {type(item) for item in after.news}
    happened = {
        ON_FIRE: news.Loaded in told,
        FIRE_DELIVERED: len(after.loads) < len(before.loads),
        SPREADS: news.Burnt in told,
        CHOSEN: isinstance(step, Spread),
        SHORT: news.Burnt in told and not after.fire.reserve,
    }
    yield from (feature for feature, did in happened.items() if did)
    if isinstance(step, Buy):
        name = game.chart.sea_links[step.sea_link].name
        yield f"{name} bought"
        if "ferry" in name.lower():
            yield FERRY
    if isinstance(step, Build):
        yield f"track on {game.terrain[step.at]}"
        if after.mover.action is Action.ENGINEER and after.works.laid == game.allowance(after):
            yield FOURTH if after.works.laid == 4 else LIMITED


def features_seen(match: Match) -> set[str]:
    game = match.rules.game
    return {
        feature
        for before, after in match.history()
        for feature in in_play(game, before.state, after.step, after.state)
    }


def stops_used(match: Match) -> set[int]:
    """Those that some cube left, passed through or reached."""
    used = set()
    for _, after in match.history():
        if isinstance(after.step, Deliver):
            used.update((after.step.origin, *after.state.news[0].stops))
    return used


def mean_income(matches: list[Match]) -> float:
    """At the end of the game; a player who was eliminated counts as 0."""
    return mean(max(player.income, 0) for match in matches for player in match.state.players)


def win_shares(matches: list[Match]) -> Iterator[str]:
    """As multiples of the fair share. The first order is random, so seats say little alone."""
    for players in sorted({match.rules.players for match in matches}):
        games = [match for match in matches if match.rules.players == players]
        by_seat, by_place = [0.0] * players, [0.0] * players
        for match in games:
            (order,) = (a.step.seats for _, a in match.history() if isinstance(a.step, Order))
            for seat in match.winners:
                share = players / len(match.winners) / len(games)
                by_seat[seat] += share
                by_place[order.index(seat)] += share
        for name, shares in ("seat", by_seat), ("place in the first order", by_place):
            each = " ".join(f"{share:.2f}" for share in shares)
            yield f"  wins by {name}, {players} players, 1 being fair: {each}"


def report(matches: list[Match], baseline: float | None) -> Iterator[str]:
    game, income = matches[0].rules.game, mean_income(matches)
    against = f", {income / baseline - 1:+.0%} on the {BASELINE}" if baseline else ""
    yield f"{game.chart.title}: {len(matches)} games"
    yield f"  mean final income {income:.1f}{against}"
    yield f"  eliminated {mean(score is None for m in matches for score in m.scores):.0%}"
    yield f"  longest link {max(len(match.link()) for match in matches)} characters"
    yield from win_shares(matches)
    seen = Counter(feature for match in matches for feature in features_seen(match))
    for feature in features(game):
        yield f"  {seen[feature] / len(matches):4.0%} {feature}"
    used = Counter(stop for match in matches for stop in stops_used(match))
    idle = sorted(game.cities, key=used.__getitem__)
    shares = (f"{game.name_of(at)} {1 - used[at] / len(matches):.0%}" for at in idle)
    yield f"  games in which a city sees no delivery: {', '.join(shares)}"


def sensible_games(maps: list[str], games: int, first_seed: int) -> Iterator[Match]:
    """As many games with each of 3, 4, 5 and 6 players."""
    for name in maps:
        for seed in range(first_seed, first_seed + games):
            match = grandtour.new("steam", 3 + seed % 4, {"map": name}, seed=seed)
            yield play_on(match, Random(seed))


def saved_games(paths: list[Path]) -> Iterator[Match]:
    for path in paths:
        for line in filter(str.strip, path.read_text(encoding="utf-8").splitlines()):
            if link := json.loads(line).get("link"):
                match = grandtour.load(link)
                if match.game == "steam" and match.to_move is None:
                    yield match


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="*", type=Path, help="measure these games; play none")
    parser.add_argument("--games", type=int, default=40, help="games on each map")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--map", action="append", choices=list(MAP.values), help="only this map")
    args = parser.parse_args()
    played = sensible_games(args.map or list(MAP.values), args.games, args.seed)
    by_map = defaultdict(list)
    for match in saved_games(args.files) if args.files else played:
        by_map[match.rules.game.chart.title].append(match)
    if not by_map:
        parser.error("there is no finished game of Age of Steam to measure")
    baseline = mean_income(by_map[BASELINE]) if BASELINE in by_map else None
    for title, matches in by_map.items():
        print("\n".join(report(matches, None if title == BASELINE else baseline)))


if __name__ == "__main__":
    main()
