"""Plays many games side by side in one thread, so that their questions to the network share a batch."""

import gc
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from greenlet import getcurrent, greenlet

from starfarers.ai.value.features import Query, batch_of
from starfarers.ai.value.layout import Batch, Floats
from starfarers.ai.value.network import with_endings

T = TypeVar("T")
SIDE_BY_SIDE = 24


class Guesser(Protocol):
    def guess(self, batch: Batch) -> Floats: ...


class Waiting:
    """Stands in for one of the networks, and lets the other games run until the answer is there."""

    def __init__(self, network: Guesser) -> None:
        self.network, self._hub = network, getcurrent()

    def answer(self, query: Query) -> Floats:
        forecasts: Floats = self._hub.switch((self, query))
        return forecasts


def side_by_side(jobs: Sequence[Callable[[], T]]) -> list[T]:
    """The jobs' results. They ask through `Waiting`s made by the caller."""
    results: dict[int, T] = {}
    unstarted = list(enumerate(jobs))[::-1]
    asking: dict[Waiting, list[tuple[greenlet, Query]]] = {}

    def work() -> None:
        while unstarted:
            number, job = unstarted.pop()
            results[number] = job()

    def go_on(worker: greenlet, *answer: Floats) -> None:
        if question := worker.switch(*answer):
            asking.setdefault(question[0], []).append((worker, question[1]))

    # A search makes many short-lived objects, and the collector would walk those of all the games again and again.
    gc.disable()
    for _worker in range(SIDE_BY_SIDE):
        go_on(greenlet(work))
    while asking:
        waiting = max(asking, key=lambda each: len(asking[each]))
        questions = asking.pop(waiting)
        batch, start = batch_of([query for _, query in questions]), 0
        forecasts = with_endings(waiting.network.guess(batch), batch)
        for worker, query in questions:
            end = start + len(query.pairs) // 2
            go_on(worker, forecasts[start:end])
            start = end
    gc.enable()
    return [results[number] for number in range(len(jobs))]
