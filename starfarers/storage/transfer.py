"""Export and import: one game as its save, or everything as a zip archive."""

from collections import Counter
from dataclasses import asdict
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile
from zlib import error as ZlibError

import msgspec
from pathvalidate import sanitize_filename

from starfarers.engine.model.pieces import SEATS
from starfarers.language import _
from starfarers.storage.disk import (
    StorageError,
    content_of,
    failing_as,
    read_bytes,
    replacing,
    shown,
    text_of,
    write_new,
)
from starfarers.storage.folders import card_files
from starfarers.storage.listing import Entry
from starfarers.storage.recordfile import Note, Row
from starfarers.storage.saved import local, now
from starfarers.storage.savefile import MOST_BYTES
from starfarers.storage.settings import Settings
from starfarers.storage.store import GameStore
from starfarers.storage.values import json_object, read_fields
from starfarers.storage.writer import goes_on_from, sound_game_in

MOST_FILES = 20_000
MOST_UNPACKED = 1_000_000_000
_RECORD = "record.json"
_NOTES = "notes.json"
_MOST_RECORD_BYTES = 20_000_000
_KINDS = (".json", ".yaml", ".yml", ".txt")
_OF_THIS_COMPUTER = ("window_size", "window_centre", "window_maximised", "full_screen")


class Imported(NamedTuple):
    """What was new. `settings` are the archive's, for the caller to apply, where the player has chosen nothing here."""

    games: int
    card_files: int
    results: int
    settings: dict[str, object]


def _safe(name: str) -> str:
    return sanitize_filename(name, "_", max_len=200, fs_encoding="utf-8")


def _export(store: GameStore, stem: str, suffix: str, content: bytes) -> Path:
    with failing_as(_("Nothing can be exported to {folder}: {reason}."), folder=store.folders.exports):
        return write_new(store.folders.exports, _safe(stem), suffix, content)


def export_game(store: GameStore, entry: Entry) -> Path:
    """Raises StorageError, as all of these do."""
    store.flush()
    name = entry.path.stem
    if entry.header:
        seats = zip(SEATS, entry.header.players, strict=True)
        moon, sun = (player.name or (player.level or str(seat)).title() for seat, player in seats)
        name = f"Starfarers {local(entry.played):%Y-%m-%d} {moon} - {sun}"
    return _export(store, name, ".json", read_bytes(entry.path, MOST_BYTES))


def export_everything(store: GameStore) -> Path:
    folders, games, deleted = store.folders, store.listing(), store.deleted()
    files = [entry.path for entry in games + deleted] + card_files(folders)
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(_RECORD, msgspec.json.encode(store.record.rows(games + deleted)))
        archive.writestr(_NOTES, msgspec.json.encode(store.record.notes()))
        if folders.settings_file.is_file():
            archive.writestr("settings.json", read_bytes(folders.settings_file, MOST_BYTES))
        for path in files:
            archive.writestr(f"{path.parent.name}/{shown(path.name)}", read_bytes(path, MOST_BYTES))
    return _export(store, f"Starfarers {local(now()):%Y-%m-%d}", ".zip", packed.getvalue())


def import_file(store: GameStore, path: Path, settings: Settings) -> Imported:
    """An archive, or one sound save."""
    if path.suffix.lower() == ".zip":
        return _import_archive(store, path, settings)
    opened, before = store.open(path), len(store.results())
    if not opened.source:
        raise StorageError(opened.damage or _("{file} is not a saved game.").format(file=shown(path.name)))
    with failing_as(_("{file} cannot be imported: {reason}."), file=path.name):
        folder, content = store.folders.games, opened.source[1]
        is_new = sha256(content).digest() not in _contents_in(folder)
        added = is_new and _take_in(folder / f"game-{opened.game.id}.json", content)
    return Imported(int(added), 0, len(store.results()) - before, {})


def _import_archive(store: GameStore, path: Path, settings: Settings) -> Imported:
    """Only adds, so it is safe to do twice. A game gives way only to a copy in which it has gone further."""
    folders, added = store.folders, Counter[str]()
    places = {folder.name: folder for folder in (folders.games, folders.deleted, folders.cards)}
    message = _("{file} cannot be imported: {reason}.")
    try:
        with failing_as(message, file=path.name), ZipFile(path) as archive:
            members = archive.infolist()
            sizes = [
                (each.file_size, _MOST_RECORD_BYTES if each.filename in (_RECORD, _NOTES) else MOST_BYTES)
                for each in members
            ]
            unpacked = sum(size for size, _most in sizes)
            if len(members) > MOST_FILES or unpacked > MOST_UNPACKED or any(size > most for size, most in sizes):
                raise StorageError(message.format(file=shown(path.name), reason=_("it is too large")))
            rows = msgspec.json.decode(_unpacked(archive, _RECORD), type=list[Row])
            noted = _unpacked(archive, _NOTES) if _NOTES in archive.namelist() else b"[]"
            notes = msgspec.json.decode(noted, type=list[Note])
            has_settings = "settings.json" in archive.namelist()
            theirs = json_object(text_of(_unpacked(archive, "settings.json"))) if has_settings else {}
            files = [PurePosixPath(name) for name in archive.namelist() if not name.endswith("/")]
            files = [file for file in files if str(file.parent) in places and file.suffix.lower() in _KINDS]
            # Reading everything first finds any damage before anything is changed.
            marks = [sha256(_unpacked(archive, str(file))).digest() for file in files]
            before = len(store.results())
            store.record.add([row._replace(struck=int(bool(row.struck))) for row in rows])
            store.record.add_notes(notes)
            held = cache(_contents_in)
            for file, mark in zip(files, marks, strict=True):
                folder = places[str(file.parent)]
                # A game that was deleted there and is kept here need not come twice.
                if mark not in held(folder) and (folder != folders.deleted or mark not in held(folders.games)):
                    added[folder.name] += _take_in(folder / _safe(file.name), _unpacked(archive, str(file)))
    except (BadZipFile, KeyError, ValueError, RuntimeError, EOFError, ZlibError, msgspec.DecodeError):
        cause = _("it is damaged, or was not exported by Starfarers")
        raise StorageError(message.format(file=shown(path.name), reason=cause)) from None
    usual = Settings(computer_speed=settings.speed)
    unchosen = {
        key: value
        for key, value in asdict(Settings(**read_fields(Settings, theirs)[0])).items()
        if key not in _OF_THIS_COMPUTER and getattr(settings, key) == getattr(usual, key)
    }
    return Imported(added["games"], added["cards"], len(store.results()) - before, unchosen)


def _unpacked(archive: ZipFile, name: str) -> bytes:
    """No more than the archive declares, whatever the member really holds."""
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size + 1)


def _contents_in(folder: Path) -> set[bytes]:
    return {sha256(content_of(path, MOST_BYTES)).digest() for path in folder.glob("*") if path.is_file()}


def _take_in(path: Path, content: bytes) -> bool:
    with replacing(path) as put:
        if not path.exists():
            put(content)
            return True
        if (ours := sound_game_in(content_of(path, MOST_BYTES), path)) and (theirs := sound_game_in(content, path)):
            if goes_on_from(ours, theirs):
                return False
            if goes_on_from(theirs, ours):
                put(content)
                return True
    write_new(path.parent, path.stem, path.suffix, content)
    return True
