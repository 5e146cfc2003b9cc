"""What there is: cards, players, positions, steps, events and refusals. It holds no rule of play."""
