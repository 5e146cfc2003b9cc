"""Plays the real window on a virtual X screen, from outside. Linux only; needs Xvfb and xdotool."""
