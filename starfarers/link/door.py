"""The host's end of the network: who gets a line."""

import asyncio
import socket
from contextlib import suppress
from importlib import import_module

import msgspec

from starfarers.language import _
from starfarers.link.invitation import USUAL_PORT, new_code
from starfarers.link.line import BROKEN, SILENCE, Line, Network, News
from starfarers.link.messages import FROM_GUEST, GREETING, MOST_FROM_GUEST, PROTOCOL, Greeting, mark, read
from starfarers.link.status import Cause, Failure, LinkError
from starfarers.storage.disk import reason
from starfarers.version import __version__

TRIES = 5
_MOST_STRANGERS = 64
_EXCHANGE_PAUSE = 0.05
"""An exchange is work for the processor, which the window needs too."""


def listen_at(address: str, port: int | None) -> socket.socket:
    """With no port, the usual one or else any. Raises LinkError."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    if port is None:
        with suppress(OSError):
            return socket.create_server((address, USUAL_PORT), family=family)
    try:
        return socket.create_server((address, port or 0), family=family)
    except OSError as error:
        words = _("This computer cannot listen at {address}: {reason}.")
        raise LinkError(words.format(address=f"{address}:{port or 0}", reason=reason(error))) from None


class Door:
    """The code opens it until a guest has sat down. From then on only their `ticket` does, which nobody can retire."""

    def __init__(self, network: Network, listener: socket.socket) -> None:
        self._network, self._listener = network, listener
        self.code, self.ticket = new_code(), ""
        self._wrong = 0
        self._strangers: list[Line] = []
        self._turns = {False: asyncio.Lock(), True: asyncio.Lock()}

    async def serve(self) -> None:
        import_module("starfarers.link.cipher")
        with self._listener:
            server = await asyncio.start_server(self._receive, sock=self._listener)
            try:
                await asyncio.Future()
            finally:
                server.close()

    async def _receive(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        line = Line(self._network, reader, writer)
        self._strangers.append(line)
        # The oldest makes room, so that idle connections keep nobody out.
        if len(self._strangers) > _MOST_STRANGERS:
            self._strangers.pop(0).drop()
        with suppress(*BROKEN, asyncio.CancelledError):
            writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            async with asyncio.timeout(SILENCE):
                admitted = await self._admits(line)
            if admitted:
                self._forget(line)
                await line.carry(FROM_GUEST, MOST_FROM_GUEST)
        self._forget(line)
        writer.close()

    def _forget(self, line: Line) -> None:
        with suppress(ValueError):
            self._strangers.remove(line)

    def _refusal(self, hello: Greeting, returning: bool) -> Cause | None:
        if hello.protocol != PROTOCOL:
            return Cause.RELEASE
        if returning:
            return None
        return Cause.TAKEN if self.ticket else Cause.RETIRED if self._wrong >= TRIES else None

    async def _admits(self, line: Line) -> bool:
        from starfarers.link.cipher import Exchange

        hello: Greeting = read(GREETING, await line.get())
        returning = bool(self.ticket) and hello.ticket == mark([self.ticket])
        if refusal := self._refusal(hello, returning):
            line.put(msgspec.json.encode(Greeting(PROTOCOL, __version__, refusal=refusal)))
            return False
        if returning:
            self._forget(line)
        async with self._turns[returning]:
            exchange = Exchange(self.ticket if returning else self.code, hosting=True)
            line.put(
                msgspec.json.encode(Greeting(PROTOCOL, __version__, hello.ticket * returning, "", exchange.message))
            )
            await asyncio.sleep(_EXCHANGE_PAUSE)
        theirs, proof = await line.get(), await line.get()
        # A guess is tested only here, so those that were begun together are counted one by one.
        if not returning and self._wrong >= TRIES:
            return False
        self._wrong += not returning
        with suppress(ValueError):
            line.cipher = exchange.finish(theirs)
            if line.cipher.accepts(proof):
                self._wrong -= not returning
                line.put(line.cipher.proof)
                return True
        line.put(b"")
        if not returning and self._wrong == TRIES:
            self._network.report(News(None, Failure(Cause.RETIRED)))
        return False
