"""Setting up a game: who plays, who begins, and with what."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from starfarers.ai.bots.rivals import level_name, rival_of
from starfarers.engine.cardfile import CardFileError, load_cards, standard_cards
from starfarers.engine.game import new_seed
from starfarers.engine.rules.chance import scramble
from starfarers.language import _
from starfarers.match.contestants import computer_name, shortened
from starfarers.storage import MAX_SEED, Contestant, SavedGame, card_files, clean_name
from starfarers.storage.saved import LONGEST_NAME
from starfarers.ui.app import App
from starfarers.ui.kit import Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import PRIMARY, QUIET, button, choices, switch
from starfarers.ui.kit.fonts import HEADING, TEXT, body, bold
from starfarers.ui.kit.palette import SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.wording.markup import glyph, icon

_FAULTS_SHOWN = 8
_ENTRANTS, _OPTIONS = BODY._replace(h=340).grid(2, gap=24), BODY.part(0, 364, BODY.w, 390)


@dataclass
class _Entrant:
    name: str
    computer: bool
    level: str

    @property
    def contestant(self) -> Contestant:
        return Contestant(level=self.level) if self.computer else Contestant(self.name)


def _level_tip(level: str) -> Tip:
    return Tip(level_name(level), str(rival_of(level).style))


class NewGameScene(Page):
    def __init__(self, app: App, solo: bool) -> None:
        super().__init__(app)
        settings = app.settings
        level = settings.last_level if settings.last_level in ("easy", "normal", "hard", "expert") else "normal"
        self._entrants = _Entrant(settings.last_names[0], False, level), _Entrant(settings.last_names[1], solo, level)
        self._moon: int | None = None
        self._star_chart = settings.star_chart
        self._seed = ""
        self._files = [None, *card_files(app.folders)]
        self._file = 0

    def _setter(self, name: str) -> Callable[[object], None]:
        return partial(setattr, self, name)

    def _label(self, index: int) -> str:
        entrant = self._entrants[index]
        name = computer_name(entrant.level) if entrant.computer else shortened(clean_name(entrant.name))
        return name or (_("First player"), _("Second player"))[index]

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("New game"))
        for box in (*_ENTRANTS, _OPTIONS):
            ui.plate(box, TILE)
        for index, box in enumerate(_ENTRANTS):
            self._draw_entrant(ui, index, box)
        rows = _OPTIONS.inset(28, 26).grid(1, 4, 34)
        labels = (f"{icon('crest-moon')} {_('Who plays Moon, and begins')}", _("Memory"), _("Cards"), _("Seed"))
        for row, label in zip(rows, labels, strict=True):
            ui.text(label, row.x, row.cy, bold(24), width=400)
        beginner, memory, cards, seed = (row.part(420, 2, row.w - 420, 54) for row in rows)
        beginners = {None: f"{glyph('dice')} {_('Draw lots')}", 0: self._label(0), 1: self._label(1)}
        choices(ui, "moon", beginner, beginners, self._moon, self._setter("_moon"))
        switch(ui, "star chart", memory._replace(w=376), _("Star chart"), self._star_chart, self._setter("_star_chart"))
        note = _("Marks what has been seen in each sector, so that nobody need remember it.")
        self._note(
            ui, note if self._star_chart else _("Off: remember the sectors yourself, as with the printed game."), memory
        )
        self._draw_cards(ui, cards)
        self.app.forms.text_field(ui, "seed", seed._replace(w=376), self._seed, _("Random"), 19, self._setter("_seed"))
        self._note(ui, _("The same seed and the same moves give the same dice and cards."), seed)

        start = Control(
            "start",
            Box(BODY.right - 300, FOOT_Y, 300, 54),
            self._start,
            f"{_('Start the game')} {glyph('arrow')}",
            key="Space",
        )
        if self._seed.strip() and not (self._seed.strip().isdecimal() and int(self._seed) <= MAX_SEED):
            start.refusal = _("a seed is a whole number, such as 2001")
        button(ui, start, PRIMARY, bold(26))

    def _note(self, ui: Frame, text: str, row: Box) -> None:
        ui.paragraph(text, row.part(400, 0, row.w - 400, row.h), TEXT, SECOND, valign=0.5)

    def _draw_entrant(self, ui: Frame, index: int, box: Box) -> None:
        entrant, inner = self._entrants[index], box.inset(28)
        ui.text((_("First player"), _("Second player"))[index].upper(), inner.x, inner.y + 12, HEADING, SECOND)
        kinds = {False: f"{glyph('person')} {_('Person')}", True: f"{glyph('computer')} {_('Computer')}"}
        seat = partial(setattr, entrant, "computer")
        choices(ui, f"computer {index}", inner.part(0, 48, inner.w, 58), kinds, entrant.computer, seat)
        row = inner.part(0, 132, inner.w, 58)
        if entrant.computer:
            levels = {level: level_name(level) for level in ("easy", "normal", "hard", "expert")}
            choices(ui, f"level {index}", row, levels, entrant.level, partial(setattr, entrant, "level"), _level_tip)
            note = str(rival_of(entrant.level).style)
        else:
            rename = partial(setattr, entrant, "name")
            self.app.forms.text_field(ui, f"name {index}", row, entrant.name, _("Name"), LONGEST_NAME, rename)
            note = _("Without a name, you go by your ship's: Moon or Sun.")
        ui.paragraph(note, inner.part(0, 212, inner.w, 70), body(22), SECOND)

    def _draw_cards(self, ui: Frame, row: Box) -> None:
        file = self._files[self._file]
        own = _("Standard") if self.app.cards is standard_cards() else _("From the command line")
        control = Control(
            "cards",
            row._replace(w=376),
            self._next_file,
            f"{shortened(clean_name(file.stem)) if file else own}  {glyph('right')}",
        )
        control.tip = partial(Tip, _("Your cards folder"), str(self.app.folders.cards))
        if len(self._files) == 1:
            control.refusal = _("your cards folder holds no card file")
        button(ui, control, QUIET)
        self._note(ui, _("Card files in your cards folder can be chosen here."), row)

    def _next_file(self) -> None:
        self._file = (self._file + 1) % len(self._files)

    def _start(self) -> None:
        app, file = self.app, self._files[self._file]
        try:
            cards = load_cards(file) if file else app.cards
        except CardFileError as error:
            faults = [str(fault).replace(str(file), file.name if file else "") for fault in error.faults]
            if len(faults) > _FAULTS_SHOWN:
                faults[_FAULTS_SHOWN:] = [_("{count} more").format(count=len(faults) - _FAULTS_SHOWN)]
            app.tell("\n".join(faults), _("These cards cannot be played"))
            return
        seed = int(self._seed) if self._seed.strip() else new_seed()
        moon = scramble(seed) & 1 if self._moon is None else self._moon
        players = self._entrants[moon].contestant, self._entrants[1 - moon].contestant
        level = next(
            (entrant.level for entrant in reversed(self._entrants) if entrant.computer), app.settings.last_level
        )
        names = clean_name(self._entrants[0].name), clean_name(self._entrants[1].name)
        app.play(SavedGame(players=players, seed=seed, cards=cards, star_chart=self._star_chart))
        app.change_settings(last_names=names, last_level=level, star_chart=self._star_chart)
