"""What the player has chosen, kept between runs."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from starfarers.language import LANGUAGES, _
from starfarers.storage import values
from starfarers.storage.disk import StorageError, read_bytes, reason, replacing, shown, text_of, write_new
from starfarers.storage.folders import Folders
from starfarers.storage.saved import LEVELS, clean_name
from starfarers.storage.values import Reader, flag, fraction, one_of, or_none, pair_of, whole

FORMAT = 1
MOST_BYTES = 100_000
SPEEDS = ("relaxed", "normal", "fast", "instant")


@dataclass
class Settings:
    language: str = "system"
    full_screen: bool = False
    window_size: tuple[int, int] | None = None
    """None fits the desktop."""
    effects_volume: float = 0.7
    music_volume: float = 0.4
    speed: str = "normal"
    computer_speed: str = ""
    """For the computer's turn. Left out, as in a file of release 1.0, it is `speed`."""
    reduced_motion: bool = False
    auto_roll: bool = False
    auto_fly: bool = False
    """Cards with no legal action fly by."""
    confirm_oversights: bool = True
    computer_offers: bool = True
    hints_between_people: bool = False
    coach: bool = False
    star_chart: bool = True
    last_names: tuple[str, str] = ("", "")
    last_level: str = "normal"
    tutorial_offered: bool = False
    foreign: dict[str, Any] = field(default_factory=dict, repr=False)
    """What a newer release stored and this one does not understand. It is written back."""

    def __post_init__(self) -> None:
        self.computer_speed = self.computer_speed or self.speed


_READERS: dict[str, Reader[Any]] = {
    **{setting.name: flag for setting in fields(Settings) if setting.type is bool},
    "language": one_of(["system", *LANGUAGES]),
    "window_size": or_none(pair_of(whole(1, 32_768))),
    "effects_volume": fraction,
    "music_volume": fraction,
    "speed": one_of(SPEEDS),
    "computer_speed": one_of(SPEEDS),
    "last_names": pair_of(lambda name: clean_name(values.text(name))),
    "last_level": one_of(LEVELS),
}


def load_settings(folders: Folders) -> tuple[Settings, str | None]:
    """The settings, and a sentence for the player if the file was damaged. What is sound in it still counts."""
    path = folders.settings_file
    try:
        if not path.exists():
            return Settings(), None
        content = read_bytes(path, MOST_BYTES)
        found = values.json_object(text_of(content))
    except json.JSONDecodeError as error:
        return _recover(folders, Settings(), _("line {line} cannot be read").format(line=error.lineno))
    except (OSError, StorageError):
        return _recover(folders, Settings(), _("it cannot be read, or is too large"))
    good, bad = values.read_keys(found, _READERS)
    newer = type(found.get("format")) is int and found["format"] > FORMAT
    known = good.keys() if newer else {"format", *_READERS}
    settings = Settings(**good, foreign={key: value for key, value in found.items() if key not in known})
    if bad and not newer:
        return _recover(folders, settings, _("{keys} has a value that is not allowed").format(keys=", ".join(bad)))
    return settings, None


def _recover(folders: Folders, settings: Settings, cause: str) -> tuple[Settings, str]:
    kept: Path = folders.settings_file
    with suppress(OSError):
        kept = kept.replace(write_new(folders.settings, "settings-damaged", ".json", b""))
        save_settings(folders, settings)
    message = _("The settings file is damaged: {cause}. Defaults take the place of what is lost. It is kept as {file}.")
    return settings, message.format(cause=cause, file=shown(kept))


def save_settings(folders: Folders, settings: Settings) -> str | None:
    """A sentence for the player if that fails."""
    chosen = {key: value for key, value in vars(settings).items() if key in _READERS}
    defaults = Settings(computer_speed=settings.speed)
    changed = {key: value for key, value in chosen.items() if value != getattr(defaults, key)}
    content = json.dumps({"format": FORMAT, **chosen, **settings.foreign, **changed}, indent=2, ensure_ascii=False)
    try:
        with replacing(folders.settings_file) as file:
            file.write(f"{content}\n".encode(errors="replace"))
    except OSError as error:
        message = _("The settings cannot be saved in {folder}: {reason}.")
        return message.format(folder=shown(folders.settings), reason=reason(error))
    return None
