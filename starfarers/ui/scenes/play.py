"""The table with a game being played on it: clicks go to the match, and the match's steps to the show."""

from functools import partial
from typing import TYPE_CHECKING

from starfarers.engine.kinds.catalogue import site_for
from starfarers.engine.model import events as told
from starfarers.engine.model.pieces import NOTHING, SEATS, Seat
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.rules.flight import END, NEXT
from starfarers.language import _
from starfarers.match import Match
from starfarers.storage import SavedGame
from starfarers.ui.kit.box import TABLE
from starfarers.ui.kit.buttons import PRIMARY, QUIET
from starfarers.ui.kit.controls import Action, Control, Tip
from starfarers.ui.kit.frame import Frame
from starfarers.ui.scenes.adviser import Adviser
from starfarers.ui.scenes.dialog import Answer, Dialog
from starfarers.ui.scenes.game_over import GameOverScene
from starfarers.ui.scenes.menu import MenuScene
from starfarers.ui.scenes.tabletop import TableScene
from starfarers.ui.scenes.tutor import Tutor
from starfarers.ui.scenes.unsaved import unsaved_warning
from starfarers.ui.table.board import draw_table
from starfarers.ui.table.bubbles import draw_news, draw_remark
from starfarers.ui.table.news import news_for
from starfarers.ui.table.playback import PACES, Playback
from starfarers.ui.table.prompt import Buttons
from starfarers.ui.table.table import Table
from starfarers.wording import keys
from starfarers.wording.advice import oversight
from starfarers.wording.lessons import script
from starfarers.wording.markup import glyph, lots
from starfarers.wording.narration import narrate

if TYPE_CHECKING:
    from starfarers.ui.app import App

_POLL_MS = 16
_COMPUTER_PAUSE_MS = {Phase.PIRATE: 600, Phase.OFFER: 700, Phase.START: 700, Phase.LOSE: 700}
_NEW_CARD_PAUSE_MS = 260
_ROLL_PAUSE_MS = 200
_FLY_BY_MS, _SITE_FLY_BY_MS = 450, 1400


