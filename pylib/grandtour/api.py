"""The core, joined to the list of games."""

from collections.abc import Sequence

from grandtour.bots import review as reviewing
from grandtour.bots.player import Bot, clean_work, movers_view, onlookers_chances
from grandtour.bots.strategy import Effort
from grandtour.core.errors import SetupError, quoted
from grandtour.core.load import load as load_from
from grandtour.core.match import Match, generator
from grandtour.core.options import Options
from grandtour.core.rules import find_game
from grandtour.games import CATALOGUE, strategy_of


def new(
    game: str,
    players: int | None = None,
    options: Options | None = None,
    names: Sequence[str] | None = None,
    seed: int | None = None,
) -> Match:
    """Start a match. Without `players`, there are as many as names, or the fewest allowed.

    `seed` makes the run repeatable; without it, chance comes from the system.
    """
    if players is None and isinstance(names, list | tuple):
        players = len(names)
    return Match.begin(find_game(CATALOGUE, game)(players, options), names, seed)


def load(text: str, seed: int | None = None) -> Match:
    """Open an address, a fragment, a message that holds either, or a record.

    `seed` governs only the chance that is still to come.
    """
    return load_from(text, CATALOGUE, seed)


def bot(level: str = "normal", seed: int | None = None, work: float = 1) -> Bot:
    """A computer player: "random", "easy", "normal" or "hard".

    With a seed, its play repeats exactly. `work` multiplies the search that hard has in the page.
    """
    return Bot(strategy_of, level, seed, work)


def analyse(match: Match, seed: int | None = 0, work: float = 1) -> dict[str, float]:
    """Each legal move with its value for the mover, the best first.

    In Queensland that is the final margin: an `int` if it is exact, a `float` if an estimate.
    """
    if match.to_move is None:
        return {}
    strategy, effort = strategy_of(match.game)(match.rules), Effort(clean_work(work))
    values, exact = strategy.analyse(movers_view(match), generator(seed, "analysis"), effort)
    ranked = sorted(values.items(), key=lambda item: -item[1])
    return {match.rules.write(move): (int if exact else float)(value) for move, value in ranked}


def chances(match: Match, seed: int | None = 0, work: float = 1) -> tuple[float, ...]:
    """Each seat's chance of winning, as an onlooker would judge it. They add up to 1."""
    strategy, effort = strategy_of(match.game)(match.rules), Effort(clean_work(work))
    view = match.rules.view(match.state, None)
    return onlookers_chances(strategy, view, generator(seed, "chances"), effort)


def review(
    match: Match, seat: int | None = None, seed: int | None = 0, work: float = 1
) -> reviewing.Review:
    """How the chances went, and the luck, mistakes and best decision of one seat or all."""
    seats = range(match.rules.players)
    if seat is not None and (type(seat) is not int or seat not in seats):
        raise SetupError(f"Seats go from 0 to {seats[-1]}, not {quoted(seat)}.")
    wanted, moments = seats if seat is None else [seat], reviewing.moments_of(match)
    strategy, effort = strategy_of(match.game)(match.rules), Effort(clean_work(work))
    results = {
        task: reviewing.carry_out(strategy, moments, task, seed, effort)
        for task in reviewing.tasks(moments, wanted)
    }
    return reviewing.gathered(moments, wanted, results)
