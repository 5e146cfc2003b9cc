"""The end of a game: the winner, the score, and the dice held up against what to expect."""

from math import cos, sin

from starfarers.ai.bots.rivals import TurningPoint
from starfarers.engine.model.outcome import Ending
from starfarers.engine.model.pieces import ASTRO, SEATS, Seat
from starfarers.engine.model.steps import Verb
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.odds import usual_range
from starfarers.language import _
from starfarers.match.contestants import names_of
from starfarers.storage import SavedGame
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import CENTRE, RIGHT, TABLE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import GOLD, PLAIN, button, button_row
from starfarers.ui.kit.fonts import SMALL, TEXT, bold, display, numerals
from starfarers.ui.kit.motion import ease_out, overshoot
from starfarers.ui.kit.palette import MAIN, OFF, REWARD, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import PANEL, Plate, halo
from starfarers.ui.scenes.common.unsaved import unsaved_warning
from starfarers.ui.scenes.game.replay import ReplayScene
from starfarers.ui.scenes.game.review_page import ReviewScene
from starfarers.ui.table.goals.looks import goal_of
from starfarers.ui.table.playback import Playback
from starfarers.ui.table.portraits import draw_portrait, rival_at
from starfarers.ui.table.tips import score_rows
from starfarers.ui.table.widgets import heading
from starfarers.wording.lessons import scripted_steps
from starfarers.wording.markup import crest
from starfarers.wording.recap import recap

_SCORE, _DICE = Box(250, 450, 700, 450), Box(970, 450, 700, 450)
_GOAL, _RIVAL = Box(60, 36, 420, 284), Box(1450, 60, 420, 270)
_CREST = (TABLE.cx, 132)
_STARS, _CELEBRATION_MS = 36, 2600


