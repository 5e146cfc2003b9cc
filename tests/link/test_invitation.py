from types import SimpleNamespace

import pytest

from starfarers.link.invitation import USUAL_PORT, Invitation, own_addresses, read_invitation, read_listen
from starfarers.link.status import LinkError


@pytest.mark.parametrize(
    "text",
    [
        "192.168.1.20:5000/012345",
        "\ufeff “192.168.1.20:5000/012345”.\r\n",
        "１９２。１６８。１。２０：５０００／０１２３４５",
        "192.168.001.020 : 5000 / 012 345",
        "192,168,1,20:5000\\012-345",
        "Join me: starfarers join 192.168.1.20:5000/O12345 tonight",
        "邀请是192.168.1.20:5000/012\u200b345，快来",
        "http://192.168.1.20:5000/012345/",
    ],
)
def test_an_invitation_is_read_as_people_write_it(text):
    assert read_invitation(text) == ("192.168.1.20", 5000, "012345")


@pytest.mark.parametrize("address", ["10.0.0.2", "fd00::1", "al-laptop.local"])
@pytest.mark.parametrize("port", [USUAL_PORT, 80])
def test_an_invitation_reads_back(address, port):
    invitation = Invitation(address, port, "000000")
    assert read_invitation(str(invitation)) == invitation


@pytest.mark.parametrize(
    "text",
    ["", "123456", "1.2.3.4/12345", "1.2.3.4/1234567", "1.2.3.400/123456", "a:0/123456", "a..b/123456", "a" * 10**6],
    ids=lambda text: text[:20],
)
def test_anything_else_is_refused(text):
    with pytest.raises(LinkError):
        read_invitation(text)


def test_a_place_to_listen_at_needs_no_lookup():
    assert read_listen("localhost:0") == ("127.0.0.1", 0)
    assert read_listen("[::1]") == ("::1", None)
    with pytest.raises(LinkError):
        read_listen("al-laptop")


def test_the_home_networks_address_comes_first(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert own_addresses("0.0.0.0") == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]
