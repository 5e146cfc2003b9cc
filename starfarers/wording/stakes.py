"""What counts in the game in hand, so that no card or sentence promises anything else."""

from functools import lru_cache
from typing import NamedTuple

from starfarers.engine.model.cards import CardSet, Mission, Pirate, Reward
from starfarers.engine.model.outcome import Source
from starfarers.engine.model.pieces import NOTHING
from starfarers.engine.model.player import Fit, Player
from starfarers.engine.rules.scoring import score
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.language import _

_NOBODY = Player(NOTHING, Fit(0, 0, (), (), ()), ())


class Stakes(NamedTuple):
    """Whether colonies and level II modules score, and whether fame and friendship are good for anything."""

    holdings: bool = True
    fame: bool = True
    friendship: bool = True

    def of(self, reward: Reward) -> Reward:
        return reward if self.fame else reward._replace(fame=0)


USUAL_STAKES = Stakes()


@lru_cache(maxsize=8)
def sources_of(cards: CardSet) -> tuple[Source, ...]:
    """Where points can come from with these cards."""
    prizes = [card.reward for card in cards.cards if isinstance(card, Pirate)]
    fame_scores = not scenario_of(cards).has_titles
    given = {
        Source.MISSIONS: any(card.reward.vp for card in cards.missions if isinstance(card, Mission)),
        Source.PIRATES: any(prize.fame if fame_scores else prize.vp for prize in prizes),
    }
    return tuple(source for source in score(cards, _NOBODY, _NOBODY) if given.get(source, True))


@lru_cache(maxsize=8)
def stakes_of(cards: CardSet) -> Stakes:
    titles = scenario_of(cards).has_titles
    return Stakes(cards.numbers.holdings_score, titles or Source.PIRATES in sources_of(cards), titles)


def source_name(source: Source) -> str:
    return {
        Source.COLONIES: _("Colonies"),
        Source.MODULES: _("Level II modules"),
        Source.MISSIONS: _("Mission points"),
        Source.PIRATES: _("Pirates"),
        Source.TITLES: _("Titles"),
        Source.TRACES: _("Traces"),
        Source.CREATURE: _("The creature"),
        Source.SAVED: _("Groups saved"),
        Source.ABOARD: _("Groups aboard"),
        Source.PARTS: _("Station parts"),
    }[source]
