import pytest

from starfarers import Game, IllegalMove
from starfarers.bundle import SCENARIO_FOLDER
from starfarers.engine.cardfile import load_cards, standard_cards
from starfarers.engine.cardfile.faults import CardFileError
from starfarers.engine.cardfile.scenario_file import read_scenario_file
from starfarers.engine.errors import Unsuited
from starfarers.engine.model.pieces import MOON
from starfarers.engine.scenarios.station import Station
from starfarers.engine.timeline import Timeline
from tests.cardfile.files import EXAMPLE, changing, loaded
from tests.engine.scenarios import has, legal, refused


def test_set_up_steps_stand_at_the_head_of_the_record_in_their_plain_form():
    game = Game.from_steps(["Scenario  AMOEBA", "begin Sun astro 7"], seed=7)
    assert game.steps == game.view("moon").steps == ["scenario amoeba", "begin sun astro 7"]
    assert (game.summary()["scenario"], has(game, "astro"), has(game, "astro", seat="sun")) == ("amoeba", 25, 7)


def test_a_head_start_gives_level_one_gear():
    game = Game.from_steps(["begin moon boosters 3", "begin moon cannons 0"])
    assert has(game, "boosters", "cannons") == ([1, 1, 1], [])
    assert has(game, "boosters", "cannons", seat="sun") == ([1, 1], [1])
    assert "scenario" not in game.summary()


@pytest.mark.parametrize("step", ["scenario amoeba", "target 5", "begin moon astro 30"])
def test_play_refuses_a_set_up_step(step):
    assert "only at the head" in refused(Game(1), step)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("target 5 / scenario amoeba", "step 2.*must be the first"),
        ("scenario amoeba / scenario station", "step 2.*must be the first"),
        ("scenario amoeba / target 5", "step 2.*a goal of its own"),
        ("scenario standard", "not one of: amoeba, asteroid, station"),
        ("target 5 / target 6", "already been set"),
        ("begin sun astro 1 / begin sun astro 1", "already been set"),
        ("target 3", "from 4 to 10"),
        ("target 11", "from 4 to 10"),
        ("begin moon astro 100", "from 0 to 99"),
        ("begin moon boosters 4", "from 0 to 3"),
        ("begin moon cannons -1", "from 0 to 3"),
        ("begin mon astro 3", 'did you mean "moon"'),
        ("begin moon astro", "is written like"),
        ("start trade / target 5", "step 2.*only at the head"),
    ],
)
def test_a_set_up_that_cannot_be_is_named(steps, cause):
    for replaying in (Game.from_steps, lambda steps: Timeline(standard_cards(), steps)):
        with pytest.raises(IllegalMove, match=cause):
            replaying(steps.split(" / "))


def test_a_replay_yields_no_game_before_its_set_up_is_whole():
    games = list(Game.replay(["scenario station", "begin moon astro 3", "omit trade"]))
    assert [len(game.steps) for game in games] == [2, 3]


def test_a_timeline_has_a_moment_for_each_set_up_step_and_none_can_be_taken_back():
    timeline = Timeline(standard_cards(), ["target 6", "begin sun astro 3", "start trade"])
    assert len(timeline.moments) == 4
    assert [timeline.revealed(index) for index in range(3)] == [True, True, False]
    assert timeline.view(MOON).steps == ["target 6", "begin sun astro 3", "start trade"]


@pytest.mark.parametrize("scenario", ["amoeba", "asteroid", "station"])
def test_the_manuals_own_card_file_suits_every_scenario(scenario):
    game = Game.from_steps([f"scenario {scenario}"], 1, load_cards(EXAMPLE))
    assert (has(game, "astro"), legal(game)[0]) == (35, "omit command")


@pytest.mark.parametrize(
    ("scenario", "change", "cause"),
    [
        ("amoeba", "rules: {lab_size: 2}", "trace_pallas_2 asks for 3 science"),
        ("amoeba", "cards: [{id: library, friendship: 1}, {id: extra, type: lost_planet, tier: 5}]", "needs library"),
        ("asteroid", "remove: [pirate_2a]\ncards: [{id: extra, type: lost_planet, tier: 0}]", "takes pirate_2a out"),
        ("asteroid", "cards: [{id: teldur, type: lost_planet, tier: 5}]", "a card teldur of its own"),
        ("asteroid", "cards: [{id: hades, tier: 1}, {id: void_1, tier: 0}]", "needs hades in the sectors"),
        ("station", "cards: [{id: part_3, type: lost_planet, tier: 5}]", "a card part_3 of its own"),
    ],
)
def test_a_card_file_that_does_not_suit_a_scenario_says_why(tmp_path, scenario, change, cause):
    with pytest.raises(Unsuited, match=f"do not suit it: .*{cause}"):
        Game.from_steps([f"scenario {scenario}"], cards=loaded(tmp_path, changing(change)))


def test_a_fault_in_a_scenarios_own_file_is_reported_on_its_line(tmp_path):
    text = (SCENARIO_FOLDER / "station.yaml").read_text(encoding="utf-8").replace("extra_picks: 1", "extra_picks: 7")
    (path := tmp_path / "station.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(CardFileError, match=r"station.yaml:12: extra_picks must be a whole number from 0 to 2"):
        read_scenario_file(path, Station.fields)
