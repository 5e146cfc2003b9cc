"""Joining: the invitation, the call, and a look at the game before sitting down."""

from functools import partial

from starfarers.language import _
from starfarers.link.invitation import Invitation, read_invitation
from starfarers.link.joining import Joining, Preview
from starfarers.link.status import LinkError, State
from starfarers.link.tickets import Ticket, Tickets
from starfarers.match.contestants import proper_names, shortened
from starfarers.storage import Contestant
from starfarers.storage.saved import LONGEST_NAME
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, PLAIN, PRIMARY, button
from starfarers.ui.kit.fonts import HEADING, body, bold, display, numerals, unkerned
from starfarers.ui.kit.keyboard import clipboard_line
from starfarers.ui.kit.palette import ALERT, GO, MAIN, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.scenes.common.page import BODY, Page
from starfarers.ui.scenes.linked.liaison import Liaison
from starfarers.ui.scenes.linked.set_up_card import BESIDE, SetUpCard
from starfarers.ui.table.widgets import breath
from starfarers.wording.markup import glyph

_FORM = Box(BODY.cx - 540, BODY.y, 1080, 420)
_TICKETS = Box(_FORM.x, _FORM.bottom + 18, _FORM.w, BODY.h - _FORM.h - 18)
_MOST_TICKETS, _LONGEST = 3, 200


def join(app: App, invitation: Invitation | None) -> None:
    scene = JoinScene(app)
    app.push(scene)
    if invitation:
        scene.call(invitation)


def _game_with(ticket: Ticket) -> str:
    name = shortened(Contestant(ticket.host).name)
    return _("The game with {name}").format(name=name) if name else _("The game with your friend")


def offer_return(app: App) -> None:
    """After a program that ended in mid-game. Nothing is sent until the player says so."""
    tickets = Tickets(app.folders)
    if ticket := next((ticket for ticket in tickets.all() if ticket.seated), None):
        tickets.leave(ticket)
        answers = [
            Answer("not now", _("Not now")),
            Answer("rejoin", _("Rejoin"), partial(_rejoin, app, ticket), PRIMARY, "Space"),
        ]
        lines = (
            _("It was cut off. Your seat is kept while the host waits."),
            _("To rejoin later, choose Two players, Network and Join a game."),
        )
        app.push(Dialog(app, _game_with(ticket), "\n".join(lines), answers))


def _rejoin(app: App, ticket: Ticket) -> None:
    app.push(scene := JoinScene(app))
    scene.take(ticket.invitation)


