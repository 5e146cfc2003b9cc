"""Opens a save or a list of steps, and checks it by playing it through."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from starfarers.engine.cardfile import CardFileError, cards_from_data, standard_cards
from starfarers.engine.errors import IllegalMove
from starfarers.engine.game import read_step
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.position import Position
from starfarers.engine.rules import referee
from starfarers.engine.setup import Setup
from starfarers.language import _, ngettext
from starfarers.storage import savefile
from starfarers.storage.disk import StorageError, read_bytes, shown, text_of
from starfarers.storage.saved import Header, SavedGame, new_id
from starfarers.storage.savefile import FACTS, FORMAT, MOST_BRACKETS, MOST_BYTES, MOST_STEPS
from starfarers.storage.values import json_object, read_keys

_LOOKS_LIKE_A_SAVE = re.compile(r'\A\s*[{\[]|^  "steps": ', re.MULTILINE)
_STEP_OR_COMMENT = re.compile(r"#[^\r\n]*|([^\s/#][^/#\r\n]*)")


class Opened(NamedTuple):
    """With `damage`, a sentence for the player, `game` has a new id and its steps up to the last good one."""

    game: SavedGame
    header: Header
    damage: str | None


class _Unreadable(Exception):
    """Its text is the cause."""


class _Reading(NamedTuple):
    game: SavedGame
    position: Position
    causes: list[str]
    stored: Header | None = None


def read_game(path: Path | str, cards: CardSet | None = None) -> Opened:
    """Raises StorageError if nothing can be opened. `cards` serve a list of steps; a save carries its own."""
    path = Path(path)
    return game_in(read_bytes(path, MOST_BYTES), path, cards)


def game_in(raw: bytes, path: Path, cards: CardSet | None = None) -> Opened:
    text, file = text_of(raw), shown(path.name)
    try:
        game, position, causes, stored = _save(text) if _LOOKS_LIKE_A_SAVE.search(text) else _list(text, cards)
        if causes and not game.steps:
            raise _Unreadable(causes[0])
    except _Unreadable as cause:
        raise StorageError(_("{file} cannot be opened: {reason}.").format(file=file, reason=cause)) from None
    damage = None
    if causes:
        game, count = replace(game, id=new_id()), len(game.steps)
        damage = ngettext(
            "{file} is damaged: {cause}. Its first step can be opened, as a new game; the file is kept as it is.",
            "{file} is damaged: {cause}. Its first {count} steps can be opened, as a new game;"
            " the file is kept as it is.",
            count,
        ).format(file=file, cause=causes[0], count=count)
    return Opened(game, Header.of(game, position, stored.played if stored else None), damage)


def _replay(cards: CardSet, texts: Sequence[Any]) -> tuple[tuple[str, ...], Position, str | None]:
    """The steps that are possible, the position after them, and what is wrong with the next."""
    if len(texts) > MOST_STEPS:
        raise _Unreadable(_("it has more than {count} steps").format(count=MOST_STEPS))
    position, steps, fault = Setup(cards).position(), [], None
    for number, text in enumerate(texts, 1):
        try:
            step = read_step(position, text if isinstance(text, str) else "?", number)
        except IllegalMove as error:
            fault = shown(str(error))
            break
        referee.apply(position, step)
        steps.append(step.text)
    return tuple(steps), position, fault


def _seed_of(steps: Iterable[str]) -> int:
    return int.from_bytes(sha256("\n".join(steps).encode("utf-8")).digest()) % 10**9


def _line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + text.count("\r", 0, place) - text.count("\r\n", 0, place) + 1


def _list(text: str, cards: CardSet | None) -> _Reading:
    found = list(islice((match for match in _STEP_OR_COMMENT.finditer(text) if match[1]), MOST_STEPS + 1))
    if not found:
        raise _Unreadable(_("it holds no steps"))
    cards = cards or standard_cards()
    steps, position, fault = _replay(cards, [match[1].strip() for match in found])
    causes = []
    if fault:
        bad = found[len(steps)]
        is_text = "\ufffd" not in bad[1] and "\0" not in bad[1]
        cause = _("line {line}, {fault}") if is_text else _("line {line} is not UTF-8 text")
        causes.append(cause.format(line=_line_at(text, bad.start()), fault=fault))
    return _Reading(SavedGame(seed=_seed_of(steps), steps=steps, cards=cards), position, causes)


def _save(text: str) -> _Reading:
    found, causes = _members(text)
    if savefile.is_newer(found.get("format")):
        raise _Unreadable(_("it was saved by a newer release of Starfarers"))
    if not isinstance(found.get("steps"), list):
        raise _Unreadable(causes[0] if causes else _("it is not a saved game, as it has no list of steps"))
    facts = read_keys(found, FACTS)[0]
    lost = [key for key in FACTS if key not in facts] + ["format"] * (found.get("format") != FORMAT)
    causes += [_('its "{key}" is missing or not valid').format(key=key) for key in lost]
    cards = _cards(found, causes)
    steps, position, fault = _replay(cards, found["steps"])
    if stored := savefile.header_in(found.get("header")):
        facts = {key: value for key, value in vars(stored).items() if key in FACTS} | facts
    if fault or position.winner is not None or (causes and stored and stored.turn != position.turn):
        # The resignation came after steps that are lost, or the game was over before it.
        facts["resigned"] = None
    game = SavedGame(**{"seed": _seed_of(steps), **facts}, steps=steps, cards=cards)
    return _Reading(game, position, [*causes, fault] if fault else causes, stored)


def _members(text: str) -> tuple[dict[str, Any], list[str]]:
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise _Unreadable(_("it holds more than {count} lists and objects").format(count=MOST_BRACKETS))
    try:
        found = json_object(text)
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip()
        cut = "\n" not in rest and not rest.endswith("}")
        cause = _("it breaks off at line {line}") if cut else _("line {line} is not the JSON of a saved game")
        return savefile.salvage(text), [cause.format(line=_line_at(text, error.pos))]
    if (place := text.find("\ufffd")) >= 0:
        return found, [_("line {line} is not UTF-8 text").format(line=_line_at(text, place))]
    return found, []


def _cards(found: dict[str, Any], causes: list[str]) -> CardSet:
    try:
        return cards_from_data(found.get("cards"))
    except CardFileError as error:
        if "cards" in found:
            causes.append(_("its cards are at fault: {cause}").format(cause=error.faults[0].cause))
        else:
            causes.append(_('its "{key}" is missing or not valid').format(key="cards"))
    if found.get("cards_fingerprint") != savefile.fingerprint(standard_cards()):
        raise _Unreadable(causes[0])
    return standard_cards()