class GameOverScene(Scene):
    def __init__(self, app: App, game: SavedGame, timeline: Timeline) -> None:
        super().__init__(app)
        self._game, self._timeline = game, timeline
        outcome = game.outcome(timeline.position)
        assert outcome is not None
        self._outcome, self.winner = outcome, outcome.winner
        self._celebrating = not (game.players[self.winner].level and not game.players[self.winner.rival].level)
        thrown = timeline.steps[scripted_steps(timeline.steps) if game.tutorial else 0 :]
        self._throws = {
            colour: [face for step in thrown if step.verb is verb for face in step.numbers]
            for colour, verb in (("yellow", Verb.ROLL), ("blue", Verb.COMBAT))
        }
        self._last_turn = Playback(timeline.feed(None)).turn_events(0)
        self._review: ReviewScene | None = None
        app.sounds.play("victory" if self._celebrating else "defeat")

    @property
    def game(self) -> SavedGame:
        return self._game

    def escape(self) -> None:
        self.app.go_to_title()

    def _rematch(self) -> None:
        self.app.play(self._game.anew(self._game.players[::-1]))

    def _show_table(self) -> None:
        self.app.push(ReplayScene(self.app, self._game, self._timeline, None, len(self._timeline)))

    def _open_review(self) -> None:
        # A review that was left unfinished has had its process stopped.
        if self._review is None or self._review.review is None:
            self._review = ReviewScene(self.app, self._game, self._timeline)
        self.app.push(self._review)

    def draw(self, ui: Frame) -> None:
        names, winner, position = names_of(self._game.players), self.winner, self._timeline.position
        ui.sky("victory")
        if self._celebrating:
            _draw_stars(ui, ui.glide("stars", 1, _CELEBRATION_MS, start=0, ease=float))
        draw_aura(ui, winner)
        zoom = ui.glide("crest", 1, 600, start=0.2, ease=overshoot)
        ui.pose(ui.sprite(f"crest-{winner}", 168, 168), _CREST, zoom=zoom, moving=True)
        ui.text(_("{name} wins").format(name=names[winner]), TABLE.cx, 280, numerals(92), MAIN, CENTRE, 940)
        ui.text(self._why(names), TABLE.cx, 352, display(30), REWARD, CENTRE, 1500)
        if goal := goal_of(position.cards):
            goal.paint(ui, _GOAL, position)
        self._draw_rival(ui)
        if self._outcome.ending is not Ending.RESIGNATION:
            ui.paragraph(recap(self._last_turn, names), Box(250, 378, 1420, 62), bold(22), MAIN, CENTRE, 0.5)
        if ui.in_time():
            self._draw_score(ui, names)
        if ui.in_time():
            self._draw_dice(ui)
        swap = _("The same players in each other's seats, with a new seed.")
        buttons = (
            (Control("title", TABLE, self.app.go_to_title, _("Title screen"), key="Escape"), PLAIN),
            (Control("final table", TABLE, self._show_table, _("See the table"), key="T"), PLAIN),
            (Control("review", TABLE, self._open_review, _("Review the game"), key="V"), PLAIN),
            (
                Control("rematch", TABLE, self._rematch, _("Rematch"), key="R", tip=lambda: Tip(_("Rematch"), swap)),
                GOLD,
            ),
        )
        for (control, look), cell in zip(buttons, Box.around(TABLE.cx, 972, 1420, 64).grid(4, gap=20), strict=True):
            control.box = cell
            button(ui, control, look, display(26))
        button_row(ui, unsaved_warning(self.app), 1904, 11, height=40)

    def _why(self, names: tuple[str, str]) -> str:
        winner, position, points = self.winner, self._timeline.position, self._outcome.points
        words = {
            Ending.POINTS: _("{points} victory points, on turn {turn}"),
            Ending.RESIGNATION: _("{name} resigned on turn {turn}"),
            Ending.IMPACT: _("The asteroid struck on turn {turn}, with the score at {points} to {fewer}"),
            Ending.IMPACT_ON_ASTRO: _(
                "Level at {points} when the asteroid struck, so Astro decides: {astro} to {less}"
            ),
            Ending.IMPACT_ON_SEAT: _(
                "Level on points and on Astro when the asteroid struck, so Sun wins for going second"
            ),
        }[self._outcome.ending]
        astro, less = (position.players[seat].stock[ASTRO] for seat in (winner, winner.rival))
        return words.format(
            points=points[winner],
            fewer=points[winner.rival],
            turn=position.turn,
            name=names[winner.rival],
            astro=astro,
            less=less,
        )

    def _draw_rival(self, ui: Frame) -> None:
        """Of two computers, the winner has the last word."""
        for seat in (self.winner, self.winner.rival):
            if rival := rival_at(self._game.players[seat]):
                draw_portrait(ui, rival.id, seat, (_RIVAL.cx, _RIVAL.y + 84), 168)
                if self.app.settings.rival_remarks:
                    remark = rival.remarks[TurningPoint.WINS if seat is self.winner else TurningPoint.LOSES]
                    words = _("“{flavour}”").format(flavour=remark)
                    ui.paragraph(words, _RIVAL.part(0, 182, _RIVAL.w, 76), bold(24), SEAT_COLOURS[seat], CENTRE)
                return

    def _draw_score(self, ui: Frame, names: tuple[str, str]) -> None:
        box, position = _SCORE, self._timeline.position
        ui.plate(box, PANEL)
        heading(ui, box, _("Victory points"), 250)
        ui.fill(box.part(24, 354, box.w - 48, 1), "#ffffff30")
        for seat in SEATS:
            x = box.x + 370 + 210 * seat
            ui.text(f"{crest(seat)} {names[seat]}", x, box.y + 78, bold(24), SEAT_COLOURS[seat], CENTRE, 200)
            rows = score_rows(position.cards, position.players[seat], position.players[seat.rival])
            for index, (label, points) in enumerate(rows):
                y = box.y + 112 + 232 * (index + 0.5) / len(rows)
                if not seat:
                    ui.text(label, box.x + 28, y, bold(24), SECOND, width=260)
                ui.text(points, x, y, numerals(30), MAIN, CENTRE)
            colour = REWARD if seat is self.winner else MAIN
            ui.text(str(self._outcome.points[seat]), x, box.y + 400, numerals(48), colour, CENTRE)
        ui.text(_("Total"), box.x + 28, box.y + 400, bold(28))

    def _draw_dice(self, ui: Frame) -> None:
        box, numbers = _DICE, self._timeline.position.cards.numbers
        ui.plate(box, PANEL)
        heading(ui, box, _("The dice"), 250)
        ui.text(_("Seed {seed}").format(seed=self._game.seed), box.right - 24, box.y + 26, bold(22), MAIN, RIGHT, 380)
        y = box.y + 76
        for colour, die in (("yellow", numbers.yellow_die), ("blue", numbers.blue_die)):
            throws = self._throws[colour]
            ranges = {face: usual_range(len(throws), die.count(face) / len(die)) for face in sorted(set(die))}
            scale = 380 / max(1, *(max(high, throws.count(face)) for face, (_low, high) in ranges.items()))
            for face, (low, high) in ranges.items():
                count, x = throws.count(face), box.x + 140
                ui.icon(f"die-{colour}-{face}", box.x + 44, y, 36)
                ui.text(str(count), box.x + 116, y, numerals(24), MAIN, RIGHT)
                ui.fill(Box(x, y - 1, 380, 2), "#ffffff28")
                ui.plate(
                    Box(x + low * scale - 8, y - 8, (high - low) * scale + 16, 16),
                    Plate("#2f7c84", "#1c5462", radius=8),
                )
                ui.plate(Box.around(x + count * scale, y, 6, 28), Plate(MAIN, MAIN, radius=3))
                ui.text(
                    _("usual: {low} to {high}").format(low=low, high=high), box.right - 20, y, TEXT, SECOND, RIGHT, 150
                )
                y += 45
            y += 8
        legend = _("How often each face came up. Fair dice stay in the band 19 times in 20.")
        ui.text(legend, box.cx, box.bottom - 32, SMALL, OFF, CENTRE, box.w - 40)


def draw_aura(ui: Frame, seat: Seat) -> None:
    ui.plate(Box.around(*_CREST, 168, 168), halo(SEAT_COLOURS[seat], radius=84, edge=3, reach=70))


def _draw_stars(ui: Frame, t: float) -> None:
    for star in range(_STARS if t < 1 else 0):
        angle, reach = star * 2.39996, (260 + 620 * (star * 7 % _STARS) / _STARS) * ease_out(t)
        at = _CREST[0] + reach * cos(angle), _CREST[1] + 0.45 * reach * sin(angle) + 320 * t * t
        ui.icon("icon-victory", *at, 24 + 12 * (star % 3), alpha=min(3 * (1 - t), 1))
