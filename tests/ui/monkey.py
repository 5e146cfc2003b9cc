"""Random clicks, keys, resizes and language switches through all scenes.

python -m tests.ui.monkey EVENTS [SEED]
"""

import random
import sys
from collections import Counter
from itertools import cycle, islice
from operator import attrgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

import starfarers.ai  # noqa: F401  (holds BLAS to one thread, which must happen before numpy loads)
from starfarers.engine.model.position import Phase
from starfarers.engine.timeline import Timeline
from starfarers.link.status import LinkError
from starfarers.match.host import Host
from starfarers.storage import Contestant
from starfarers.ui.cardfaces import large_card, small_card
from starfarers.ui.kit import art, text
from starfarers.ui.scenes.game.play import PlayScene
from starfarers.ui.scenes.game.tabletop import TableScene
from starfarers.ui.scenes.linked.join_page import JoinScene
from tests.desktop.tour import SCREENS, visiting
from tests.link.proxy import LOOPBACK
from tests.ui.driver import PEOPLE
from tests.ui.games import SOLO, recorded

KEYS = ["Tab", "Shift+Tab", "Return", "Space", "Escape", "Left", "Right", "Up", "Down", "Ctrl+Z", "Ctrl+Y", "F11"]
KEYS += ["Page Up", "Page Down", "Home", "End", "Backspace", "Delete", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+Shift+Z"]
KEYS += [*"12340ABCDEFGHJKLMNPQRSTUVWXY", *(f"Shift+{key}" for key in "12FMPR")]
SIZES = [(1280, 720), (1280, 720), (1366, 768), (1280, 960), (1680, 720)]
BURST = 40
LONG_NAMES = Contestant("W" * 30), Contestant("星" * 30)


def check_no_secret_shows(window):
    """Nothing on screen, or in a tip, draws a card that the people at the screen may not know."""
    scene = window.scene
    # A guest's computer holds no secret.
    if not isinstance(scene, PlayScene) or not isinstance(scene.host, Host) or scene.table.screen.curtain_open:
        return
    truth, viewer = scene.host.position, scene.table.screen.feed.viewer
    secrets = truth.unshown - (truth.glimpsed[viewer] if viewer is not None else set())
    tips = [control.tip() for control in window.controls.values() if control.tip and secrets]
    pictures = {picture for tip in tips for picture in tip.cards}
    for card in secrets:
        assert not {large_card(card, scene.table.stakes), small_card(card, scene.table.stakes)} & pictures, card
    if truth.phase is Phase.PIRATE and not scene.table.playback.busy and truth.flying.here in secrets:
        assert str(truth.flying.here.name) not in window.text


def check_kept_parts_are_current(window):
    """What the frame repeated from the one before is just what painting all afresh gives."""
    app = window.app
    art._loader.submit(int).result()
    app.draw()
    kept, pixels, app.frame.parts = app.frame, app.display.surface.get_buffer().raw, {}
    app.draw()
    assert kept.texts == app.frame.texts
    same = pixels == app.display.surface.get_buffer().raw
    assert same
    facts = attrgetter("id", "box", "label", "key", "epoch", "refusal", "usable")
    assert list(map(facts, kept.controls.values())) == list(map(facts, app.frame.controls.values()))


def act(window, chance):
    app, luck = window.app, chance.random()
    after = chance.choice([16, 100, 600, 600, 600])
    usable = [c for c in window.controls.values() if c.action and not c.refusal]
    assert usable, f"{window.scene} offers nothing"
    if luck < 0.58:
        moves = [control for control in usable if control.epoch is not None]
        box = chance.choice(moves if moves and luck < 0.42 else usable).box
        frame = app.frame
        window.click_at((frame.left + box.cx * frame.scale, frame.top + box.cy * frame.scale), after)
    elif luck < 0.66:
        window.click_at(tuple(chance.uniform(0, side) for side in app.frame.window), after)
    elif luck < 0.76:
        window.post(pygame.MOUSEMOTION, pos=tuple(chance.uniform(0, side) for side in app.frame.window))
        window.tick(after)
        window.tick(400)
    elif luck < 0.97:
        window.press(chance.choice(KEYS), after=after)
    elif luck < 0.985:
        window.post(pygame.MOUSEWHEEL, x=0, y=chance.choice([-3, -1, 1]))
        window.tick(after)
    elif luck < 0.995:
        window.type(chance.choice(["7", "Al", "<b>", "星", "🚀", "한", "ملك", "\u0e34"]))
    elif luck < 0.9955:
        app.display.window.size = chance.choice(SIZES)
        window.tick(after)
    elif luck < 0.996:
        app.change_settings(language=chance.choice(["en", "zh"]))
        window.tick(after)
    else:
        steps = chance.choice(recorded() + recorded("conformance-scenarios"))
        players = chance.choice([PEOPLE, SOLO, SOLO[::-1], LONG_NAMES])
        window.open(steps[: chance.randrange(min(len(steps), 500))], players, star_chart=chance.random() < 0.8)


def calls_only(ports):
    """Random typing must not make up an address to call."""
    call = JoinScene.call

    def checked(scene, invitation):
        if invitation.address != LOOPBACK or invitation.port not in ports:
            raise LinkError("Nobody is there.")
        call(scene, invitation)

    return patch.object(JoinScene, "call", checked)


def rampage(window, events, seed, friends=None):
    """With `friends`, the other window takes some of the events. Returns how many events each scene took."""
    chance, visits = random.Random(seed), Counter()
    with calls_only([friends.proxy.port] if friends and friends.proxy else []):
        for event in range(events):
            if friends and event:
                friends.until(lambda: True)
                window = chance.choice([window] * 4 + friends.windows)
            visits[type(window.scene).__name__] += 1
            act(window, chance)
            check_no_secret_shows(window)
            if event % 8 == 0 and isinstance(window.scene, TableScene) and not window.app.link:
                check_kept_parts_are_current(window)
            if event % 200 == 0 and type(window.scene) is PlayScene:
                host = window.host
                assert Timeline(host.game.cards, map(str, host.timeline.steps)).position == host.position
    return visits


if __name__ == "__main__":
    events, seed, visits = int(sys.argv[1]), int((sys.argv[2:] or [0])[0]), Counter()
    # Half of the events are one long storm, and the others begin afresh on each screen, time and again.
    starts = [("title", events // 2), *islice(cycle((name, BURST) for name in SCREENS), events // 2 // BURST)]
    for number, (name, share) in enumerate(starts, seed):
        print(name, number, file=sys.stderr)
        with TemporaryDirectory() as folder, visiting(name, Path(folder), speed="fast") as (window, friends):
            visits += rampage(window, share, number, friends)
    print(dict(visits))
    print("cut texts:", text.overflows)
