"""Two windows, linked over loopback."""

import time
from random import Random

from starfarers.engine.model.position import Phase
from starfarers.engine.rules.referee import legal_moves
from starfarers.ui.scenes.linked.linked_table import LinkedEnd, LinkedTable
from tests.link.proxy import LOOPBACK, Proxy
from tests.ui.driver import Driver


class Friends:
    """Ada hosts and Bo joins."""

    def __init__(self, root, **settings):
        self.root, self.settings, self.windows, self.proxy, self.dice = root, settings, [], None, Random(1)
        self.ada, self.bo = self.window("Ada"), self.window("Bo")

    def window(self, name):
        self.windows.append(window := Driver(self.root / name, last_names=(name, ""), **self.settings))
        window.calls = []
        window.app.display.ask_attention = lambda: window.calls.append("attention")
        return window

    def until(self, reached):
        deadline = time.monotonic() + 20
        while True:
            for window in self.windows:
                window.tick()
            if reached():
                return
            assert time.monotonic() < deadline, [window.text for window in self.windows]
            time.sleep(0.002)

    def host(self, *clicks):
        self.ada.click("duel", "opponent:linked", "moon:0", *clicks, "start")
        return self

    def call(self, delay=0.0):
        invitation = self.ada.scene.invitation
        self.proxy = Proxy(invitation.port, delay)
        self.bo.click("duel", "opponent:linked", "join")
        self.bo.tick()
        self.bo.type(f"Join me at {LOOPBACK}:{self.proxy.port} / {invitation.code[:3]} {invitation.code[3:]}!")
        self.bo.press("Return")
        self.until(lambda: "sit" in self.bo.controls)
        return self

    def sit(self):
        self.bo.click("sit")
        self.until(lambda: all(isinstance(window.app.scenes[0], LinkedTable) for window in self.windows))
        return self

    def sync(self):
        def agreed():
            host, guest = self.ada.app.link.link.match, self.bo.app.link.link.match
            same = len(host.timeline) == len(guest.screen.feed) and host.bulletin.talk == guest.bulletin.talk
            return same and not guest.unhandled

        self.until(agreed)
        self.until(lambda: True)

    @property
    def mover(self):
        return self.bo if self.ada.host.position.actor is self.ada.host.bulletin.remote else self.ada

    def move(self):
        window, position, taken = self.mover, self.ada.host.position, len(self.ada.host.timeline)
        assert not (self.ada if window is self.bo else self.bo).scene.table.deciding
        if position.phase is Phase.ROLL:
            window.click("roll")
        else:
            plain = [move for move in legal_moves(position) if move.text in window.controls]
            window.click(self.dice.choice(plain).text)
        self.until(lambda: len(self.ada.host.timeline) > taken)
        self.sync()

    def play_to(self, window, phase):
        while self.mover is not window or self.ada.host.position.phase is not phase:
            self.move()

    def resign(self):
        self.bo.click("menu", "resign", f"{self.bo.host.bulletin.people[0]} resigns")
        self.until(lambda: all(isinstance(w.scene, LinkedEnd) and w.app.link.link.settled for w in self.windows))

    def close(self):
        for window in self.windows:
            window.close()
        if self.proxy:
            self.proxy.close()
