"""A game in progress, without a window: its host, the seats and the computer's process."""
