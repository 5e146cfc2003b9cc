"""Bounded reads, atomic writes, and the words for their failures."""

import errno
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO

from boltons.fileutils import atomic_save  # type: ignore[import-untyped]

from starfarers.language import N_, _

PART = ".part"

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


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        message = _("{file} cannot be opened: {reason}.")
        raise StorageError(message.format(file=shown(path), reason=reason(error))) from error
    if len(raw) > most:
        message = _("{file} cannot be opened: it is larger than {size:g} MB.")
        raise StorageError(message.format(file=shown(path.name), size=most / 1_000_000))
    return raw


def text_of(raw: bytes) -> str:
    """Bytes that are not text become U+FFFD, so that the rest of a damaged file can still be read."""
    # A zeroed start would be taken for UTF-32.
    return raw.decode(json.detect_encoding(raw.lstrip(b"\0")), errors="replace")


@contextmanager
def replacing(path: Path, *, exclusive: bool = False) -> Iterator[IO[bytes]]:
    """Writes beside the file, syncs and renames, so that a kill leaves the old content or the new.

    If `exclusive`, the temporary file is a lock as well, and FileExistsError says that another writer holds it.
    """
    with suppress(FileExistsError):
        path.parent.mkdir(parents=True)
    file = None
    try:
        with atomic_save(str(path), overwrite_part=not exclusive) as file:
            yield file
    except OSError:
        # boltons leaves its temporary file behind when the last flush fails, as it does on a full disk.
        if file is not None and not file.closed:
            with suppress(OSError):
                file.close()
            with suppress(OSError):
                path.with_name(path.name + PART).unlink()
        raise


def write_new(folder: Path, stem: str, suffix: str, content: bytes) -> Path:
    """Writes under the first free name of `stem`, `stem (2)` and so on."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / (f"{stem}{suffix}" if number == 1 else f"{stem} ({number}){suffix}")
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
