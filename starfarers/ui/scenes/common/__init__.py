"""What other scenes are built on."""
