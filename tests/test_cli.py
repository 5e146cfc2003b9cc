"""The commands, as a user types them."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from starfarers import Game, make_bot
from starfarers.ai.bots.arena import run_arena
from starfarers.bundle import CARD_FILE
from starfarers.cli import main
from starfarers.storage import Folders
from tests.ui.games import BUILDING, before, recorded

HOME = Path(__file__).parent / "fixtures" / "home-1.1.0"


def run(*words, **environment):
    variables = {key: value for key, value in (os.environ | environment).items() if value}
    command = [sys.executable, "-m", "starfarers", *map(str, words)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=variables, timeout=120)


def listed(tmp_path, steps):
    (path := tmp_path / "steps.txt").write_text("\n".join(steps), encoding="utf-8")
    return path


def test_check_passes_the_standard_cards_and_lists_each_fault_of_others(tmp_path, capsys):
    assert main(["check", str(CARD_FILE)]) == 0
    (path := tmp_path / "cards.yaml").write_text("based_on: standard\nrulez: {}\ncosts: 3\n", encoding="utf-8")
    assert main(["check", str(path)]) == 1
    printed = capsys.readouterr().out
    assert f"{path}:2: " in printed and f"{path}:3: " in printed


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (CARD_FILE.read_text(encoding="utf-8"), None),
        ("based_on: standard\nrules: {lab_size: 2}", "The Space Amoeba: these cards do not suit it: trace_pallas_2"),
        ((Path(__file__).parent / "ai" / "cases" / "cannot-finish.yaml").read_text(encoding="utf-8"), "may never end"),
    ],
    ids=["standard", "unsuited", "endless"],
)
def test_check_warns_and_still_passes(tmp_path, capsys, text, warning):
    (path := tmp_path / "cards.yaml").write_text(text, encoding="utf-8")
    assert main(["check", str(path)]) == 0
    printed = capsys.readouterr().out
    assert warning in printed if warning else ": warning: " not in printed


def test_rivals_are_listed_weakest_first(capsys):
    assert main(["rivals", "--json"]) == 0
    rivals = json.loads(capsys.readouterr().out)
    assert (rivals[0]["id"], rivals[-1]["name"], set(rivals[0])) == ("pip", "Meridian", {"id", "name", "rating"})
    assert main(["rivals"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == [rival["id"] for rival in rivals]


def test_arena_plays_the_scenario_that_is_named(capsys):
    assert main(["arena", "beginner", "Fern", "--games", "1", "--jobs", "1", "--scenario", "Asteroid", "--json"]) == 0
    expected = run_arena(["pip", "fern"], 1, 0, scenario="asteroid").json()
    assert json.loads(capsys.readouterr().out) == expected != run_arena(["pip", "fern"], 1, 0).json()


@pytest.mark.parametrize(
    "head", ["target 4 / begin sun astro 30", "scenario amoeba", "scenario asteroid", "scenario station"]
)
def test_review_and_screenshot_take_set_up_steps(tmp_path, capsys, head):
    game, bot = Game.from_steps(head.split(" / "), seed=1), make_bot("pip", seed=1)
    while game.position.turn < 3:
        game.play(bot.choose(game.view(game.to_move)))
    path = listed(tmp_path, game.steps)
    assert main(["review", str(path), "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["win_chance"]) == 3
    done = run("screenshot", tmp_path / "table.png", path, "--size", "320x180")
    assert (done.returncode, done.stderr) == (0, "")


def test_arena_prints_json(capsys):
    assert main(["arena", "Easy", "random", "--games", "2", "--jobs", "1", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["games"] == sum(result["wins"]) + result["unfinished"] == 2
    assert result["mean_turns"] > 10


def test_review_prints_json(tmp_path, capsys):
    steps = before("done", after=60)
    assert main(["review", str(listed(tmp_path, steps)), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert len(result["win_chance"]) == sum(step.startswith("roll") for step in steps)
    assert set(result["mistakes"]) == set(result["luck"]) == {"moon", "sun"}


def test_screenshot_needs_no_display(tmp_path):
    pictures = []
    for index, steps in enumerate((None, BUILDING.split(" / "), recorded()[0])):
        out, save = tmp_path / f"{index}.png", [listed(tmp_path, steps)] if steps else []
        done = run("screenshot", out, "--size", "640x480", *save, "--lang", "zh", DISPLAY="", SDL_VIDEODRIVER="")
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
        picture = pygame.image.load(out)
        assert picture.size == (640, 480)
        pictures.append(pygame.image.tobytes(picture, "RGB"))
    assert len(set(pictures)) == 3


@pytest.mark.parametrize("command", [["review"], ["screenshot", "unused.png"]])
def test_a_bad_list_of_steps_is_named_with_its_cause(tmp_path, capsys, command):
    assert main([*command, str(listed(tmp_path, ["start trade", "fly 9"]))]) == 1
    assert "fly 9" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("screenshot a.png --size big", "'big' is not a size"),
        ("arena easy god --games 2", "'god' is not one of: random, beginner"),
        ("arena easy easy --games 2 --scenario comet", "'comet' is not one of: standard, amoeba"),
    ],
)
def test_a_bad_option_is_refused(capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a display be taken away")
def test_with_no_display_it_says_so_in_one_line(tmp_path):
    done = run(DISPLAY="", WAYLAND_DISPLAY="", SDL_VIDEODRIVER="", HOME=str(tmp_path), XDG_RUNTIME_DIR=str(tmp_path))
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1 and "display" in done.stderr


@pytest.mark.parametrize("name", ["game.json", "game.png", "game"])
def test_screenshot_overwrites_nothing_but_a_picture(tmp_path, capsys, name):
    (path := tmp_path / name).write_bytes(save := (HOME / "games" / "game-won.json").read_bytes())
    assert main(["screenshot", str(path)]) == 1
    assert path.read_bytes() == save and "not a PNG picture" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["old.png", "old.JPG"])
def test_screenshot_replaces_an_earlier_picture(tmp_path, name):
    pygame.image.save(pygame.Surface((9, 9)), path := tmp_path / name)
    assert run("screenshot", path, "--size", "320x180").returncode == 0
    assert pygame.image.load(path).size == (320, 180)


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize(
    ("story", "secrets"),
    [
        (
            "start sensor / start science / roll 1 / fly 1 / peek {0} / peek market_ore_1 / bottom {0}"
            " / top market_ore_1 / draw market_ore_1 / end / done / roll 1",
            ("colony_ore_1", "pirate_3a"),
        ),
        ("start trade / start science / roll 1 / fly 1 / draw {0}", ("pirate_3a", "pirate_2a")),
    ],
    ids=["sensor", "pirate"],
)
def test_the_review_of_an_unfinished_game_is_the_same_whatever_its_secrets(tmp_path, capsys, story, secrets, options):
    printed = set()
    for secret in secrets:
        assert main(["review", str(listed(tmp_path, [story.format(secret)])), *options]) == 0
        printed.add(capsys.readouterr())
    (both,) = printed
    assert "not over" in both.err


@pytest.fixture
def old_home(tmp_path, monkeypatch):
    shutil.copytree(HOME, home := tmp_path / "home")
    monkeypatch.setattr(Folders, "of_user", lambda: Folders.under(home))
    return home


def test_record_counts_each_game_once_and_edited_cards_apart(old_home, capsys):
    shutil.copy(old_home / "games" / "game-won.json", old_home / "games" / "game-won (conflicted copy).json")
    assert main(["record", "--json"]) == 0
    people = [{"name": "Ada", "won": 1, "lost": 1}, {"name": "Bo", "won": 1, "lost": 0}]
    ada, bo = json.loads(capsys.readouterr().out)
    assert ada.pop("rating") > bo.pop("rating") == 800 and [ada, bo] == people
    assert main(["record"]) == 0
    assert capsys.readouterr().out.count("Bo: 1 won, 0 lost\nEdited cards\n  Ada: 1 won, 0 lost\nRating\n  Ada: ")


def test_puzzles_lists_steps_and_solutions(capsys):
    assert main(["puzzles", "--json"]) == 0
    *_easier, last = json.loads(capsys.readouterr().out)
    game = Game.from_steps(last["steps"])
    solver = game.to_move
    for move in last["solution"]:
        game.play(move)
    assert (game.winner, last["grade"], list(last)) == (solver, 5, ["id", "grade", "steps", "solution"])


def test_a_command_goes_on_with_a_save_that_can_be_repaired(old_home, capsys):
    path = old_home / "games" / "game-resigned.json"
    assert main(["review", str(path), "--json"]) == 0
    sound = capsys.readouterr().out
    path.write_bytes(path.read_bytes().replace(b'"victory_points": 10', b'"victory_points": 11'))
    assert main(["review", str(path), "--json"]) == 0
    printed = capsys.readouterr()
    assert printed.out == sound and '"cards" has been changed' in printed.err


def test_a_reader_that_stops_early_gets_no_traceback():
    command = [sys.executable, "-m", "starfarers", "puzzles", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141
