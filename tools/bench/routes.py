"""The clicks that lead from the title through each screen, for `tools.bench.window screens`."""

from collections.abc import Callable

from starfarers.solo.puzzles import puzzles
from starfarers.storage import Contestant
from tests.ui.driver import Driver
from tests.ui.games import SCENARIOS, recorded

Step = str | Callable[[Driver], object]


def _solve(window: Driver) -> None:
    for move in puzzles()[0].solution:
        window.tick(2000)
        for id_ in () if window.scene.attempt.solved else window.clicks_for(move):
            window.click(id_)


_STEPS = recorded()[0]


def _finish_a_game(window: Driver) -> None:
    window.open(_STEPS, (Contestant("Ada"), Contestant(level="easy")))


def _await_review(window: Driver) -> None:
    while window.scene.analysis.pending:
        window.tick(400)


ROUTES: dict[str, tuple[Step, ...]] = {
    "new game": ("solo", *(f"way:{name}" for name in SCENARIOS), "options", "ok", "head start"),
    "voyages": ("voyages", "next voyage", "set out"),
    "daily game": ("daily", "month left"),
    "puzzles": ("puzzles", "next puzzle", _solve),
    "link": ("duel", "opponent:linked", "join", "back", "start"),
    "scenario": ("solo", "way:station", "start", "notes", "to the table"),
    "tutorial": ("tutorial", "next lesson"),
    "review": (_finish_a_game, _await_review, "review", "replay", "autoplay", "log"),
    "games and logbook": ("games", "tab:finished", "tab:record", "logbook", "player"),
    "rules": ("rules", "chapter flight", "chapter pirates", "chapter amoeba", "gallery"),
    "settings": ("settings",),
}
