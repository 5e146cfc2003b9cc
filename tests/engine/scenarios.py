"""Positions in a line or two. Moon is on turn, has rolled a 1, and has the Science module, which rests on a 1.

    flying_into("market_ore_2", astro=3, modules={"logistics": 1}, sun={"ore": 2})

Holdings are named as in a summary, and replace what the player has. `pirates` and `completed` list cards won;
`missions` lists those that lie face up. A game built without holdings, from cards of tier 0, is an ordinary one
whose `steps` replay; any other is true only in its `position`.
"""

import pytest
from msgspec.structs import replace

from starfarers import Game, IllegalMove
from starfarers.engine.game import read_step
from starfarers.engine.model.pieces import KIND_BY_NAME, MODULE_BY_NAME, MOON, SUN
from starfarers.engine.model.position import Sector
from starfarers.engine.rules.decks import in_order, without
from starfarers.engine.rules.referee import play_out

_CARD_LISTS = {"colonies": "colonies", "posts": "posts", "pirates": "pirates", "completed": "missions"}


def continued(game, *steps):
    """A copy of the game after these steps, chance included. It rests wherever they end, even with chance due."""
    game = game.copy()
    for text in steps:
        game._take(read_step(game.position, text, len(game.steps) + 1))
    return game


OUTFITS = {
    "amoeba": "omit trade / start science / omit trade / start science",
    "asteroid": " / ".join(["omit trade / omit sensor / omit production / start science"] * 2),
    "station": "omit trade / omit sensor / omit trade / omit sensor",
}


def opening(moon_module="science", sun_module="science", scenario=None, **holdings):
    """Moon is about to roll."""
    if scenario:
        *earlier, last = OUTFITS[scenario].split(" / ")
        return holding(continued(Game.from_steps([f"scenario {scenario}", *earlier], 1), last), **holdings)
    return holding(continued(Game(seed=1), f"start {moon_module}", f"start {sun_module}"), **holdings)


def taking_off(scenario=None, **holdings):
    """Moon is about to choose a sector, at speed 3."""
    return holding(continued(opening(scenario=scenario), "roll 1"), **holdings)


def flying_into(card, **holdings):
    """Moon has turned up this card first in sector 1."""
    return continued(with_in_sectors(taking_off(**holdings), card), "fly 1", f"draw {card}")


def scanning(*cards, **holdings):
    """Moon's Sensor I shows these two cards of sector 1."""
    game = holding(continued(opening("sensor"), "roll 1"), **holdings)
    return continued(with_in_sectors(game, *cards), "fly 1", *[f"peek {card}" for card in cards])


def building(scenario=None, **holdings):
    """Moon has landed, to trade and build."""
    return holding(
        continued(flying_into("market_ore_4" if scenario else "hades", scenario=scenario), "end"), **holdings
    )


def holding(game, sun=None, missions=None, **moon):
    """A copy of the game in which the players hold these things."""
    game = game.copy()
    position = game.position
    if missions is not None:
        position.missions = tuple(position.cards.mission_by_id[name] for name in missions)
        position.council = tuple(mission for mission in position.council if mission not in position.missions)
    for seat, holdings in ((MOON, moon), (SUN, sun or {})):
        for name, value in holdings.items():
            position.put(seat, _changed(position, position.players[seat], name, value))
    return game


def with_in_sectors(game, *cards):
    """A copy of the game in which these cards can be drawn. One from the reserve puts a trade planet out of play."""
    game = game.copy()
    position = game.position
    for card in map(position.cards.card_by_id.get, cards):
        if card in position.reserve:
            spare = next(other for other in position.pool if other.id.startswith("market") and other.id not in cards)
            position.reserve = without(position.reserve, card)
            position.pool = in_order((*without(position.pool, spare), card))
    return game


def without_sites(game, is_site):
    """A copy of the game in whose sectors no card passes `is_site`."""
    game = game.copy()
    position = game.position
    position.pool = tuple(card for card in position.pool if not is_site(card))
    position.sectors = tuple(
        Sector(tuple(card for card in cards if not is_site(card)), undealt) for cards, undealt in position.sectors
    )
    return game


def _changed(position, player, name, value):
    if name in KIND_BY_NAME:
        kind = KIND_BY_NAME[name]
        return player.with_stock((*player.stock[:kind], value, *player.stock[kind + 1 :]))
    if name in _CARD_LISTS:
        return replace(player, **{_CARD_LISTS[name]: tuple(_taken(position, card) for card in value)})
    if name in ("aboard", "saved"):
        return replace(player, **{name: value})
    if name == "modules":
        value = [value.get(module, 0) for module in MODULE_BY_NAME]
    return replace(player, fit=replace(player.fit, **{name: tuple(value) if isinstance(value, list) else value}))


def _taken(position, name):
    card = position.cards.card_by_id.get(name) or position.cards.mission_by_id[name]
    if card in position.pool:
        position.pool = in_order((*without(position.pool, card), position.reserve[-1]))
        position.reserve = position.reserve[:-1]
    for deck in ("reserve", "council", "missions"):
        setattr(position, deck, tuple(other for other in getattr(position, deck) if other is not card))
    return card


def legal(game, verb=""):
    """The legal moves as sorted text, or those with this first word."""
    return sorted(str(move) for move in game.legal_moves() if verb in ("", move.verb))


def has(game, *names, seat="moon"):
    """One entry of a player's summary, or a tuple of several."""
    values = tuple(game.summary()[seat][name] for name in names)
    return values if len(values) > 1 else values[0]


def refused(game, move):
    """Why the move is refused. Fails if it is allowed, or if refusing it changes the game."""
    position, steps = game.position.copy(), game.steps
    with pytest.raises(IllegalMove) as error:
        game.play(move)
    assert (game.position, game.steps) == (position, steps)
    return str(error.value)


def events(game, step):
    """What the step would do."""
    return list(play_out(game.position, read_step(game.position, step, 1))[1])
