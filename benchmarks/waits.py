"""How often a game in a room waits for another device: python -m benchmarks.waits.

Cards that all choose at once are one wait. Normal computer players stand in for people, each on a
device of their own, and leave no standing orders.
"""

from statistics import mean

import grandtour
from grandtour.rooms import seals
from tests.rooms.keys import Group, moved, run_on

GAMES = 10


def waits(game: str, players: int, seed: int) -> int:
    group = Group.seated(grandtour.new(game, players, seed=seed), watchers=0)
    player, count, last = grandtour.bot("normal", seed), 0, None
    while group[0].room.match.to_move is not None:
        number = min(group[0].room.awaited_seats, default=0)
        member = run_on(group[number])
        choosing = member is group[number] and seals.choosers(member.turn.tip)
        # The first to open a card must wait for the last to choose one.
        waited = member.turn.point if choosing else number
        count, last = count + (last is not None and waited != last), waited
        if member is group[number]:
            member = moved(member, player.choose(member.match).lower())
        group.put(number, member)
    return count


def main() -> None:
    for game in grandtour.GAMES:
        players = 2 if game == "queensland" else 4
        counts = [waits(game, players, seed) for seed in range(GAMES)]
        print(f"{game}, {players} players: {mean(counts):.0f} ({min(counts)}–{max(counts)})")


if __name__ == "__main__":
    main()
