"""`host` and `join`, as real processes."""

import socket
import subprocess
import sys
from random import Random

import pytest

from starfarers.cli import main
from tests.link.processes import whole_game
from tests.link.proxy import LOOPBACK


def test_a_whole_game_survives_cuts_and_kills(tmp_path):
    mishaps = ["cut", "guest", "cut", "host"]
    assert whole_game(tmp_path, ["target 4"], mishaps=mishaps, dice=Random(1))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("join hello --as easy", "six digits"),
        ("join 127.0.0.1:{port}/123456 --as easy", "No game is open"),
        ("join 127.0.0.1:{port}/123456 --as admiral", "admiral"),
        ("host --listen 127.0.0.1:99999 --as easy", "place to listen"),
        ("host missing.json --listen 127.0.0.1:0 --as easy", "missing.json"),
    ],
)
def test_a_failure_is_its_cause(words, cause, capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("starfarers.storage.Folders.of_user", classmethod(lambda cls: cls.under(tmp_path)))
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        assert main(words.format(port=closed.getsockname()[1]).split()) == 1
    assert cause in capsys.readouterr().err


def test_nothing_of_the_network_is_loaded_for_those_who_never_link():
    code = "import sys, starfarers.cli, starfarers.match.host; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"asyncio", "nacl", "spake2", "ifaddr", "starfarers.link.line"} & set(loaded)
