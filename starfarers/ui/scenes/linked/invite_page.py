"""The host waits for a guest, with the invitation on show."""

from dataclasses import replace
from functools import partial

import pygame

from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.language import _
from starfarers.link.hosting import Hosting, hosting_refusal
from starfarers.link.invitation import Invitation
from starfarers.link.status import LinkError, State
from starfarers.match.contestants import proper_names
from starfarers.storage import Contestant, SavedGame
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, TABLE, Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, PRIMARY, QUIET, button, button_row
from starfarers.ui.kit.fonts import HEADING, TEXT, body, bold, numerals
from starfarers.ui.kit.palette import ALERT, GO, MAIN, REWARD, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.linked.liaison import Liaison
from starfarers.ui.scenes.linked.set_up_card import BESIDE, SetUpCard
from starfarers.ui.table.widgets import breath
from starfarers.wording.markup import crest, glyph

_INVITATION, _HELP = BESIDE._replace(h=470), BESIDE.part(0, 488, BESIDE.w, BESIDE.h - 488)
_MOST_ADDRESSES = 4


def invite(app: App, game: SavedGame) -> None:
    """A game that began at one screen does not know yet whose computer this is."""
    if refusal := hosting_refusal(game):
        app.tell(refusal, _("This game cannot be hosted"))
    elif game.guest_seat is None:
        answers = [Answer("cancel", _("Cancel"))]
        for seat, name in zip(SEATS, proper_names(game.players), strict=True):
            host = partial(invite, app, replace(game, guest_seat=seat.rival))
            answers.append(Answer(f"host as {seat}", f"{crest(seat)} {name}", host, ACCENT))
        app.push(Dialog(app, _("Who plays at this computer?"), _("The other player gets an invitation."), answers))
    else:
        try:
            link = Hosting(game, Contestant(), app.store, app.thinker, app.listen, app.news.set)
        except LinkError as error:
            app.tell(str(error), _("This game cannot be hosted"))
        else:
            app.link = Liaison(app, link)
            app.push(InviteScene(app, link, game, game.guest_seat.rival))


class InviteScene(Page):
    first_focus = ("copy",)

    def __init__(self, app: App, link: Hosting, game: SavedGame, seat: Seat) -> None:
        super().__init__(app)
        self._link, self._game, self._card = link, game, SetUpCard(game, seat)
        self.invitation, self._copied = link.invitations[0], False

    def close(self) -> None:
        self.app.hang_up()
        super().close()

    def _renew(self) -> None:
        self.close()
        invite(self.app, self._game)

    def _choose(self, invitation: Invitation) -> None:
        self.invitation, self._copied = invitation, False

    def _copy(self) -> None:
        pygame.scrap.put_text(str(self.invitation))
        self._copied = True

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Host a game"))
        self._card.draw(ui)
        ui.plate(_INVITATION, TILE)
        if self._link.state is State.CLOSED:
            words = f"{glyph('warning')} {self._link.cause}"
            ui.paragraph(words, _INVITATION.part(80, 80, _INVITATION.w - 160, 160), bold(28), ALERT, CENTRE, 0.5)
            place = Box.around(_INVITATION.cx, _INVITATION.y + 300, 340, 60)
            button(ui, Control("renew", place, self._renew, _("New invitation"), key="Space"), PRIMARY, bold(26))
        else:
            self._draw_invitation(ui, _INVITATION.inset(32, 0))
        self._draw_help(ui, _HELP.inset(32, 0))

    def _draw_invitation(self, ui: Frame, box: Box) -> None:
        place, code = str(self.invitation).split("/")
        ui.text(_("Read this invitation to your friend, or send it"), box.cx, box.y + 50, bold(28), MAIN, CENTRE, box.w)
        ui.text(f"{place} /", box.cx, box.y + 132, numerals(72), MAIN, CENTRE, box.w)
        ui.text(f"{code[:3]} {code[3:]}", box.cx, box.y + 236, numerals(120), REWARD, CENTRE)
        label = f"{glyph('check')} {_('Copied')}" if self._copied else _("Copy the invitation")
        copy = Control("copy", Box.around(box.cx, box.y + 346, 340, 60), self._copy, label, key="Ctrl+C")
        button(ui, copy, PRIMARY, bold(26))
        if others := [each for each in self._link.invitations[:_MOST_ADDRESSES] if each != self.invitation]:
            row = [(Control(each.address, TABLE, partial(self._choose, each), each.address), QUIET) for each in others]
            left = button_row(ui, row, box.right, box.y + 408)
            ui.text(_("Other addresses of this computer"), box.x, box.y + 429, TEXT, SECOND, width=left - box.x - 12)
        with ui.faded(breath(ui)):
            words = (
                _("Your friend is connected, and is looking at the game…")
                if self._link.visited
                else _("Waiting for your friend…")
            )
            ui.text(f"{glyph('globe')} {words}", BODY.x + 220, FOOT_Y + 27, bold(26), GO)

    def _draw_help(self, ui: Frame, box: Box) -> None:
        ui.plate(_HELP, TILE)
        ui.text(_("How to connect").upper(), box.x, box.y + 36, HEADING, SECOND)
        lines = (
            _("Your friend chooses Two players, Network and Join a game, and enters the invitation."),
            _("Both computers must be on one network or VPN. If your firewall asks, let Starfarers in."),
            _(
                "From farther away, forward TCP port {port} on your router to this computer, "
                "and give the router's public address instead."
            ).format(port=self.invitation.port),
        )
        for line, row in zip(lines, box.part(0, 62, box.w, 204).grid(1, len(lines)), strict=True):
            ui.icon("glyph-right", row.x + 10, row.cy, 22, GO)
            ui.paragraph(line, row.part(34, 0, row.w - 34, row.h), body(24), valign=0.5)
