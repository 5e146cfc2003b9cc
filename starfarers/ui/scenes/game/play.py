"""The table with a game being played on it: clicks go to the host, and the screen's feed to the show."""

from functools import partial

from starfarers.engine.kinds.catalogue import site_for
from starfarers.engine.model import events as told
from starfarers.engine.model.pieces import NOTHING, SEATS, Seat
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.rules.flight import END, NEXT
from starfarers.engine.views.standstill import QUIET_TURNS, is_stuck
from starfarers.language import _
from starfarers.match.bulletin import Favour
from starfarers.match.host import Host
from starfarers.match.interface import Match
from starfarers.storage import SavedGame, StorageError
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import TABLE, Action, Control, Frame, Tip
from starfarers.ui.kit.buttons import PERIL, PRIMARY, QUIET
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.scenes.common.unsaved import unsaved_warning
from starfarers.ui.scenes.game.adviser import Adviser
from starfarers.ui.scenes.game.after.game_over import GameOverScene
from starfarers.ui.scenes.game.banter import Banter
from starfarers.ui.scenes.game.favours import Favours
from starfarers.ui.scenes.game.lookout import Lookout
from starfarers.ui.scenes.game.menu import MenuScene
from starfarers.ui.scenes.game.story import StoryScene
from starfarers.ui.scenes.game.tabletop import TableScene
from starfarers.ui.scenes.game.tutor import Tutor
from starfarers.ui.table import layout
from starfarers.ui.table.board import draw_table
from starfarers.ui.table.bubbles import draw_news, draw_remark
from starfarers.ui.table.news import news_for
from starfarers.ui.table.panels.prompt import Buttons
from starfarers.ui.table.playback import PACES, Playback
from starfarers.ui.table.state import EMPTY_BASKET, Panel, Table
from starfarers.wording import keys
from starfarers.wording.advice import oversight
from starfarers.wording.lessons import script
from starfarers.wording.markup import glyph, lots
from starfarers.wording.narration import narrate
from starfarers.wording.stories import STORIES

_POLL_MS = 16
_COMPUTER_PAUSE_MS = {Phase.PIRATE: 600, Phase.OFFER: 700, Phase.OMIT: 700, Phase.START: 700, Phase.LOSE: 700}
_NEW_CARD_PAUSE_MS = 260
_ROLL_PAUSE_MS = 200
_FLY_BY_MS, _SITE_FLY_BY_MS = 450, 1400


