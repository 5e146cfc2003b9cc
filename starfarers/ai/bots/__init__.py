"""The computer players, their bargaining, and the arena that measures them."""
