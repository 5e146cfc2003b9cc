"""The commands, as a user types them."""

import json
import os
import subprocess
import sys

import pygame
import pytest

from starfarers.bundle import CARD_FILE
from starfarers.cli import main
from tests.ui.games import BUILDING, before, recorded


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


@pytest.mark.parametrize("words", [["screenshot", "a.png", "--size", "big"], ["arena", "easy", "god", "--games", "2"]])
def test_a_bad_option_is_refused(capsys, words):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert "error" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a display be taken away")
def test_with_no_display_it_says_so_in_one_line(tmp_path):
    done = run(DISPLAY="", WAYLAND_DISPLAY="", SDL_VIDEODRIVER="", HOME=str(tmp_path), XDG_RUNTIME_DIR=str(tmp_path))
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1 and "display" in done.stderr
