"""After a game: its end, its review and its replay, which share one `Analysis`."""
