"""The choice of map."""

from grandtour.core.options import Choice, Preset
from grandtour.games.steam.ownmap import OwnMap

MAP = Choice(
    "map",
    "Map",
    "argentina",
    "The layouts of Argentina and the French Riviera are our own design, not the printed boards.",
    {"argentina": "Argentina", "riviera": "French Riviera", "rust-belt": "Rust Belt"},
)

MAP_FILE = OwnMap("map_file", "Map file", "Your own map. It travels in the game’s link.", MAP)

DECLARED = (MAP, MAP_FILE)

PRESETS = (
    Preset("Argentina", "Ferries, and fire on the pampa", {"map": "argentina"}),
    Preset("French Riviera", "Only the Engineer builds on the coast", {"map": "riviera"}),
    Preset("Rust Belt", "The base game, best for learning", {"map": "rust-belt"}),
)
