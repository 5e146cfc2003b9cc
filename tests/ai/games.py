"""Seeded games for the tests, each played once."""

from functools import cache

from starfarers import Game, make_bot
from starfarers.ai.bots.arena import play_game
from tests.engine.scenarios import building, continued
from tests.engine.setups import SETUPS

LEVELS = ("beginner", "easy", "normal", "hard", "expert")
BOT_LEVELS = ("random", *LEVELS)


def choice(level, game, seed=1):
    return str(make_bot(level, seed).choose(game.view(game.to_move)))


def turn_of(level, game):
    """The moves with which the level ends Moon's turn, and the game then."""
    game, moves = game.copy(), []
    while game.to_move == "moon" and "done" not in moves:
        moves.append(choice(level, game))
        game.play(moves[-1])
    return moves, game


@cache
def played(moon, sun, seed, setup="standard"):
    game = Game.from_steps(SETUPS[setup], seed)
    play_game(game, [make_bot(moon, 1, offers=True), make_bot(sun, 2, offers=True)])
    return game


@cache
def one_of_each_phase():
    """Games at a decision: an early and a late one for every phase in which a player decides."""
    found = {}
    for seed in range(4):
        for game in Game.replay(played("random", "random", seed).steps):
            if game.to_move and len(game.legal_moves()) > 1:
                found.setdefault((game.position.phase, game.position.turn > 60), game)
    return [
        *found.values(),
        Game.from_steps(["scenario asteroid"]),
        continued(building(sun={"ore": 1}), "offer 3 astro for 1 ore"),
    ]
