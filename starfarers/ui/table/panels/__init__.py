"""What is always on the table, around the stage."""
