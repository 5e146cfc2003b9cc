"""What a position is worth: its features, and the network that reads them."""
