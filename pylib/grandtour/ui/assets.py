"""The styles, pictures and puzzles that live beside the code."""

from collections.abc import Iterable
from importlib import resources

from grandtour.games import GAMES, about

ONE_FILE = "grandtour.html"
PUZZLES = "puzzles.txt"


def cover_path(game: str) -> str:
    return f"covers/{game}.svg"


def puzzles_path(game: str) -> str:
    return f"puzzles/{game}.txt"


def _game_file(game: str, name: str) -> bytes:
    return resources.files(f"grandtour.games.{game}").joinpath(name).read_bytes()


def stylesheet(games: Iterable[str] = GAMES) -> str:
    theme = resources.files("grandtour.draw").joinpath("theme.css").read_bytes()
    folders = (resources.files(f"grandtour.games.{game}") for game in games)
    files = (file for each in folders for file in sorted(each.iterdir(), key=lambda f: f.name))
    own = (file.read_bytes() for file in files if file.name.endswith(".css"))
    return b"\n".join([theme, *own]).decode()


def files() -> dict[str, bytes]:
    covers = {cover_path(game): _game_file(game, "cover.svg") for game in GAMES}
    with_puzzles = (game for game in GAMES if about(game).puzzles)
    return covers | {puzzles_path(game): _game_file(game, PUZZLES) for game in with_puzzles}
