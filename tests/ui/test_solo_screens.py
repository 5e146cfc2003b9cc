from concurrent.futures import Future
from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from starfarers.ai.coach import hints
from starfarers.engine.model.pieces import MOON
from starfarers.engine.timeline import Timeline
from starfarers.match.thinker import Thinker
from starfarers.solo import jobs
from starfarers.solo.daily import Showing, daily
from starfarers.solo.logbook import Logbook
from starfarers.solo.puzzles import puzzles
from starfarers.solo.voyages import voyages
from starfarers.ui.kit import art, text
from starfarers.ui.scenes.game.after.game_over import GameOverScene
from starfarers.ui.scenes.lobby.loading import offer_tutorial
from starfarers.wording.lessons import SEED, script
from tests.storage.games import keep
from tests.ui.driver import AtOnce
from tests.ui.games import BUILDING, SOLO, recorded
from tools.solo.proving import read_proofs

FIRST, SECOND, TOLL_ROAD, FOURTH = voyages()[:4]


@pytest.fixture
def ada(new_window):
    return new_window(last_names=("Ada", "Bo"), scenarios_introduced=("amoeba", "asteroid", "station"))


def logbook(window):
    return Logbook(window.app.store, "Ada")


def end(window):
    window.settle()
    window.app.store.flush()
    window.tick()
    window.tick()


def resign(window):
    window.settle()
    window.click("menu", "resign", f"{window.host.bulletin.people[0]} resigns")
    end(window)


def finish(window, game):
    keep(window.app.store, game)
    window.app.play(game)
    end(window)


def solve(window):
    for move in window.scene.attempt.puzzle.solution:
        for id_ in [] if window.scene.attempt.solved else window.clicks_for(move):
            window.click(id_)


def quick_stand_in(day: date, level: str) -> Showing:
    return Showing(True, 17, (10, 6), 97)


def test_a_voyage_is_begun_by_keyboard_shows_its_goals_and_can_be_continued_or_tried_again(ada):
    ada.press("Space", "Space", "Space")
    assert ada.host.game.challenge == FIRST.challenge
    ada.make("start trade")
    begun = ada.host.game.id
    ada.click("menu", "medals")
    assert all(words in ada.text for words in FIRST.medal_texts(ada.host.timeline)) and "set out" not in ada.controls
    assert "turns of your own (now 0)" in ada.text
    ada.click("back", "title", "voyages", f"voyage:{FOURTH.id}")
    assert ada.controls["set out"].refusal
    ada.click("back", f"voyage:{FIRST.id}", "continue", "resume")
    assert ada.host.game.id == begun
    resign(ada)
    assert "MEDALS WON: 0" in ada.text and "sequel" not in ada.controls and "colonies (now 1)" in ada.text
    ada.click("try again")
    assert ada.host.game.challenge == FIRST.challenge and ada.host.game.id != begun


def test_a_won_voyage_gives_medals_leads_on_and_is_listed_by_its_name(ada):
    game = replace(TOLL_ROAD.game("Ada"), steps=tuple(read_proofs()[TOLL_ROAD.id][0]))
    finish(ada, game)
    assert f"MEDALS WON: {len(logbook(ada).medals[TOLL_ROAD.id])}" in ada.text and logbook(ada).accuracies
    assert "Voyage: The Toll Road" in ada.text
    ada.click("sequel")
    assert ada.scene.voyage is FIRST
    ada.click("back", f"voyage:{FOURTH.id}")
    assert not ada.controls["set out"].refusal
    ada.click("back", "back", "games", "tab:finished")
    assert "Voyage: The Toll Road" in ada.text and "edited cards" not in ada.text
    ada.click("tab:record")
    assert "1 won, 0 lost" in ada.text


def test_the_tutorial_ends_at_the_first_voyage(ada):
    ada.open([step.text for step in script()[:-1]], SOLO, SEED, tutorial=True)
    while "next lesson" in ada.controls:
        ada.click("next lesson")
    ada.click("voyages")
    assert ada.scene.voyage is FIRST


def test_the_first_try_of_a_day_stands_beside_experts_and_is_copied(ada, monkeypatch):
    monkeypatch.setattr(jobs, "stand_in", quick_stand_in)
    today = date.today()
    ada.click("daily")
    assert f"day:{today + timedelta(1)}" not in ada.controls and ada.controls["month right"].refusal
    assert "copy" not in ada.controls
    ada.click("play")
    assert (ada.host.game.challenge, ada.host.game.seed) == (daily(today).challenge, daily(today).seed)
    resign(ada)
    ada.click("sequel", "copy")
    assert "\n97\n" in ada.text and "1 day in a row" in ada.text
    assert pygame.scrap.get_text() == logbook(ada).day(today).share_text
    assert "Expert: Won 10–6 in 17 own turns" in pygame.scrap.get_text()
    ada.click("month left", "play")
    assert ada.host.game.challenge == daily(today.replace(day=1) - timedelta(1)).challenge


