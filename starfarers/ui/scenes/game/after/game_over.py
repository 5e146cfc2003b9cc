"""The end of a game and its story: the winner, the points, the turning point, the accuracy and what comes next."""

from contextlib import suppress
from functools import partial
from math import cos, sin
from typing import TYPE_CHECKING

from starfarers.ai.bots.rivals import TurningPoint
from starfarers.ai.coach.reports import Habit, TurnStart, turning_point
from starfarers.engine.model.outcome import Ending
from starfarers.engine.model.pieces import ASTRO, SEATS, Seat
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.match.analysis import Analysis
from starfarers.storage import Contestant, SavedGame, StorageError, Tally
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import CENTRE, RIGHT, TABLE, Action, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import GOLD, PLAIN, Look, button, button_row, choices, surface
from starfarers.ui.kit.fonts import TEXT, body, bold, display, numerals
from starfarers.ui.kit.motion import ease_out, overshoot
from starfarers.ui.kit.palette import MAIN, OFF, REWARD, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import PANEL, TILE, halo
from starfarers.ui.scenes.common.unsaved import unsaved_warning
from starfarers.ui.scenes.game.after.dice import draw_dice, throws_of
from starfarers.ui.scenes.game.after.graphs import Turn, draw_chances, draw_points, turns_of
from starfarers.ui.scenes.game.after.replay import ReplayScene
from starfarers.ui.scenes.game.after.review_page import ReviewScene
from starfarers.ui.scenes.game.after.series import series_of
from starfarers.ui.scenes.game.after.verdicts import accuracy_of, accuracy_tip, draw_progress
from starfarers.ui.table.goals.looks import goal_of
from starfarers.ui.table.portraits import draw_portrait, rival_at
from starfarers.ui.table.tips import score_rows
from starfarers.ui.table.widgets import heading
from starfarers.wording.address import about
from starfarers.wording.markup import crest, glyph
from starfarers.wording.recap import recap

if TYPE_CHECKING:
    from starfarers.ui.scenes.solo.sequels import Sequel

_SCORE, _STORY = Box(60, 400, 520, 510), Box(596, 400, 788, 510)
_PLAY, _SEQUEL = Box(1400, 400, 460, 250), Box(1400, 666, 460, 244)
_GOAL, _RIVAL = Box(60, 30, 420, 284), Box(1450, 40, 420, 270)
_CREST, _SIDE = (TABLE.cx, 100), 132
_STARS, _CELEBRATION_MS = 36, 2600


