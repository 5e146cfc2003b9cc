"""A module for each part of the turn. `referee` is the table of verbs that leads to them."""
