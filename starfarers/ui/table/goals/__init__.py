"""Each scenario's goal as a picture that follows the game, and its counters in the dock."""
