"""The computer takes one side of a linked game, without a window."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from time import monotonic

from starfarers.ai.bots.rivals import RANDOM, rival_of
from starfarers.engine.model.position import Phase
from starfarers.engine.views.feed import Feed
from starfarers.link.fairness import Fairness
from starfarers.link.guest import Guest
from starfarers.link.hosting import Hosting
from starfarers.link.invitation import Invitation
from starfarers.link.joining import Joining
from starfarers.link.replica import shared_length
from starfarers.link.status import Cause, Failure, LinkError, State
from starfarers.match.thinker import Thinker
from starfarers.storage import Contestant, Folders, GameStore, SavedGame
from starfarers.storage.reading import Opened

_HOST_PATIENCE, _GUEST_PATIENCE, _LAST_WORD = 600.0, 60.0, 30.0
"""Seconds to wait for a side that is away, and for the guest to take the finished game."""
_IDLE, _THINKING = 0.02, 0.001


def _player(level: str) -> Contestant:
    try:
        if level != RANDOM:
            rival_of(level)
    except ValueError as error:
        raise LinkError(error) from None
    return Contestant(level=level)


def _tools() -> tuple[GameStore, Thinker, Event]:
    # With no window to keep smooth, a thread will do for the thinking.
    return GameStore(Folders.of_user()), Thinker(lambda: ThreadPoolExecutor(1)), Event()


def host_as(level: str, game: SavedGame, opened: Opened | None, listen: str) -> None:
    """Raises LinkError, as does `join_as`."""
    store, thinker, news = _tools()
    link = Hosting(game, _player(level), store, thinker, listen, news.set)
    if opened and not game.id.startswith("steps-"):
        store.take_up(opened)
    print(link.invitations[0], flush=True)
    for other in link.invitations[1:]:
        print(f"or {other}", file=sys.stderr)
    _play(link, store, news, _HOST_PATIENCE)


def join_as(level: str, invitation: Invitation) -> None:
    store, thinker, news = _tools()
    link = Joining(invitation, _player(level), store, thinker, news.set)
    _play(link, store, news, _GUEST_PATIENCE)
    if link.match and link.match.fairness:
        if link.match.fairness is Fairness.UNFAIR:
            raise LinkError(str(Fairness.UNFAIR))
        print(link.match.fairness, file=sys.stderr)


def _printer() -> Callable[[Feed, bool], None]:
    printed: list[str] = []
    seen: object = None

    def show(feed: Feed, over: bool) -> None:
        """A face-down pirate waits until it can be named."""
        nonlocal seen
        if seen is feed.moments[-1] and not over:
            return
        seen, steps = feed.moments[-1], feed.view().steps
        if feed.position.phase is Phase.PIRATE and not over:
            steps.pop()
        if (kept := shared_length(printed, steps)) < len(printed):
            print(f"The steps after the first {kept} were taken back.", file=sys.stderr)
        print("".join(f"{step}\n" for step in steps[kept:]), end="", flush=True)
        printed[kept:] = steps[kept:]

    return show


def _play(link: Hosting | Joining, store: GameStore, news: Event, patience: float) -> None:
    show, heard = _printer(), monotonic()
    try:
        while True:
            news.clear()
            store.flush()
            if failure := store.take_failure():
                print(failure, file=sys.stderr)
            link.poll()
            if isinstance(link, Joining) and link.state is State.PREVIEW:
                link.sit()
            match = link.match
            over = bool(match and match.bulletin.outcome)
            if store.busy:
                continue
            if match and not (isinstance(match, Guest) and match.unhandled and not over):
                remote = match.bulletin.remote
                assert remote is not None
                show(match.feed(remote.rival), over)
            if link.state is not State.AWAY and not over:
                heard = monotonic()
            if over and (link.settled or link.state is State.CLOSED or monotonic() - heard > _LAST_WORD):
                return
            if link.state is State.CLOSED:
                raise LinkError(link.cause)
            if monotonic() - heard > patience:
                raise Failure(Cause.LOST)
            if match and match.think():
                match.play_computer()
            else:
                own_move = match and not over and match.screen.feed.position.actor is not match.bulletin.remote
                news.wait(_THINKING if own_move or over else _IDLE)
    finally:
        store.flush()
        link.close(wait=True)