class PlayScene(TableScene):
    def __init__(self, app: App, game: SavedGame, match: Match | None = None) -> None:
        """Without a `match`, the game is hosted here."""
        self.host = host = match or Host(game, app.store, app.thinker, script() if game.tutorial else ())
        self._screen, self._bulletin, self._feed = host.screen, host.bulletin, host.screen.feed
        playback = Playback(self._feed, app.sounds.play)
        playback.brisk = [seat for seat in SEATS if seat not in host.bulletin.people]
        table = Table(host.screen, playback, self._try, self._put_all_back, self._roll, self.show_last_flight)
        table.counter = self._counter
        super().__init__(app, table)
        self._favours = Favours(app, table, host)
        self._rewinds = host.bulletin.rewinds
        self.adviser = Adviser(
            app,
            table,
            host.mark_assisted,
            partial(host.ask, Favour.HINTS),
            self._favours.confirm_hint,
        )
        self.tutor = Tutor(app, table, host.leave_script)
        self._banter = Banter(app, table)
        self._lookout = Lookout(app, table)
        self._checked_turn, self._stuck, self._said_stuck = -1, False, False
        self._undid = False
        self._announced = -1
        self._all_clear = -1
        """The number of steps at which the Sensor's cards last left the screen."""
        self.refresh()

    @property
    def game(self) -> SavedGame:
        return self.host.game

    @property
    def _pace(self) -> float:
        """That of the turn on show."""
        own = self.table.position.active in self._bulletin.people
        return PACES[self.app.settings.speed if own else self.app.settings.computer_speed]

    def escape(self) -> None:
        if self.table.panel:
            self.table.panel = None
        else:
            self.pause()

    def scroll(self, lines: int) -> None:
        self.app.router.wheel(-lines)

    def pause(self) -> None:
        if self._bulletin.outcome:
            self.skip()
            return
        if self._screen.curtain_open:
            self._close_curtain()
        from starfarers.ui.scenes.solo.voyage_card import goals_of

        abandon, goals = self._abandon if self._stuck else None, goals_of(self.app, self.host)
        self.app.push(MenuScene(self.app, self.table, self.host.resign, self._leave, abandon, goals))

    def _leave(self) -> None:
        self.app.go_to_title()

    def _close_curtain(self) -> None:
        """A hint that was given behind it rests on the secrets."""
        self.adviser.forget()
        self._screen.curtain_open = False

    def update(self, elapsed: float) -> None:
        host, table = self.host, self.table
        playback = table.playback
        self._follow_rewind()
        host.computer_offers = self.app.settings.computer_offers
        playback.update(elapsed, self._pace)
        if self._bulletin.outcome and not playback.busy:
            self.app.go(self._ending())
            return
        if self._favours.put_question() or self._introduce() or self._tell_of_standstill():
            return
        self._banter.update(elapsed)
        self.adviser.update()
        if host.think() and not self.tutor.lesson and self._has_rested(self._computer_pause()):
            host.play_computer()
            self._keep_offer()
            playback.update(0, self._pace)
            if self._feed.position.phase is Phase.OFFER:
                # The answer is given on the stage, which the star chart may be covering.
                table.panel = None
        self.refresh()
        self._lookout.update()
        if self._persons_move:
            self._attend()

    def _ending(self) -> Scene:
        return GameOverScene(self.app, self.host.game, self.host.timeline)

    def _introduce(self) -> bool:
        position, seen = self._feed.position, self.app.settings.scenarios_introduced
        name = position.cards.scenario
        if position.turn or name in seen or name not in STORIES or not self._bulletin.people:
            return False
        self.app.push(StoryScene(self.app, position.cards))
        self.app.change_settings(scenarios_introduced=(*seen, name))
        return True

    def _tell_of_standstill(self) -> bool:
        turn = self._feed.position.turn
        if turn == self._checked_turn or self.table.playback.busy:
            return False
        self._checked_turn, self._stuck = turn, is_stuck([moment.position for moment in self._feed.moments])
        if not self._stuck or self._said_stuck:
            return False
        self._said_stuck = True
        words = _(
            "Nothing has been built, won or taken for {count} turns. You can end the game without a result, now or "
            "later from the menu. It then goes among the deleted games."
        ).format(count=QUIET_TURNS)
        answers = [
            Answer("play on", _("Play on"), look=PRIMARY),
            Answer("abandon", _("End without a result"), self._abandon, PERIL),
        ]
        self.app.push(Dialog(self.app, _("This game is getting nowhere"), words, answers))
        return True

    def _abandon(self) -> None:
        self.app.leave(self._delete)

    def _delete(self) -> None:
        store = self.app.store
        try:
            for entry in store.listing():
                if entry.path == store.path_of(self.game):
                    store.delete(entry)
        except StorageError as error:
            self.app.tell(str(error))
        else:
            self.app.show_title()

    @property
    def _persons_move(self) -> bool:
        awaits_person = not self._bulletin.outcome and self._feed.position.actor in self._bulletin.people
        return awaits_person and not self.host.waiting and not self.table.playback.holding and not self.adviser.weighing

    @property
    def _private(self) -> bool:
        """The stage holds what only the player on turn may see."""
        return self._feed.position.phase is Phase.SENSOR or self.table.panel is Panel.OWN_CHART

    def refresh(self) -> None:
        self._follow_rewind()
        # A button for a move that is about to make itself would only catch a late click.
        self.table.deciding = self._persons_move and not self._chore()
        # A question is for the other player to read.
        if self._screen.curtain_open and (self._bulletin.talk.request or not self._private):
            self._close_curtain()
            self._all_clear = len(self._feed)
            self.app.sounds.play("your-turn")
        super().refresh()

    def _computer_pause(self) -> float:
        """Time for the watcher to take in what the computer is about to decide on."""
        new_card = isinstance(next(self.table.playback.past(), None), told.CardRevealed)
        return _COMPUTER_PAUSE_MS.get(self._feed.position.phase, _NEW_CARD_PAUSE_MS * new_card)

    def _has_rested(self, pause: float) -> bool:
        playback = self.table.playback
        return not playback.busy and playback.rested >= pause * self._pace

    def _attend(self) -> None:
        """Calls the person to their turn, and does for them what their settings ask."""
        position = self._feed.position
        if position.phase is Phase.ROLL and self._announced != position.turn:
            self._announced = position.turn
            self._announce_turn()
        chore, pause = self._chore(), _ROLL_PAUSE_MS
        if position.phase is Phase.CARD:
            pause = _SITE_FLY_BY_MS if site_for(position.flying.here) else _FLY_BY_MS
        if chore and self._has_rested(pause) and not self.app.store.busy:
            chore()

    def _announce_turn(self) -> None:
        self.app.sounds.play("your-turn")

    def _chore(self) -> Action | None:
        position, settings = self._feed.position, self.app.settings
        if self._undid or self._bulletin.scripted or self.table.panel:
            return None
        if position.phase is Phase.ROLL and settings.auto_roll:
            return self._roll
        if position.phase is Phase.CARD and settings.auto_fly:
            moves = referee.legal_moves(position)
            if set(moves) <= {NEXT, END}:
                return partial(self._commit, moves[0])
        return None

    def _roll(self) -> None:
        if self.tutor.allows(None):
            self._clear()
            self.host.roll()

    def _try(self, *moves: Step) -> None:
        """A person's click. The tutorial may step in; so may a warning or the coach, unless a hint advised it."""
        if not self.tutor.allows(moves[0]):
            return
        commit = partial(self._commit, *moves)
        if self.adviser.advises(*moves):
            commit()
        elif self.app.settings.confirm_oversights and (missed := oversight(self._feed.position, moves[0])):
            answers = [
                Answer("anyway", missed.anyway, commit, key="Y"),
                Answer("go back", _("Go back"), partial(self._lead_to, missed.instead), PRIMARY, "N"),
            ]
            self.app.push(Dialog(self.app, _(missed.title), missed.question, answers))
        # A warning is help, which would cost a voyage its medals or a day its first try, unasked.
        elif len(moves) > 1 or self.game.challenge or not self.adviser.second_guess(moves[0], commit):
            commit()

    def _put_all_back(self, verb: Verb) -> None:
        self._try(*self._screen.putting_back(verb))

    def _lead_to(self, move: Step) -> None:
        if move.verb is Verb.POST:
            self.table.open_post = move.subject
        if self.app.router.by_keyboard:
            self.app.router.focused = move.text

    def _commit(self, *moves: Step) -> None:
        self._tidy()
        self.host.play(*moves)
        self.adviser.follow(*moves)
        self._keep_offer()

    def _keep_offer(self) -> None:
        """The form holds a person's offer, to be changed, until it is accepted or the turn ends."""
        position, last = self._feed.position, self._feed.moments[-1].step
        if position.active not in self._bulletin.people or (last and last.verb in (Verb.ACCEPT, Verb.DONE)):
            self.table.offer = NOTHING, NOTHING
        elif position.offer:
            self.table.offer = position.offer.gives, position.offer.gets

    def _clear(self) -> None:
        self._tidy()
        self.adviser.forget()

    def _tidy(self) -> None:
        """Puts away all that belonged to the decision that is being made."""
        table = self.table
        table.playback.skip()
        table.panel, table.basket, self._undid = None, EMPTY_BASKET, False

    def _follow_rewind(self) -> None:
        """Moves may have been taken back, here or on the other computer."""
        if self._rewinds != self._bulletin.rewinds:
            self._rewinds = self._bulletin.rewinds
            self._clear()
            self._undid, self._all_clear = True, -1

    def _counter(self, terms: Step) -> None:
        self._clear()
        self.host.counter(terms)
        self.table.offer = (terms.gives, terms.gets) if self.table.two_people else (NOTHING, NOTHING)

    def _redo(self) -> None:
        self._clear()
        self.host.redo()

    def _buttons(self) -> Buttons:
        undo = self._favours.undo_button()
        redo = Control("redo", TABLE, self._redo, glyph("redo"), tip=partial(Tip, _("Redo")))
        redo.key, redo.other_key = keys.REDO
        redo.refusal = None if self._bulletin.can_redo else _("nothing has been undone")
        menu = Control(
            "menu", TABLE, self.pause, f"{glyph('menu')} {_('Menu')}", key="" if self.table.panel else "Escape"
        )
        usual = [*self.reference_buttons(), self.adviser.button(), (undo, QUIET), (redo, QUIET), (menu, QUIET)]
        return [*unsaved_warning(self.app), *usual]

    def _last_remark(self) -> tuple[Seat, str] | None:
        playback, rival = self.table.playback, self._feed.position.active.rival
        if self._all_clear == len(self._feed) and not self._private:
            return rival, _("{rival} may look again.").format(rival=self.table.coloured_names[rival])
        answer = next(playback.past(), None)
        if not isinstance(answer, told.Answered):
            return None
        if self._bulletin.named_price and not self._bulletin.remark and playback.shown == len(self._feed):
            return answer.seat, _("{name} named other terms.").format(name=self.table.coloured_names[answer.seat])
        return answer.seat, (playback.shown == len(self._feed) and self._bulletin.remark) or narrate(
            answer, self.table.coloured_names
        )

    def _meet_price(self) -> Control | None:
        table, move = self.table, self._bulletin.named_price
        if not move or not table.deciding:
            return None
        label = _("Offer {gives} for {gets}").format(gives=lots(move.gives), gets=lots(move.gets))
        return table.move(move, label, keys.ACCEPT, id_="meet price")

    def draw(self, ui: Frame) -> None:
        table, saving = self.table, self.app.store.busy
        usual, ui.pace = ui.pace, self._pace
        draw_table(ui, table, self._buttons(), show_trophies=self.show_trophies)
        ui.pace = usual
        remark = self._last_remark()
        if self.adviser.hint:
            self._lookout.draw(ui, layout.BESIDE_HINT[table.position.actor])
        else:
            self._lookout.draw(ui, layout.BELOW_BUBBLE if remark or self.adviser.speaking else layout.BETWEEN_SHIPS)
        if remark and not self.adviser.speaking:
            draw_remark(ui, *remark, self._meet_price())
        elif table.deciding and not self.adviser.speaking and not self._bulletin.scripted:
            draw_news(ui, table.position.active.rival, news_for(table, self.app.settings.auto_roll, not self._pace))
        self._banter.draw(ui)
        self.adviser.draw(ui)
        if not self.adviser.speaking:
            self.tutor.draw(ui)
        # The link wakes the loop when the other computer has moved.
        polling = (
            not table.deciding and not self.tutor.lesson and self._feed.position.actor is not self._bulletin.remote
        )
        # The end of a save may bring its warning, or take it away.
        if ui.live and (table.playback.busy or polling or saving):
            ui.wake_in(0 if table.playback.busy else _POLL_MS)
