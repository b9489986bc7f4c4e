"""A turn explained, for a hint."""

from grandtour.games.queensland.rules import Board, Queensland, Turn


def explain(rules: Queensland, board: Board, turn: Turn, margin: int | None) -> str:
    """What the turn does to the scores, and its final margin if that is known."""
    *slide, square = (rules.squares[square] for square in turn)
    what = f"Slide {slide[0]} to {slide[1]}, then place" if slide else "Place"
    after = rules.apply_unchecked(board, turn)
    seat = rules.actor(board) or 0
    was, now = rules.scores(board), rules.scores(after)
    changes = [
        f"{whose} {'rises' if now[side] > was[side] else 'falls'} from {was[side]} to {now[side]}"
        for whose, side in (("your score", seat), ("your opponent’s score", 1 - seat))
        if now[side] != was[side]
    ]
    effect = " and ".join(changes) or "the scores stay as they are for now"
    return f"{what} on {square}: {effect}.{_prospect(margin, rules.actor(after) is None)}"


def _prospect(margin: int | None, last: bool) -> str:
    if margin is None:
        return ""
    result = f"{'win' if margin > 0 else 'lose'} by {abs(margin)}" if margin else "tie"
    if last:
        return f" You {result}."
    if margin < 0:
        return f" Against perfect play you {result}, so you need a mistake."
    return f" With best play on both sides, you {result}."
