"""Take the README's picture of each game: python -m tools.pictures, in the tests' environment."""

from pathlib import Path

import grandtour
from grandtour.core.options import Options
from tools.browser import site_in_chromium

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
NAMES = ("Red", "Blue", "Gold", "Green")

# For each game: players, options, and how many moves to play.
SCENES: dict[str, tuple[int, Options, int]] = {
    "queensland": (2, {"width": 8, "height": 8, "pieces": 12}, 15),
    "niagara": (4, {}, 72),
    "australia": (3, {"windmill": True}, 60),
    "steam": (4, {"map": "argentina"}, 190),
}


def mid_game(game: str) -> grandtour.Match:
    players, options, moves = SCENES[game]
    match = grandtour.new(game, players, options, NAMES[:players], seed=1)
    bot = grandtour.bot("normal", seed=1)
    for _ in range(moves):
        match = match.play(bot.choose(match))
    return match


def main() -> None:
    with site_in_chromium() as (page, url):
        page.set_default_timeout(120_000)
        for game in SCENES:
            page.goto(f"{url}#{mid_game(game).link()}")
            page.wait_for_selector(f".playing.game-{game}")
            while page.get_attribute("body", "data-state") == "handover":
                page.locator("[data-pick]").last.click()
            page.mouse.move(0, 0)
            page.screenshot(path=FOLDER / f"{game}.png", animations="disabled")


if __name__ == "__main__":
    main()
