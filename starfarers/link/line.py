"""One connection, and the thread on which all connections live. The window only ever touches a queue."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Iterator
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from starfarers.link.messages import MOST_FROM_STRANGER, Message, read

if TYPE_CHECKING:
    from starfarers.link.cipher import Cipher

BROKEN = OSError, EOFError, ValueError
"""All that a connection, or what comes over it, can raise."""
SILENCE = 6.0
"""Seconds without a byte after which a line counts as down."""
_BEAT = 1.5
_RATE, _BURST = 500, 100
"""Messages a second, and at once. Any more wait unread."""
_BYTES_A_MESSAGE = 4096
"""A larger one counts as several."""
_MOST_UNREAD, _MOST_UNSENT = 200, 16_000_000
_PARTING = 2.0


class News(NamedTuple):
    """A line has opened, brought a message or (None) closed; or there will be no line."""

    line: "Line | None"
    what: "Message | Exception | Line | None"


class Network:
    """`wake` is called on the network's thread whenever there is news."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self.loop = asyncio.SelectorEventLoop()
        self.news: deque[News] = deque()
        self._wake = wake
        self._stopped = asyncio.Event()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self._thread = Thread(target=self._run, args=(work,), name="link", daemon=True)
        self._thread.start()

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            task = self.loop.create_task(self._reporting(work))
            runner.run(self._stopped.wait())
            task.cancel()

    async def _reporting(self, work: Coroutine[Any, Any, None]) -> None:
        """A fault in our own code must not pass unseen in this thread either."""
        try:
            await work
        except Exception as error:
            self.report(News(None, error))

    def call(self, action: Callable[[], object]) -> None:
        """From any thread. Nothing happens once the network has stopped."""
        with suppress(RuntimeError):
            self.loop.call_soon_threadsafe(action)

    def report(self, news: News) -> None:
        self.news.append(news)
        self._wake()

    def take(self) -> Iterator[News]:
        """What has come so far, and no more however fast it comes."""
        for _count in range(len(self.news)):
            yield self.news.popleft()

    def stop(self, wait: bool) -> None:
        self.call(self._stopped.set)
        if wait:
            self._thread.join(_PARTING)


class Line:
    """Frames of four bytes of length and a body. `send` and `close` are for any thread."""

    cipher: "Cipher"

    def __init__(self, network: Network, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._network, self._reader, self._writer = network, reader, writer

    def put(self, body: bytes) -> None:
        if self._writer.transport.get_write_buffer_size() > _MOST_UNSENT:
            self.drop()
        elif not self._writer.is_closing():
            self._writer.write(len(body).to_bytes(4) + body)

    async def get(self, most: int = MOST_FROM_STRANGER) -> bytes:
        if (size := int.from_bytes(await self._bytes(4))) > most:
            raise ValueError("too long")
        return await self._bytes(size)

    async def _bytes(self, count: int) -> bytes:
        body = bytearray()
        while len(body) < count:
            async with asyncio.timeout(SILENCE):
                part = await self._reader.read(count - len(body))
            if not part:
                raise EOFError
            body += part
        return bytes(body)

    def send(self, message: Message) -> None:
        text = msgspec.json.encode(message)
        self._network.call(lambda: self.put(self.cipher.seal(text)))

    def close(self) -> None:
        """After what has been sent."""
        self._network.call(self._writer.close)

    def drop(self) -> None:
        self._writer.transport.abort()

    async def carry(self, decoder: "msgspec.json.Decoder[Any]", most: int) -> None:
        """Reports the line's messages until it ends. Raises ValueError at one that is not of the decoder's types."""
        network, beat = self._network, asyncio.create_task(self._beat())
        network.report(News(self, self))
        try:
            due = 0.0
            while True:
                try:
                    text = self.cipher.open(await self.get(most))
                except BROKEN:
                    return
                if text:
                    network.report(News(self, read(decoder, text)))
                now = network.loop.time()
                due = max(due, now - _BURST / _RATE) + (1 + len(text) // _BYTES_A_MESSAGE) / _RATE
                await asyncio.sleep(due - now)
                while len(network.news) > _MOST_UNREAD:
                    await asyncio.sleep(0.05)
        finally:
            beat.cancel()
            self.drop()
            network.report(News(self, None))

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(_BEAT)
            self.put(self.cipher.seal(b""))