def test_a_wrong_try_resets_a_puzzle_and_hints_lead_through_it(ada):
    first, second = puzzles()[:2]
    ada.click("puzzles", "next puzzle")
    start = ada.scene.table.position
    ada.click("end")
    assert "no longer sure" in ada.text and ada.scene.table.position == start and first.task in ada.text
    ada.press("H")
    assert str(first.idea) in ada.text
    ada.press("H")
    assert str(first.idea) not in ada.text and ada.scene.attempt.hints == 2
    solve(ada)
    ada.press("Space")
    solve(ada)
    assert "Solved at the first try!" in ada.text
    assert logbook(ada).solved == {first.id: False, second.id: True}
    ada.press("Escape")
    assert "2 / 24" in ada.text


def test_a_reviewed_game_moves_the_rating_and_its_mistakes_come_back_until_put_right(ada):
    ada.open(recorded()[0][:120], SOLO)
    resign(ada)
    book = logbook(ada)
    assert f"{book.curve[0].change:+}" in ada.text and str(book.even_rival.name) in ada.text
    assert book.curve[0].change < 0 and book.own_mistakes
    ada.click("title", "puzzles")
    assert f"against Sprocket\n{date.today()}" in ada.text
    ada.click("mistake:0", "hint")
    assert "Sprocket" in ada.text
    solve(ada)
    assert logbook(ada).own_mistakes == book.own_mistakes
    ada.click("list", "mistake:0")
    solve(ada)
    assert logbook(ada).own_mistakes == book.own_mistakes[1:]
    ada.click("list", "back", "logbook")
    assert str(book.rating) in ada.text and f"\n{book.accuracies[0][1]}\nlast unassisted game" in ada.text


def test_each_name_has_its_own_logbook(ada):
    ada.open(BUILDING).click("menu", "resign", f"{MOON} resigns", "title", "logbook")
    assert "Bo\n0 won, 1 lost" in ada.text
    ada.click("player")
    ada.tick()
    ada.press("Backspace", "Backspace", "Backspace")
    ada.type("bo")
    ada.press("Return", "Return")
    assert "Ada\n1 won, 0 lost" in ada.text and ada.app.settings.last_names[0] == "bo"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_voyage_has_its_picture_and_no_words_are_cut(new_window, language):
    window = new_window(language=language)
    window.click("voyages")
    for voyage in voyages():
        window.click(f"voyage:{voyage.id}", "back")
        assert art.exists(f"thumbs/{voyage.picture}")
    window.click("back", "daily", "month left")
    window.click(*[id_ for id_ in window.controls if id_.startswith("day:")][:7], "back")
    window.click("puzzles", "back", "logbook", "player")
    assert not text.overflows and not text.missing_glyphs


def test_a_puzzle_that_is_solved_again_is_no_first_try(ada):
    ada.click("puzzles")
    for words in ("Solved at the first try!", "Solved!"):
        ada.click("puzzle:1", *puzzles()[0].solution)
        assert words in ada.text
        ada.click("list")


@pytest.mark.parametrize("stumble", ["hint", "end"])
def test_a_hint_or_a_wrong_move_uses_up_the_first_try_for_good(new_window, stumble):
    new_window().click("puzzles", "puzzle:1", stumble)
    (window := new_window()).click("puzzles", "puzzle:1", *puzzles()[0].solution)
    assert "Solved!" in window.text and Logbook(window.app.store, "").solved == {puzzles()[0].id: False}


class Stalled(AtOnce):
    def submit(self, task, /, *args, **kwargs):
        return Future()


@pytest.mark.parametrize("page", ["logbook", "puzzles"])
def test_a_review_that_was_left_is_made_up_for_once(new_window, page):
    hasty = new_window(last_names=("Ada", "Bo"), thinker=Thinker(Stalled))
    resign(hasty.open(recorded()[0][:40], SOLO))
    hasty.click("title", page)
    assert "Reviewing an earlier game" in hasty.text and not logbook(hasty).accuracies
    (later := new_window(last_names=("Ada", "Bo"))).click(page)
    for _frame in range(3):
        later.tick()
    assert logbook(later).accuracies and not list(logbook(later).unreviewed()) and "Reviewing" not in later.text


