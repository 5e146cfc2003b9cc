"""What can be done once a game has ended."""

from concurrent.futures import BrokenExecutor, Future
from pathlib import Path

import pygame
import pytest

from starfarers import Game
from starfarers.ai.coach.hints import hint
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.pieces import ASTRO, MOON, SUN
from starfarers.engine.model.position import Phase
from starfarers.engine.timeline import Timeline
from starfarers.match.analysis import Analysis
from starfarers.match.thinker import Thinker
from starfarers.storage import Contestant, SavedGame, read_game
from starfarers.ui.scenes.game.after.review_page import ReviewScene
from tests.engine.scenarios import continued
from tests.ui.driver import PEOPLE, AtOnce
from tests.ui.games import BUILDING, SCENARIOS, before, recorded_in
from tests.ui.test_text import LONG_NAMES, assert_all_fitted, inspect, visit

RESIGN = "menu", "resign", "sun resigns"
MIDDLE = before("done", after=120)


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


def test_in_a_rematch_a_head_start_and_the_chart_stay_with_their_player(window):
    window.open(["begin moon astro 40"], chart_seat=MOON).click(*RESIGN, "rematch")
    assert (window.steps, window.host.game.chart_seat) == (["begin sun astro 40"], SUN)


def test_the_same_seed_again_keeps_the_seats_and_is_assisted(window):
    window.open(BUILDING, seed=77).click(*RESIGN, "same seed")
    game = window.host.game
    assert (game.seed, game.players, game.steps, game.assisted) == (77, PEOPLE, (), True)


def test_the_series_counts_these_two_players_in_either_seat(window):
    for players in (PEOPLE, (PEOPLE[0], Contestant("Cy")), PEOPLE[::-1], PEOPLE):
        window.open(BUILDING, players).click(*RESIGN)
        window.app.store.flush()
        window.tick()
    assert "Series\n2\n1" in window.text


def test_all_pages_share_one_review_and_first_results_come_before_it(new_window):
    class Held(AtOnce):
        def submit(self, run, task, *args):
            asked.append(task.__name__)
            return super().submit(run, task, *args) if task.__name__ != "full_review" else Future()

    asked = []
    window = new_window(thinker=Thinker(Held)).open(MIDDLE, resigned=SUN)
    window.click("review", "replay", "back", "back", "final table", "back")
    assert "Turning point" in window.text and "Accuracy\n…" in window.text
    assert asked.count("full_review") == 1


def test_a_costly_decision_is_explained_played_through_and_tried_again(window):
    window.open(MIDDLE, resigned=SUN).click("review")
    found = window.scene.analysis.review.seats[MOON]
    mistake = found.costliest[0]
    assert all(
        words in window.text for words in (f"Accuracy\n{found.accuracy}", str(found.habit), mistake.better.reason)
    )
    window.click("moon mistake 0")
    assert window.scene.here == mistake.step and mistake.played.text in window.text
    window.click("line", "go right")
    assert window.scene.table.playback.feed.moments[mistake.step + 1].step == mistake.better.move
    window.click("try again")
    assert window.steps == MIDDLE[: mistake.step]
    assert window.host.game.assisted and window.host.bulletin.outcome is None


def test_the_replay_by_keyboard_and_by_mouse(window):
    window.open(MIDDLE, resigned=SUN).press("A", "W")
    replay = window.scene
    first, second, *_rest = replay.analysis.mistakes
    window.press("N", "N", "B")
    assert replay.here == first
    window.press("Space")
    while replay.playing:
        window.tick(800)
    assert replay.here == second
    window.press("H")
    assert hint(replay.analysis.timeline.view(replay.analysis.actor_at(second), second)).reason in window.text
    window.press("H", "End")
    assert replay.here == len(MIDDLE)
    window.click("previous mistake", "timeline")
    assert abs(replay.here - len(MIDDLE) / 2) < 5
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.point_of("timeline"), button=1)
    window.post(pygame.MOUSEMOTION, pos=(0, 0), rel=(1, 1), buttons=(1, 0, 0))
    window.tick(1000)
    assert replay.here == 0


def test_a_missed_win_is_named_and_its_line_wins(window):
    game = Game.from_steps(read_game(Path(__file__).parents[1] / "ai" / "cases" / "sure-win-1.txt").game.steps, 1)
    seat = game.position.actor
    window.open(continued(game, "end", "done").steps, resigned=seat).tick()
    assert "A sure win was missed" in window.text
    window.click("review", f"seat:{seat}")
    assert "A sure win missed" in window.text
    analysis = window.scene.analysis
    mistake = analysis.mistakes[max(analysis.mistakes)]
    assert analysis.branch(mistake.step, mistake.better.plan)[0].position.winner is seat


@pytest.mark.parametrize("scenario", [None, *SCENARIOS])
def test_a_plan_can_be_played_through_unless_a_pirate_is_in_the_way(scenario):
    steps = before("done", after=150, scenario=scenario)
    timeline = Timeline(standard_cards(), steps)
    analysis = Analysis(SavedGame(seed=1, steps=tuple(steps)), timeline, None)
    for at in range(len(steps) - 30, len(steps)):
        if (seat := timeline.moments[at].position.to_move) is not None:
            plan = hint(timeline.view(seat, at)).plan
            line, places = analysis.branch(at, plan)
            made = [line.steps[place] for place in places]
            assert made == [said.move for said in plan.line] or line.position.phase is Phase.PIRATE
    assert [step.text for step in timeline.steps] == steps


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_asteroids_ties_are_explained(new_window, language):
    steps = recorded_in("asteroid")[5]
    moon, sun = (player.stock[ASTRO] for player in Timeline(standard_cards(), steps).position.players)
    level = [steps[0], f"begin moon astro {25 + sun - moon}", *steps[1:]]
    window = new_window(thinker=Slow(AtOnce), language=language)
    for record, words in ((steps, f"Astro decides: {sun} to {moon}"), (level, "Bo wins for going second")):
        inspect(window.open(record))
        assert window.scene.winner is SUN and (words in window.text) == (language == "en")
    assert_all_fitted()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_text_is_cut_after_a_game(new_window, language):
    window = new_window(language=language).open(MIDDLE, LONG_NAMES, resigned=SUN)
    visit(window, "tab:chance", "tab:dice", "review", "seat:sun", "sun mistake 0 line", "go right", "back", "replay")
    assert not any(
        window.controls["timeline"].box.meets(window.controls[id_].box) for id_ in ("previous mistake", "go first")
    )
    assert_all_fitted()
