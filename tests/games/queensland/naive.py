"""Queensland again, as plainly as it can be written, sharing no code with the real rules.

A position is a dict from (file, rank) to "X" or "O".
"""

from itertools import combinations, product


def read(board):
    ranks = board.split("/")[::-1]
    return {
        (file, rank): cell
        for rank, row in enumerate(ranks)
        for file, cell in enumerate(row)
        if cell != "."
    }


def position_of(match):
    return read(match.seen_by(None)["position"]["board"])


def name(square):
    return f"{'abcdefghi'[square[0]]}{square[1] + 1}"


def open_line(position, a, b):
    """The kind of line from a to b and its gap, or None if there is none or it is cut."""
    across, up = b[0] - a[0], b[1] - a[1]
    if across and up and abs(across) != abs(up):
        return None
    steps = max(abs(across), abs(up))
    if any(
        (a[0] + across * n // steps, a[1] + up * n // steps) in position for n in range(1, steps)
    ):
        return None
    return "diagonal" if across and up else "orthogonal", steps - 1


def score(position, side, options):
    pieces = [square for square in position if position[square] == side]
    lines = filter(None, (open_line(position, a, b) for a, b in combinations(pieces, 2)))
    return sum(
        gap if options["scoring"] == "gaps" else 1
        for kind, gap in lines
        if options["lines"] in ("all", kind)
    )


def turns(position, options):
    """Each legal turn as it is written, with the position that it gives."""
    side = "XO"[len(position) % 2]
    squares = product(range(options["width"]), range(options["height"]))
    empty = [square for square in squares if square not in position]
    barred = {"queen": None, "rook": "diagonal", "bishop": "orthogonal"}[options["mover"]]
    found = {}
    for origin, to in product(position, empty):
        line = open_line(position, origin, to)
        if options["slide"] != "never" and position[origin] == side and line and line[0] != barred:
            rest = {square: owner for square, owner in position.items() if square != origin}
            for at in empty:
                if at != to:
                    found[f"{name(origin)} {name(to)} {name(at)}"] = rest | {to: side, at: side}
    if not (found and options["slide"] == "mandatory"):
        found |= {name(at): position | {at: side} for at in empty}
    return found


def margins(position, options, known):
    """Each turn's final margin for the mover, by minimax. `known` is a dict to remember in."""
    return {
        turn: -margin(after, options, known) for turn, after in turns(position, options).items()
    }


def margin(position, options, known):
    key = frozenset(position.items())
    if key not in known:
        if len(position) < 2 * options["pieces"]:
            known[key] = max(margins(position, options, known).values())
        else:
            lead = score(position, "X", options) - score(position, "O", options)
            known[key] = -lead if options["misere"] else lead
    return known[key]
