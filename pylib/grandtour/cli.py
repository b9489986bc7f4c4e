"""The `grandtour` command."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill

from grandtour.api import load, review
from grandtour.arena import command as arena
from grandtour.bots.review import Decision, SeatReview
from grandtour.core.errors import GameError, SetupError, quoted
from grandtour.core.limits import MAX_FILE
from grandtour.core.match import Match
from grandtour.core.options import File, Value, file_option, find_option
from grandtour.core.rules import AnyRules, find_game
from grandtour.core.text import decode, plain
from grandtour.core.words import counted
from grandtour.games import CATALOGUE, GAMES
from grandtour.site.commands import add_commands
from grandtour.ui.board_image import picture

SOURCE = "a link, a file that holds a link or a record, or - for standard input"


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names come in any script, and a record sent to a file must open again.
        encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        status: int = args.run(args)
        sys.stdout.flush()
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
    add_game_arguments(start)
    start.add_argument("--players", type=int, metavar="N")
    start.add_argument("--name", action="append", help="a player's name; give one for each seat")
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
    show.add_argument("--seat", type=int, metavar="N", help="print what this seat sees, from 0")
    show.add_argument("--svg", type=Path, metavar="FILE", help="also save the board as a picture")
    show.set_defaults(run=_show)

    look = commands.add_parser("review", help="print each seat's luck, mistakes and best decision")
    look.add_argument("source", metavar="LINK_OR_FILE", help=SOURCE)
    look.add_argument("--json", action="store_true", help="print JSON, with the graph's points")
    look.add_argument("--seat", type=int, metavar="N", help="only this seat, from 0")
    look.set_defaults(run=_review)

    contest = commands.add_parser("arena", help="play bots against each other")
    add_game_arguments(contest)
    arena.add_arguments(contest)
    contest.set_defaults(run=lambda args: arena.run(rules_from(args, len(args.bots)), args))

    add_commands(commands)
    return parser


def _file(source: str, guess: bool = False) -> str | None:
    """The text of the file that this names, if there is one."""
    most = MAX_FILE + 1  # Enough to refuse a longer file without reading it all.
    if source == "-":
        return decode(sys.stdin.buffer.read(most), "the input", guess)
    if not os.path.exists(source):  # noqa: PTH110 (Path.exists fails on a link too long for a name)
        return None
    with Path(source).open("rb") as file:
        return decode(file.read(most), source, guess)


def _read(source: str) -> str:
    if (text := _file(source)) is not None:
        return text
    if not re.search(rf"[#%\n]|^game:|({'|'.join(GAMES)})\.([0-9]|$)", source, re.I):
        raise GameError(f"{quoted(source)} is neither a file nor a game's link.")
    return source


def _own_file(option: File, source: str) -> dict[str, Value]:
    """The options for a name of one of the game's own files, or else for a path."""
    rival = option.rival
    if rival.allows(name := rival.read(source)):
        return {rival.name: name, option.name: ""}
    # A shell leaves the ~ in NAME=~/FILE as it is.
    if (text := _file(os.path.expanduser(source), guess=True)) is None:  # noqa: PTH111
        raise SetupError(
            f"The option {rival.name} must be {rival.expected}, or a file. "
            f"There is no file {quoted(source)}."
        )
    return {option.name: option.tidy(text)}


def add_game_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument(
        "--map",
        action="append",
        dest="option",
        type="map={}".format,
        metavar="FILE",
        help="a map file of your own, or the name of a built-in map",
    )


def rules_from(args: argparse.Namespace, players: int | None) -> AnyRules:
    game, options = find_game(CATALOGUE, args.game), {}
    file = file_option(game.declared)
    for setting in args.option:
        name, equals, value = setting.partition("=")
        if not equals:
            raise SetupError(f"Write an option as NAME=VALUE, not {quoted(setting)}.")
        option = find_option(game.declared, plain(name))
        if file and option in (file, file.rival):
            options.update(_own_file(file, value))
        else:
            options[option.name] = option.read(value)
    return game(players, options)


def _new(args: argparse.Namespace) -> int:
    players = len(args.name) if args.name and args.players is None else args.players
    print(Match.begin(rules_from(args, players), args.name, args.seed).link())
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
    seen = match.seen_by(args.seat)
    if args.svg:
        try:
            args.svg.write_text(picture(match), encoding="utf-8")
        except OSError as error:  # The error of a full disk names no file.
            raise OSError(f"Cannot write {args.svg}: {error.strerror}.") from None
    if args.json:
        print(json.dumps(seen | {"moves": match.moves()}, indent=2))
    else:
        print(match.record() if args.record else _summary(match, args.seat), end="")
    return 0


def _review(args: argparse.Namespace) -> int:
    match = load(_read(args.source))
    found = review(match, args.seat)
    if args.json:
        print(json.dumps(found.as_data(), indent=2))
    else:
        print(*(_seat_review(match, each) for each in found.seats.values()), sep="\n\n")
    return 0


def _seat_review(match: Match, found: SeatReview) -> str:
    def line(each: Decision) -> str:
        own, other = f"({each.chance:.0%})", f"({each.other_chance:.0%})"
        if each.loss > 0:
            return f"After step {each.step} {own}: {each.played} Better {other}: {each.reason}"
        tempting = f"Tempting {other}: {each.other_played}"
        return f"Best, after step {each.step} {own}: {each.reason} {tempting}"

    lines = map(line, filter(None, (*found.costliest, found.best)))
    luck = f" Luck moved the chance of winning by {found.luck:+.0%}." if found.luck else ""
    head = (
        f"{match.names[found.seat]} (seat {found.seat}): {counted(len(found.mistakes), 'mistake')} "
        f"in {counted(found.decisions, 'decision')}.{luck}"
    )
    return "\n".join(
        [head, *(fill(each, 100, initial_indent="- ", subsequent_indent="  ") for each in lines)]
    )


def _summary(match: Match, seat: int | None) -> str:
    scores = (
        f"{name} {'out' if score is None else score}"
        for name, score in zip(match.names, match.scores, strict=True)
    )
    diagram = match.rules.diagram(match.rules.view(match.state, seat), match.names)
    lines = [match.rules.about.title, "", diagram, "", f"Scores: {', '.join(scores)}"]
    if match.to_move is None:
        winners = ", ".join(match.names[winner] for winner in match.winners) or "nobody"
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
