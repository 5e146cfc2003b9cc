"""The list of puzzles, and one on the table."""
