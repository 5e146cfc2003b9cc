"""What each move is worth, found by trying moves on the engine's rules."""
