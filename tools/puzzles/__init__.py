"""Mine puzzles from self-play, and prove them: python -m tools.puzzles GAME."""
