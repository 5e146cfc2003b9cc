"""The title screen, and the ways from it into a game."""
