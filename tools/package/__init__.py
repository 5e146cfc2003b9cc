"""Builds what a player downloads. docs/packaging.md describes it."""
