"""A game that is being set up. Its two entrants, the user and the opponent, get their seats only when it starts."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from starfarers.ai.bots.rivals import Rival, ladder, rivals_by_name
from starfarers.engine.cardfile import CardFileError, load_cards, standard_cards
from starfarers.engine.errors import Unsuited
from starfarers.engine.game import new_seed
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.pieces import MOON, SEATS
from starfarers.engine.model.steps import HEAD_STARTS, head_start, parse
from starfarers.engine.rules.chance import scramble
from starfarers.engine.scenarios.registry import STANDARD
from starfarers.engine.setup import Setup, scenario_steps
from starfarers.language import _, current_language
from starfarers.match.contestants import shortened
from starfarers.storage import MAX_SEED, Contestant, SavedGame, Settings, clean_name
from starfarers.storage.saved import SHORT_RACE, Start, favoured_by, start_of
from starfarers.ui.scenes.common.ways import BLURBS

USER, OPPONENT = ENTRANTS = (0, 1)
RIVAL, FRIEND, LINKED = "rival", "friend", "linked"
"""The kinds of opponent."""

Numbers = dict[tuple[int, str], int]
"""By entrant, and by which of `HEAD_STARTS`."""


def purse_for(newcomer: int) -> Numbers:
    return {(newcomer, "astro"): 30, (1 - newcomer, "astro"): 20}


def gear_for(newcomer: int) -> Numbers:
    return {(newcomer, "boosters"): 3, (newcomer, "cannons"): 2}


@lru_cache(maxsize=16)
def _why_unsuited(cards: CardSet, steps: tuple[str, ...], _language: str) -> str:
    try:
        for step in steps:
            Setup(cards).with_step(parse(step))
    except Unsuited as error:
        return str(error)
    return ""


class Draft:
    """It begins as the last game was set up, but for the seed, with which every game would be the same."""

    def __init__(self, settings: Settings, opponent: str, own_cards: CardSet, files: Iterable[Path]) -> None:
        self.opponent = opponent
        self.names = list(settings.last_names)
        self.rival = rivals_by_name().get(settings.last_level, ladder()[0])
        self.stand_in = rivals_by_name().get(settings.last_stand_in or "")
        self.way = settings.last_way if settings.last_way in BLURBS else STANDARD.name
        self.target = settings.last_target
        self.begins = settings.last_begins
        self.given: Numbers = {
            (entrant, what): min(count, most)
            for entrant in ENTRANTS
            for (what, most), count in zip(HEAD_STARTS.items(), settings.last_starts[entrant], strict=True)
            if count is not None
        }
        """What is not here is left to the cards."""
        self.star_chart, self._charted = settings.star_chart, settings.last_charted
        if opponent != settings.last_opponent:
            # The last head start was agreed with somebody else.
            self.favour(None)
        self.seed = ""
        self.files = [None, *files]
        self._own_cards = own_cards
        # Cards that are named on the command line are meant for this game.
        last = settings.last_cards if own_cards is standard_cards() else ""
        self.choose_file(next((file for file in self.files if file and file.name.lower() == last), None))

    def choose_file(self, file: Path | None) -> None:
        self.file, self.cards, self.faults = file, self._own_cards, list[str]()
        if file:
            try:
                self.cards = load_cards(file)
            except CardFileError as error:
                self.faults = [str(fault).replace(str(file), file.name) for fault in error.faults]

    @property
    def cards_name(self) -> str:
        if self.file:
            return shortened(clean_name(self.file.stem), 22)
        return _("Standard") if self.cards is standard_cards() else _("From the command line")

    def rival_as(self, entrant: int) -> Rival | None:
        return (self.stand_in, self.rival)[entrant] if self.opponent == RIVAL else None

    def label(self, entrant: int) -> str:
        if not (rival := self.rival_as(entrant)):
            return shortened(self._contestant(entrant).name) or (_("You"), _("Your friend"))[entrant]
        return f"{rival.name} {entrant + 1}" if self.stand_in is self.rival else str(rival.name)

    @property
    def charted(self) -> int | None:
        """Who alone has the star chart. A rival never looks at it, so it is a head start only between people."""
        return self._charted if self.star_chart and self.opponent != RIVAL else None

    def give_chart(self, entrant: int, alone: bool) -> None:
        self._charted = entrant if alone else None
        self.star_chart |= alone

    @property
    def _usual(self) -> dict[str, int]:
        return dict(zip(HEAD_STARTS, start_of(Setup(self.cards), MOON), strict=True))

    def begins_with(self, entrant: int, what: str) -> int:
        return self.given.get((entrant, what), self._usual[what])

    def start(self, entrant: int) -> Start:
        astro, boosters, cannons = (self.begins_with(entrant, what) for what in HEAD_STARTS)
        return astro, boosters, cannons

    def put(self, entrant: int, what: str, count: int) -> None:
        self.given[entrant, what] = min(max(count, 0), HEAD_STARTS[what])

    def has(self, preset: Numbers) -> bool:
        return preset.items() <= self.given.items()

    def use(self, preset: Numbers, on: bool) -> None:
        self.given = {key: count for key, count in (self.given | preset).items() if on or key not in preset}

    def favour(self, newcomer: int | None) -> None:
        """With every preset, or nobody with none."""
        self.given, self._charted = {}, None
        if newcomer is not None:
            self.given = purse_for(newcomer) | gear_for(newcomer)
            self.give_chart(newcomer, self.opponent != RIVAL)

    @property
    def favoured(self) -> int | None:
        return favoured_by(map(self.start, ENTRANTS), self.charted)

    @property
    def is_even(self) -> bool:
        return self.charted is None and not self._head_start_steps(USER)

    def _head_start_steps(self, moon: int) -> list[str]:
        return [
            head_start(seat, what, count).text
            for seat, entrant in zip(SEATS, (moon, 1 - moon), strict=True)
            for what, usual in self._usual.items()
            if (count := self.begins_with(entrant, what)) != usual
        ]

    @property
    def _way_steps(self) -> tuple[str, ...]:
        return (f"target {self.target}",) if self.way == SHORT_RACE else tuple(scenario_steps(self.way))

    @property
    def why_unsuited(self) -> str:
        """Why the way to play cannot be played with the cards, if so."""
        return "" if self.faults else _why_unsuited(self.cards, self._way_steps, current_language())

    @property
    def seed_refusal(self) -> str:
        if self.opponent == LINKED and self.seed.strip():
            return _("two computers make the seed together: leave it empty")
        sound = not (seed := self.seed.strip()) or (seed.isdecimal() and int(seed) <= MAX_SEED)
        return "" if sound else _("a seed is a whole number, such as 2001")

    def _contestant(self, entrant: int) -> Contestant:
        rival = self.rival_as(entrant)
        if self.opponent == LINKED and entrant == OPPONENT:
            return Contestant()
        return Contestant(level=rival.id) if rival else Contestant(self.names[entrant])

    def game(self) -> SavedGame:
        seed = int(self.seed) if self.seed.strip() else new_seed()
        moon = scramble(seed) & 1 if self.begins is None else self.begins
        return SavedGame(
            players=(self._contestant(moon), self._contestant(1 - moon)),
            seed=seed,
            steps=(*self._way_steps, *self._head_start_steps(moon)),
            cards=self.cards,
            star_chart=self.star_chart,
            chart_seat=None if self.charted is None else SEATS[self.charted != moon],
            guest_seat=SEATS[moon != OPPONENT] if self.opponent == LINKED else None,
        )

    def as_settings(self) -> dict[str, Any]:
        return {
            "last_names": tuple(self.names),
            "last_opponent": self.opponent,
            "last_level": self.rival.id,
            "last_stand_in": self.stand_in and self.stand_in.id,
            "last_way": self.way,
            "last_target": self.target,
            "last_begins": self.begins,
            "last_starts": tuple(tuple(self.given.get((who, what)) for what in HEAD_STARTS) for who in ENTRANTS),
            "last_charted": self._charted,
            "last_cards": self.file.name.lower() if self.file else "",
            "star_chart": self.star_chart,
        }
