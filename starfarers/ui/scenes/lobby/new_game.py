"""Setting up a game: the way to play, the opponent, who begins, and a head start."""

from collections.abc import Iterator
from functools import partial

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.setup import TARGETS
from starfarers.language import _
from starfarers.match.contestants import shortened
from starfarers.storage import card_files
from starfarers.storage.saved import SHORT_RACE
from starfarers.ui.app import App, Rehearsed
from starfarers.ui.kit import Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, PRIMARY, QUIET, button, choices, surface
from starfarers.ui.kit.fonts import HEADING, TEXT, bold, display
from starfarers.ui.kit.palette import ALERT, GO, MAIN, OFF, REWARD, SECOND
from starfarers.ui.kit.plates import TILE, halo
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.common.ways import BLURBS, start_signs, way_title
from starfarers.ui.scenes.lobby.draft import ENTRANTS, FRIEND, LINKED, RIVAL, USER, Draft
from starfarers.ui.scenes.lobby.folds import HeadStartScene, OptionsScene, stepper, trouble_with
from starfarers.ui.scenes.lobby.naming import Inheritance
from starfarers.ui.scenes.lobby.opponents import draw_opponent, draw_tick
from starfarers.wording.markup import glyph, mark

_FAULTS_SHOWN = 8
_WAYS = Box(BODY.x, 136, BODY.w, 272)
_OPPONENT = Box(BODY.x, 426, 1080, 506)
_BEGINS, _HEAD_START = Box(1248, 426, 522, 200), Box(1248, 644, 522, 288)
_CUSTOM = -1


