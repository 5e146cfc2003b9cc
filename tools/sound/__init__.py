"""Synthesises every sound in assets/sounds."""
