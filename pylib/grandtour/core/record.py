"""A match as text that people can read and edit. See docs/formats.md."""

import re
from binascii import crc32
from collections.abc import Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from grandtour.core.envelope import holds_link
from grandtour.core.errors import GameError, RecordError, SetupError, quoted
from grandtour.core.limits import MAX_BLOCK_LINES, MAX_LINES, MAX_STEP_TEXT, MAX_STORED_STEPS
from grandtour.core.options import File, FileError, Flag, Option, Value, file_option, find_option
from grandtour.core.orders import Order, find_kind, make_order
from grandtour.core.rules import AnyRules, Catalogue, find_game, read_step
from grandtour.core.setup import Series, Setup, clean_name, clean_names, clean_series
from grandtour.core.text import any_width, plain

FORMAT_VERSION = 1

# Each repeat is bounded or possessive, so that hostile text cannot make a search slow.
_MARGIN = r"(?:[^\S\n]|[>\ufeff\u200b]){0,200}+"
_COLON = rf"{_MARGIN}{any_width(':')}"
_GAME_LINE = re.compile(rf"^{_MARGIN}{any_width('game')}{_COLON}", re.I | re.M)
_FORMAT_LINE = re.compile(rf"^{_MARGIN}{any_width('format')}{_COLON}{_MARGIN}\d", re.I | re.M)
_NAME_OR_COMMENT = re.compile(
    rf"^{_MARGIN}(?:{any_width('seat')}\b|{any_width('|')}).*|(?<!\S)#(?![a-z]++\.[0-9]).*",
    re.I | re.M,
)
_INDENT = re.compile(r"[\s>\ufeff\u200b]*+")
_HEADER = re.compile(r"([^:\uff1a#]{1,200}+)[:\uff1a](.*)")
_MOVE_NUMBER = re.compile(r"^[0-9]{1,6}(?:\.+|[):]| (?=[a-z]))")
_RULED_LINE = re.compile(r"[-=_*`~ \x00\x1a]*+")
_PLAIN_HEADERS = ("game", "format", "edition", "id", "players", "series", "by link", "bookmark")
_KEYED_HEADERS = ("seat ", "option ", "bot ", "order ")
_BY_LINK = Flag("by link", "By link", False, "")

Line = tuple[int, str]


class _Lines(NamedTuple):
    above: list[Line]
    """A title, or other words before the first header."""
    headers: dict[str, Line]
    blocks: dict[str, list[Line]]
    """The lines of a file, by the header that they follow."""
    steps: list[Line]


def write_record(setup: Setup, steps: Sequence[Hashable]) -> str:
    rules = setup.rules
    lines = [
        f"game: {rules.about.name}",
        f"format: {FORMAT_VERSION}",
        f"edition: {rules.edition}",
        f"id: {setup.id:08x}",
        f"players: {rules.players}",
        *(f"seat {seat}: {name}" for seat, name in enumerate(setup.names)),
        *(line.rstrip() for line in _write_options(rules)),
    ]
    if setup.series:
        lines.append(f"series: {setup.series.games}; {', '.join(map(str, setup.series.totals))}")
    if setup.by_link:
        lines.append("by link: true")
    lines += [f"bot {seat}: {level}" for seat, level in setup.bots]
    lines += map(_write_order, setup.orders)
    if setup.bookmark is not None:
        lines.append(f"bookmark: {setup.bookmark}")
    return "\n".join([*lines, "", *map(rules.write, steps)]).rstrip("\n") + "\n"


def _write_options(rules: AnyRules) -> Iterator[str]:
    file = file_option(rules.declared)
    replaced = file.rival if file and rules.options[file.name] else None
    for option in rules.declared:
        value = rules.options[option.name]
        if option is file:
            if value:
                yield f"option {option.name}:"
                yield from (f"| {line}" for line in str(value).removesuffix("\n").split("\n"))
        elif option is not replaced or value != option.default:
            yield f"option {option.name}: {option.write(value)}"


def _write_order(order: Order) -> str:
    when = "every round" if order.round is None else f"round {order.round}"
    settings = (f"{f.name} {f.write(order.settings[f.name])}" for f in order.kind.fields)
    return f"order {order.seat} {order.kind.name}: {', '.join([when, *settings])}"


