"""A game with a friend on another computer. Nothing here is imported until somebody hosts or joins."""
