"""The key exchange (SPAKE2) and the encryption (libsodium's secret stream). Only the network's thread loads this."""

from nacl import bindings as sodium
from nacl.encoding import RawEncoder
from nacl.exceptions import CryptoError
from nacl.hash import blake2b
from spake2 import SPAKE2_A, SPAKE2_B

_SIDES = {"idA": b"starfarers host", "idB": b"starfarers guest"}
_HEADER = sodium.crypto_secretstream_xchacha20poly1305_HEADERBYTES


class Cipher:
    """A stream each way, each with its own key. A message that is changed, repeated or left out does not open."""

    def __init__(self, key: bytes, hosting: bool) -> None:
        keys = [blake2b(way, key=key, encoder=RawEncoder) for way in (b"to host", b"to guest")]
        self._out = sodium.crypto_secretstream_xchacha20poly1305_state()
        self._in = sodium.crypto_secretstream_xchacha20poly1305_state()
        self._their_key = keys[not hosting]
        self.proof = sodium.crypto_secretstream_xchacha20poly1305_init_push(self._out, keys[hosting]) + self.seal(b"")
        """The start of our stream, which only the same password opens."""

    def accepts(self, proof: bytes) -> bool:
        try:
            sodium.crypto_secretstream_xchacha20poly1305_init_pull(self._in, proof[:_HEADER], self._their_key)
            self.open(proof[_HEADER:])
        except (CryptoError, ValueError):
            return False
        return True

    def seal(self, text: bytes) -> bytes:
        return sodium.crypto_secretstream_xchacha20poly1305_push(self._out, text)

    def open(self, sealed: bytes) -> bytes:
        """Raises ValueError."""
        try:
            return sodium.crypto_secretstream_xchacha20poly1305_pull(self._in, sealed)[0]
        except CryptoError as error:
            raise ValueError(error) from None


class Exchange:
    def __init__(self, password: str, hosting: bool) -> None:
        self._side, self._hosting = (SPAKE2_A if hosting else SPAKE2_B)(password.encode(), **_SIDES), hosting
        self.message: bytes = self._side.start()

    def finish(self, theirs: bytes) -> Cipher:
        """Raises ValueError."""
        try:
            key = self._side.finish(theirs)
        except Exception as error:
            # The library's errors for a bad point have no common base.
            raise ValueError(error) from None
        return Cipher(key, self._hosting)
