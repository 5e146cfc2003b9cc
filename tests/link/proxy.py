"""A proxy between two loopback ports, which delays, cuts, falls silent and keeps what it has carried."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

LOOPBACK = "127.0.0.1"


class Proxy:
    def __init__(self, port, delay=0.0):
        self.target, self.delay, self.carried = port, delay, bytearray()
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port = self._listener.getsockname()[1]
        self._ends, self._deaf = [], set()
        Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _address = self._listener.accept()
                try:
                    far = socket.create_connection((LOOPBACK, self.target))
                except OSError:
                    near.close()
                    continue
                self._ends += near, far
                for source, sink in ((near, far), (far, near)):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    parcels = SimpleQueue()
                    Thread(target=self._read, args=(source, parcels), daemon=True).start()
                    Thread(target=self._write, args=(sink, parcels), daemon=True).start()

    def _read(self, source, parcels):
        with suppress(OSError):
            while data := source.recv(65536):
                self.carried += data
                parcels.put((time.monotonic() + self.delay, data))
        parcels.put((0, b""))

    def _write(self, sink, parcels):
        with suppress(OSError):
            while (parcel := parcels.get())[1]:
                time.sleep(max(0, parcel[0] - time.monotonic()))
                if sink not in self._deaf:
                    sink.sendall(parcel[1])
            if sink not in self._deaf:
                sink.shutdown(socket.SHUT_RDWR)

    def fall_silent(self):
        """As when a laptop sleeps: the connections stay open, and carry nothing."""
        self._deaf.update(self._ends)

    def cut(self):
        ends, self._ends = self._ends, []
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()
