"""Cuts the bundled fonts from their upstream releases."""
