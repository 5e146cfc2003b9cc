"""The guest's end of the network: it calls the host, and calls again whenever the line drops."""

import asyncio
import socket
from importlib import import_module

import msgspec

from starfarers.link.invitation import Invitation
from starfarers.link.line import BROKEN, Line, Network
from starfarers.link.messages import FROM_HOST, GREETING, MOST_FROM_HOST, PROTOCOL, Greeting, mark, read
from starfarers.link.status import Cause, Failure
from starfarers.version import __version__

PATIENCE = 7.0
"""Seconds for a call to get through."""
_FIRST_CALLS = 3
_CODE_USES = 5
"""Each gives a false host one guess."""
_PAUSES = 0.05, 0.1, 0.2, 0.5, 1.0, 2.0
_PASSING = Cause.NO_SUCH_NAME, Cause.REFUSED, Cause.NO_ANSWER, Cause.NOT_A_HOST


class Dialler:
    def __init__(self, network: Network, invitation: Invitation, ticket: str) -> None:
        self._network, self._invitation, self._ticket = network, invitation, ticket
        self._code_uses = 0
        self.seated = False
        """The host has taken the ticket, and the code is spent."""

    async def keep_calling(self) -> None:
        """Until it raises Failure."""
        import_module("starfarers.link.cipher")
        line = await self._first_call()
        while True:
            try:
                await line.carry(FROM_HOST, MOST_FROM_HOST)
            except ValueError:
                raise Failure(Cause.NONSENSE) from None
            line = await self._call_again()

    async def _first_call(self) -> Line:
        deadline = self._network.loop.time() + PATIENCE
        for _call in range(_FIRST_CALLS - 1):
            try:
                return await self._call(deadline)
            except Failure as failure:
                if failure.cause is not Cause.NOT_A_HOST:
                    raise
            await asyncio.sleep(_PAUSES[1])
        return await self._call(deadline)

    async def _call_again(self) -> Line:
        pauses = iter(_PAUSES)
        while True:
            await asyncio.sleep(next(pauses, _PAUSES[-1]))
            try:
                return await self._call(self._network.loop.time() + PATIENCE)
            except Failure as failure:
                if failure.cause not in _PASSING:
                    raise

    async def _call(self, deadline: float) -> Line:
        """Raises Failure."""
        line = None
        try:
            async with asyncio.timeout_at(deadline):
                line = Line(self._network, *await asyncio.open_connection(*self._invitation[:2]))
                try:
                    await self._introduce(line)
                except BaseException:
                    line.drop()
                    raise
        except TimeoutError:
            raise Failure(Cause.NO_ANSWER) from None
        except socket.gaierror:
            raise Failure(Cause.NO_SUCH_NAME) from None
        except ConnectionRefusedError:
            raise Failure(Cause.REFUSED) from None
        except BROKEN:
            raise Failure(Cause.NOT_A_HOST if line else Cause.NO_ANSWER) from None
        return line

    async def _introduce(self, line: Line) -> None:
        from starfarers.link.cipher import Exchange

        line.put(msgspec.json.encode(Greeting(PROTOCOL, __version__, mark([self._ticket]))))
        answer: Greeting = read(GREETING, await line.get())
        if answer.protocol != PROTOCOL:
            raise Failure(Cause.RELEASE, answer.release)
        if self.seated and not answer.ticket:
            raise Failure(Cause.REOPENED)
        if answer.refusal in (Cause.TAKEN, Cause.RETIRED):
            raise Failure(Cause(answer.refusal))
        if not answer.ticket and self._code_uses == _CODE_USES:
            raise Failure(Cause.LOST)
        exchange = Exchange(self._ticket if answer.ticket else self._invitation.code, hosting=False)
        line.cipher = exchange.finish(answer.exchange)
        self._code_uses += not answer.ticket
        line.put(exchange.message)
        line.put(line.cipher.proof)
        if not line.cipher.accepts(await line.get()):
            raise Failure(Cause.NOT_A_HOST if answer.ticket else Cause.WRONG_CODE)
        self._code_uses -= not answer.ticket
