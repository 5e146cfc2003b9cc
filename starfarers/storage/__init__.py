"""Everything that is kept on disk: games, settings and crash logs, and the record that follows from the games."""

from starfarers.storage.crashlog import write_crash_log
from starfarers.storage.disk import StorageError
from starfarers.storage.folders import Folders, card_files
from starfarers.storage.listing import Entry
from starfarers.storage.reading import Opened, read_game
from starfarers.storage.record import QuickWin, Record, Tally, record_of
from starfarers.storage.saved import LEVELS, MAX_SEED, Contestant, Header, SavedGame, clean_name, new_id
from starfarers.storage.settings import Settings, load_settings, save_settings
from starfarers.storage.store import GameStore

__all__ = [
    "LEVELS",
    "MAX_SEED",
    "Contestant",
    "Entry",
    "Folders",
    "GameStore",
    "Header",
    "Opened",
    "QuickWin",
    "Record",
    "SavedGame",
    "Settings",
    "StorageError",
    "Tally",
    "card_files",
    "clean_name",
    "load_settings",
    "new_id",
    "read_game",
    "record_of",
    "save_settings",
    "write_crash_log",
]
