"""The rules. `rules` is the state machine; `Game` and `Timeline` drive it; `secrets` filters what a seat sees."""
