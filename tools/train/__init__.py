"""Fit a game's judge to self-play: python -m tools.train GAME."""
