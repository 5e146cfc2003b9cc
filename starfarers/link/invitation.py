"""Invitations, as they are written, typed and pasted, and this computer's addresses."""

import re
import secrets
import unicodedata
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

from starfarers.language import _
from starfarers.link.status import LinkError

USUAL_PORT = 47615
EVERYWHERE = "0.0.0.0"
_LONGEST = 500
_LOOKALIKES = str.maketrans("。\\⁄∕‐‑‒–—−", ".///------")
_ADDRESS = r"(\[[0-9a-f:.]+\]|[0-9]{1,3}(?: ?[.,] ?[0-9]{1,3}){3}|[a-z0-9][a-z0-9.-]*)"
_PORT = r"(?: ?: ?([0-9]+))?"
# Letters are taken for the digits that they look like.
_CODE = r"((?:[0-9oil][ -]{0,3}){5}[0-9oil])(?![0-9a-z]|[ -][0-9])"
_INVITATION = re.compile(rf"(?<![a-z0-9.-]){_ADDRESS}{_PORT} ?/ ?{_CODE}")


class Invitation(NamedTuple):
    address: str
    port: int
    code: str

    def __str__(self) -> str:
        address = f"[{self.address}]" if ":" in self.address else self.address
        return f"{address}/{self.code}" if self.port == USUAL_PORT else f"{address}:{self.port}/{self.code}"


def new_code() -> str:
    return f"{secrets.randbelow(10**6):06}"


def _plain(text: str) -> str:
    """Without what a Chinese keyboard, a chat program or a word processor does to it."""
    text = unicodedata.normalize("NFKC", text[:_LONGEST]).translate(_LOOKALIKES).lower()
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split())


def _address(text: str) -> str:
    """A name, or a number in its usual form. Raises ValueError."""
    if re.fullmatch(r"[0-9., ]+", text):
        # The system would read a leading zero as octal.
        return str(ip_address(".".join(str(int(part)) for part in re.split("[.,]", text))))
    return str(ip_address(text[1:-1])) if text.startswith("[") else text.encode("idna").decode()


def read_invitation(text: str) -> Invitation:
    """It may stand in a sentence. Raises LinkError."""
    if not (found := _INVITATION.search(_plain(text))):
        raise LinkError(_("An invitation is an address and a code of six digits, like 192.168.1.20/123456."))
    with suppress(ValueError):
        if 0 < (port := int(found[2] or USUAL_PORT)) < 2**16:
            return Invitation(_address(found[1]), port, found[3].translate(str.maketrans("oil", "011", " -")))
    raise LinkError(_("The address or the port in this invitation cannot be right. Check it with the host."))


def read_listen(text: str) -> tuple[str, int | None]:
    """`ADDRESS[:PORT]`. Only numbers are taken, as looking a name up would send something. Raises LinkError."""
    found = re.fullmatch(f"{_ADDRESS}?{_PORT}", _plain(text).replace("localhost", "127.0.0.1"))
    with suppress(ValueError):
        if found and int(found[2] or 0) < 2**16:
            return str(ip_address(_address(found[1] or EVERYWHERE))), int(found[2]) if found[2] else None
    raise LinkError(_("The place to listen at is an address of this computer and a port, like 192.168.1.20:47615."))


def own_addresses(listening: str) -> list[str]:
    """Those at which a guest may find this computer, the likeliest first. The system lists them; nothing is sent."""
    if not (bound := ip_address(listening)).is_unspecified:
        return [listening]
    import ifaddr

    ranks = {}
    for adapter in ifaddr.get_adapters():
        virtual = bool(re.search(r"(?i)docker|^br-|veth|virbr|vmnet|vmware|virtual|vbox", adapter.nice_name))
        for entry in adapter.ips:
            address = ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            if address.version == bound.version and not address.is_loopback:
                ranks[str(address)] = address.is_link_local, virtual, not str(address).startswith("192.168.")
    return sorted(ranks, key=ranks.__getitem__) or ["127.0.0.1" if bound.version == 4 else "::1"]
