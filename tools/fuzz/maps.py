"""Changed maps: as a file, in a record or in a link. One that opens must be fit to play on."""

from random import Random

from grandtour import GAMES, Match, load
from grandtour.core.envelope import seal, unseal
from grandtour.core.link import read_link
from grandtour.core.options import file_option
from grandtour.games import CATALOGUE
from tools.fuzz import oracles
from tools.fuzz.case import Case
from tools.fuzz.damage import corrupt, edit_lines
from tools.soak.players import click_at_random

_STEPS_PLAYED = 25


def own_map(match: Match, rng: Random) -> Case:
    kind, players = type(match.rules), match.rules.players
    option = file_option(kind.declared)
    assert option
    given = option.template(rng.choice(list(option.rival.values)))
    carrier = rng.choice(("file", "file", "record", "link"))
    if carrier != "file":
        bare = Match(match.setup._replace(rules=kind(players, {option.name: given})))
        given = bare.record() if carrier == "record" else bare.link()
    if carrier == "link":
        given = seal(match.game, corrupt(unseal(given, GAMES)[1], rng))
    else:
        given = edit_lines(given, rng)

    def parse() -> Match:
        if carrier == "file":
            return Match.begin(kind(players, {option.name: given}), seed=0)
        if carrier == "link":  # It has no steps and so stops before a draw, which `load` refuses.
            return Match(read_link(given, CATALOGUE)[0], 0).draw_chance()
        return load(given, seed=0)

    def verify(opened: Match) -> None:
        played = opened
        while played.to_move is not None and played.length < opened.length + _STEPS_PLAYED:
            played = played.take(click_at_random(played.rules, played.state, rng)).draw_chance()
        oracles.is_sound(opened, played)

    return Case(given, parse, verify)
