"""A game: playing it, its end, and looking back."""
