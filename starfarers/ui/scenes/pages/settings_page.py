"""The settings. Each applies at once."""

from functools import partial

from starfarers.language import LANGUAGES, _
from starfarers.ui.kit import RIGHT, Box, Frame
from starfarers.ui.kit.buttons import choices, switch
from starfarers.ui.kit.fonts import HEADING, TEXT, bold, numerals
from starfarers.ui.kit.palette import OFF, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.page import BODY, Page
from starfarers.wording import keys

_SIZES = ((1280, 720), (1600, 900), (1920, 1080), (2560, 1440))


class SettingsScene(Page):
    def refresh(self) -> None:
        self.first_focus = (f"language:{self.app.settings.language}",)

    def _change(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})

    def _slide(self, name: str, volume: float) -> None:
        setattr(self.app.settings, name, volume)
        self.app.apply_settings()
        self.app.sounds.play("dial")

    def _switch(self, ui: Frame, name: str, box: Box, label: str) -> None:
        switch(ui, name, box, label, getattr(self.app.settings, name), partial(self._change, name))

    def _resize(self, size: str) -> None:
        chosen = next((option for option in _SIZES if "{}×{}".format(*option) == size), None)
        self.app.change_settings(window_size=chosen, full_screen=False)
        self.app.display.resize(chosen)

    def close(self) -> None:
        # The sliders are applied as they move, and kept only now.
        super().close()
        self.app.change_settings()

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Settings"))
        left, right = BODY.grid(2, gap=24)
        for box, title in ((left, _("Screen and sound")), (right, _("Play"))):
            ui.plate(box, TILE)
            ui.text(title.upper(), box.x + 28, box.y + 38, HEADING, SECOND)
        self._draw_presentation(ui, left.inset(28).moved(0, 46))
        self._draw_play(ui, right.inset(28).moved(0, 46))

    def _draw_presentation(self, ui: Frame, box: Box) -> None:
        settings, display = self.app.settings, self.app.display
        fitting = [size for size in _SIZES if size[0] <= display.desktop[0] and size[1] <= display.desktop[1]]
        sizes = {"fit": _("Fit")} | {name: name for size in fitting for name in ["{}×{}".format(*size)]}
        size = "{}×{}".format(*settings.window_size) if settings.window_size else "fit"
        speeds = {"relaxed": _("Relaxed"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
        groups = (
            ("language", _("Language"), {"system": _("As the system")} | LANGUAGES),
            ("size", _("Window size"), sizes),
            ("speed", _("Animation speed: your turn"), speeds),
            ("computer_speed", _("Animation speed: the computer's turn"), speeds),
        )
        for index, (name, label, options) in enumerate(groups):
            ui.text(label, box.x, box.y + 16 + 108 * index, bold(24))
            row = box.part(0, 40 + 108 * index, box.w, 50)
            if name == "size":
                choices(ui, name, row, options, size, self._resize)
            else:
                choices(ui, name, row, options, getattr(settings, name), partial(self._change, name))
        full_screen = _("Full screen ({key})").format(key=keys.key_name(keys.FULL_SCREEN[0]))
        self._switch(ui, "full_screen", box.part(0, 436, box.w, 54), full_screen)
        self._switch(ui, "reduced_motion", box.part(0, 494, box.w, 54), _("Reduced motion"))
        for index, (name, label) in enumerate((("effects_volume", _("Effects")), ("music_volume", _("Ambience")))):
            row = box.part(0, 558 + 58 * index, box.w, 54)
            ui.text(label, row.x, row.cy, bold(24), width=180)
            volume = getattr(settings, name)
            self.app.forms.slider(ui, name, row.part(200, 10, row.w - 290, 34), volume, partial(self._slide, name))
            ui.text(f"{volume:.0%}", row.right, row.cy, numerals(24), SECOND, RIGHT)

    def _draw_play(self, ui: Frame, box: Box) -> None:
        switches = (
            ("auto_roll", _("Roll the die for me"), _("Your turn opens without a click.")),
            (
                "auto_fly",
                _("Fly past empty cards"),
                _("The flight goes on wherever you can do no more, so a deal cannot be undone."),
            ),
            (
                "confirm_oversights",
                _("Ask before I miss a point"),
                _("When you pass a colony, or end a turn with a level II module in reach."),
            ),
            ("computer_offers", _("The computer makes offers"), _("Now and then, at most once a turn.")),
            ("rival_remarks", _("Rivals' remarks"), _("A few words at a game's turning points.")),
            (
                "coach",
                _("Coach"),
                _("Warns of a large blunder, and the game is then assisted. Not in voyages or daily games."),
            ),
            (
                "hints_between_people",
                _("Hints between two people"),
                _("Against the computer, hints are always at hand."),
            ),
        )
        for index, (name, label, note) in enumerate(switches):
            row = box.part(0, 97 * index, box.w, 54)
            self._switch(ui, name, row, label)
            ui.text(note, row.x, row.y + 64, TEXT, OFF, width=row.w)