def is_record(text: str, games: Collection[str]) -> bool:
    """Tell a record from a message with a link in it, which may also say “game: …”."""
    text = text.replace("\r", "\n")
    if not _GAME_LINE.search(text):
        return False
    return bool(_FORMAT_LINE.search(text)) or not holds_link(_NAME_OR_COMMENT.sub("", text), games)


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Name the line in any refusal."""
    try:
        yield
    except GameError as error:
        raise RecordError(f"Line {number} of the record: {error}") from None


def read_record(text: str, catalogue: Catalogue) -> tuple[Setup, list[tuple[int, Hashable]]]:
    """The set-up, and each step with the number of its line. The steps are not yet checked."""
    above, headers, blocks, lines = _sort_lines(text)
    rules = _read_rules(headers, blocks, catalogue)
    setup = Setup(rules, clean_names(None, rules.players), 0)
    for key, (number, value) in headers.items():
        with at_line(number):
            setup = _with_header(setup, key, value)
    # Were a move taken for a title, the rest would be read as some other game.
    for number, line in above:
        if _is_step(rules, line):
            raise RecordError(f"Line {number} of the record: moves must come after the headers.")
    steps = []
    for number, line in lines:
        with at_line(number):
            steps.append((number, read_step(rules, line)))
    if "id" not in headers:  # The same game gets the same id, however it was typed.
        clean = write_record(setup, [step for _, step in steps])
        setup = setup._replace(id=crc32(clean.encode()))
    return setup, steps


def _is_step(rules: AnyRules, line: str) -> bool:
    try:
        read_step(rules, line)
    except GameError:
        return False
    return True


def _sort_lines(text: str) -> _Lines:
    raw_lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n", MAX_LINES)
    if len(raw_lines) > MAX_LINES:
        raise RecordError(f"This record has too many lines: the limit is {MAX_LINES:,}.")
    found = _Lines([], {}, {}, [])
    for number, raw in enumerate(raw_lines, 1):
        line = _INDENT.sub("", raw, 1)
        header = _HEADER.fullmatch(line)
        key = plain(header[1]) if header else ""
        if found.headers and line.startswith(("|", "\uff5c")):
            _add_to_block(found, number, line[1:])
        elif header and (key in _PLAIN_HEADERS or key.startswith(_KEYED_HEADERS)):
            if key in found.headers:
                raise RecordError(f"Line {number} of the record: {quoted(key)} is given twice.")
            # A name may hold a '#', so its line takes no comment.
            value = header[2] if key.startswith("seat ") else header[2].partition("#")[0]
            found.headers[key] = number, _short(number, value)
        elif found.headers and key[:1].isalpha():
            raise RecordError(f"Line {number} of the record: there is no header {quoted(key)}.")
        elif step := _step_in(_short(number, line.partition("#")[0]) if found.headers else line):
            (found.steps if found.headers else found.above).append((number, step))
        if len(found.steps) + len(found.above) > MAX_STORED_STEPS:
            raise RecordError(f"This record has too many steps: the limit is {MAX_STORED_STEPS:,}.")
    return found


def _add_to_block(found: _Lines, number: int, line: str) -> None:
    key = next(reversed(found.headers))
    with at_line(number):
        if found.steps or not key.startswith("option "):
            raise SetupError("A line that begins with | belongs under an option that is a file.")
        block = found.blocks.setdefault(key, [])
        if len(block) == MAX_BLOCK_LINES:
            raise SetupError(f"A file in a record may have at most {MAX_BLOCK_LINES:,} lines.")
    block.append((number, line))


def _read_option(option: Option[Any], header: Line, block: Sequence[Line]) -> Value:
    number, value = header
    try:
        if isinstance(option, File) and value:
            raise SetupError("Put the file on the lines below this one, each after a |.")
        if block and not isinstance(option, File):
            raise SetupError(f"The option {option.name} is no file, so it takes no lines with |.")
        found: Value = option.clean(option.read(value or "\n".join(line for _, line in block)))
    except SetupError as error:
        cause = str(error)
        if isinstance(error, FileError) and error.line:
            number, cause = block[error.line - 1][0], error.cause
        raise RecordError(f"Line {number} of the record: {cause}") from None
    return found


def _short(number: int, text: str) -> str:
    if len(text := text.strip()) > MAX_STEP_TEXT:
        raise RecordError(f"Line {number} of the record is over {MAX_STEP_TEXT:,} characters long.")
    return text


def _step_in(line: str) -> str:
    """The line without its move number and comment; nothing, if it is only ruled off."""
    step = _MOVE_NUMBER.sub("", plain(line[:MAX_STEP_TEXT].partition("#")[0]))
    return "" if _RULED_LINE.fullmatch(step) else step


def _whole_number(headers: dict[str, Line], key: str) -> int | None:
    if key not in headers:
        return None
    number, value = headers[key]
    with at_line(number):
        if not re.fullmatch(r"[1-9][0-9]{0,8}", plain(value)):
            raise SetupError(f"{quoted(key)} must be a whole number from 1, not {quoted(value)}.")
    return int(plain(value))


def _read_rules(
    headers: dict[str, Line], blocks: dict[str, list[Line]], catalogue: Catalogue
) -> AnyRules:
    if "game" not in headers:
        raise RecordError("This record does not name its game in a line such as “game: …”.")
    # The format comes first: a newer one may name games and options that are unknown here.
    if (_whole_number(headers, "format") or 1) > FORMAT_VERSION:
        raise _too_new()
    number, name = headers["game"]
    with at_line(number):
        game = find_game(catalogue, plain(name))
    edition = _whole_number(headers, "edition")
    if edition is not None and edition > game.latest_edition:
        raise _too_new()
    options = {}
    for key, (number, value) in headers.items():
        if key.startswith("option "):
            with at_line(number):
                option = find_option(game.declared, key.removeprefix("option "))
            options[option.name] = _read_option(option, (number, value), blocks.get(key, ()))
    named = sum(key.startswith("seat ") for key in headers)
    players = _whole_number(headers, "players") or max(named, game.about.players[0])
    try:
        return game(players, options, edition)
    except SetupError as error:
        if "players" in headers and players not in game.about.players:
            raise RecordError(f"Line {headers['players'][0]} of the record: {error}") from None
        raise RecordError(f"This record holds an impossible set-up. {error}") from None


def _too_new() -> RecordError:
    return RecordError(
        "This record was made by a newer version of Grand Tour. "
        "Update your copy, then open it again."
    )


def _seat(setup: Setup, text: str) -> int:
    if text not in map(str, range(len(setup.names))):
        raise SetupError(
            f"There is no seat {quoted(text)}; seats go from 0 to {len(setup.names) - 1}."
        )
    return int(text)


def _with_header(setup: Setup, key: str, value: str) -> Setup:
    word, _, rest = key.partition(" ")
    if word == "seat":
        seat, names = _seat(setup, rest), list(setup.names)
        names[seat] = clean_name(value, seat)
        return setup._replace(names=tuple(names))
    value = plain(value)
    if word == "bot":
        return setup.with_bots({**dict(setup.bots), _seat(setup, rest): value})
    if word == "order":
        return setup.with_orders([*setup.orders, _read_order(setup, rest, value)])
    if key == "bookmark":
        if not re.fullmatch(r"[0-9]{1,9}", value):
            raise SetupError(f"A bookmark is a number of steps, not {quoted(value)}.")
        return setup._replace(bookmark=int(value))
    if key == "id":
        if not re.fullmatch(r"[0-9a-f]{8}", value):
            raise SetupError(f"An id is 8 hexadecimal digits, not {quoted(value)}.")
        return setup._replace(id=int(value, 16))
    if key == "series":
        return setup._replace(series=_read_series(value, len(setup.names)))
    if key == "by link":
        return setup._replace(by_link=_BY_LINK.clean(_BY_LINK.read(value)))
    return setup


def _read_order(setup: Setup, key: str, value: str) -> Order:
    seat, _, name = key.partition(" ")
    kind = find_kind(setup.rules.order_kinds, name)
    when, *parts = (part.strip() for part in value.split(","))
    once = re.fullmatch(r"round ([0-9]{1,10})", when)
    if not once and when != "every round":
        raise SetupError(f"An order is for “every round” or “round 3”, not {quoted(when)}.")
    given = (part.partition(" ") for part in parts)
    settings = {name: find_option(kind.fields, name).read(text) for name, _, text in given}
    return make_order(_seat(setup, seat), kind, settings, int(once[1]) if once else None)


def _read_series(value: str, players: int) -> Series:
    if not re.fullmatch(r"[0-9]{1,10} *;( *-?[0-9]{1,10} *,)* *-?[0-9]{1,10}", value):
        raise SetupError("Write a series as its number of games, then the totals: “2; 7, 5”.")
    games, *totals = map(int, re.split("[;,]", value))
    return clean_series(games, totals, players)
