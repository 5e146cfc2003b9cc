"""Paints and bakes every picture in assets/art and assets/icon."""
