"""The tools that make and prove the voyages and the puzzles."""
