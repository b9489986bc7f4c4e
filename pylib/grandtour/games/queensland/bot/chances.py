"""From margins to chances of winning. A tie counts as half a win."""

from grandtour.bots.odds import shares
from grandtour.games.queensland.bot.judge import outlook
from grandtour.games.queensland.bot.search import Search
from grandtour.games.queensland.bot.solution import solution
from grandtour.games.queensland.rules import Board, Queensland, Turn

# In units of what a good turn scores. From python -m tools.train.queensland.
_TO_COME = -1.59, 2.53
"""What X and O can expect to gain after the reply to their turn."""
_SPREAD = 0.46
"""For the root of the number of turns after that."""


def proven_margin(rules: Queensland, board: Board, turn: Turn) -> int | None:
    """The mover's, if it is quick to find."""
    left = rules.turns_left(board)
    if left == 1:
        return outlook(rules).margins(board)[turn]
    if solved := solution(rules):
        return solved.margins(board)[turn]
    return Search(rules, 2).margin(board, turn) if left == 2 else None


def good_turn(rules: Queensland) -> float:
    """About what one scores."""
    return (rules.width + rules.height) / 2 if rules.scoring == "gaps" else 3


def lead_after(rules: Queensland, board: Board, turn: Turn) -> float:
    """The mover's, after the best reply, in good turns."""
    return Search(rules, 2).margin(board, turn) / good_turn(rules)


def chance_after(rules: Queensland, board: Board, turn: Turn) -> float:
    """The mover's: certain under perfect play where the margin is proven, and else an estimate."""
    if (margin := proven_margin(rules, board, turn)) is not None:
        return (margin > 0) + (margin == 0) / 2
    lead = lead_after(rules, board, turn) + _TO_COME[rules.actor(board) or 0]
    return shares([lead, 0], _SPREAD * (rules.turns_left(board) - 2) ** 0.5)[0]
