"""What can be done once a game has ended."""

from concurrent.futures import BrokenExecutor, Future

from starfarers.match.thinker import Thinker
from starfarers.ui.scenes.game.after.review_page import ReviewScene
from tests.ui.driver import PEOPLE, AtOnce
from tests.ui.games import BUILDING


class Slow(Thinker):
    """Finishes no job, and breaks the one in hand when it is stopped."""

    def _submit(self, *job):
        self._future = Future()
        return self._future

    def stop(self):
        if not self._future.done():
            self._future.set_exception(BrokenExecutor())


def test_an_unfinished_review_can_be_left_and_opened_any_number_of_times(new_window):
    window = new_window(thinker=Slow(AtOnce)).open(BUILDING)
    window.click("menu", "resign", "sun resigns", *["review", "back"] * 5, "review")
    assert isinstance(window.scene, ReviewScene)


def test_a_rematch_swaps_the_seats_and_keeps_only_the_options(window):
    window.open(BUILDING, star_chart=False, assisted=True).click("menu", "resign", "sun resigns")
    old = window.scene.game
    window.click("rematch")
    new = window.host.game
    assert (new.players, new.star_chart, new.cards) == (PEOPLE[::-1], False, old.cards)
    assert (new.steps, new.assisted, new.resigned) == ((), False, None)
    assert new.id != old.id and new.seed != old.seed
