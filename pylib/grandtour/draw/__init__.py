"""The drawing kit that all games share: markup, the scene, marks and the theme."""
