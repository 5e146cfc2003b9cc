"""Each scenario's story, and the notes on what is new in it. Their numbers come from the cards in play."""

from collections.abc import Callable
from typing import NamedTuple

from starfarers.engine.model.cards import Anomaly, CardSet, Creature, Haven, StationPart
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.language import _
from starfarers.wording.council_text import groups_name
from starfarers.wording.markup import amount


class Note(NamedTuple):
    sprite: str
    title: str
    text: str


class Story(NamedTuple):
    tale: str
    notes: tuple[Note, ...]


def aim(cards: CardSet) -> str:
    """How the game is won."""
    if not scenario_of(cards).races:
        return _("The higher score at the impact wins. On a tie, the more Astro; and then Sun.")
    return _("The first to have {points} on their own turn wins.").format(
        points=amount(cards.numbers.victory_points, "victory")
    )


def _bays(cards: CardSet) -> Note:
    words = _(
        "Not every module fits the ship, so you leave out {count} for good. Colonies, posts and level II modules "
        "work as ever, but score nothing, and there are no titles."
    )
    return Note("glyph-wrench", _("Fit out your ship"), words.format(count=cards.numbers.omissions))


def _amoeba(cards: CardSet) -> Story:
    creature = next(card for card in cards.missions if isinstance(card, Creature))
    science = max((card.science for card in cards.cards if isinstance(card, Anomaly)), default=0)
    tale = _(
        "A moon is missing. A volcano has been drunk dry. Something vast and hungry is drifting through the sectors, "
        "and all that it leaves behind is slime. The council wants it found, and then it wants it gone."
    )
    traces = _(
        "Traces take the place of missions. Reach a trace's planet and pay its science, for 1 point. You need {count}."
    ).format(count=creature.traces)
    analysis = _("With the Analysis module, every lost planet gives {count} science, for one action.")
    kill = _("With {traces} traces and {cannons} cannon points, fly to {planet} and attack. That wins the game.")
    kill = kill.format(traces=creature.traces, cannons=creature.cannon_points, planet=creature.planet.name)
    notes = (
        Note("icon-trace", _("Follow the traces"), traces),
        Note("module-analysis", _("Analyse lost planets"), analysis.format(count=science)),
        Note("glyph-cannon", _("End the creature"), kill),
    )
    return Story(tale, (*notes, _bays(cards)))


def _asteroid(cards: CardSet) -> Story:
    haven = next(card for card in cards.cards if isinstance(card, Haven)).name
    tale = _(
        "The astronomers have checked their sums, and the rock will not miss. World after world is calling for help, "
        "and {haven} has opened its doors. Two motherships are near enough. So is every pirate in the galaxy."
    ).format(haven=haven)
    calls = _(
        "Groups of refugees wait at the planets on the right. If you get there with room, you must take them. "
        "A passenger module holds {groups}."
    ).format(groups=groups_name(cards.numbers.cabin_size))
    unload = _(
        "Unload at the haven ({haven}) to make room for more. "
        "Groups aboard can be lost with their module; saved ones cannot."
    )
    end = _(
        "The impact lies among the last calls, and ends the game. Each group saved or aboard scores 1, and so does "
        "each fame from pirates. The higher score wins."
    )
    notes = (
        Note("icon-group", _("Answer the calls"), calls),
        Note("icon-saved", _("Bring them to safety"), unload.format(haven=haven)),
        Note("thumbs/impact", _("Beat the impact"), end),
    )
    return Story(tale, (*notes, _bays(cards)))


def _station(cards: CardSet) -> Story:
    stages = max(card.stages for card in cards.missions if isinstance(card, StationPart))
    tale = _(
        "After three hundred years of talks, the peoples of the galaxy have agreed on one thing: they need somewhere "
        "to talk. The hub is in orbit and the plans are drawn. Whoever builds the most of the station will give it "
        "their name."
    )
    parts = _(
        "After your flight, pay for a part on the right, in {stages} stages. The last stage scores 1, and "
        "{points} parts win."
    ).format(stages=stages, points=cards.numbers.victory_points)
    workshop = _(
        "Your workshop holds one part at a time, and nobody else can touch it. Once it is finished, the next must "
        "wait for your next turn."
    )
    supplies = _(
        "With the Entertainment module, your colonies produce twice on its numbers. Beaten pirates give more, and "
        "there are no missions."
    )
    notes = (
        Note("icon-part", _("Assemble the parts"), parts),
        Note("module-workshop", _("One at a time"), workshop),
        Note("module-entertainment", _("Keep supplies coming"), supplies),
    )
    return Story(tale, (*notes, _bays(cards)))


STORIES: dict[str, Callable[[CardSet], Story]] = {"amoeba": _amoeba, "asteroid": _asteroid, "station": _station}
"""By scenario. The standard game has the tutorial instead."""
