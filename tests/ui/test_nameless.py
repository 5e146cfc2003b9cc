"""The table speaks to a player who has given no name."""

import re

import pytest

from starfarers.ui.kit import text
from tests.ui.games import before, recorded
from tests.wording.test_address import MISADDRESSED, NAMELESS


def said(window):
    return re.sub("[\x01\x02][^\x03]*\x03|\x04", "", window.text)


@pytest.mark.parametrize("players", [NAMELESS, NAMELESS[::-1]])
def test_every_stage_suits_them_in_either_seat(window, players, monkeypatch):
    monkeypatch.setattr("starfarers.match.host.Host.think", lambda host: False)
    games = [before(verb, 60) for verb in ("roll", "force", "decline", "take", "upgrade")]
    for steps in [*games, recorded()[0][: recorded()[0].index("colonize") + 1]]:
        for control in (None, "menu"):
            window.click(control) if control else window.open(steps, players)
            assert "You" in said(window) and not MISADDRESSED.search(said(window))
    assert not text.overflows


def test_they_win_and_resign_in_the_second_person(window):
    window.open(recorded()[0], NAMELESS).settle()
    window.tick()
    assert "You win\n" in window.text and "you went from" in window.text
    assert not MISADDRESSED.search(said(window)) and "Moon" not in window.text
    window.open(before("done", 60), NAMELESS).settle()
    window.click("menu", "resign", "moon resigns")
    window.settle()
    assert "You resigned" in window.text
