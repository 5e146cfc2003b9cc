"""A real game to save, and the files around it."""

import json
from dataclasses import replace
from pathlib import Path

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.timeline import Timeline
from starfarers.storage import Contestant, Header, SavedGame, read_game
from starfarers.storage.savefile import encode

FIXTURES = Path(__file__).parent.parent / "fixtures"
HOME = FIXTURES / "home-1.1.0"
"""As release 1.1.0 wrote it: Ada beat Hard, resigned to Bo, and beat Expert with `two-points.yaml`."""
_FIRST = read_game(FIXTURES / "save-format-1.json")
SAVE = encode(replace(_FIRST.game, cards=standard_cards()), _FIRST.header)
"""The fixture's game with today's standard cards, which the fixture does not follow."""
STEPS = tuple(json.loads(SAVE)["steps"])


def game_of(length=40, **facts):
    facts = {"seed": 7, "players": (Contestant("Al"), Contestant("", "easy")), **facts}
    return SavedGame(steps=STEPS[:length], **facts)


def at(game, length):
    return replace(game, steps=STEPS[:length])


def position_of(game):
    return Timeline(game.cards, game.steps).position


def content_of(game):
    return encode(game, Header.of(game, position_of(game)))


def keep(store, game):
    store.save(game, position_of(game))
    return store.flush()


def taken_up(store, source):
    store.take_up(found := store.open(source))
    return found.game


def opened(folder, content):
    path = folder / "mine.json"
    path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    return read_game(path)._replace(source=None)


def lengths(store):
    return sorted(len(read_game(entry.path).game.steps) for entry in store.listing())
