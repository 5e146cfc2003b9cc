"""Both ends of a link in one process, over real loopback sockets."""

import time
from random import Random

from starfarers.engine.model.position import Phase
from starfarers.engine.rules.referee import legal_moves
from starfarers.link.hosting import Hosting
from starfarers.link.joining import Joining
from starfarers.link.status import State
from starfarers.match.thinker import Thinker
from starfarers.storage import Contestant, Folders, GameStore, SavedGame
from tests.link.proxy import LOOPBACK, Proxy
from tests.ui.driver import AtOnce


class Pair:
    def __init__(self, root, steps="", delay=0.0, **facts):
        self.root, self.links, self.dice = root, [], Random(1)
        self.stores = {}
        self.open(SavedGame(seed=5, steps=tuple(filter(None, steps.split(" / "))), **facts))
        self.proxy = Proxy(self.hosting.invitations[0].port, delay)

    def store(self, name):
        return self.stores.setdefault(name, GameStore(Folders.under(self.root / name)))

    def open(self, game):
        self.hosting = Hosting(game, Contestant("Al"), self.store("host"), Thinker(AtOnce), f"{LOOPBACK}:0")
        self.links.append(self.hosting)

    def call(self, name="Bo", home="guest", **changes):
        invitation = self.hosting.invitations[0]._replace(port=self.proxy.port)._replace(**changes)
        self.links.append(Joining(invitation, Contestant(name), self.store(home), Thinker(AtOnce)))
        return self.links[-1]

    def turned_away(self, **changes):
        stranger = self.call(**{"home": "stranger"} | changes)
        self.until(lambda: stranger.state is State.CLOSED)
        return stranger.cause

    def seat(self, name="Bo"):
        self.joining = self.call(name)
        self.until(lambda: self.joining.preview)
        if self.joining.state is State.PREVIEW:
            self.joining.sit()
        return self.sync()

    @property
    def host(self):
        return self.hosting.match

    @property
    def guest(self):
        return self.joining.match

    def until(self, reached, seconds=20):
        deadline = time.monotonic() + seconds
        while True:
            for link in self.links:
                link.poll()
            if reached():
                return
            assert time.monotonic() < deadline, [(link.state, link.cause) for link in self.links]
            time.sleep(0.0002)

    def agreed(self):
        host, guest = self.host, self.guest
        if not guest or self.joining.state is not State.PLAYING or guest.unhandled or guest.game.id != host.game.id:
            return False
        facts = [(b.outcome, b.talk, b.named_price, b.can_undo) for b in (host.guest_bulletin, guest.bulletin)]
        ends = [(len(feed), feed.moments[-1]) for feed in (host.feed(guest.seat), guest.screen.feed)]
        return facts[0] == facts[1] and ends[0] == ends[1]

    def sync(self):
        self.until(self.agreed)
        return self

    def move(self):
        """Whoever is awaited makes any move."""
        match = self.guest if self.host.position.actor is self.guest.seat else self.host
        position = match.screen.feed.position
        if position.phase is Phase.ROLL:
            match.roll()
        else:
            match.play(self.dice.choice(legal_moves(position)))

    def play(self, moves):
        for _move in range(moves):
            if not self.host.bulletin.outcome:
                self.move()
                self.sync()
        return self

    def close(self):
        for link in self.links:
            link.close()
        self.proxy.close()
        for store in self.stores.values():
            store.flush()