class NewGameScene(Page):
    def __init__(self, app: App, solo: bool) -> None:
        super().__init__(app)
        friend = LINKED if app.settings.last_opponent == LINKED else FRIEND
        self.draft = Draft(app.settings, RIVAL if solo else friend, app.cards, card_files(app.folders))

    def previews(self) -> Iterator[Rehearsed]:
        yield OptionsScene(self.app, self.draft).draw
        yield HeadStartScene(self.app, self.draft).draw

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("New game"))
        for way, cell in zip(BLURBS, _WAYS.grid(len(BLURBS), gap=16), strict=True):
            self._draw_way(ui, way, cell)
        draw_opponent(ui, self.app, self.draft, _OPPONENT)
        for panel, title in ((_BEGINS, _("Who begins")), (_HEAD_START, _("Head start"))):
            ui.plate(panel, TILE)
            ui.text(title.upper(), panel.x + 20, panel.y + 32, HEADING, SECOND)
        self._draw_beginner(ui, _BEGINS.part(20, 60, _BEGINS.w - 40, 54))
        self._draw_head_start(ui, _HEAD_START.part(20, 60, _HEAD_START.w - 40, 54))
        self._draw_foot(ui)

    def _draw_way(self, ui: Frame, way: str, cell: Box) -> None:
        draft, chosen = self.draft, way == self.draft.way
        control = Control(f"way:{way}", cell, partial(setattr, draft, "way", way), way_title(way))
        box = surface(ui, control, ACCENT if chosen else QUIET)
        frame = box.part(6, 6, box.w - 12, 164)
        if picture := ui.loaded(f"titles/{way}", frame.w, frame.h):
            ui.pose(picture, frame.centre, alpha=ui.fade((self, way), 1 if chosen else 0.8, 150, start=0))
        ui.text(control.label, box.x + 14, box.y + 194, display(24), MAIN, width=box.w - 28)
        ui.paragraph(_(BLURBS[way]), box.part(14, 211, box.w - 28, 54), TEXT, SECOND)
        if not chosen:
            return
        ui.plate(box, halo(GO, cut=8))
        draw_tick(ui, box.right - 28, box.y + 28)
        if way == SHORT_RACE:
            place, put = Box.around(cell.cx, cell.y + 138, 220, 48), partial(setattr, draft, "target")
            stepper(ui, "target", place, draft.target, TARGETS, put, mark("victory"))

    def _entrants(self, nobody: str) -> dict[int | None, str]:
        return {None: nobody, **{entrant: shortened(self.draft.label(entrant), 11) for entrant in ENTRANTS}}

    def _draw_beginner(self, ui: Frame, row: Box) -> None:
        draft = self.draft
        choices(ui, "moon", row, self._entrants(_("Draw lots")), draft.begins, partial(setattr, draft, "begins"))
        if draft.begins is None:
            words = _("Chance decides who flies Moon and takes the first turn.")
        elif draft.begins == USER and not draft.rival_as(USER):
            words = _("You fly Moon and take the first turn.")
        else:
            words = _("{name} flies Moon and takes the first turn.").format(name=draft.label(draft.begins))
        ui.icon("crest-moon", row.x + 20, row.bottom + 42, 40)
        ui.paragraph(words, row.part(52, 66, row.w - 52, 60), bold(22), MAIN, valign=0.5)

    def _draw_head_start(self, ui: Frame, row: Box) -> None:
        draft = self.draft
        chosen = _CUSTOM if draft.favoured is None and not draft.is_even else draft.favoured
        choices(ui, "favour", row, self._entrants(_("Nobody")), chosen, draft.favour)
        for entrant in ENTRANTS:
            y, ink = row.bottom + 28 + 36 * entrant, OFF if draft.is_even else MAIN
            ui.text(draft.label(entrant), row.x, y, bold(22), ink, width=190)
            ui.text(start_signs(draft.start(entrant), draft.charted == entrant), row.x + 200, y, bold(22), ink)
        unfold = partial(self.app.push, HeadStartScene(self.app, draft))
        button(ui, Control("head start", row.moved(0, 154), unfold, _("Presets and numbers…")), QUIET)

    def _unusual(self) -> str:
        """What is folded away must not come as a surprise."""
        draft = self.draft
        notes = (
            _("Cards: {name}").format(name=draft.cards_name) * (draft.cards is not standard_cards()),
            _("Seed: {number}").format(number=draft.seed.strip()) * bool(draft.seed.strip()),
            _("No star chart") * (not draft.star_chart),
            _("You only watch") * bool(draft.rival_as(USER)),
        )
        return "  ·  ".join(filter(None, notes))

    def _draw_foot(self, ui: Frame) -> None:
        draft = self.draft
        unfold, label = (
            partial(self.app.push, OptionsScene(self.app, draft)),
            f"{glyph('settings')} {_('More options')}",
        )
        button(ui, Control("options", Box(BODY.x + 196, FOOT_Y, 240, 54), unfold, label), QUIET)
        trouble = trouble_with(draft)
        words, ink = (f"{glyph('warning')} {trouble}", ALERT) if trouble else (self._unusual(), REWARD)
        ui.paragraph(words, Box(BODY.x + 456, FOOT_Y - 12, 844, 78), bold(22), ink, valign=0.5)
        label = f"{_('Host a game') if draft.opponent == LINKED else _('Start the game')} {glyph('arrow')}"
        start = Control("start", Box(BODY.right - 300, FOOT_Y, 300, 54), self._start, label, key="Space")
        start.refusal = draft.why_unsuited or draft.seed_refusal or None
        button(ui, start, PRIMARY, bold(26))

    def _start(self) -> None:
        app, draft = self.app, self.draft
        # The file may have been edited since it was chosen.
        draft.choose_file(draft.file)
        if faults := draft.faults[:_FAULTS_SHOWN]:
            if more := len(draft.faults) - len(faults):
                faults.append(_("{count} more").format(count=more))
            app.tell("\n".join(faults), _("These cards cannot be played"))
        elif not draft.why_unsuited:
            (app.host if draft.opponent == LINKED else app.play)(draft.game())
            app.change_settings(**draft.as_settings())
            if draft.opponent != LINKED:
                Inheritance(app).ask()
