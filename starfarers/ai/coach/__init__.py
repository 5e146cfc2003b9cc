"""Advice for a person: hints, their reasons, and the review."""
