"""The chapters of data/rulebook.yaml, as they read in one game."""

from dataclasses import dataclass
from functools import cache
from string import Formatter

import msgspec
from msgspec import Struct

from starfarers.bundle import RULEBOOK_FILE
from starfarers.engine.errors import Unsuited
from starfarers.engine.model.cards import CardSet, Text
from starfarers.engine.model.steps import Verb, step
from starfarers.engine.setup import Setup
from starfarers.language import _
from starfarers.wording.rule_facts import Facts, facts_of

RULING = "◆"


class Passage(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    zh: str
    when: tuple[str, ...] = ()
    icon: str = ""

    def __str__(self) -> str:
        return str(Text(self.en, self.zh))


class Source(Struct, frozen=True, forbid_unknown_fields=True):
    """A chapter as the file has it."""

    id: str
    title: Passage
    paragraphs: tuple[Passage, ...]
    when: tuple[str, ...] = ()
    scenario: str = ""
    picture: str = ""
    legend: tuple[Passage, ...] = ()


@dataclass(frozen=True)
class Chapter:
    """`cards` are those that it is about. A line of the `legend` is an icon and its words."""

    cards: CardSet
    paragraphs: list[str]
    legend: list[tuple[str, str]]


class _Counting(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        one, _slash, many = format_spec.partition("/")
        return f"{value} {one if value == 1 else many}" if format_spec else str(value)


@cache
def sources() -> tuple[Source, ...]:
    return msgspec.yaml.decode(RULEBOOK_FILE.read_bytes(), type=tuple[Source, ...])


def _holds(conditions: tuple[str, ...], facts: Facts) -> bool:
    return all(bool(facts[condition.removeprefix("no ")]) != condition.startswith("no ") for condition in conditions)


class Rulebook:
    """In a game it is about that one alone, and its scenario leads. Otherwise it has every way to play."""

    def __init__(self, setup: Setup, in_game: bool) -> None:
        self._setup, self._in_game = setup, in_game
        facts = self._facts(setup)
        self.contents = [source for source in sources() if _holds(source.when, facts)]
        if in_game:
            own = [source for source in self.contents if source.scenario == setup.scenario.name]
            self.contents = own + [source for source in self.contents if not source.scenario]

    def _facts(self, setup: Setup) -> Facts:
        return facts_of(setup) | {"in_game": self._in_game}

    def chapter(self, source: Source) -> Chapter:
        setup = self._setup
        if source.scenario and not self._in_game:
            try:
                setup = setup.with_step(step(Verb.SCENARIO, source.scenario))
            except Unsuited as error:
                return Chapter(setup.cards, [_("This scenario cannot be played: {cause}.").format(cause=error)], [])
        facts, fill = self._facts(setup), _Counting().vformat
        return Chapter(
            setup.cards_in_play,
            [fill(str(passage), (), facts) for passage in source.paragraphs if _holds(passage.when, facts)],
            [(line.icon, fill(str(line), (), facts)) for line in source.legend],
        )
