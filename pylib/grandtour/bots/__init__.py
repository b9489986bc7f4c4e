"""Computer players: what a game supplies, and the player that uses it."""
