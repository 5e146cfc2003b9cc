"""What the new-game screen folds away: the head start in detail, and the rarer options."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from starfarers.ai.bots.rivals import ladder
from starfarers.engine.model.steps import HEAD_STARTS
from starfarers.language import N_, _
from starfarers.storage.disk import shown
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import CENTRE, TABLE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import PLAIN, PRIMARY, QUIET, button, switch
from starfarers.ui.kit.controls import NO_TAB, WAY_OUT, Amount
from starfarers.ui.kit.fonts import HEADING, TEXT, body, bold, display, numerals
from starfarers.ui.kit.palette import ALERT, MAIN, SECOND
from starfarers.ui.kit.plates import CHIP, SHEET, TILE
from starfarers.ui.scenes.common.ways import way_title
from starfarers.ui.scenes.lobby.draft import ENTRANTS, RIVAL, USER, Draft, gear_for, purse_for
from starfarers.wording.markup import glyph, mark

T = TypeVar("T")
_THINGS = {
    "astro": (mark("astro"), N_("Astro")),
    "boosters": (glyph("speed"), N_("Boosters")),
    "cannons": (glyph("cannon"), N_("Cannons")),
}


def stepper(
    ui: Frame, id_: str, box: Box, count: int, allowed: range, put: Callable[[int], object], unit: str = ""
) -> None:
    """A number between a minus and a plus. With the focus, the arrow keys change it."""

    def step(by: int) -> None:
        put(min(max(count + by, allowed[0]), allowed[-1]))

    middle = box.inset(box.h + 4, 0)
    ui.plate(middle, CHIP)
    ui.text(f"{count}{unit}", middle.cx, middle.cy, numerals(26), MAIN, CENTRE, middle.w)
    # Typing begins with a first digit, which only a range from nought allows.
    amount = Amount(lambda: count, put, len(str(allowed[-1]))) if allowed[0] == 0 else None
    ui.add(Control(id_, middle, nudge=step, amount=amount))
    for name, by, x in (("minus", -1, 0), ("plus", 1, box.w - box.h)):
        control = Control(
            f"{id_} {name}", box.part(x, 0, box.h, box.h), partial(step, by), glyph(name), tab_rank=NO_TAB
        )
        if count + by not in allowed:
            control.refusal = _("the number must be from {least} to {most}").format(least=allowed[0], most=allowed[-1])
        button(ui, control, PLAIN)


def trouble_with(draft: Draft) -> str:
    """What keeps the cards from being played in the chosen way, if anything."""
    if draft.faults:
        return draft.faults[0]
    words = _("{way}: {cause}.")
    return draft.why_unsuited and words.format(way=way_title(draft.way, draft.target), cause=draft.why_unsuited)


class _Fold(Scene):
    """A sheet over the new-game screen. Each change applies at once."""

    overlay = True

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft

    def draw_sheet(self, ui: Frame, title: str, height: float) -> Box:
        """Returns the room between its title and its button."""
        box = Box.around(TABLE.cx, TABLE.cy, 1280, height)
        ui.dim(0.7)
        ui.plate(box, SHEET)
        ui.text(title, box.x + 40, box.y + 52, display(32))
        place = Box(box.right - 240, box.bottom - 84, 200, 54)
        button(ui, Control("ok", place, self.close, _("OK"), key="Space", tab_rank=WAY_OUT), PRIMARY)
        return box.part(40, 96, box.w - 80, height - 200)


class HeadStartScene(_Fold):
    def scroll(self, lines: int) -> None:
        self.app.router.wheel(-lines)

    def draw(self, ui: Frame) -> None:
        draft, box = self.draft, self.draw_sheet(ui, _("Head start"), 800)
        words = _("To even out a game between a newcomer and an old hand, give the newcomer any of these.")
        ui.text(words, box.x, box.y + 10, body(24), SECOND, width=box.w)
        for entrant, column in zip(ENTRANTS, box.part(0, 48, box.w, box.h - 48).grid(2, gap=24), strict=True):
            ui.plate(column, TILE)
            self._draw_entrant(ui, entrant, column.inset(28, 20))
        place = Box(box.x, box.bottom + 20, 280, 54)
        button(ui, Control("even", place, partial(draft.favour, None), _("No head start")), QUIET)

    def _draw_entrant(self, ui: Frame, entrant: int, box: Box) -> None:
        draft, rows = self.draft, box.grid(1, 8, 8)
        ui.text(draft.label(entrant), box.x, rows[0].cy, display(30), width=box.w)
        presets = (
            ("purse", purse_for(entrant), _("30 Astro against 20")),
            ("gear", gear_for(entrant), _("Three boosters and two cannons")),
        )
        for row, (name, preset, label) in zip(rows[1:], presets, strict=False):
            switch(ui, f"{name} {entrant}", row, label, draft.has(preset), partial(draft.use, preset))
        if draft.opponent != RIVAL:
            label, note = _("The only star chart"), _("The other player must remember the sectors.")
            switch(
                ui,
                f"chart {entrant}",
                rows[3],
                label,
                draft.charted == entrant,
                partial(draft.give_chart, entrant),
                note,
            )
        ui.text(_("Begins with").upper(), box.x, rows[4].cy + 10, HEADING, SECOND)
        for row, (what, most) in zip(rows[5:], HEAD_STARTS.items(), strict=True):
            sign, name = _THINGS[what]
            ui.text(f"{sign} {_(name)}", row.x, row.cy, bold(24))
            place, count = Box(row.right - 220, row.cy - 25, 220, 50), draft.begins_with(entrant, what)
            stepper(ui, f"{what} {entrant}", place, count, range(most + 1), partial(draft.put, entrant, what))


def _carousel(ui: Frame, control: Control, items: Sequence[T], chosen: T, choose: Callable[[T], object]) -> None:
    """Laid out like a stepper. The control goes on to the next item, as does the arrow after it."""
    at, box = items.index(chosen), control.box
    back = replace(control, id=f"{control.id} back", box=box._replace(w=box.h), label=glyph("left"))
    on = replace(
        back, id=f"{control.id} on", box=back.box.moved(box.w - box.h, 0), label=glyph("right"), tab_rank=NO_TAB
    )
    for each, by in ((back, -1), (replace(control, box=box.inset(box.h + 4, 0)), 1), (on, 1)):
        button(ui, replace(each, action=partial(choose, items[(at + by) % len(items)])), QUIET)


class OptionsScene(_Fold):
    def draw(self, ui: Frame) -> None:
        draft, box = self.draft, self.draw_sheet(ui, _("More options"), 660)
        rows = box.grid(1, 4, 12)
        chart, cards, seed, stand_in = (Box(row.x + 230, row.cy - 27, 400, 54) for row in rows)
        remembering = _("Marks what has been seen in each sector, so that nobody need remember it.")
        if not draft.star_chart:
            remembering = _("Off: remember the sectors yourself, as with the printed game.")
        notes = (
            (_("Memory"), remembering, ""),
            (_("Cards"), _("Card files in your cards folder can be chosen here."), trouble_with(draft)),
            (_("Seed"), _("The same seed and the same moves give the same dice and cards."), draft.seed_refusal),
            (_("Your seat"), _("Let a rival play in your place, and watch."), ""),
        )
        for row, (label, note, trouble) in zip(rows, notes, strict=True):
            ui.plate(row, TILE)
            ui.text(label, row.x + 24, row.cy, bold(24), width=196)
            words = f"{glyph('warning')} {trouble}" if trouble else note
            ui.paragraph(
                words, row.part(654, 4, row.w - 670, row.h - 8), TEXT, ALERT if trouble else SECOND, valign=0.5
            )
        switch(ui, "star chart", chart, _("Star chart"), draft.star_chart, partial(setattr, draft, "star_chart"))
        files = Control("cards", cards, label=draft.cards_name)
        files.tip = partial(Tip, _("Your cards folder"), shown(self.app.folders.cards))
        if len(draft.files) == 1:
            files.refusal = _("your cards folder holds no card file")
        _carousel(ui, files, draft.files, draft.file, draft.choose_file)
        self.app.forms.text_field(ui, "seed", seed, draft.seed, _("Random"), 19, partial(setattr, draft, "seed"))
        seat = Control("stand-in", stand_in, label=draft.label(USER) if draft.rival_as(USER) else _("You play"))
        if draft.opponent != RIVAL:
            seat.refusal = _("this needs a rival as the opponent")
        _carousel(ui, seat, [None, *ladder()], draft.stand_in, partial(setattr, draft, "stand_in"))
