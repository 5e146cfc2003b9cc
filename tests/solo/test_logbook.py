import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from starfarers import Game, make_bot
from starfarers.ai.coach.review import review
from starfarers.engine.model.pieces import MOON
from starfarers.engine.model.steps import parse
from starfarers.engine.timeline import Timeline
from starfarers.match.analysis import Analysis
from starfarers.match.thinker import Thinker
from starfarers.solo.attempt import Attempt, Verdict
from starfarers.solo.daily import Showing, daily
from starfarers.solo.inheritance import on_offer, settle
from starfarers.solo.jobs import Slip, ask_slips, stand_in
from starfarers.solo.logbook import Logbook, note_expert, note_review, note_solved, note_stumble
from starfarers.solo.puzzles import puzzles
from starfarers.solo.seating import seated
from starfarers.solo.voyages import voyages
from starfarers.storage import Contestant, Folders, GameStore, SavedGame, Settings, Tally, record_of
from starfarers.storage.heirs import Claim
from starfarers.storage.transfer import export_everything, import_file
from tests.storage.games import HOME, keep
from tests.ui.driver import AtOnce
from tools.solo.proving import read_proofs

DAY = date(2027, 1, 4)
FIRST, SECOND, THIRD, FOURTH = voyages()[:4]


def win(store, voyage, name="Ada"):
    for steps in read_proofs()[voyage.id]:
        keep(store, replace(voyage.game(name), steps=tuple(steps)))


def resigned(day, hours=12, **facts):
    started = datetime(day.year, day.month, day.day).astimezone() + timedelta(hours=hours)
    return replace(daily(day).game("Ada"), **{"started": started, "resigned": daily(day).seat} | facts)


def erase_all(store):
    for entry in store.listing():
        store.erase(entry)


def test_medals_open_the_way_and_belong_to_one_name(store):
    win(store, FIRST)
    ada, bo = Logbook(store, "ADA"), Logbook(store, "Bo")
    assert (ada.medals[FIRST.id], ada.next_voyage) == ({0, 1, 2}, SECOND)
    assert ada.open_voyages == [FIRST, SECOND, THIRD, FOURTH]
    assert (bo.medals[FIRST.id], bo.next_voyage, bo.open_voyages) == (set(), FIRST, [FIRST, SECOND, THIRD])


def test_medals_outlive_either_the_games_or_the_record(store):
    win(store, THIRD)
    keep(store, resigned(DAY))
    store.folders.record_file.write_bytes(b"rubbish" * 999)
    for _each in range(2):
        book = Logbook(store, "Ada")
        assert book.medals[THIRD.id] == {0, 1, 2} and not book.day(DAY).result.won
        erase_all(store)


def test_only_the_first_try_of_a_day_counts_even_if_it_is_thrown_away(store):
    keep(store, first := resigned(DAY, resigned=None))
    book = Logbook(store, "Ada")
    assert book.day(DAY)[1:4] == (True, False, None) and book.unfinished(first.challenge)
    erase_all(store)
    keep(store, resigned(DAY, 13))
    assert Logbook(store, "Ada").day(DAY)[1:4] == (True, False, None)
    assert not Logbook(store, "Bo").day(DAY).tried


def test_a_past_day_can_be_played_but_makes_no_streak(store):
    for game in (resigned(DAY, 60), resigned(DAY + timedelta(1)), resigned(DAY + timedelta(2))):
        keep(store, game)
    book = Logbook(store, "Ada")
    assert book.day(DAY).late and book.day(DAY).share_text
    assert [book.streak(DAY + timedelta(days)) for days in (2, 3, 4)] == [2, 2, 0]


def test_a_level_plays_the_day_in_the_players_seat():
    showing = Thinker(AtOnce).ask(daily(DAY).game("").setup, stand_in, DAY, "beginner").result()
    target = int(daily(DAY).steps[0].split()[1])
    assert showing.score[not showing.won] >= target and showing.turns > 0 and 0 <= showing.accuracy <= 100


def test_the_games_of_release_1_1_count_and_its_record_is_migrated(tmp_path):
    shutil.copytree(HOME, tmp_path / "home")
    (store := GameStore(Folders.under(tmp_path / "home"))).results()
    with closing(sqlite3.connect(store.folders.record_file)) as base:
        base.executescript("DROP TABLE notes; PRAGMA user_version = 1")
    erase_all(store)
    note_solved(store, "Ada", puzzles()[0], True)
    book = Logbook(store, "Ada")
    assert [(point.rival, point.won) for point in book.curve] == [("vesper", True)]
    assert (book.against_rivals["vesper"], book.against_friends) == (Tally(1, 0), {"Bo": Tally(0, 1, 0, 1)})
    assert book.next_puzzle == puzzles()[1] and store.take_record_damage() is None


@pytest.fixture(scope="module")
def reviewed():
    """A few turns of random play, with edited cards."""
    game, bot = Game.from_steps(["target 4", "start logistics", "start command"], 3, THIRD.cards), make_bot("random", 1)
    while game.position.turn < 9 and game.to_move:
        game.play(bot.choose(game.view(game.to_move)))
    players = seated("Ada", MOON, "pip")
    saved = SavedGame(players=players, seed=3, steps=tuple(game.steps), cards=THIRD.cards, resigned=MOON)
    judged = review(Timeline(saved.cards, saved.steps))
    return saved, judged, ask_slips(Thinker(AtOnce), saved, judged).result()


