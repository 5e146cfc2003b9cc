"""The pages that open both from the title and from a game."""
