"""What the published scenarios share: a file of changes to the cards, and modules to leave out."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any, ClassVar

from starfarers.bundle import SCENARIO_FOLDER
from starfarers.engine.cardfile.build import card_in
from starfarers.engine.cardfile.card_types import Fields, Row
from starfarers.engine.cardfile.scenario_file import council_in, read_scenario_file
from starfarers.engine.errors import Unsuited
from starfarers.engine.kinds.catalogue import kind_of, site_for
from starfarers.engine.model.cards import Card, CardSet, Market, Numbers, Pirate, Supply
from starfarers.engine.model.names import kind_name, listed
from starfarers.engine.model.pieces import ASTRO, SEATS, SECTORS, lots_in
from starfarers.engine.model.position import Position
from starfarers.engine.scenarios.standard import Scenario
from starfarers.language import _


class Variant(Scenario):
    has_titles = False
    fields: ClassVar[Fields] = {}
    """The keys that only this scenario's file has."""

    def recast(self, card: Card, file: Row) -> Card:
        """What a card of the sectors or the reserve is in this scenario."""
        return card

    def finished(self, cards: CardSet, file: Row) -> CardSet:
        """With whatever else its own keys say."""
        return cards

    def adapted(self, cards: CardSet) -> CardSet:
        file = read_scenario_file(SCENARIO_FOLDER / f"{self.name}.yaml", self.fields)
        kept = [_without_points(card) for card in cards.cards if card.id not in file["remove"]]
        deck = [
            card if card in cards.homes else self.recast(card, file) for card in (*kept, *map(card_in, file["cards"]))
        ]
        staged = cards.changed(scenario=self.name, cards=tuple(deck), numbers=_numbers(cards.numbers, file))
        council = council_in(file["council"], partial(sector_card, staged))
        played = self.finished(staged.changed(missions=council), file)
        for cause in _flaws(played, [name for name in file["remove"] if name not in cards.card_by_id]):
            raise Unsuited(cause)
        return played

    def summarise(self, position: Position, summary: dict[str, Any]) -> None:
        summary["scenario"] = self.name
        for seat, player in zip(SEATS, position.players, strict=True):
            summary[str(seat)]["omitted"] = sorted(map(str, player.fit.omitted))


def sector_card(cards: CardSet, name: str) -> Card:
    """A card that must lie in the sectors for the whole game."""
    card = cards.card_by_id.get(name)
    if card is None or card.tier or card in cards.homes or _can_be_taken(card) or not kind_of(card).usable:
        raise Unsuited(_("it needs {id} in the sectors from the start, as a card that stays there").format(id=name))
    return card


def _can_be_taken(card: Card) -> bool:
    return isinstance(card, Pirate) or site_for(card) is not None


def _without_points(card: Card) -> Card:
    return card.changed(reward=card.reward._replace(vp=0)) if isinstance(card, Pirate) and card.reward.vp else card


def _numbers(numbers: Numbers, file: Row) -> Numbers:
    bays = file["bays"]
    supply = [
        Supply(**row) if row else usual for row, usual in zip(bays["modules"].values(), numbers.supply, strict=True)
    ]
    return numbers.changed(
        **{key: value for key, value in file["rules"].items() if value},
        supply=tuple(supply),
        omissions=bays["omit"],
        free_module=bool(bays["free_module"]),
        holdings_score=False,
    )


def _flaws(cards: CardSet, absent: list[str]) -> Iterator[str]:
    """Why no game with these cards could be played to its end."""
    in_play, numbers = [card for card in cards.cards if card not in cards.homes], cards.numbers
    for name, count in Counter(card.id for card in (*cards.cards, *cards.missions)).items():
        if count > 1:
            yield _("it has a card {id} of its own").format(id=name)
    if not set(cards.homes) <= set(cards.cards):
        yield _("it leaves out one of the homes")
    dealt, places = [card for card in in_play if not card.tier], SECTORS * numbers.sector_size
    if len(dealt) > places and absent:
        yield _("it takes {ids} out of the sectors, and there is no such card").format(ids=listed(absent))
    if len(dealt) != places:
        yield _("it would leave {count} cards for the {places} places of the sectors").format(
            count=len(dealt), places=places
        )
    if (taken := sum(map(_can_be_taken, in_play))) > len(in_play) - places:
        cause = _("the reserve could run out: {taken} cards can be taken, but it would have only {reserve}")
        yield cause.format(taken=taken, reserve=len(in_play) - places)
    on_sale = {
        kind
        for card in dealt
        if isinstance(card, Market) and card.terms and card.terms.buy
        for kind in card.terms.kinds
    }
    for card in cards.missions:
        for count, kind in lots_in(card.pay):
            if count > numbers.capacity_by_logistics[0][kind]:
                cause = _("{id} asks for {count} {kind}, which a mothership has no room for")
                yield cause.format(id=card.id, count=count, kind=kind_name(kind))
            if kind not in on_sale and kind is not ASTRO:
                yield _("{id} asks for {kind}, but no market in the sectors offers it").format(
                    id=card.id, kind=kind_name(kind)
                )
