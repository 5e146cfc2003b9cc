"""What fills the middle of the table, one at a time."""
