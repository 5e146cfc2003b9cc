"""Plays the real window on a virtual X screen, from outside. Linux only; needs Xvfb and xdotool."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
