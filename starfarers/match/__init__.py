"""A game in progress, without a window: who sits where, undo, autosave and the computer's process."""

from starfarers.match.match import Match
from starfarers.match.thinker import Job, Thinker, ThinkerFault

__all__ = ["Job", "Match", "Thinker", "ThinkerFault"]
