"""A module for each way to play, saying only how it differs from `standard`."""
