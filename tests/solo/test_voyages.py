from dataclasses import replace

import pytest

from starfarers.ai.bots.rivals import ladder
from starfarers.bundle import VOYAGE_FILE, VOYAGE_FOLDER
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.pieces import MOON, SUN
from starfarers.engine.timeline import Timeline
from starfarers.solo.goals import GOALS, Log
from starfarers.solo.voyages import ahead, regions, voyages
from tests.test_translations import undrawable
from tools.solo.proving import earned, read_proofs

PROOFS = read_proofs()


@pytest.mark.parametrize("voyage", voyages(), ids=lambda voyage: voyage.id)
def test_every_medal_has_been_earned_by_a_recorded_game(voyage):
    assert {medal for steps in PROOFS[voyage.id] for medal in earned(voyage, steps)} == {0, 1, 2}


def test_the_map_is_sound():
    route, rivals = voyages(), [rival.id for rival in ladder()]
    assert len({voyage.id for voyage in route}) == len({voyage.at for voyage in route}) == len(route) >= 18
    assert (len(regions()), route[0].rival, route[-1].rival) == (6, rivals[0], rivals[-1])
    for voyage in route:
        assert voyage.rival in rivals and all(0 < place < 1 for place in voyage.at)
        assert len(set(voyage.medal_texts())) == 3
        assert all(GOALS[name].only in (None, number) for medal in voyage.goals for name, number in medal.items())
    assert {name for voyage in route for medal in voyage.goals for name in medal} == set(GOALS)
    assert {voyage.card_file for voyage in route} - {None} == {path.name for path in VOYAGE_FOLDER.iterdir()}


def test_the_fonts_hold_every_character_of_the_stories():
    text = "".join(path.read_text(encoding="utf-8") for path in (VOYAGE_FILE, *VOYAGE_FOLDER.iterdir()))
    assert undrawable(text.replace("\n", "")) == set()


def test_three_are_open_whichever_is_left_behind():
    ids = [voyage.id for voyage in voyages()]
    assert [voyage.id for voyage in ahead(ids[1:9])] == [ids[0], ids[9], ids[10]]
    assert ahead(ids) == []


def test_an_assisted_lost_or_unfinished_game_earns_nothing():
    voyage = voyages()[0]
    game = replace(voyage.game("Ada"), steps=tuple(PROOFS[voyage.id][0]))
    unfinished = replace(game, steps=game.steps[:-1])
    assert 0 in voyage.earned(game, Timeline(game.cards, game.steps))
    for other in (replace(game, assisted=True), unfinished, replace(unfinished, resigned=voyage.seat)):
        assert voyage.earned(other, Timeline(other.cards, other.steps)) == ()


def test_goals_measure_one_seat_only():
    steps = (
        "start logistics / start logistics / roll 3 / fly 1 / draw pirate_2a / pay / next / draw market_goods_5 / "
        "sell 2 goods / next / draw market_ore_4 / buy 2 ore / done / roll 2 / fly 2 / draw colony_ore_1 / colonize / "
        "refill void_1 / next / draw pirate_3a / fight / combat 1 4"
    )
    timeline = Timeline(standard_cards(), steps.split(" / "))
    names = ("ransoms", "sales", "price", "astro", "defeats", "colonies", "margin", "behind", "turns")
    assert [GOALS[name].measure(Log(timeline, MOON)) for name in names] == [1, 10, 4, 24, 0, 1, -1, 1, 1]
    assert [GOALS[name].measure(Log(timeline, SUN)) for name in names] == [0, 0, 0, 25, 1, 2, 1, 0, 1]
    assert GOALS["price"].met(Log(timeline, MOON), 4) and not GOALS["price"].met(Log(timeline, MOON), 3)