@pytest.mark.parametrize("where", ["player", "logbook", "solo"])
def test_a_first_name_takes_the_progress_along_wherever_it_is_typed(window, where):
    keep(window.app.store, replace(FIRST.game(""), steps=tuple(read_proofs()[FIRST.id][0])))
    keep(window.app.store, SECOND.game(""))
    window.click(where, *["player"] * (where == "logbook"))
    window.click(next(id_ for id_ in window.controls if id_.startswith("name")))
    window.type("Ada")
    window.click("start" if where == "solo" else "ok")
    window.tick()
    window.tick()
    assert "Was that you, Ada?" in window.text and "games: 2" in window.text
    window.press("Return")
    window.tick()
    assert {"player": f"Next: {SECOND.name}", "logbook": "1/20", "solo": "Ada"}[where] in window.text
    window.app.show_title()
    window.tick()
    window.click("voyages", "next voyage", "continue")
    assert window.host.game.players[SECOND.seat].name == "Ada"


def test_whoever_said_no_can_claim_the_nameless_progress_later(window):
    window.click("puzzles", "puzzle:1", *puzzles()[0].solution, "list", "back")
    window.app.change_settings(last_names=("Ada", ""))
    window.tick()
    window.click("not mine", "logbook")
    assert "solved: 0 of" in window.text
    window.click("claim", "mine")
    assert "solved: 1 of" in window.text and "claim" not in window.controls


def test_a_hint_does_not_cost_a_voyage_its_medals_unasked(ada):
    ada.app.play(FIRST.game("Ada"))
    ada.tick()
    ada.press("H", "Return")
    assert not ada.host.game.assisted and "hint sheet" not in ada.controls
    ada.press("H")
    assert "earns no medal" in ada.text
    ada.press("Y")
    assert ada.host.game.assisted and "hint sheet" in ada.controls


def test_the_title_is_whole_behind_the_welcome(window):
    window.app.show_title()
    offer_tutorial(window.app)
    window.tick()
    assert f"Next: {FIRST.name}" in window.text and "Welcome aboard" in window.text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_game_over_has_room_for_every_voyage(new_window, language):
    window = new_window(language=language, thinker=Thinker(Stalled))
    for voyage in voyages():
        game = replace(voyage.game(""), resigned=voyage.seat)
        window.app.go(GameOverScene(window.app, game, Timeline(game.cards, game.steps)))
        window.tick()
        assert str(voyage.name) in window.text and "try again" in window.controls
    assert not text.overflows and not text.missing_glyphs


def test_a_hint_asks_before_it_costs_a_game_its_rating_and_game_over_says_so(ada):
    ada.open(BUILDING, SOLO).press("H")
    assert "does not change your rating" in ada.text
    ada.click("play on")
    assert not ada.host.game.assisted
    ada.click("hint", "take hint")
    resign(ada)
    assert "is not rated" in ada.text and not logbook(ada).curve


def test_a_voyages_card_warns_that_the_unfinished_try_is_assisted(ada):
    ada.click("voyages", "next voyage", "set out")
    ada.settle()
    ada.click("hint", "take hint")
    ada.app.go_to_title()
    ada.tick()
    ada.click("voyages", "next voyage")
    assert "only a fresh one can earn a medal" in ada.text
    ada.click("continue", "resume")
    resign(ada)
    ada.click("review")
    assert str(FIRST.name) in ada.text


def test_a_puzzles_table_does_not_work_out_the_deals(ada):
    puzzle = puzzles()[1]
    assert "more deals: Command II" in ada.open(puzzle.steps).text
    ada.app.go_to_title()
    ada.tick()
    ada.click("puzzles", "puzzle:2")
    tips = [control.tip().text for control in ada.controls.values() if control.tip and control.id.startswith("buy")]
    assert tips and "Command II" not in "".join(tips) and "more deals" not in ada.text


def test_the_coach_does_not_cost_a_voyage_its_medals(ada, monkeypatch):
    monkeypatch.setattr("starfarers.ai.coach.hints.blunder", lambda view, _move: hints.hint(view))
    ada.app.change_settings(coach=True)
    for challenge in (FIRST.challenge, ""):
        ada.app.play(replace(FIRST.game("Ada"), challenge=challenge))
        ada.tick()
        ada.settle()
        ada.click("start science")
        ada.tick()
        assert ada.app.scenes[0].host.game.assisted == (not challenge)
