"""A few quick games with a card file, to find one that passes every check and still cannot be played to its end."""

from starfarers.ai.bots.planning_bot import PlanningBot
from starfarers.ai.bots.rivals import Mind
from starfarers.ai.search.effort import Effort
from starfarers.engine.game import Game
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.position import Position
from starfarers.engine.views.standstill import is_stuck

GAMES, LONGEST = 4, 300
_QUICK = Mind(Effort(starts=0, width=0, sector_width=0, beam=1, most=40))


def standstill(cards: CardSet) -> int | None:
    """The turn by which the first of the trial games had ground to a halt, or None if all were won."""
    for seed in range(GAMES):
        game, bot, starts = Game(seed, cards), PlanningBot(_QUICK, seed), list[Position]()
        while game.to_move:
            if game.position.turn > len(starts):
                starts.append(game.position.copy())
                if is_stuck(starts) or len(starts) > LONGEST:
                    return len(starts)
            game.play(bot.choose(game.view(game.to_move)))
    return None
