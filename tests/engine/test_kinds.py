"""The planner and the advice ask a card's kind ahead of time. What it says must be what the game then does."""

import pytest

from starfarers import Game
from starfarers.engine.kinds.catalogue import deeds_at
from starfarers.engine.model.position import Phase
from starfarers.engine.rules import referee
from starfarers.engine.rules.actions import visit_refusal
from starfarers.engine.rules.flight import END, NEXT
from tests.ai.games import played


@pytest.mark.parametrize(
    ("setup", "own_verbs"),
    [("standard", {"mission"}), ("amoeba", {"mission", "analyze"}), ("asteroid", {"board", "unload"})],
)
def test_the_deeds_at_a_card_are_its_legal_actions_and_leave_the_same_ship(setup, own_verbs):
    verbs = set()
    for game in Game.replay(played("random", "random", 1, setup).steps):
        position = game.position
        if position.phase is Phase.CARD and not visit_refusal(position):
            deeds = deeds_at(position, position.player, position.flying.here)
            deeds = [
                deed for deed in deeds if deed.move.subject not in [new.id for new in position.flying.new_missions]
            ]
            assert [deed.move for deed in deeds] == [move for move in game.legal_moves() if move not in (NEXT, END)]
            for deed in deeds:
                assert referee.after(position, deed.move).player == deed.player
                verbs.add(deed.move.verb)
    assert verbs == {"buy", "sell", "colonize", "found"} | own_verbs
