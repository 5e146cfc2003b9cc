"""Words that must suit their subject: a nameless player, a trace, the creature."""

import re

import pytest

from starfarers.ai.coach.phrases import phrase
from starfarers.ai.coach.reasons import reason
from starfarers.ai.coach.reports import Plan, Said
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model import events as told
from starfarers.engine.model.cards import Creature, Trace
from starfarers.engine.model.pieces import MOON, SUN
from starfarers.engine.model.steps import Verb
from starfarers.engine.timeline import Timeline
from starfarers.language import set_language
from starfarers.match.contestants import names_of
from starfarers.storage import Contestant
from starfarers.wording.address import about
from starfarers.wording.narration import narrate
from starfarers.wording.recap import recap
from starfarers.wording.rule_facts import facts_of
from tests.ui.games import SCENARIOS, recorded, recorded_in

MISADDRESSED = re.compile(r"You(?:'s|: | (?:is|was|[a-z]+s)\b)|[a-z,] You\b")
NAMELESS = Contestant(), Contestant(level="easy")


@pytest.mark.parametrize("players", [NAMELESS, NAMELESS[::-1]])
def test_the_log_and_the_recaps_speak_to_a_nameless_player(players):
    names, lines = names_of(players), []
    for steps in [*recorded()[:12], *(recorded_in(name)[0] for name in SCENARIOS)]:
        turn = []
        for moment in Timeline(standard_cards(), steps).moments:
            for event in moment.events:
                if isinstance(event, told.TurnBegan):
                    lines.append(recap(turn, names))
                    turn = []
                turn.append(event)
                lines.append(narrate(event, names))
    assert all(
        words in "\n".join(lines) for words in ("You flew", "from you", "forced you", "built a passenger module")
    )
    assert not list(filter(MISADDRESSED.search, lines))


def test_across_a_link_each_nameless_player_is_you_at_their_own_screen():
    players = Contestant(), Contestant()
    assert [names_of(players, remote) for remote in (SUN, MOON)] == [("You", "Sun"), ("Moon", "You")]


def test_somebody_called_you_is_a_third_person():
    assert about(names_of((Contestant("You"), Contestant(level="easy")))[MOON], "wins", "win") == "wins"


def test_a_hint_has_its_own_words_for_a_trace_and_for_the_creature():
    timeline, said = Timeline(standard_cards(), recorded_in("amoeba")[0]), {}
    for moment, move in zip(timeline.moments, timeline.steps, strict=False):
        if move.verb is Verb.MISSION:
            position = moment.position
            kind, words = type(position.cards.mission_by_id[move.subject]), phrase(position, move)
            said[kind] = words, reason(position, Plan((Said(move, words),), wins=kind is Creature))
    assert said[Trace][0].startswith("Take the trace") and said[Trace][1].startswith("A trace is worth")
    assert said[Creature] == ("Attack the creature", "This wins the game")


def test_the_facts_of_the_chinese_rulebook_have_full_width_brackets():
    set_language("zh")
    try:
        facts = facts_of(Timeline(standard_cards(), ()).setup)
    finally:
        set_language("en")
    assert "瘟疫（+1）" in facts["scoring_missions"]
    assert not re.search("[()]", "".join(map(str, facts.values())))
