"""The rule sets that a map can name."""

from grandtour.games.steam.argentina import Argentina
from grandtour.games.steam.game import Game
from grandtour.games.steam.riviera import Riviera

RULE_SETS: dict[str, type[Game]] = {"standard": Game, "argentina": Argentina, "riviera": Riviera}
