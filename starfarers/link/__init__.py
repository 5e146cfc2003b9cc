"""A game between two computers. Nothing here is loaded, listens or sends until a player hosts or joins."""
