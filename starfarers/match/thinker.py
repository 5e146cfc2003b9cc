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
from typing import Generic, ParamSpec, TypeVar

from starfarers.language import current_language, set_language
from starfarers.match.parcel import pack, unpack

P = ParamSpec("P")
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


def _run(language: str, task: Callable[..., T], arguments: bytes) -> T:
    if language != current_language():
        set_language(language)
    args, kwargs = unpack(arguments)
    return task(*args, **kwargs)


class Job(Generic[T]):
    def __init__(self, submit: Callable[[], Future[T]]) -> None:
        self._submit = submit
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
        return self._future.result()

    def drop(self) -> None:
        self._future.cancel()


class Thinker:
    """Runs jobs one after another, in the window's language. Tests hand in an executor that needs no waiting."""

    def __init__(self, start: Callable[[], Executor] = _spawn) -> None:
        self._start = start
        self._executor: Executor | None = None

    def ask(self, task: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Job[T]:
        return Job(partial(self._submit, task, pack((args, kwargs))))

    def _submit(self, task: Callable[..., T], arguments: bytes) -> Future[T]:
        _progress.value = 0
        if self._executor:
            with suppress(BrokenExecutor):
                return self._executor.submit(_run, current_language(), task, arguments)
            self.stop()
        self._executor = self._start()
        return self._executor.submit(_run, current_language(), task, arguments)

    def stop(self) -> None:
        """Ends the process, even in mid-thought. The next job starts another."""
        executor, self._executor = self._executor, None
        if isinstance(executor, ProcessPoolExecutor):
            for child in multiprocessing.active_children():
                child.kill()
            executor.shutdown(cancel_futures=True)
