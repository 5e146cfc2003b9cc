"""The screens of the voyages and the daily game, and what a finished game adds to the logbook."""
