"""The games in other people's tools: OpenSpiel, PettingZoo and notebooks. None is in the site."""
