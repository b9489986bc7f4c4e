"""The inside of a link: a set-up and its steps as bits. See docs/formats.md."""

from collections.abc import Hashable, Sequence

from grandtour.core.bits import BitReader, BitWriter, damaged, too_new
from grandtour.core.envelope import seal, unseal
from grandtour.core.errors import LinkError, SetupError
from grandtour.core.limits import MAX_STORED_STEPS
from grandtour.core.parts import read_part, write_parts
from grandtour.core.rules import AnyRules, Catalogue
from grandtour.core.setup import ID_BITS, Setup, clean_name, default_name


def write_link(setup: Setup, steps: Sequence[Hashable]) -> str:
    return link_of_codes(setup, [code_of(setup.rules, step) for step in steps])


def code_of(rules: AnyRules, step: Hashable) -> str:
    """The step's bits, as noughts and ones. A game's next link needs only its new steps' codes."""
    out = BitWriter()
    rules.pack(step, out)
    return str(out)


def link_of_codes(setup: Setup, codes: Sequence[str]) -> str:
    rules = setup.rules
    out = BitWriter()
    out.number(rules.edition - 1)
    out.number(rules.players)
    out.number(len(rules.declared))
    for option in rules.declared:
        option.pack(rules.options[option.name], out)
    out.bits(setup.id, ID_BITS)
    for seat, name in enumerate(setup.names):
        out.text("" if name == default_name(seat) else name)
    for tag, contents in write_parts(setup):
        out.flag(True)
        out.number(tag)
        out.blob(contents)
    out.flag(False)
    out.number(len(codes))
    out.extend(codes)
    return seal(rules.about.name, out.to_bytes())


def read_link(text: str, catalogue: Catalogue) -> tuple[Setup, list[Hashable]]:
    """The set-up and steps of the first link in the text. The steps are not yet checked."""
    game, body = unseal(text, catalogue)
    if game not in catalogue:
        raise too_new(f"it is a game of {game}")
    bits = BitReader(body)
    try:
        setup = _read_setup(bits, catalogue[game]())
    except SetupError as error:
        raise LinkError(f"This link holds an impossible set-up. {error}") from None
    count = bits.number()
    if count > MAX_STORED_STEPS:
        raise LinkError(f"This link has too many steps: the limit is {MAX_STORED_STEPS:,}.")
    steps = [setup.rules.unpack(bits) for _ in range(count)]
    bits.finish()
    return setup, steps


def _read_setup(bits: BitReader, game: type[AnyRules]) -> Setup:
    edition = bits.number() + 1
    if edition > game.latest_edition:
        raise too_new(f"edition {edition} of the rules")
    players = bits.number()
    count = bits.number()
    if count > len(game.declared):
        raise too_new("it has new options")
    rules = game(players, {o.name: o.unpack(bits) for o in game.declared[:count]}, edition)
    match_id = bits.bits(ID_BITS)
    setup = Setup(rules, tuple(clean_name(bits.text(), seat) for seat in range(players)), match_id)
    previous = -1
    while bits.flag():
        tag, part = bits.number(), BitReader(bits.blob())
        if tag <= previous:
            raise damaged("its parts are out of order")
        setup, previous = read_part(setup, tag, part), tag
        part.finish()
    return setup
