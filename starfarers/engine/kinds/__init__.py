"""A module for each kind of card: what it offers a ship, and the ship afterwards. Nothing here changes a position."""
