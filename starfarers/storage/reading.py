"""Opens a save or a list of steps, and checks it by playing it through."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import chain, islice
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
from starfarers.storage.disk import StorageError, line_at, read_bytes, shown, text_of
from starfarers.storage.fingerprint import digest, fingerprint, worded_as
from starfarers.storage.migrations import Members
from starfarers.storage.saved import Facts, Header, SavedGame
from starfarers.storage.savefile import KEYS, MOST_BYTES, MOST_STEPS, Unreadable, decode, header_in, is_intact, is_newer
from starfarers.storage.values import fields_of, read_fields

_LOOKS_LIKE_A_SAVE = re.compile(r'\A\s*[{\[]|^  "steps": ', re.MULTILINE)
_STEP_OR_COMMENT = re.compile(r"#[^\r\n]*|([^\s/#][^/#\r\n]*)")
_STOP_AFTER_QUESTION = re.compile(r"(?<=\?)\.(?= |$)|(?<=\uff1f)。")
"""A cause may end in "did you mean …?"."""


class Opened(NamedTuple):
    """`header` follows from the steps, whatever the file says. `damage` is a sentence for the player."""

    game: SavedGame
    header: Header
    damage: str | None = None
    whole: bool = True
    """Nothing is lost, as any damage could be repaired. If not, the game goes up to its last possible step."""
    source: tuple[Path, bytes] | None = None
    """The file and its content, if it is a sound save."""


def read_game(path: Path | str, cards: CardSet | None = None, spares: Iterable[CardSet] = ()) -> Opened:
    """`cards` serve a list of steps. They and the `spares` may also repair a save. Raises StorageError."""
    return game_in(read_bytes(Path(path), MOST_BYTES), Path(path), cards, spares)


def game_in(content: bytes, path: Path, cards: CardSet | None = None, spares: Iterable[CardSet] = ()) -> Opened:
    text, file, cards = text_of(content), shown(path.name), cards or standard_cards()
    is_save = _LOOKS_LIKE_A_SAVE.search(text)
    try:
        opened = _save(text, chain([standard_cards(), cards], spares)) if is_save else _list(text, cards)
        if not opened.whole and not opened.game.steps:
            raise Unreadable(opened.damage)
    except (Unreadable, RecursionError) as error:
        cause = error if isinstance(error, Unreadable) else _("it is nested too deeply")
        message = _("{file} cannot be opened: {reason}.").format(file=file, reason=cause)
        raise StorageError(_STOP_AFTER_QUESTION.sub("", message)) from None
    if not opened.damage:
        return opened._replace(source=(path, content) if is_save else None)
    message = ngettext(
        "{file} is damaged: {cause}. Its first step can be opened, as a copy; the file is kept as it is.",
        "{file} is damaged: {cause}. Its first {count} steps can be opened, as a copy; the file is kept as it is.",
        count := len(opened.game.steps),
    )
    if opened.whole:
        message = _("{file} is damaged: {cause}. A repaired copy holds the whole game; the file is kept as it is.")
    message = message.format(file=file, cause=opened.damage, count=count)
    return opened._replace(damage=_STOP_AFTER_QUESTION.sub("", message))


def _replay(cards: CardSet, texts: Sequence[Any]) -> tuple[tuple[str, ...], Position, str | None]:
    """The steps that are possible, the position after them, and what is wrong with the next."""
    if len(texts) > MOST_STEPS:
        raise Unreadable(_("it has more than {count} steps").format(count=MOST_STEPS))
    setup, steps, fault = Setup(cards), list[str](), None
    position = setup.position()
    for number, text in enumerate([text if isinstance(text, str) else "?" for text in texts], 1):
        try:
            if len(setup.steps) == len(steps) and (longer := setup.reading(text, number)):
                setup, position, step = longer, longer.position(), longer.steps[-1]
            else:
                referee.apply(position, step := read_step(position, text, number))
        except IllegalMove as error:
            fault = shown(str(error))
            break
        steps.append(step.text)
    return tuple(steps), position, fault


def _facts_from(steps: Iterable[str]) -> dict[str, Any]:
    """For a file that gives no id or seed: the same steps are the same game."""
    mark = sha256("\n".join(steps).encode("utf-8"))
    return {"id": f"steps-{mark.hexdigest()[:16]}", "seed": int.from_bytes(mark.digest()) % 10**9}


def _list(text: str, cards: CardSet) -> Opened:
    found = list(islice((match for match in _STEP_OR_COMMENT.finditer(text) if match[1]), MOST_STEPS + 1))
    if not found:
        raise Unreadable(_("it holds no steps"))
    steps, position, fault = _replay(cards, [match[1].strip() for match in found])
    if fault:
        bad = found[len(steps)]
        is_text = "\ufffd" not in bad[1] and "\0" not in bad[1]
        cause = _("line {line}, {fault}") if is_text else _("line {line} is not UTF-8 text")
        fault = cause.format(line=line_at(text, bad.start()), fault=fault)
    game = SavedGame(**_facts_from(steps), steps=steps, cards=cards)
    return Opened(game, Header.of(game, position), fault, not fault)


def _save(text: str, spares: Iterable[CardSet]) -> Opened:
    found, broken = decode(text)
    if is_newer(found):
        raise Unreadable(_("it was saved by a newer release of Starfarers"))
    if not isinstance(found.get("steps"), list):
        raise Unreadable(broken or _("it is not a saved game, as it has no list of steps"))
    facts, invalid = read_fields(Facts, found)
    # A key that is neither there nor among the checksums is an optional one that came after this save.
    sums = found["checksums"] if isinstance(found.get("checksums"), dict) else {}
    keys = dict.fromkeys([*filter(found.__contains__, KEYS), *sums, "cards"])
    harmed = [key for key in keys if key != "checksums" and (key in invalid or not is_intact(found, key))]
    causes = [broken, None if sums else _cause_of_harm("checksums", sound=False)]
    causes += [_cause_of_harm(key, key in found and key not in invalid) for key in harmed if key != "steps"]

    cards, true_cards = _cards(found, "cards" not in harmed, spares, next(filter(None, causes), None))
    steps, position, fault = _replay(cards, found["steps"])
    # Steps in another case or spacing are the same steps.
    changed = "steps" in harmed and not is_intact({**found, "steps": steps}, "steps")
    if changed:
        stop = _("its steps have been changed, and play stops at {fault}").format(fault=fault)
        causes.append(stop if fault else _cause_of_harm("steps", sound=True))
    lost = {key for key in harmed if key in fields_of(Facts)}
    if (stored := header_in(found.get("header"))) and "header" not in harmed:
        facts |= {key: getattr(stored, key) for key in fields_of(Header) if key in lost}
        lost -= fields_of(Header).keys()
    all_steps = not fault and not changed
    if not all_steps or "resigned" in lost or position.winner is not None:
        # The resignation came after steps that are lost, or the game was over before it.
        facts["resigned"] = None
    foreign = {key: value for key, value in found.items() if key not in KEYS and key not in harmed}
    game = SavedGame(**_facts_from(steps) | facts, steps=steps, cards=cards, foreign=foreign)
    header = Header.of(game, position)
    if stored:
        header = replace(header, played=stored.played, serial=stored.serial)
    if "header" not in harmed and (not stored or replace(stored, edited_cards=header.edited_cards) != header):
        # Without true checksums either may be wrong, but steps that lead to a win are all there.
        causes += [fault, _("its header does not agree with the game")]
        all_steps &= position.winner is not None and (not stored or stored.players == game.players)
    return Opened(game, header, next(filter(None, [*causes, fault]), None), all_steps and true_cards and not lost)


def _cause_of_harm(key: str, sound: bool) -> str:
    cause = _('its "{key}" has been changed') if sound else _('its "{key}" is missing or not valid')
    return cause.format(key=shown(key[:40]))


def _cards(found: Members, intact: bool, spares: Iterable[CardSet], cause: str | None) -> tuple[CardSet, bool]:
    """The cards to play with, and whether they surely have the rules that the game was played by."""
    data, named = found.get("cards"), found.get("cards_fingerprint")
    if not intact:
        for spare in spares:
            # A damaged save of format 1 is left with its old fingerprint, of rules and texts alike.
            # A file that is based on the standard cards has had other texts since.
            if named in (fingerprint(spare), digest(spare.data), digest(worded_as(spare.data, data))):
                return spare, True
    try:
        cards = standard_cards() if data == standard_cards().data else cards_from_data(data)
    except CardFileError as error:
        raise Unreadable(cause or _("its cards are at fault: {cause}").format(cause=error.faults[0].cause)) from None
    return cards, intact or fingerprint(cards) == named
