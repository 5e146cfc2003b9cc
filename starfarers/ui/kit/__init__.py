"""Drawing and input that know nothing of the game: sprites, text, controls and motion."""
