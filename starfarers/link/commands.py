"""`starfarers host` and `starfarers join`. Each imports what it needs only when it runs."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from starfarers.link.invitation import Invitation
    from starfarers.storage import Opened

SUMMARIES = {"host": "open a game to a guest on another computer", "join": "join a game by its invitation"}


class ToHost(NamedTuple):
    """With nothing `opened`, the player is still to choose a game."""

    opened: "Opened | None"
    listen: str


def add_arguments(command: str, parser: ArgumentParser) -> None:
    add = parser.add_argument
    if command == "host":
        add("save", type=Path, nargs="?", metavar="SAVE", help="a game to go on with, or a text file of steps")
        add("--listen", default="", metavar="ADDRESS[:PORT]", help="default every address; port 0 takes any free one")
    else:
        add("invitation", nargs="+", metavar="INVITATION", help="ADDRESS:PORT/CODE; the usual port may be left out")
    add("--as", dest="level", type=str.lower, metavar="LEVEL", help="the computer plays this side, without a window")


def run(options: Namespace, in_window: "Callable[[ToHost | Invitation], int]") -> int:
    from starfarers.link.invitation import read_invitation
    from starfarers.link.status import LinkError
    from starfarers.storage import SavedGame, StorageError

    try:
        errand = read_invitation(" ".join(options.invitation)) if "invitation" in options else _to_host(options)
        if options.level is None:
            return in_window(errand)
        from starfarers.link.unattended import host_as, join_as

        if isinstance(errand, ToHost):
            host_as(options.level, errand.opened.game if errand.opened else SavedGame(seed=0), *errand)
        else:
            join_as(options.level, errand)
    except (LinkError, StorageError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _to_host(options: Namespace) -> ToHost:
    from starfarers.link.invitation import read_listen
    from starfarers.storage import StorageError, read_game

    read_listen(options.listen)
    opened = read_game(options.save) if options.save else None
    if opened and not opened.whole:
        raise StorageError(opened.damage)
    if opened and opened.damage:
        print(opened.damage, file=sys.stderr)
    return ToHost(opened, options.listen)
