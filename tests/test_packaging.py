"""What can be known of the downloads without building one. `.ci/run` builds and plays the Linux executable."""

import configparser
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from starfarers.bundle import ASSETS, RIVAL_FILE, SCENARIO_FOLDER
from starfarers.cli import main_without_console
from starfarers.engine.scenarios.registry import SCENARIOS
from starfarers.version import __version__
from tools.package import contents, licences

ROOT = Path(__file__).resolve().parent.parent


def run_python(code, **env):
    blind = {name: value for name, value in os.environ.items() if not re.search("DISPLAY|^SDL_|^XDG_", name)}
    return subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=blind | env, capture_output=True, encoding="utf-8", timeout=60
    )


def test_modules_that_are_imported_by_name_are_packed():
    assert {"starfarers.ai.bots.factory", "starfarers.engine.game", "starfarers.cli"} <= set(
        contents.game_modules(ROOT)
    )


def test_the_rivals_the_scenarios_and_their_networks_are_packed(tmp_path):
    places = [Path(source) for source, _place in contents.game_files(ROOT, tmp_path)]
    networks = [ASSETS / "ai" / f"{name}.npz" for name in SCENARIOS]
    for file in (RIVAL_FILE, *SCENARIO_FOLDER.iterdir(), *networks):
        assert file.is_file() and any(map(file.is_relative_to, places))
        assert contents.is_wanted(f"starfarers/_bundled/{file.relative_to(ROOT)}")


def test_every_module_loads_without_those_that_are_left_out():
    done = run_python(
        f"import sys, importlib; sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}));"
        f"[importlib.import_module(name) for name in {contents.game_modules(ROOT)}]"
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("pygame_gui/data/NotoSans-Regular.ttf", True),
        ("pygame_gui/data/NotoSansSC-Bold.otf", False),
        ("pygame_gui\\data\\NotoSansKR-Bold.ttf", False),
        ("starfarers/_bundled/assets/fonts/Hanzi.ttf", True),
        ("libstdc++.so.6", False),
        ("numpy/.dylibs/libgcc_s.1.1.dylib", True),
    ],
)
def test_only_unused_files_are_left_out(file, wanted):
    assert contents.is_wanted(file) is wanted


def test_each_systems_file_names_lead_to_the_licence():
    for file in ("pygame_ce.libs/libpng16-8f201a7b.so.16.59.0", "pygame\\libpng16-16.dll", "libpng16.16.59.0.dylib"):
        assert "libpng" in dict(licences.of_libraries([file, "pygame/image.cpython-311-x86_64-linux-gnu.so"]))
    assert "libpng" not in dict(licences.of_libraries(["SDL2.dll"]))


def test_a_library_without_a_licence_stops_the_build():
    with pytest.raises(licences.UnknownLibrary, match="readline"):
        dict(licences.of_libraries(["libreadline.so.8"]))


def test_the_notices_on_file_are_those_that_are_named():
    named = {notice for _title, _pattern, notice in (*licences.LIBRARIES, *licences.IN_PYTHON)}
    assert {*named, *licences.WITHOUT_LICENCE_FILE} == {path.stem for path in licences.NOTICES.iterdir()}


def test_the_lock_names_only_public_hosts():
    hosts = set(re.findall(r"://([^/\"]+)", (ROOT / "uv.lock").read_text(encoding="utf-8")))
    assert hosts == {"pypi.org", "files.pythonhosted.org"}


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_menu_entry_points_into_an_awkward_folder(tmp_path):
    folder = shutil.copytree(ROOT / "tools" / "package" / "linux", tmp_path / 'My "games" 星际 100%')
    subprocess.run([folder / "add-to-menu.sh"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    entry = configparser.RawConfigParser()
    entry.read(tmp_path / "applications" / "starfarers.desktop", encoding="utf-8")
    command = entry["Desktop Entry"]["Exec"].replace("\\\\", "\\").replace("%%", "%")
    assert shlex.split(command) == [str(folder / "starfarers"), "%f"]
    assert entry["Desktop Entry"]["Icon"] == str(folder / "starfarers.png")


def test_help_waits_for_no_heavy_library():
    done = run_python(
        "import sys; sys.modules.update(pygame=None, numpy=None, yaml=None);"
        "from starfarers.cli import main; main(['--help'])"
    )
    assert (done.returncode, done.stdout[:17]) == (0, "usage: starfarers")


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems always have a display")
@pytest.mark.parametrize("folders", [["HOME"], ["HOME", "XDG_RUNTIME_DIR"]])
def test_no_display_is_one_line(tmp_path, folders):
    env = dict.fromkeys(folders, str(tmp_path))
    done = run_python("from starfarers.cli import main; raise SystemExit(main([]))", LC_ALL="C", **env)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(r"Starfarers needs a display.*\n", done.stderr)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--version"], 0, __version__),
        (["--cards", "missing.yaml"], 1, "missing.yaml"),
        (["--colour"], 2, "--colour"),
        (["check", str(ROOT / "data" / "cards.yaml")], 0, "no faults"),
    ],
)
def test_without_a_console_the_answer_is_in_a_message_box(monkeypatch, arguments, status, words):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, kind: boxes.append((text, kind)))
    assert main_without_console(arguments) == status
    [(text, kind)] = boxes
    assert words in text
    assert kind == ("error" if status else "info")