def note(store, game, judged, slips):
    analysis = Analysis(game, Timeline(game.cards, game.steps), Thinker(AtOnce))
    analysis.review = judged
    note_review(store, analysis, slips)


def test_an_own_mistake_comes_back_until_it_is_put_right_at_once(store, reviewed):
    keep(store, reviewed[0])
    note(store, *reviewed)
    erase_all(store)
    book = Logbook(store, "Ada")
    assert [accuracy for _time, accuracy in book.accuracies] == [reviewed[1].seats[MOON].accuracy]
    puzzle, *others = book.own_mistakes
    for moves, left in (([puzzle.played, puzzle.solution[0]], [puzzle, *others]), ([puzzle.good_moves[-1]], others)):
        attempt = Attempt(puzzle)
        assert [attempt.play(parse(move)) for move in moves] == [Verdict.WRONG, Verdict.SOLVED][-len(moves) :]
        note_solved(store, "Ada", puzzle, attempt.clean)
        assert Logbook(store, "Ada").own_mistakes == left


def test_a_missed_win_must_be_won(store, reviewed):
    puzzle = puzzles()[0]
    seat = Attempt(puzzle).seat
    game = SavedGame(players=seated("Ada", seat, "pip"), seed=1, steps=puzzle.steps, resigned=seat)
    note(store, game, reviewed[1], [Slip(len(puzzle.steps), "MISSED_WIN", "end", puzzle.solution, ())])
    attempt = Attempt(*Logbook(store, "Ada").own_mistakes)
    assert [attempt.play(parse(move)) for move in puzzle.solution][-2:] == [Verdict.STILL_SURE, Verdict.SOLVED]


def test_export_and_import_carry_everything(store, tmp_path, reviewed):
    def standing(store):
        book = Logbook(store, "Ada")
        return book.medals, book.day(DAY), book.solved, book.own_mistakes, book.accuracies

    win(store, FIRST)
    for game in (resigned(DAY), reviewed[0]):
        keep(store, game)
    note(store, *reviewed)
    note_expert(store, DAY, Showing(True, 12, (5, 2), 96))
    note_solved(store, "Ada", puzzles()[3], False)
    before = standing(store)
    erase_all(store)
    archive, other = export_everything(store), GameStore(Folders.under(tmp_path / "other"))
    for _twice in range(2):
        import_file(other, archive, Settings())
    assert standing(other) == before and all(before) and before[1].expert.turns == 12


def test_all_that_was_played_without_a_name_passes_to_its_heir_and_is_exported(store, tmp_path, reviewed):
    def standing(store, name):
        book = Logbook(store, name)
        lists = book.own_mistakes, book.accuracies, book.curve, book.against_friends
        return book.medals[FIRST.id], book.day(DAY).tried, book.day(DAY).result, *lists

    win(store, FIRST, "")
    game, day = replace(reviewed[0], players=seated("", MOON, "pip")), daily(DAY)
    friendly = SavedGame(players=(Contestant(), Contestant("Bo")), seed=1, resigned=MOON)
    rated = SavedGame(players=seated("", MOON, "pip"), seed=1, resigned=MOON)
    for each in (game, friendly, rated, resigned(DAY, players=day.game("").players), begun := SECOND.game("")):
        keep(store, each)
    note(store, game, *reviewed[1:])
    note_solved(store, "", puzzles()[0], True)
    note_stumble(store, "", puzzles()[1])
    before, nothing = standing(store, ""), standing(store, "Ada")
    assert friendly.id not in on_offer(store, "bo").games
    settle(store, on_offer(store, "Ada"))
    assert all(before) and (standing(store, "ADA"), standing(store, "")) == (before, nothing)
    ada = Logbook(store, "Ada")
    assert (ada.solved, ada.stumbled) == ({puzzles()[0].id: True}, {puzzles()[1].id})
    assert ada.unfinished(begun.challenge) and not Logbook(store, "").unfinished(begun.challenge)
    assert set(record_of(store.results()).by_name) == {"Ada", "Bo"}
    assert on_offer(store, "ada") is on_offer(store, "Cy") is None
    win(store, THIRD, "")
    assert Logbook(store, "").medals[THIRD.id] and not Logbook(store, "Ada").medals[THIRD.id]
    import_file(other := GameStore(Folders.under(tmp_path / "other")), export_everything(store), Settings())
    assert standing(other, "Ada")[:5] == before[:5]


def test_a_name_that_declines_is_not_asked_again_and_takes_nothing(store):
    note_solved(store, "", puzzles()[0], True)
    settle(store, Claim("Bo"))
    assert not on_offer(store, "Bo") and not Logbook(store, "Bo").solved and on_offer(store, "Ada").puzzles


@pytest.mark.parametrize(("sun", "head_starts"), [(5, 0), (6, 1)])
def test_an_unusual_start_is_a_head_start_only_if_it_is_unequal_and_is_never_rated(store, sun, head_starts):
    steps = "begin moon astro 5", f"begin sun astro {sun}"
    keep(store, SavedGame(players=seated("Ada", MOON, "pip"), seed=1, steps=steps, resigned=MOON))
    book = Logbook(store, "Ada")
    assert (book.against_rivals["pip"].head_starts, book.curve) == (head_starts, [])


def test_the_screens_load_no_numpy():
    code = "import sys, starfarers.solo.logbook, starfarers.solo.attempt; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
