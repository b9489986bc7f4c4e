"""The list of targets, and how an input is made from its number."""

from collections.abc import Callable
from random import Random

from grandtour import Match
from grandtour.core.limits import MAX_STEPS
from grandtour.core.options import file_option
from grandtour.games import rules_of
from tools.fuzz import floods, links, maps, notation, records, rooms, saves
from tools.fuzz.case import Case
from tools.fuzz.specimens import ENDLESS, longest, specimen

TARGETS: dict[str, Callable[[Match, Random], Case]] = {
    "link": links.mangled_link,
    "forged": links.forged_link,
    "record": records.edited_record,
    "file": records.saved_file,
    "notation": notation.typed_move,
    "flood": floods.flood,
    "marathon": floods.marathon,
    "map": maps.own_map,
    "stored": saves.stored_game,
    "export": saves.exported_games,
    "invitation": rooms.invitation,
    "message": rooms.message,
    "room": rooms.stored_room,
}


USUAL = [target for target in TARGETS if target != "marathon"]
"""A marathon input takes a second or so, with its checks."""


def applies(target: str, game: str) -> bool:
    if target == "map":
        return file_option(rules_of(game).declared) is not None
    return target != "marathon" or game in ENDLESS


def case(target: str, game: str, number: int, seed: int, steps: int) -> Case:
    rng = Random(f"{seed} {target} {game} {number}")
    if target == "marathon":
        return TARGETS[target](longest(game, MAX_STEPS), rng)
    # A move costs the same however long its game, and only whole games have every form of move.
    long = target == "notation"
    # More specimens come in as the run goes on, so that a short run needs few.
    pool = min(2 + number // 2000, 32) if long else min(4 + number // 50, 192)
    return TARGETS[target](specimen(game, 1000 * seed + rng.randrange(pool), steps, long), rng)
