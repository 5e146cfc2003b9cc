"""The game alone: voyages, the daily game, puzzles and the rating. docs/solo.md describes them."""
