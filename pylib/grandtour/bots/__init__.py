"""Computer players: what a game supplies, the search that games share, and the arena."""
