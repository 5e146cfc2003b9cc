"""Writes docs/rules.md from the game's own rulebook, data/rulebook.yaml, and the cards: `python -m tools.rules`."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from textwrap import fill

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import Call, CardSet, Colony, LostPlanet, Market, Mission, Pirate, StationPart, Task
from starfarers.engine.model.names import kind_name, listed, lots_name, module_name
from starfarers.engine.model.pieces import SEATS, Module
from starfarers.engine.setup import Setup
from starfarers.wording.card_text import reward_in_words, terms_in_words
from starfarers.wording.hardware import effect
from starfarers.wording.rule_facts import build_costs
from starfarers.wording.rulebook import RULING, Rulebook

PAGE = Path(__file__).resolve().parent.parent / "docs" / "rules.md"
_PREFACE = f"""<!-- Written by `python -m tools.rules` from data/rulebook.yaml and the cards. Edit those. -->

# The rules

Starfarers is an unofficial edition of Klaus Teuber's *Starship Catan* (2001). A {RULING} marks a ruling of ours, where
the printed game is silent or differs. The numbers here are those of the standard cards, and [cards.md](cards.md) shows
how to change them. The rulebook in the game has the same text, with the numbers of the game in hand."""


def _table(head: str, rows: Iterable[Sequence[object]]) -> str:
    lines = [head, " | ".join(["---"] * (head.count("|") + 1)), *(" | ".join(map(str, row)) for row in rows)]
    return "\n".join(f"| {line} |".replace("\n", " ") for line in lines)


def _lost_planets(cards: CardSet) -> str:
    tiers = [card.tier for card in cards.cards if isinstance(card, LostPlanet)]
    return _table("Tier | Lost planets", [(tier, tiers.count(tier)) for tier in sorted(set(tiers))])


def _colonies(cards: CardSet) -> str:
    homes = dict(zip(cards.homes, ("Moon's home", "Sun's home"), strict=True))
    colonies = [card for card in cards.cards if isinstance(card, Colony)]
    rows = [(card.name, homes.get(card, card.tier), kind_name(card.resource), card.face) for card in colonies]
    return _table("Colony | Tier | Makes | On a", rows)


def _markets(cards: CardSet) -> str:
    rows = [
        (card.name, card.tier, terms_in_words(card.terms) if card.terms else "None", card.friendship or "No post")
        for card in cards.cards
        if isinstance(card, Market)
    ]
    return _table("Market | Tier | Deal | Friendship as a post", rows)


def _pirates(cards: CardSet) -> str:
    rows = [
        (card.name, card.tier, card.strength, card.ransom, reward_in_words(card.reward), card.damage)
        for card in cards.cards
        if isinstance(card, Pirate)
    ]
    return _table("Pirate | Tier | Strength | Ransom | Whole reward | Damage", rows)


def _terms(card: Task) -> str:
    if isinstance(card, Call):
        return f"{card.groups} groups wait"
    if isinstance(card, StationPart):
        return f"Pay {lots_name(card.pay)} a stage"
    if not isinstance(card, Mission):
        return "Ends the game"
    points = {
        "traces": getattr(card, "traces", 0),
        "booster points": card.booster_points,
        "cannon points": card.cannon_points,
    }
    have = listed([f"{count} {what}" for what, count in points.items() if count])
    asked = [f"{verb} {what}." for verb, what in (("Pay", lots_name(card.pay)), ("Have", have)) if what]
    return " ".join([*asked, f"Get {reward_in_words(card.reward)}."])


def _council(cards: CardSet) -> str:
    rows = [(card.name, card.tier, card.planet.name if card.planet else "–", _terms(card)) for card in cards.missions]
    return _table("Card | Tier | Planet | Terms", rows)


def _modules(cards: CardSet) -> str:
    def does(module: Module, level: int) -> str:
        moon, sun = (effect(cards.numbers, seat, module, level) for seat in SEATS)
        return moon if moon == sun else f"Moon: {moon}. Sun: {sun}"

    rows = [(module_name(module), does(module, 1), does(module, 2)) for module in cards.numbers.modules]
    return _table("Module | Level I | Level II", rows)


def _costs(cards: CardSet) -> str:
    return _table("Build | Pay", [(name, lots_name(cost)) for name, cost in build_costs(cards.numbers)])


_TABLES: dict[str, Callable[[CardSet], str]] = {
    "start": _lost_planets,
    "markets": _markets,
    "sites": _colonies,
    "missions": _council,
    "pirates": _pirates,
    "building": _costs,
    "modules": _modules,
}


def page() -> str:
    book, blocks = Rulebook(Setup(standard_cards()), in_game=False), [_PREFACE]
    for source in book.contents:
        chapter = book.chapter(source)
        blocks += [f"## {source.title}", *(fill(words, 120) for words in chapter.paragraphs)]
        if table := _council if source.scenario else _TABLES.get(source.id):
            blocks.append(table(chapter.cards))
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    argparse.ArgumentParser(prog="python -m tools.rules", description=__doc__).parse_args()
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
