"""The window. Only this package knows pygame."""
