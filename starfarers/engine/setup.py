"""What is agreed before a game begins. A game is its set-up and its steps."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from starfarers.engine.cardfile import cards_from_data
from starfarers.engine.cardfile.faults import CardFileError
from starfarers.engine.errors import IllegalMove, Unsuited
from starfarers.engine.model.cards import CardSet, CouncilCard
from starfarers.engine.model.pieces import ASTRO, MODULES, MOON, SECTORS, SUN, Seat
from starfarers.engine.model.player import Fit, Player
from starfarers.engine.model.position import Phase, Position, Sector
from starfarers.engine.model.steps import HEAD_STARTS, SET_UP_VERBS, Step, Verb, parse
from starfarers.engine.rules.decks import in_order, stacked, top_tier
from starfarers.engine.rules.turns import continue_set_up
from starfarers.engine.scenarios.registry import SCENARIOS, STANDARD
from starfarers.engine.scenarios.standard import Scenario
from starfarers.language import _

TARGETS = range(4, 11)


class Setup(Struct, frozen=True):
    """A card file, and the set-up steps at the head of the game's record. Without any, it is the standard game."""

    cards: CardSet
    steps: tuple[Step, ...] = ()

    @classmethod
    def read(cls, cards: CardSet, steps: Iterable[Step | str]) -> "Setup":
        """The set-up at the head of a record. Raises IllegalMove, naming a set-up step that cannot stand there."""
        setup = cls(cards)
        for number, text in enumerate(steps, 1):
            if (longer := setup.reading(text, number)) is None:
                break
            setup = longer
        return setup

    def reading(self, text: Step | str, number: int) -> "Setup | None":
        """With the `number`th step of a record, or None if that is no set-up step."""
        try:
            step = parse(str(text))
            return self.with_step(step) if step.verb in SET_UP_VERBS else None
        except IllegalMove as error:
            raise naming_step(error, text, number) from None

    def with_step(self, step: Step) -> "Setup":
        """Raises IllegalMove, or its subclass Unsuited if the fault lies with the cards."""
        if cause := self._refusal(step):
            raise IllegalMove(cause)
        setup = Setup(self.cards, (*self.steps, step))
        _cards_in_play(self.cards, setup.scenario, setup.target)
        return setup

    def _refusal(self, step: Step) -> str | None:
        if step.verb is Verb.SCENARIO:
            if step.subject not in (names := [name for name in SCENARIOS if name != STANDARD.name]):
                return _("{word!r} is not one of: {words}").format(word=step.subject[:40], words=", ".join(names))
            return _("the scenario must be the first step") if self.steps else None
        if self._number(step.verb, step.subject) is not None:
            return _("that has already been set")
        if step.verb is Verb.TARGET and self.scenario is not STANDARD:
            return _("a scenario has a goal of its own")
        allowed = TARGETS if step.verb is Verb.TARGET else range(HEAD_STARTS[step.subject.split()[1]] + 1)
        if step.numbers[0] not in allowed:
            return _("the number must be from {least} to {most}").format(least=allowed[0], most=allowed[-1])
        return None

    def _number(self, verb: Verb, subject: str = "") -> int | None:
        return next((step.numbers[0] for step in self.steps if step.verb is verb and step.subject == subject), None)

    @property
    def scenario(self) -> Scenario:
        return next((SCENARIOS[step.subject] for step in self.steps if step.verb is Verb.SCENARIO), STANDARD)

    @property
    def target(self) -> int | None:
        return self._number(Verb.TARGET)

    def begins_with(self, seat: Seat, what: str) -> int:
        """`what` is one of `HEAD_STARTS`."""
        numbers, given = self.cards.numbers, self._number(Verb.BEGIN, f"{seat} {what}")
        usual = {
            "astro": numbers.start_stock[ASTRO],
            "boosters": numbers.start_boosters,
            "cannons": numbers.start_cannons,
        }
        return usual[what] if given is None else given

    @property
    def cards_in_play(self) -> CardSet:
        """The cards of this game's positions."""
        return _cards_in_play(self.cards, self.scenario, self.target)

    def to_json(self) -> bytes:
        """What another process needs before it can read this game's moments."""
        return msgspec.json.encode((self.cards.data, [step.text for step in self.steps]))

    @staticmethod
    @lru_cache(maxsize=4)
    def from_json(text: bytes) -> "Setup":
        data, steps = msgspec.json.decode(text, type=tuple[dict[str, Any], list[str]])
        return Setup.read(cards_from_data(data), steps)

    def _player(self, seat: Seat) -> Player:
        numbers = self.cards.numbers
        astro, boosters, cannons = (self.begins_with(seat, what) for what in HEAD_STARTS)
        ships = numbers.start_colony_ships, numbers.start_trade_ships
        fit = Fit(*ships, (1,) * boosters, (1,) * cannons, (0,) * len(MODULES))
        return Player((*numbers.start_stock[:ASTRO], astro), fit, (self.cards_in_play.homes[seat],))

    def position(self) -> Position:
        """The table before the first move."""
        cards = self.cards_in_play
        numbers = cards.numbers
        undealt = [card for card in cards.cards if card not in cards.homes + cards.landmarks]
        council = stacked(cards.missions)
        missions: tuple[CouncilCard, ...] = ()
        # A tier that fits the open places whole is laid out without a chance step.
        while council and len(missions) + len(tier := top_tier(council)) <= numbers.open_missions:
            missions, council = missions + tier, council[len(tier) :]
        dealt = [cards.landmarks[sector : sector + 1] for sector in range(SECTORS)]
        position = Position(
            cards=cards,
            phase=Phase.START,
            players=(self._player(MOON), self._player(SUN)),
            sectors=tuple(Sector(known, numbers.sector_size - len(known)) for known in dealt),
            pool=in_order(card for card in undealt if card.tier == 0),
            reserve=stacked(card for card in undealt if card.tier > 0),
            council=council,
            missions=missions,
            active=MOON,
            actor=MOON,
        )
        continue_set_up(position)
        return position


def scenario_steps(name: str) -> list[str]:
    """The head of a record of that scenario. The standard game has none."""
    return [] if name == STANDARD.name else [f"scenario {name}"]


@cache
def _cards_in_play(cards: CardSet, scenario: Scenario, target: int | None) -> CardSet:
    """Cards compare by identity, so one set-up must always give the same ones."""
    try:
        if target is None:
            return scenario.adapted(cards)
        return cards_from_data({**cards.data, "rules": {**cards.data["rules"], "victory_points": target}})
    except (Unsuited, CardFileError) as error:
        cause = error.faults[0].cause if target and isinstance(error, CardFileError) else error
        raise Unsuited(_("these cards do not suit it: {cause}").format(cause=cause)) from None


def naming_step(error: IllegalMove, text: Step | str, number: int) -> IllegalMove:
    """The same error, saying which step of a record it is about."""
    return type(error)(_("step {number}, {step!r}: {cause}").format(number=number, step=str(text)[:80], cause=error))
