"""The numbers and names of one game, for the sentences of data/rulebook.yaml."""

from collections.abc import Iterable
from typing import TypeVar

from starfarers.engine.cardfile import rules_in, standard_cards
from starfarers.engine.model.cards import (
    Anomaly,
    CardSet,
    Creature,
    LostPlanet,
    Market,
    MarketStyle,
    Mission,
    Numbers,
    Pirate,
    StationPart,
)
from starfarers.engine.model.names import kind_name, listed, lots_name, sector_name
from starfarers.engine.model.pieces import ASTRO, GEAR_SLOTS, PASSENGER, SEATS, SECTORS, Gear, Ship, Stock
from starfarers.engine.model.steps import HEAD_STARTS
from starfarers.engine.setup import TARGETS, Setup
from starfarers.language import _
from starfarers.wording.card_text import terms_in_words
from starfarers.wording.hardware import part_title

Facts = dict[str, object]
"""One that the game lacks is false, empty or absent."""
T = TypeVar("T")


def facts_of(setup: Setup) -> Facts:
    return _agreed(setup) | _of_numbers(setup.cards_in_play.numbers) | _of_cards(setup.cards_in_play)


def build_costs(numbers: Numbers) -> list[tuple[str, Stock]]:
    rows = [(part_title(ship), numbers.costs[ship, 1]) for ship in Ship]
    rows += [(part_title(gear, level), numbers.costs[gear, level]) for gear in Gear for level in (1, 2)]
    return [*rows, (_("Module I"), numbers.costs["module", 1]), (_("Module II"), numbers.costs["module", 2])]


def _all(kind: type[T], things: Iterable[object]) -> list[T]:
    return [thing for thing in things if isinstance(thing, kind)]


def _removed(whole: CardSet, in_play: CardSet) -> str:
    staying = {str(card.name) for card in in_play.cards}
    return listed(
        [
            _("{card} (tier {tier})").format(card=card.name, tier=card.tier)
            if str(card.name) in staying
            else str(card.name)
            for card in whole.cards
            if card.id not in in_play.card_by_id
        ]
    )


def _agreed(setup: Setup) -> Facts:
    cards, scenario = setup.cards_in_play, setup.scenario
    facts: Facts = {
        "scenario": _(scenario.title),
        "races": scenario.races,
        "titles": scenario.has_titles,
        "standard_cards": rules_in(setup.cards.data) == rules_in(standard_cards().data),
        "removed": _removed(setup.cards, cards),
        "head_start": any(len({setup.begins_with(seat, what) for seat in SEATS}) > 1 for what in HEAD_STARTS),
        "least_target": TARGETS[0],
        "most_target": TARGETS[-1],
        "most_astro": HEAD_STARTS["astro"],
        "most_gear": GEAR_SLOTS,
    }
    for seat, home in zip(SEATS, cards.homes, strict=True):
        stock = (*cards.numbers.start_stock[:ASTRO], setup.begins_with(seat, "astro"))
        facts |= {
            f"{seat}_stock": lots_name(stock) or _("{count} Astro").format(count=0),
            f"{seat}_boosters": setup.begins_with(seat, "boosters"),
            f"{seat}_cannons": setup.begins_with(seat, "cannons"),
            f"{seat}_makes": kind_name(home.resource),
            f"{seat}_face": home.face,
        }
    return facts


def _of_numbers(numbers: Numbers) -> Facts:
    return {
        "victory_points": numbers.victory_points,
        "holdings_score": numbers.holdings_score,
        "title_threshold": numbers.title_threshold,
        "sector_size": numbers.sector_size,
        "open_missions": numbers.open_missions,
        "yellow_die": listed([str(face) for face in numbers.yellow_die]),
        "blue_die": listed([str(face) for face in numbers.blue_die]),
        "colony_ships": numbers.start_colony_ships,
        "trade_ships": numbers.start_trade_ships,
        "bay_size": numbers.bay_size[0],
        "lab_size": numbers.lab_size,
        "actions": numbers.actions[0],
        "sensor": any(numbers.sensor_range),
        "forced_purchases": any(numbers.forced_purchases),
        "forced_price": numbers.forced_price,
        "post_deals": numbers.post_deals,
        "omissions": numbers.omissions,
        "free_module": numbers.free_module,
        "cabin_size": numbers.cabin_size,
        "cabins": numbers.supply[PASSENGER].copies,
        "cabins_kept": numbers.supply[PASSENGER].kept,
        "encore_1": _(" or ").join(map(str, numbers.encore_faces[1])),
        "encore_2": _(" or ").join(map(str, numbers.encore_faces[2])),
    }


def _scoring(cards: Iterable[Mission | Pirate]) -> str:
    return listed(
        [_("{deed} (+{points})").format(deed=card.name, points=card.reward.vp) for card in cards if card.reward.vp]
    )


def _of_cards(cards: CardSet) -> Facts:
    pirates, markets, parts = _all(Pirate, cards.cards), _all(Market, cards.cards), _all(StationPart, cards.missions)
    missions = [card for card in cards.missions if type(card) is Mission]
    terms = {style: [card.terms for card in markets if card.terms and card.style is style] for style in MarketStyle}
    prices, fames = {deal.price for deal in terms[MarketStyle.PLANET]}, {pirate.reward.fame for pirate in pirates}
    library = terms[MarketStyle.LIBRARY]
    facts: Facts = {
        "reserve": len(cards.cards) - len(cards.homes) - SECTORS * cards.numbers.sector_size,
        "missions": len(missions),
        "scoring_missions": _scoring(missions),
        "pirates": len(pirates),
        "scoring_pirates": _scoring(pirates),
        "pirate_fame": min(fames) if len(fames) == 1 else 0,
        "lost_planets": len(_all(LostPlanet, cards.cards)),
        "outposts": len(terms[MarketStyle.OUTPOST]),
        "library_terms": terms_in_words(library[0]) if len(library) == 1 else "",
        "prices_differ": len(prices) > 1,
        "lowest_price": min(prices, default=0),
        "highest_price": max(prices, default=0),
        "analysis_science": max([card.science for card in _all(Anomaly, cards.cards)], default=0),
        "landmarks": listed(
            [
                _("{planet} in {sector}").format(planet=card.name, sector=sector_name(sector))
                for sector, card in enumerate(cards.landmarks)
            ]
        ),
        "parts": len(parts),
        "stages": max([part.stages for part in parts], default=0),
    }
    for creature in _all(Creature, cards.missions):
        facts |= {"traces": creature.traces, "creature_cannons": creature.cannon_points, "lair": creature.planet.name}
    return facts
