"""What each level takes into account, and the weights that all of them share."""

from typing import NamedTuple

from grandtour.bots.net import Net


class Weights(NamedTuple):
    # Deliveries that no known cube accounts for, since track and cubes are yet to come.
    hope: float = 0.8
    """The share of a full-length delivery that they pay in the far future."""
    patience: float = 1.5
    """The rounds after which they pay half of that."""
    growth: float = 1.5
    """Links by which a line gets longer each round."""
    outlay: float = 9.5
    """Dollars spent in each later round."""
    stock: float = 0.3
    """Points for each cube in or due at a stop of one's own."""
    room: float = 1.0
    """Points for each stop within a turn's building of one's own."""
    # The chance that a cube is gone a round later.
    drift: float = 0.08
    crowd: float = 0.1
    """More for each rival with a link at its city."""
    threat: float = 0.35
    """More if it is one of a rival's best deliveries."""
    # A link that is left for the next round.
    trust: float = 0.78
    """How far it counts, less `doubt` of that for each tile that is still to lay."""
    doubt: float = 0.22
    risk: float = 0.3
    """The chance that most of this round's deliveries fall through."""
    # Points for what an action brings beyond the plans that it allows.
    locomotive: float = 1.0
    urbanization: float = 0.5
    engineer: float = 0.5
    first_build: float = 0.7
    first_move: float = 0.4
    turn_order: float = 0.6
    production: float = 0.3
    daring: float = 0.7
    """The share of an action's worth that is bid for it."""
    purse: float = 2.5
    """Dollars raised for the auction."""
    spite: float = 0.5
    """Points lost for each income that a rival gains."""


class Skill(NamedTuple):
    weights: Weights
    net: Net | None
    """Without one, projections are taken as they are."""
    width: int = 1
    """How many plans are carried from one link to the next."""
    longest: int = 3
    """The most tiles between the two stops of a link."""
    starts: int = 0
    """For how many of the best plans it tries starting a link to finish next round."""
    borrowed: int = 0
    """The most links of others in a planned delivery."""
    locomotive: int = 6
    """The level that it aims for."""
    reads_display: bool = True
    reads_rivals: bool = False
    """Whether it works out which cubes the others want."""
    replies: bool = False
    """Whether it works out what the others will choose, build and deliver."""
    slip: float = 0
    """A move that is so many points worse than another is made a third as often."""


def easy(weights: Weights, net: Net) -> Skill:
    return Skill(weights, net, borrowed=1, locomotive=4, reads_display=False, slip=2.5)


def normal(weights: Weights, net: Net) -> Skill:
    return Skill(weights, net, starts=1, borrowed=1, slip=1.4)


def hard(weights: Weights, net: Net | None, width: int) -> Skill:
    return Skill(weights, net, width, 4, width, borrowed=2, reads_rivals=True, replies=True)