class JoinScene(Page):
    first_focus = ("invitation",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._text, self._trouble, self._name = "", "", ""
        self._tickets = Tickets(app.folders).all()[:_MOST_TICKETS]
        self._link: Joining | None = None
        self._shown: tuple[Preview, SetUpCard] | None = None

    def take(self, text: str) -> None:
        try:
            self.call(read_invitation(text))
        except LinkError as error:
            self._trouble = str(error)

    def call(self, invitation: Invitation) -> None:
        app = self.app
        self._text, self._trouble = str(invitation), ""
        self._link = Joining(invitation, Contestant(), app.store, app.thinker, app.news.set)
        app.link = Liaison(app, self._link)

    def _hang_up(self) -> None:
        self.app.hang_up()
        self._link = self._shown = None

    def close(self) -> None:
        if self._link:
            self._hang_up()
        else:
            super().close()

    def refresh(self) -> None:
        if not (link := self._link):
            return
        if link.state is State.CLOSED:
            self._trouble = link.cause
            self._hang_up()
        elif link.state is State.PREVIEW and (preview := link.preview) and not self._shown:
            self._shown = preview, SetUpCard(preview.game, preview.seat, preview.turn)
            self._name = preview.game.players[preview.seat].name or self.app.settings.last_names[0]

    def _sit(self) -> None:
        assert self._link
        self._link.player = Contestant(self._name)
        self._link.sit()
        self.app.change_settings(last_names=(self._name, self.app.settings.last_names[1]))

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Join a game"))
        if not self._link:
            self._draw_form(ui, _FORM.inset(40, 0))
            self._draw_tickets(ui, _TICKETS.inset(40, 0))
        elif self._shown and self._link.state is State.PREVIEW:
            self._draw_preview(ui, *self._shown)
        else:
            ui.plate(_FORM, TILE)
            ui.text(self._text, _FORM.cx, _FORM.y + 130, numerals(56), MAIN, CENTRE, _FORM.w - 80)
            with ui.faded(breath(ui)):
                ui.text(f"{glyph('globe')} {_('Calling the host…')}", _FORM.cx, _FORM.y + 220, bold(28), GO, CENTRE)
            button(ui, Control("cancel", Box.around(_FORM.cx, _FORM.y + 320, 220, 54), self._hang_up, _("Cancel")))

    def _draw_form(self, ui: Frame, box: Box) -> None:
        ui.plate(_FORM, TILE)
        ui.text(_("Type or paste your friend's invitation"), box.x, box.y + 58, display(32), width=box.w)
        words = _("It is on their screen once they host a game: an address and a code of six digits.")
        ui.text(words, box.x, box.y + 106, body(24), SECOND, width=box.w)
        row, retype = box.part(0, 150, box.w, 60), partial(setattr, self, "_text")
        self.app.forms.text_field(
            ui, "invitation", row._replace(w=600), self._text, "192.168.1.20/123456", _LONGEST, retype
        )
        call = Control("call", row.part(612, 0, 200, 60), lambda: self.take(self._text), _("Connect"), key="Return")
        call.other_key = "Space"
        button(ui, call, PRIMARY, bold(26))
        paste = Control("paste", row.part(824, 0, 176, 60), lambda: self.take(clipboard_line()), _("Paste"))
        paste.other_key = "Ctrl+V"
        button(ui, paste, PLAIN, bold(26))
        if self._trouble:
            ui.paragraph(f"{glyph('warning')} {self._trouble}", box.part(0, 240, box.w, 160), bold(26), ALERT)

    def _draw_tickets(self, ui: Frame, box: Box) -> None:
        if not self._tickets:
            return
        ui.plate(_TICKETS, TILE)
        ui.text(_("Games that you have left").upper(), box.x, box.y + 36, HEADING, SECOND)
        for index, ticket in enumerate(self._tickets):
            y = box.y + 94 + 64 * index
            ui.text(_game_with(ticket), box.x, y, bold(26), width=380)
            ui.text(ticket.invitation, box.x + 400, y, unkerned(body(24)), SECOND, width=400)
            place = Box(box.right - 176, y - 26, 176, 52)
            button(ui, Control(f"rejoin {index}", place, partial(self.take, ticket.invitation), _("Rejoin")), ACCENT)
        words = _("If the host has closed the game since, ask for a new invitation.")
        ui.text(words, box.x, box.bottom - 40, body(22), SECOND, width=box.w)

    def _draw_preview(self, ui: Frame, preview: Preview, card: SetUpCard) -> None:
        box, seat = BESIDE, preview.seat.rival
        card.draw(ui)
        ui.plate(box, TILE)
        ui.icon(f"crest-{seat}", box.cx, box.y + 150, 160)
        words = _("{name} invites you to play").format(name=proper_names(preview.game.players)[seat])
        ui.text(words, box.cx, box.y + 290, display(48), SEAT_COLOURS[seat], CENTRE, box.w - 80)
        ui.text(_("Your name"), box.cx, box.y + 396, bold(24), SECOND, CENTRE)
        place, rename = Box.around(box.cx, box.y + 450, 400, 54), partial(setattr, self, "_name")
        self.app.forms.text_field(ui, "name", place, self._name, _("Your name"), LONGEST_NAME, rename)
        label = f"{_('Start the game')} {glyph('arrow')}"
        sit = Control(
            "sit", Box.around(box.cx, box.y + 560, 400, 64), self._sit, label, key="Return", other_key="Space"
        )
        button(ui, sit, PRIMARY, bold(28))
        words = _("The host's computer rolls the dice and keeps the save. You get the whole game when it is over.")
        ui.paragraph(words, box.part(140, 640, box.w - 280, 80), body(22), SECOND, CENTRE)
