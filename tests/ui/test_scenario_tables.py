"""The three scenarios at the table."""

from itertools import pairwise

import pytest

from starfarers import make_bot
from starfarers.ai.bots.rivals import TurningPoint, rival_of
from starfarers.engine.cardfile import load_cards
from starfarers.engine.model.steps import parse
from starfarers.storage import load_settings
from starfarers.ui.cardfaces import mission_strip
from starfarers.ui.scenes.game.after.game_over import GameOverScene
from starfarers.ui.scenes.game.play import PlayScene
from starfarers.ui.scenes.game.story import StoryScene
from starfarers.ui.scenes.pages.gallery import GalleryScene
from tests.ui.games import OPENING, SCENARIOS, SOLO, before, recorded_in
from tests.ui.monkey import LONG_NAMES
from tests.ui.test_text import assert_all_fitted, inspect, visit
from tests.ui.test_whole_games import play_to_the_end

EACH = pytest.mark.parametrize("scenario", SCENARIOS)
OWN_MOVES = {
    "amoeba": ("omit", "start", "analyze", "mission trace_library", "mission trace_hades", "mission amoeba"),
    "asteroid": ("omit", "start", "board", "unload", "lose passenger"),
    "station": ("omit", "assemble", "produce"),
}


@pytest.fixture
def window(new_window):
    return new_window(scenarios_introduced=SCENARIOS)


def tips_of(window):
    return "\n".join(str(control.tip()[:3]) for control in window.controls.values() if control.tip)


@EACH
def test_two_people_play_it_to_the_end_with_the_mouse(window, monkeypatch, scenario):
    steps = min(recorded_in(scenario), key=len)
    timeline = window.open([step for step in steps if step.startswith(("scenario", "begin"))]).host.timeline
    monkeypatch.setattr("starfarers.match.host.fate", lambda position, seed: parse(steps[len(timeline)]))
    host = play_to_the_end(window, lambda view: steps[view.step_count], window.make)
    assert list(host.game.steps) == steps
    assert "Titles" not in window.text and "Colonies" not in window.text
    assert_all_fitted()


@EACH
def test_a_person_plays_it_out_against_the_computer(window, scenario):
    window.open(min(recorded_in(scenario), key=len)[:-80], SOLO, seed=3)
    host = play_to_the_end(window, make_bot("normal", seed=1).choose, window.make)
    assert (
        str(rival_of("easy").remarks[TurningPoint.WINS if host.position.winner else TurningPoint.LOSES]) in window.text
    )
    window.click("final table", "go first", "go left", "go right")
    assert window.scene.table.playback.goal > 0
    assert_all_fitted()


@EACH
@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_text_is_cut_on_any_of_its_screens(new_window, scenario, language):
    window = new_window(language=language)
    inspect(window.open([f"scenario {scenario}", "begin moon astro 30"], LONG_NAMES))
    visit(window, "notes", "to the table", "omit sensor", "menu", "resume")
    for move in OWN_MOVES[scenario]:
        inspect(window.open(before(move, scenario=scenario), LONG_NAMES))
    steps = recorded_in(scenario)[0]
    visit(window.open(steps[:-8], LONG_NAMES), "goal", "chart", "costs", "log")
    inspect(window.open(steps, LONG_NAMES))
    assert isinstance(window.scene, GameOverScene)
    cards = window.scene._timeline.position.cards
    window.app.push(GalleryScene(window.app, cards))
    window.tick()
    visit(window, "tab:planet", "page right", "tab:outpost", "tab:mission")
    for card in cards.missions:
        window.app.new_frame().pose(mission_strip(card, 1), (0, 0))
    assert_all_fitted()


@EACH
def test_it_can_be_reviewed(window, scenario):
    window.open(before("done", scenario=scenario)).click("menu", "resign", "moon resigns", "review")
    window.tick()
    assert window.scene.analysis.review.turns
    inspect(window)


