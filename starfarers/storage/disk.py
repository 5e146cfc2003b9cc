"""Bounded reads, atomic writes, and the words for their failures."""

import errno
import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from starfarers.language import N_, _

T = TypeVar("T")

PART = ".part"
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
"""In seconds, between tries at a file that is in use."""

_REASONS: dict[int | None, str] = {
    errno.ENOSPC: N_("the disk is full"),
    errno.EROFS: N_("the disk is read-only"),
    errno.EACCES: N_("permission is denied"),
    errno.ENOENT: N_("it is not there"),
    errno.EISDIR: N_("it is a folder"),
}


class StorageError(Exception):
    """Its text is a whole sentence for the player."""


def reason(error: OSError) -> str:
    return _(_REASONS[error.errno]) if error.errno in _REASONS else error.strerror or str(error)


def shown(path: Path | str) -> str:
    """A path as a widget can draw it."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(path))


@contextmanager
def failing_as(message: str, **places: Path | str) -> Iterator[None]:
    """Turns an OSError into a StorageError with this sentence, which has a {reason}."""
    try:
        yield
    except OSError as error:
        names = {key: shown(place) for key, place in places.items()}
        raise StorageError(message.format(**names, reason=reason(error))) from error


def read_bytes(path: Path, most: int) -> bytes:
    with failing_as(_("{file} cannot be opened: {reason}."), file=path), path.open("rb") as file:
        raw = file.read(most + 1)
    if len(raw) > most:
        message = _("{file} cannot be opened: it is larger than {size:g} MB.")
        raise StorageError(message.format(file=shown(path.name), size=most / 1_000_000))
    return raw


def text_of(raw: bytes) -> str:
    """Bytes that are not text become U+FFFD, so that the rest of a damaged file can still be read."""
    # A zeroed start would be taken for UTF-32.
    return raw.decode(json.detect_encoding(raw.lstrip(b"\0")), errors="replace")


def line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + text.count("\r", 0, place) - text.count("\r\n", 0, place) + 1


def patiently(action: Callable[..., T], *arguments: object, busy: type[OSError] = PermissionError) -> T:
    """On Windows a virus scanner or an indexer holds a file for a moment after it is written."""
    for pause in PAUSES:
        with suppress(busy):
            return action(*arguments)
        time.sleep(pause)
    return action(*arguments)


def content_of(path: Path, most: int) -> bytes:
    """Of a file that is about to be replaced, and so must not be passed over for being in use. Raises OSError."""
    with patiently(lambda: path.open("rb")) as file:
        return file.read(most + 1)


@contextmanager
def replacing(path: Path) -> Iterator[Callable[[bytes], None]]:
    """Gives a function that writes beside the file, syncs and renames: a kill leaves the old content or the new.

    The temporary file is also a lock, which keeps other running copies from writing between a read and that call.
    """
    part = path.with_name(path.name + PART)
    with suppress(FileExistsError):
        path.parent.mkdir(parents=True)
    try:
        file = patiently(lambda: part.open("xb"), busy=FileExistsError)
    except FileExistsError:
        # No writer takes this long, so it was left behind.
        patiently(part.unlink, True)
        file = part.open("xb")
    renamed = False

    def put(content: bytes) -> None:
        nonlocal renamed
        with file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            part.chmod(path.stat().st_mode)
        renamed = bool(patiently(part.replace, path))

    try:
        yield put
    finally:
        file.close()
        if not renamed:
            with suppress(OSError):
                part.unlink()


def numbered(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    return (folder / (f"{stem}{suffix}" if number == 1 else f"{stem} ({number}){suffix}") for number in count(1))


def write_new(folder: Path, stem: str, suffix: str, content: bytes) -> Path:
    """Writes under the first free name of `stem`, `stem (2)` and so on."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in numbered(folder, stem, suffix):
        try:
            with path.open("xb") as file:
                file.write(content)
            break
        except FileExistsError:
            continue
        except OSError:
            with suppress(OSError):
                path.unlink()
            raise
    return path


def move_into(folder: Path, path: Path, stem: str = "") -> Path:
    """Under the first free name."""
    folder.mkdir(parents=True, exist_ok=True)
    free = next(name for name in numbered(folder, stem or path.stem, path.suffix) if not name.exists())
    return patiently(path.rename, free)