class PlayScene(TableScene):
    def __init__(self, app: "App", game: SavedGame) -> None:
        self.match = match = Match(game, app.store, app.thinker, script() if game.tutorial else ())
        playback = Playback(match.timeline, match.viewer, app.sounds.play)
        playback.brisk = [seat for seat in SEATS if not match.is_person(seat)]
        super().__init__(app, Table(game, playback, self._try, self._roll, self.show_last_flight))
        self.adviser = Adviser(app, match, self.table)
        self.tutor = Tutor(app, match, self.table)
        self._undid = False
        self._announced = -1
        self._all_clear = -1
        """The number of steps at which the Sensor's cards last left the screen."""

    @property
    def game(self) -> SavedGame:
        return self.match.game

    @property
    def _pace(self) -> float:
        """That of the turn on show."""
        own = self.match.is_person(self.table.position.active)
        return PACES[self.app.settings.speed if own else self.app.settings.computer_speed]

    def escape(self) -> None:
        if self.table.panel:
            self.table.panel = None
        else:
            self.pause()

    def scroll(self, lines: int) -> None:
        self.app.router.wheel(-lines)

    def pause(self) -> None:
        if self.match.winner is not None:
            self.skip()
            return
        self.table.curtain_open = False
        self.app.push(MenuScene(self.app, self.match, self.table))

    def update(self, elapsed: float) -> None:
        match, table = self.match, self.table
        playback = table.playback
        match.computer_offers = self.app.settings.computer_offers
        playback.update(elapsed, self._pace)
        if match.winner is not None and not playback.busy:
            self.app.go(GameOverScene(self.app, match.game, match.timeline))
            return
        self.adviser.update()
        if match.think() and self._has_rested(self._computer_pause()):
            match.play_computer()
            self._keep_offer()
            playback.update(0, self._pace)
            if match.position.phase is Phase.OFFER:
                # The answer is given on the stage, which the star chart may be covering.
                table.panel = None
        self._refresh()
        if self._persons_move:
            self._attend()

    @property
    def _persons_move(self) -> bool:
        seat = self.match.awaited
        awaits_person = seat is not None and self.match.is_person(seat)
        return awaits_person and not self.table.playback.holding and not self.adviser.weighing

    def _refresh(self) -> None:
        match, table = self.match, self.table
        # A button for a move that is about to make itself would only catch a late click.
        table.deciding = self._persons_move and not self._chore()
        if table.curtain_open and match.position.phase is not Phase.SENSOR:
            table.curtain_open, self._all_clear = False, len(match.timeline)
            self.app.sounds.play("your-turn")

    def _computer_pause(self) -> float:
        """Time for the watcher to take in what the computer is about to decide on."""
        new_card = isinstance(next(self.table.playback.past(), None), told.CardRevealed)
        return _COMPUTER_PAUSE_MS.get(self.match.position.phase, _NEW_CARD_PAUSE_MS * new_card)

    def _has_rested(self, pause: float) -> bool:
        playback = self.table.playback
        return not playback.busy and playback.rested >= pause * self._pace

    def _attend(self) -> None:
        """Calls the person to their turn, and does for them what their settings ask."""
        position = self.match.position
        if position.phase is Phase.ROLL and self._announced != position.turn:
            self._announced = position.turn
            self.app.sounds.play("your-turn")
        chore, pause = self._chore(), _ROLL_PAUSE_MS
        if position.phase is Phase.CARD:
            pause = _SITE_FLY_BY_MS if site_for(position.flying.here) else _FLY_BY_MS
        if chore and self._has_rested(pause) and not self.app.store.busy:
            chore()

    def _chore(self) -> Action | None:
        position, settings = self.match.position, self.app.settings
        if self._undid or self.match.scripted or self.table.panel:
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
            self.match.roll()

    def _try(self, *moves: Step) -> None:
        """A person's click. The tutorial, the warning about a missed point and the coach may each step in."""
        if not self.tutor.allows(moves[0]):
            return
        commit = partial(self._commit, *moves)
        if self.app.settings.confirm_oversights and (missed := oversight(self.match.position, moves[0])):
            answers = [
                Answer("anyway", missed.anyway, commit, key="Y"),
                Answer("go back", _("Go back"), partial(self._lead_to, missed.instead), PRIMARY, "N"),
            ]
            self.app.push(Dialog(self.app, _("A victory point is in reach"), missed.question, answers))
        elif len(moves) > 1 or not self.adviser.second_guess(moves[0], commit):
            commit()

    def _lead_to(self, move: Step) -> None:
        if move.verb is Verb.POST:
            self.table.open_post = move.subject
        if self.app.router.by_keyboard:
            self.app.router.focused = move.text

    def _commit(self, *moves: Step) -> None:
        self._clear()
        self.match.play(*moves)
        self._keep_offer()

    def _keep_offer(self) -> None:
        """The form holds a person's offer, to be changed, until it is accepted or the turn ends."""
        position, last = self.match.position, self.match.timeline.steps[-1]
        if last.verb in (Verb.ACCEPT, Verb.DONE):
            self.table.offer = NOTHING, NOTHING
        elif position.offer and self.match.is_person(position.active):
            self.table.offer = last.gives, last.gets

    def _clear(self) -> None:
        """Puts away all that belonged to the decision that is being made."""
        table = self.table
        table.playback.skip()
        table.panel, table.basket, self._undid = None, ("", False, NOTHING), False
        self.adviser.forget()

    def _undo(self) -> None:
        self._clear()
        self.match.undo()
        self.table.playback.skip()
        self._undid, self._all_clear = True, -1

    def _redo(self) -> None:
        self._clear()
        self.match.redo()

    def _buttons(self) -> Buttons:
        match, barrier = (
            self.match,
            _("nothing can be taken back once a die is rolled, a card is seen or the other player has decided"),
        )
        undo = Control(
            "undo", TABLE, self._undo, f"{glyph('undo')} {_('Undo')}", None if match.can_undo else barrier, keys.UNDO
        )
        redo = Control(
            "redo",
            TABLE,
            self._redo,
            glyph("redo"),
            None if match.can_redo else _("nothing has been undone"),
            keys.REDO,
            partial(Tip, _("Redo")),
        )
        menu = Control(
            "menu", TABLE, self.pause, f"{glyph('menu')} {_('Menu')}", key="" if self.table.panel else "Escape"
        )
        usual = [*self.reference_buttons(), self.adviser.button(), (undo, QUIET), (redo, QUIET), (menu, QUIET)]
        return [*unsaved_warning(self.app), *usual]

    def _last_remark(self) -> tuple[Seat, str] | None:
        playback, rival = self.table.playback, self.match.position.active.rival
        if self._all_clear == len(self.match.timeline):
            return rival, _("{rival} may look again.").format(rival=self.table.coloured_names[rival])
        answer = next(playback.past(), None)
        if not isinstance(answer, told.Answered):
            return None
        return answer.seat, self.match.remarks.get(playback.shown) or narrate(answer, self.table.coloured_names)

    def _meet_price(self) -> Control | None:
        table, move = self.table, self.match.named_price
        if not move or not table.deciding:
            return None
        label = _("Offer {gives} for {gets}").format(gives=lots(move.gives), gets=lots(move.gets))
        return table.move(move, label, keys.ACCEPT, id_="meet price")

    def draw(self, ui: Frame) -> None:
        table, saving = self.table, self.app.store.busy
        # Behind a dialog there is no update, yet the show may have been skipped on.
        self._refresh()
        usual, ui.pace = ui.pace, self._pace
        draw_table(ui, table, self._buttons(), show_trophies=self.show_trophies)
        ui.pace = usual
        if (remark := self._last_remark()) and not self.adviser.speaking:
            draw_remark(ui, *remark, self._meet_price())
        elif table.deciding and not self.adviser.speaking and not self.match.scripted:
            draw_news(ui, table.position.active.rival, news_for(table, self.app.settings.auto_roll, not self._pace))
        self.adviser.draw(ui)
        self.tutor.draw(ui)
        # The end of a save may bring its warning, or take it away.
        if ui.live and (table.playback.busy or not table.deciding or saving):
            ui.wake_in(0 if table.playback.busy else _POLL_MS)
