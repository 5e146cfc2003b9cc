"""The way to every screen, and to every kind of decision at the table."""

from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date
from unittest.mock import patch

import pygame

from starfarers.language import set_language
from starfarers.solo import jobs
from starfarers.solo.daily import Showing, daily
from starfarers.solo.voyages import voyages
from starfarers.ui.scenes.common.unsaved import UnsavedDialog
from starfarers.ui.scenes.lobby.loading import offer_tutorial
from tests.desktop.friends import Friends
from tests.ui.driver import PEOPLE, Driver
from tests.ui.games import BUILDING, OPENING, SCENARIOS, SENSING, SOLO, before, recorded


def clicking(*ids):
    return lambda window: window.click(*ids)


def at_table(steps, *ids, players=PEOPLE):
    def go(window):
        window.open(steps() if callable(steps) else steps, players)
        window.settle()
        window.click(*ids)

    return go


def before_a(move, *ids, after=100, scenario=None):
    return at_table(lambda: before(move, after, scenario), *ids)


def after_a_game(*ids, game=None):
    def go(window):
        if game:
            window.app.play(game())
        else:
            window.open(recorded()[0][:40], SOLO)
        window.settle()
        window.tick()
        window.click("menu", "resign", f"{window.host.bulletin.people[0]} resigns")
        window.settle()
        window.app.store.flush()
        window.tick()
        window.tick()
        window.click(*ids)

    return go


def oversight(window):
    window.app.settings = replace(window.app.settings, confirm_oversights=True)
    window.open(f"{OPENING} / draw colony_ore_1").click("next")


def linked_table(friends):
    friends.host().call().sit().move()
    return friends.bo


def line_sheet(friends):
    linked_table(friends).click("line")
    return friends.bo


def question(friends):
    linked_table(friends).click("hint")
    friends.until(lambda: "consent" in friends.ada.controls)
    return friends.ada


def linked_end(friends):
    linked_table(friends)
    friends.resign()
    friends.bo.click("rematch")
    friends.until(lambda: "no rematch" in friends.ada.controls)
    return friends.ada


ALONE = {
    "title": clicking(),
    "title with a game": at_table(BUILDING, "done", "menu", "title"),
    "welcome": lambda window: offer_tutorial(window.app),
    "credits": clicking("credits"),
    "name": clicking("player"),
    "rivals": clicking("solo"),
    "two players": clicking("duel", "way:short"),
    "network": clicking("duel", "opponent:linked"),
    "head start": clicking("duel", "head start"),
    "options": clicking("solo", "options"),
    "join": clicking("duel", "opponent:linked", "join"),
    "settings": clicking("settings"),
    "rulebook": clicking("rules"),
    "gallery": clicking("rules", "gallery"),
    "star map": clicking("voyages"),
    "voyage": clicking("voyages", "next voyage"),
    "daily": clicking("daily"),
    "daily played": after_a_game("sequel", game=lambda: daily(date.today()).game("Ada")),
    "puzzles": clicking("puzzles"),
    "puzzle": clicking("puzzles", "next puzzle"),
    "logbook": after_a_game("title", "logbook"),
    "no games": clicking("games"),
    "import": clicking("games", "import"),
    "games": at_table(BUILDING, "done", "menu", "title", "games"),
    "delete": at_table(BUILDING, "done", "menu", "title", "games", "delete 0"),
    "record": after_a_game("title", "games", "tab:record"),
    "tutorial": clicking("tutorial"),
    "story": at_table("scenario amoeba", "menu", "story"),
    "first module": at_table(()),
    "roll": before_a("roll"),
    "produce": before_a("produce"),
    "sector": before_a("fly"),
    "curtain": at_table(SENSING),
    "sensor": at_table(SENSING, "look"),
    "market": at_table(f"{OPENING} / draw market_goods_5"),
    "colony": before_a("colonize"),
    "post site": before_a("found"),
    "mission": before_a("mission"),
    "pirate": before_a("pay"),
    "prize": before_a("take"),
    "shipyard": before_a("force", after=200),
    "posts": before_a("post"),
    "hint's price": at_table(BUILDING, "hint", players=SOLO),
    "hint": at_table(BUILDING, "hint", "take hint", players=SOLO),
    "offer": at_table(BUILDING, "bargain"),
    "answer": before_a("accept"),
    "trace": before_a("mission", scenario="amoeba"),
    "refugees": before_a("board", scenario="asteroid"),
    "assembly": before_a("assemble", scenario="station"),
    "oversight": oversight,
    "log": before_a("roll", "log"),
    "unseen cards": lambda window: window.open(BUILDING).press("U"),
    "last flight": at_table(BUILDING, "look again"),
    "menu": at_table(BUILDING, "menu"),
    "resign": at_table(BUILDING, "menu", "resign"),
    "unsaved": lambda window: window.app.push(UnsavedDialog(window.app, window.app.show_title)),
    "game over": after_a_game(),
    "voyage over": after_a_game(game=lambda: voyages()[0].game("Ada")),
    "review": after_a_game("review"),
    "replay": after_a_game("review", "moon mistake 0"),
    "better line": after_a_game("review", "moon mistake 0 line"),
}
LINKED = {
    "invitation": lambda friends: friends.host().ada,
    "preview": lambda friends: friends.host().call().bo,
    "linked table": linked_table,
    "line": line_sheet,
    "question": question,
    "linked end": linked_end,
}
SCREENS = [*ALONE, *LINKED]


@contextmanager
def visiting(name, folder, **settings):
    """Yields the window that shows that screen, and the two friends if it takes two."""
    later = {"speed": settings.pop("speed", "instant")}
    settings["scenarios_introduced"] = SCENARIOS
    made = Friends(folder, **settings) if name in LINKED else Driver(folder, last_names=("Ada", "Bo"), **settings)
    # Expert would play the whole of the daily game.
    with closing(made), patch.object(jobs, "stand_in", _quick_stand_in):
        window = LINKED[name](made) if name in LINKED else made
        if name in ALONE:
            ALONE[name](window)
        window.post(pygame.WINDOWLEAVE)
        window.tick()
        window.tick()
        window.app.settings = replace(window.app.settings, **later)
        yield window, made if name in LINKED else None
    set_language("en")


def _quick_stand_in(day: date, level: str) -> Showing:
    return Showing(True, 17, (10, 6), 97)