class GameOverScene(Scene):
    def __init__(self, app: App, game: SavedGame, timeline: Timeline, remote: Seat | None = None) -> None:
        # Not with the module, so that the window opens without the solo game.
        from starfarers.solo.challenges import challenge_title
        from starfarers.ui.scenes.solo.keeping import ReviewKeeper

        super().__init__(app)
        self._game, self._timeline = game, timeline
        self._sequel: Sequel | None = None
        outcome = game.outcome(timeline.position)
        assert outcome is not None
        self._outcome, self.winner = outcome, outcome.winner
        self._celebrating = not (game.players[self.winner].level and not game.players[self.winner.rival].level)
        self._celebrating &= self.winner is not remote
        self.analysis = Analysis(game, timeline, app.thinker, remote)
        self._keeper = ReviewKeeper(app, self.analysis, remote)
        self._turns, self._throws = turns_of(timeline), throws_of(game, timeline)
        self._tab = "points"
        self._occasion = f"{title}  ·  " if (title := challenge_title(game.challenge)) else ""
        self._series: Tally | None = None
        self._record_read = False
        app.sounds.play("victory" if self._celebrating else "defeat")

    @property
    def game(self) -> SavedGame:
        return self._game

    def update(self, elapsed: float) -> None:
        if not self._record_read and not self.app.store.busy:
            from starfarers.ui.scenes.solo.sequels import sequel_of

            self._record_read = True
            # The record's own page tells why it cannot be read.
            with suppress(StorageError):
                self._series = series_of(self._game.id, self.app.store.results())
                self._sequel = sequel_of(self.app, self._game, self._timeline)
        self.analysis.update()

    def refresh(self) -> None:
        self._keeper.update()

    def escape(self) -> None:
        self._leave(self.app.go_to_title)

    def _leave(self, then: Action) -> None:
        self._keeper.stop()
        then()

    def _rematch(self) -> None:
        self.app.play(self._game.rematch())
        # Without names, nothing on the table would show it.
        if all(player == Contestant() for player in self._game.players):
            words = _("Whoever flew Sun now flies Moon, and begins. Any head start stays with its player.")
            self.app.tell(words, _("Change ships"))

    def _replay(self, steps: int) -> None:
        self.app.push(ReplayScene(self.app, self.analysis, steps))

    def _recap(self, turn: Turn) -> str:
        events = [event for moment in self._timeline.moments[turn.start + 1 : turn.end + 1] for event in moment.events]
        return recap(events, self.analysis.names)

    def draw(self, ui: Frame) -> None:
        names, winner, position = self.analysis.names, self.winner, self._timeline.position
        ui.sky("victory")
        if self._celebrating:
            _draw_stars(ui, ui.glide("stars", 1, _CELEBRATION_MS, start=0, ease=float))
        draw_aura(ui, winner)
        zoom = ui.glide("crest", 1, 600, start=0.2, ease=overshoot)
        ui.pose(ui.sprite(f"crest-{winner}", _SIDE, _SIDE), _CREST, zoom=zoom, moving=True)
        headline = about(names[winner], _("{name} wins"), _("You win")).format(name=names[winner])
        ui.text(headline, TABLE.cx, 218, numerals(80), MAIN, CENTRE, 940)
        ui.paragraph(self._why(names), Box.around(TABLE.cx, 294, 920, 70), display(28), REWARD, CENTRE, 0.5)
        if goal := goal_of(position.cards):
            goal.paint(ui, _GOAL, position)
        self._draw_rival(ui)
        if self._turns and self._outcome.ending is not Ending.RESIGNATION:
            ui.paragraph(self._recap(self._turns[-1]), Box(160, 332, 1600, 60), bold(22), MAIN, CENTRE, 0.5)
        for paint in (self._draw_score, self._draw_story, self._draw_play, self._draw_sequel):
            if ui.in_time():
                paint(ui)
        self._draw_buttons(ui)
        button_row(ui, unsaved_warning(self.app), 1904, 11, height=40)
        if not self._record_read:
            ui.wake_in(30)

    def _next_games(self) -> list[Control]:
        swap = _("The same players in each other's seats, with a new seed.")
        again = _("The same seats, dice and cards, for as long as the moves are the same. It counts as assisted.")
        same, rematch = (
            partial(self._leave, lambda: self.app.play(self.analysis.same_seed())),
            partial(self._leave, self._rematch),
        )
        return [
            Control(
                "same seed", TABLE, same, _("Same seed again"), key="Shift+R", tip=partial(Tip, self._seed(), again)
            ),
            Control("rematch", TABLE, rematch, _("Rematch"), key="R", tip=partial(Tip, _("Rematch"), swap)),
        ]

    def _draw_buttons(self, ui: Frame) -> None:
        app, analysis, sequel = self.app, self.analysis, self._sequel
        controls = [
            Control("title", TABLE, self.escape, _("Title screen"), key="Escape"),
            Control("final table", TABLE, partial(self._replay, len(self._timeline)), _("See the table"), key="F"),
            Control("review", TABLE, lambda: app.push(ReviewScene(app, analysis)), _("Review the game"), key="A"),
            *self._next_games(),
        ]
        if sequel and sequel.again:
            controls[-2:] = [Control("try again", TABLE, partial(self._leave, sequel.again), _("Try again"), key="R")]
        if sequel and sequel.action:
            controls.append(Control("sequel", TABLE, partial(self._leave, sequel.action), sequel.label, key="C"))
        for control, cell in zip(controls, Box(60, 946, 1800, 64).grid(len(controls), gap=16), strict=True):
            control.box = cell
            button(ui, control, GOLD if control is controls[-1] else PLAIN, display(26))

    def _seed(self) -> str:
        return _("Seed {seed}").format(seed=self._game.seed)

    def _why(self, names: tuple[str, str]) -> str:
        winner, position, points = self.winner, self._timeline.position, self._outcome.points
        words = {
            Ending.POINTS: _("{points} victory points, on turn {turn}"),
            Ending.RESIGNATION: _("{name} resigned on turn {turn}"),
            Ending.IMPACT: _("The asteroid struck on turn {turn}, with the score at {points} to {fewer}"),
            Ending.IMPACT_ON_ASTRO: _(
                "Level at {points} when the asteroid struck, so Astro decides: {astro} to {less}"
            ),
            Ending.IMPACT_ON_SEAT: about(
                names[winner],
                _("Level on points and on Astro when the asteroid struck, so {winner} wins for going second"),
                _("Level on points and on Astro when the asteroid struck, so you win for going second"),
            ),
        }[self._outcome.ending]
        astro, less = (position.players[seat].stock[ASTRO] for seat in (winner, winner.rival))
        return self._occasion + words.format(
            points=points[winner],
            fewer=points[winner.rival],
            turn=position.turn,
            name=names[winner.rival],
            winner=names[winner],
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

    def _draw_score(self, ui: Frame) -> None:
        box, position = _SCORE, self._timeline.position
        ui.plate(box, PANEL)
        heading(ui, box, _("Victory points"))
        ui.fill(box.part(24, 410, box.w - 48, 1), "#ffffff30")
        for seat in SEATS:
            x = box.x + 276 + 160 * seat
            ui.icon(f"crest-{seat}", x, box.y + 72, 40)
            ui.text(self.analysis.names[seat], x, box.y + 110, bold(22), SEAT_COLOURS[seat], CENTRE, 154)
            rows = score_rows(position.cards, position.players[seat], position.players[seat.rival])
            for index, (label, points) in enumerate(rows):
                y = box.y + 134 + 268 * (index + 0.5) / len(rows)
                if not seat:
                    ui.text(label, box.x + 24, y, bold(24), SECOND, width=210)
                ui.text(points, x, y, numerals(30), OFF if points == "0" else MAIN, CENTRE)
            colour = REWARD if seat is self.winner else MAIN
            ui.text(str(self._outcome.points[seat]), x, box.y + 458, numerals(48), colour, CENTRE)
        ui.text(_("Total"), box.x + 24, box.y + 458, bold(28))

    def _draw_story(self, ui: Frame) -> None:
        box = _STORY.inset(20, 16)
        ui.plate(_STORY, PANEL)
        tabs = {"points": _("Points by turn"), "chance": _("Win chance"), "dice": _("The dice")}
        choices(ui, "tab", box._replace(h=42), tabs, self._tab, partial(setattr, self, "_tab"))
        if self._tab == "dice":
            ui.text(self._seed(), box.right, box.y + 66, bold(22), MAIN, RIGHT, box.w)
            draw_dice(ui, box.part(0, 84, box.w, box.h - 84), self._timeline.position.cards.numbers, self._throws)
        elif not self._turns:
            ui.text(_("The game was too short for a graph."), *box.centre, TEXT, OFF, CENTRE)
        else:
            graph = draw_points if self._tab == "points" else draw_chances
            graph(ui, box.part(0, 58, box.w, 284), self.analysis, self._turns, self._replay)
            self._draw_turning_point(ui, box.part(0, 346, box.w, box.h - 346))

    def _draw_turning_point(self, ui: Frame, box: Box) -> None:
        starts = self.analysis.turns
        if starts and self._outcome.ending is not Ending.RESIGNATION and abs(self.winner - starts[-1].win_chance) < 0.5:
            # Won from behind, so the last turn counts too.
            starts += (TurnStart(starts[-1].turn + 1, len(self._timeline), 1.0 - self.winner),)
        if not (start := turning_point(starts, self.winner)):
            return
        before, after = (abs(self.winner - each.win_chance) for each in (start, starts[starts.index(start) + 1]))
        if round(100 * after) <= round(100 * before):
            return
        turn = next(turn for turn in self._turns if turn.start == start.step)
        box = surface(ui, Control("turning point", box, partial(self._replay, turn.start), key="J"), Look(TILE))
        name = self.analysis.names[self.winner]
        words = about(
            name,
            _("Turning point: in turn {turn}, {name} went from {before} to {after}"),
            _("Turning point: in turn {turn}, you went from {before} to {after}"),
        ).format(
            turn=turn.number,
            name=name,
            before=f"{before:.0%}",
            after=f"{after:.0%}",
        )
        ui.text(f"{glyph('play')} {words}", box.x + 14, box.y + 20, bold(22), REWARD, width=box.w - 28)
        ui.paragraph(self._recap(turn), box.part(14, 36, box.w - 28, box.h - 38), TEXT, SECOND)

    def _draw_play(self, ui: Frame) -> None:
        box, series = _PLAY, self._series
        ui.plate(box, PANEL)
        rows = [("accuracy", _("Accuracy"), [accuracy_of(self.analysis, seat) for seat in SEATS], accuracy_tip)]
        if series:
            note = _("Games won against each other, from the record. Assisted games among them: {count}.")
            tip = Tip(_("Series"), note.format(count=series.assisted_wins + series.assisted_losses))
            rows.append(("series", _("Series"), [str(series.wins), str(series.losses)], lambda: tip))
        for (id_, label, figures, explain), row in zip(
            rows, box.part(24, 72, 412, 156).grid(1, len(rows)), strict=True
        ):
            ui.text(label, row.x, row.cy, bold(26), SECOND, width=150)
            ui.add(Control(id_, row, tip=explain))
            for seat in SEATS:
                ui.text(figures[seat], box.x + 240 + 140 * seat, row.cy, numerals(48), SEAT_COLOURS[seat], CENTRE, 130)
        for seat in SEATS:
            ui.icon(f"crest-{seat}", box.x + 240 + 140 * seat, box.y + 44, 40)
        draw_progress(ui, box.part(24, box.h - 20, box.w - 48, 8), self.analysis)

    def _lessons(self) -> list[str]:
        """What the people, or else the computers, should work on."""
        review, players, lines = self.analysis.review, self._game.players, []
        if not review:
            waiting = _("Going over every decision…")
            return [waiting if self.analysis.pending else _("This game could not be reviewed.")]
        for seat in [seat for seat in SEATS if not players[seat].level] or SEATS:
            found = review.seats[seat]
            missed = [mistake.turn for mistake in found.costliest if mistake.habit is Habit.MISSED_WIN]
            lesson = str(found.habit) if found.habit else _("No costly habit was found.")
            if missed:
                lesson = _("A sure win was missed in turn {turn}.").format(turn=min(missed))
            lines.append(f"{crest(seat)} {lesson}")
        return lines

    def _draw_sequel(self, ui: Frame) -> None:
        sequel, box = self._sequel, _SEQUEL.part(20, 50, _SEQUEL.w - 40, _SEQUEL.h - 62)
        ui.plate(_SEQUEL, PANEL)
        heading(ui, _SEQUEL, sequel.title if sequel else _("To work on"))
        if room := sequel.paint(ui, box) if sequel else box:
            ui.paragraph("\n".join(self._lessons()), room, body(24))


def draw_aura(ui: Frame, seat: Seat) -> None:
    ui.plate(Box.around(*_CREST, _SIDE, _SIDE), halo(SEAT_COLOURS[seat], radius=_SIDE / 2, edge=3, reach=56))


def _draw_stars(ui: Frame, t: float) -> None:
    for star in range(_STARS if t < 1 else 0):
        angle, reach = star * 2.39996, (260 + 620 * (star * 7 % _STARS) / _STARS) * ease_out(t)
        at = _CREST[0] + reach * cos(angle), _CREST[1] + 0.45 * reach * sin(angle) + 320 * t * t
        ui.icon("icon-victory", *at, 24 + 12 * (star % 3), alpha=min(3 * (1 - t), 1))
