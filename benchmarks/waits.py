"""How often a game in a room waits for another device: python -m benchmarks.waits.

Cards that all choose at once are one wait. Normal computer players stand in for people, each on a
device of their own, and leave no standing orders.
"""

from statistics import mean

import grandtour
from benchmarks.hand_overs import replay
from grandtour.rooms import seals
from tests.rooms.keys import Group, moved, run_on

GAMES = 10


def counts(game: str, players: int, seed: int) -> tuple[int, int, int]:
    """The waits for a device, those of them that need its player, and the same game's links."""
    group = Group.seated(grandtour.new(game, players, seed=seed), watchers=0)
    player, waits, last = grandtour.bot("normal", seed), list[bool](), None
    while group[0].room.match.to_move is not None:
        number = min(group[0].room.awaited_seats, default=0)
        member = run_on(group[number])
        decides = member is group[number]
        waited = member.turn.point if decides and seals.choosers(member.turn.tip) else number
        if waited != last:
            waits, last = [*waits, False], waited
        if decides:
            waits[-1], member = True, moved(member, player.choose(member.match).lower())
        group.put(number, member)
    return len(waits) - 1, sum(waits) - 1, replay(group.match)


def main() -> None:
    for game in grandtour.GAMES:
        players = 2 if game == "queensland" else 4
        games = (counts(game, players, seed) for seed in range(GAMES))
        devices, people, links = map(mean, zip(*games, strict=True))
        print(f"{game}, {players}: {devices:.0f} waits, {people:.0f} for people; {links:.0f} links")


if __name__ == "__main__":
    main()
