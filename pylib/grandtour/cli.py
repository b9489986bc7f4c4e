"""The `grandtour` command."""

import argparse
import codecs
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill

from grandtour.api import load, new
from grandtour.core.errors import GameError, SetupError, quoted
from grandtour.core.limits import MAX_TEXT
from grandtour.core.match import Match
from grandtour.core.options import find_option
from grandtour.core.rules import find_game
from grandtour.games import CATALOGUE, GAMES
from grandtour.site.commands import add_commands
from grandtour.ui.picture import picture

SOURCE = "a link, a file that holds a link or a record, or - for standard input"


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Names come in any script.
    try:
        status: int = args.run(args)
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (GameError, OSError) as error:
        print(f"grandtour: {error}", file=sys.stderr)
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="grandtour", description="Board games played offline and shared by link."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    start = commands.add_parser("new", help="start a game and print its link")
    start.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    start.add_argument("--players", type=int, metavar="N")
    start.add_argument("--name", action="append", help="a player's name; give one for each seat")
    start.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    start.set_defaults(run=_new)

    play = commands.add_parser("play", help="make moves and print the new link")
    play.add_argument("source", metavar="LINK_OR_FILE", help=SOURCE)
    play.add_argument("moves", metavar="MOVE", nargs="+", help="quote a move of several words")
    play.set_defaults(run=_play)
    for command in start, play:
        command.add_argument("--seed", type=int, metavar="N", help="make chance repeatable")

    show = commands.add_parser("show", help="print the position, whose move, and the legal moves")
    show.add_argument("source", metavar="LINK_OR_FILE", help=SOURCE)
    form = show.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--record", action="store_true", help="print the game's record")
    show.add_argument("--svg", type=Path, metavar="FILE", help="also save the board as a picture")
    show.set_defaults(run=_show)

    add_commands(commands)
    return parser


def _read(source: str) -> str:
    # Past the limit in any encoding, so that `load` refuses it without our reading it all.
    most = 4 * MAX_TEXT + 8
    if source == "-":
        data = sys.stdin.buffer.read(most)
    elif os.path.exists(source):  # noqa: PTH110 (Path.exists fails on a link too long for a name)
        with Path(source).open("rb") as file:
            data = file.read(most)
    elif len(source.split()) == 1 and not any(
        mark in source for mark in ("#", "%", *(f"{game}." for game in GAMES))
    ):
        raise GameError(f"{quoted(source)} is neither a file nor a game's link.")
    else:
        return source
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        if len(data) == most:
            return data.decode("latin-1")
        line = data.count(b"\n", 0, error.start) + 1
        raise GameError(f"Line {line} of {source} is not UTF-8 text. Save it as UTF-8.") from None


def _new(args: argparse.Namespace) -> int:
    declared, options = find_game(CATALOGUE, args.game).declared, {}
    for setting in args.option:
        name, equals, value = setting.partition("=")
        if not equals:
            raise SetupError(f"Write an option as NAME=VALUE, not {quoted(setting)}.")
        options[name] = find_option(declared, name).read(value)
    print(new(args.game, args.players, options, args.name, args.seed).link())
    return 0


def _play(args: argparse.Namespace) -> int:
    match = load(_read(args.source), args.seed)
    for move in args.moves:
        try:
            match = match.play(move)
        except GameError as error:
            raise GameError(f"Cannot play {quoted(move)}. {error}") from None
    print(match.link())
    return 0


def _show(args: argparse.Namespace) -> int:
    match = load(_read(args.source))
    if args.svg:
        args.svg.write_text(picture(match), encoding="utf-8")
    if args.json:
        print(json.dumps(match.seen_by(None) | {"moves": match.moves()}, indent=2))
    else:
        print(match.record() if args.record else _summary(match), end="")
    return 0


def _summary(match: Match) -> str:
    scores = (
        f"{name} {'out' if score is None else score}"
        for name, score in zip(match.names, match.scores, strict=True)
    )
    lines = [match.rules.about.title, "", str(match), "", f"Scores: {', '.join(scores)}"]
    if match.to_move is None:
        winners = ", ".join(match.names[seat] for seat in match.winners) or "nobody"
        lines.append(f"The game is over. First place: {winners}")
    else:
        moves = match.moves()
        # No-break spaces keep each move on one line while the list is wrapped.
        listing = fill(
            "; ".join(move.replace(" ", "\xa0") for move in moves), 100, break_on_hyphens=False
        )
        lines += [
            f"To move: {match.names[match.to_move]} (seat {match.to_move})",
            f"Legal moves ({len(moves)}):",
            listing.replace("\xa0", " "),
        ]
    return "\n".join(lines) + "\n"
