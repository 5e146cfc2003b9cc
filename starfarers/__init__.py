"""Starfarers, a two-player space trading board game. docs/python.md describes the public names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from starfarers.ai.bots.factory import make_bot
    from starfarers.engine.errors import IllegalMove
    from starfarers.engine.game import Game

__all__ = ["Game", "IllegalMove", "make_bot"]

_HOMES = {"Game": "engine.game", "IllegalMove": "engine.errors", "make_bot": "ai.bots.factory"}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `starfarers --help` waits for neither the rules nor numpy.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
