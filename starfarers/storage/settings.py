"""What the player has chosen, kept between runs."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from starfarers.engine.setup import TARGETS
from starfarers.language import LANGUAGES, _
from starfarers.storage.disk import content_of, move_into, reason, replacing, shown, text_of
from starfarers.storage.folders import Folders
from starfarers.storage.saved import Count, Level, Way, clean_name
from starfarers.storage.values import fields_of, json_object, one_of, plain_fields, read_fields

FORMAT = 1
MOST_BYTES = 100_000
SPEEDS = ("relaxed", "normal", "fast", "instant")

Side = Annotated[int, Meta(ge=1, le=32_768)]
Place = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Speed = Annotated[str, one_of(SPEEDS)]
Volume = Annotated[float, Meta(ge=0, le=1)]
Entrant = Annotated[int, Meta(ge=0, le=1)]
Given = tuple[Count | None, Count | None, Count | None]
"""Of each of `HEAD_STARTS`; None leaves it to the cards."""
USUAL: Given = (None, None, None)


@dataclass
class Settings:
    """A new setting needs only a line here, with its default."""

    language: Annotated[str, one_of(["system", *LANGUAGES])] = "system"
    full_screen: bool = False
    window_size: tuple[Side, Side] | None = None
    """None fits the desktop."""
    window_centre: tuple[Place, Place] | None = None
    """Among all the monitors. None is the middle of the one with the mouse."""
    window_maximised: bool = False
    effects_volume: Volume = 0.7
    music_volume: Volume = 0.4
    speed: Speed = "normal"
    computer_speed: Speed = ""
    """For the computer's turn. Left out, as in a file of release 1.0, it is `speed`."""
    reduced_motion: bool = False
    auto_roll: bool = False
    auto_fly: bool = False
    """Cards with no legal action fly by."""
    confirm_oversights: bool = True
    computer_offers: bool = True
    hints_between_people: bool = False
    coach: bool = False
    rival_remarks: bool = True
    star_chart: bool = True
    last_names: tuple[str, str] = ("", "")
    """Like all that is `last_`, the user's first and then the opponent's, whichever seats they had."""
    last_opponent: str = "rival"
    last_level: Level = "beginner"
    last_stand_in: Level | None = None
    """The rival that played in the user's place."""
    last_way: Way = "standard"
    last_target: Annotated[int, Meta(ge=TARGETS[0], le=TARGETS[-1])] = 6
    last_begins: Entrant | None = None
    """None draws lots."""
    last_starts: tuple[Given, Given] = (USUAL, USUAL)
    last_charted: Entrant | None = None
    """Who alone had the star chart."""
    last_cards: str = ""
    """The name of a file in the cards folder, in lower case."""
    tutorial_offered: bool = False
    scenarios_introduced: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.computer_speed = self.computer_speed or self.speed
        self.last_names = clean_name(self.last_names[0]), clean_name(self.last_names[1])


def _read(path: Path) -> tuple[dict[str, Any], str | None]:
    """All that is sound in the file or is a newer release's, and what is wrong with the rest."""
    try:
        content = content_of(path, MOST_BYTES) if path.exists() else b"{}"
        found = json_object(text_of(content)) if len(content) <= MOST_BYTES else None
    except json.JSONDecodeError as error:
        return {}, _("line {line} cannot be read").format(line=error.lineno)
    except OSError:
        found = None
    if found is None:
        return {}, _("it cannot be read, or is too large")
    bad = read_fields(Settings, found)[1]
    if not bad or (type(found.get("format")) is int and found["format"] > FORMAT):
        return found, None
    cause = _("{keys} has a value that is not allowed").format(keys=", ".join(bad))
    return {key: value for key, value in found.items() if key not in bad}, cause


def load_settings(folders: Folders) -> tuple[Settings, str | None]:
    """The settings, and a sentence for the player if the file was damaged. What is sound in it still counts."""
    found, cause = _read(kept := folders.settings_file)
    settings = Settings(**read_fields(Settings, found)[0])
    if not cause:
        return settings, None
    with suppress(OSError):
        kept = _merge(folders, settings, ()) or kept
    message = _("The settings file is damaged: {cause}. Defaults take the place of what is lost. It is kept as {file}.")
    return settings, message.format(cause=cause, file=shown(kept))


def save_settings(folders: Folders, settings: Settings, changed: Collection[str] | None = None) -> str | None:
    """Of what the file holds only the `changed` keys give way, by default all. A sentence if that fails."""
    try:
        _merge(folders, settings, fields_of(Settings) if changed is None else changed)
    except OSError as error:
        message = _("The settings cannot be saved in {folder}: {reason}.")
        return message.format(folder=shown(folders.settings), reason=reason(error))
    return None


def _merge(folders: Folders, settings: Settings, changed: Collection[str]) -> Path | None:
    """Reads the file afresh, as another running copy may have written it. Returns where a damaged one is kept."""
    ours = plain_fields(Settings, settings)
    with replacing(folders.settings_file) as put:
        found, cause = _read(folders.settings_file)
        kept = move_into(folders.settings, folders.settings_file, "settings-damaged") if cause else None
        merged = {"format": FORMAT, **ours, **found, **{key: ours[key] for key in changed}}
        put(f"{json.dumps(merged, indent=2, ensure_ascii=False)}\n".encode(errors="replace"))
    return kept
