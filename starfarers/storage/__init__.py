"""Everything that is kept on disk: games, the record, settings and crash logs."""

from starfarers.storage.crashlog import write_crash_log
from starfarers.storage.disk import StorageError
from starfarers.storage.folders import Folders, card_files
from starfarers.storage.listing import Entry
from starfarers.storage.reading import Opened, read_game
from starfarers.storage.record import QuickWin, Record, Result, Tally, record_of
from starfarers.storage.saved import MAX_SEED, Contestant, Header, SavedGame, clean_name, local, new_id
from starfarers.storage.settings import Settings, load_settings, save_settings
from starfarers.storage.store import GameStore

__all__ = [
    "MAX_SEED",
    "Contestant",
    "Entry",
    "Folders",
    "GameStore",
    "Header",
    "Opened",
    "QuickWin",
    "Record",
    "Result",
    "SavedGame",
    "Settings",
    "StorageError",
    "Tally",
    "card_files",
    "clean_name",
    "load_settings",
    "local",
    "new_id",
    "read_game",
    "record_of",
    "save_settings",
    "write_crash_log",
]