def test_the_story_opens_only_the_first_game_and_stays_in_the_menu(new_window):
    window = new_window().open(["scenario amoeba"])
    assert isinstance(window.scene, StoryScene)
    window.press("Space", "Space")
    assert isinstance(window.scene, PlayScene)
    assert load_settings(window.app.folders)[0].scenarios_introduced == ("amoeba",)
    window.open(["scenario amoeba"]).click("menu", "story", "notes")
    assert "With 5 traces and 5 cannon points, fly to Pallas" in window.text


@pytest.mark.parametrize(
    ("scenario", "move"),
    [("amoeba", "analyze"), ("amoeba", "mission trace_library"), ("asteroid", "board"), ("asteroid", "unload")],
)
def test_one_key_makes_the_scenarios_move(window, scenario, move):
    steps = before(move, scenario=scenario)
    window.open(steps).press("X")
    assert window.steps[len(steps)].startswith(move)


def test_a_ship_with_room_cannot_leave_a_call(window):
    window.open(before("board", scenario="asteroid"))
    assert not window.controls["end"].usable and "You must take them aboard" in window.text


@pytest.mark.parametrize(("scenario", "move"), [("amoeba", "mission trace"), ("asteroid", "unload")])
def test_passing_by_what_the_scenario_is_about_is_questioned(new_window, scenario, move):
    steps = before(move, scenario=scenario)
    window = new_window(confirm_oversights=True).open(steps)
    window.click("end", "go back")
    assert window.steps == steps


def test_ending_the_turn_with_a_part_that_could_be_finished_is_questioned(new_window):
    steps = recorded_in("station")[0]
    window = new_window(confirm_oversights=True).open(steps[:-1])
    window.click("done")
    assert "You can still finish" in window.text


@EACH
def test_nothing_promises_points_that_the_scenario_lacks(window, scenario):
    for move in ("colonize", "found", "fight", "upgrade"):
        window.open(before(move, scenario=scenario))
        said = window.text + tips_of(window)
        assert "victory point." not in said.replace("Get 1 victory point.", "")
        assert "friendship" not in said and "Hero" not in said
        assert scenario == "asteroid" or "fame" not in said


def test_labels_tell_the_truth_about_edited_cards(window, tmp_path):
    file = tmp_path / "edited.yaml"
    file.write_text(
        "based_on: standard\nmodules: {sensor: [0, 0, 1], command: [1, 1, 1]}\n"
        "cards: [{id: pirate_2a, reward: {vp: 3, astro: 20}, ransom: 9}]\n"
    )
    cards = load_cards(file)
    window.open(cards=cards)
    assert "sort 0" not in window.text + tips_of(window) and "more actions" not in window.text
    window.open(f"{OPENING} / draw pirate_2a", cards=cards)
    assert "fame" not in window.text and ("Pirates", "0") in window.controls["moon victory"].tip().rows
    assert "Pirates" not in dict(window.open(OPENING).controls["moon victory"].tip().rows)


def test_head_starts_show_at_set_up(window):
    assert "Head start" in window.open(["begin sun astro 30"]).text
    assert "Head start" not in window.open().text


@pytest.mark.parametrize("wanted", [True, False])
def test_the_rival_remarks_once_on_being_a_point_from_the_win(new_window, wanted):
    window, heard = new_window(rival_remarks=wanted), []
    remark = str(rival_of("easy").remarks[TurningPoint.CLOSE])
    window.watchers.append(lambda: heard.append(remark in window.text))
    window.open(["target 4"], SOLO)
    host = play_to_the_end(window, lambda view: view.legal_moves()[-1], window.make)
    assert host.position.winner == 1
    assert sum(now and not earlier for earlier, now in pairwise(heard)) == wanted


def test_a_game_that_gets_nowhere_says_so_once_and_can_be_ended(window):
    idle = ["roll 1", "fly 1", "draw hades", "end", "done"]
    window.open(["start command", "start command", *idle * 42])
    window.click("play on")
    window.make("roll")
    window.click("menu", "abandon")
    store = window.app.store
    assert (len(store.listing()), len(store.deleted()), store.results()) == (0, 1, [])
