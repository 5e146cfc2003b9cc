"""The computer's own process. A busy thread would make the window stutter."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from ctypes import c_double
from functools import partial
from types import GenericAlias
from typing import Any, Generic, TypeVar, TypeVarTuple, get_type_hints

from starfarers.engine.setup import Setup
from starfarers.engine.views import wire
from starfarers.language import current_language, set_language

Args = TypeVarTuple("Args")
T = TypeVar("T")

_RESTARTS = 3
_SPAWN = multiprocessing.get_context("spawn")
_progress = c_double()


class ThinkerFault(Exception):
    """A job failed. The text is its traceback."""


def report_progress(done: int, total: int) -> None:
    _progress.value = done / max(total, 1)


def _settle_in(progress: c_double) -> None:
    global _progress
    _progress = progress
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _spawn() -> Executor:
    global _progress
    _progress = _SPAWN.RawValue(c_double)
    return ProcessPoolExecutor(1, _SPAWN, _settle_in, (_progress,))


def _run(task: Callable[..., object], language: str, setup: bytes, arguments: bytes) -> bytes:
    if language != current_language():
        set_language(language)
    *kinds, _answer = get_type_hints(task).values()
    cards = Setup.from_json(setup).cards_in_play
    row: Any = GenericAlias(tuple, tuple(kinds))
    return wire.to_json(task(*wire.from_json(arguments, row, cards)))


class Job(Generic[T]):
    def __init__(self, submit: Callable[[], Future[bytes]], read: Callable[[bytes], T]) -> None:
        self._submit, self._read = submit, read
        self._future = submit()
        self._restarts = 0

    @property
    def progress(self) -> float:
        """From 0 to 1, for a task that calls `report_progress`."""
        return _progress.value

    def done(self) -> bool:
        """Never waits. If the process has died or was stopped, the job starts again in a new one."""
        future = self._future
        if not future.done():
            return False
        if future.cancelled() or (isinstance(future.exception(), BrokenExecutor) and self._restarts < _RESTARTS):
            self._restarts += 1
            self._future = self._submit()
        return self._future is future

    def result(self) -> T:
        if error := self._future.exception():
            raise ThinkerFault("".join(traceback.format_exception(error))) from error
        return self._read(self._future.result())

    def drop(self) -> None:
        self._future.cancel()


class Thinker:
    """Runs jobs one after another, in the window's language. Tests hand in an executor that needs no waiting."""

    def __init__(self, start: Callable[[], Executor] = _spawn) -> None:
        self._start = start
        self._executor: Executor | None = None

    def ask(self, setup: Setup, task: Callable[[*Args], T], *args: *Args) -> Job[T]:
        """The task goes by its name. Its arguments and its answer travel as JSON, of the types that it declares."""
        read = partial(wire.from_json, kind=get_type_hints(task)["return"], cards=setup.cards_in_play)
        return Job(partial(self._submit, task, setup.to_json(), wire.to_json(args)), read)

    def _submit(self, task: Callable[..., object], setup: bytes, arguments: bytes) -> Future[bytes]:
        _progress.value = 0
        if self._executor:
            with suppress(BrokenExecutor):
                return self._executor.submit(_run, task, current_language(), setup, arguments)
            self.stop()
        self._executor = self._start()
        return self._executor.submit(_run, task, current_language(), setup, arguments)

    def stop(self) -> None:
        """Ends the process, even in mid-thought. The next job starts another."""
        executor, self._executor = self._executor, None
        if isinstance(executor, ProcessPoolExecutor):
            for child in multiprocessing.active_children():
                child.kill()
            executor.shutdown(cancel_futures=True)
