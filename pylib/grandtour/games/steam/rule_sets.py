"""The rule sets that a map can name. Links store the position: add only at the end."""

from grandtour.games.steam.argentina import Argentina
from grandtour.games.steam.game import Game
from grandtour.games.steam.riviera import Riviera

RULE_SETS: dict[str, type[Game]] = {"standard": Game, "argentina": Argentina, "riviera": Riviera}
