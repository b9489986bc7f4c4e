"""Bots against each other: playing the games, keeping them, and the figures."""
