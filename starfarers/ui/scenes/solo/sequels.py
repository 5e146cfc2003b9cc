"""What a finished game has added to the logbook, and where it leads."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from starfarers.ai.bots.rivals import Rival
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.solo.daily import Daily, daily_of
from starfarers.solo.logbook import Logbook
from starfarers.solo.rating import Rated, is_for_rating
from starfarers.solo.seating import seated
from starfarers.solo.voyages import Voyage, voyage_of
from starfarers.storage import Header, SavedGame
from starfarers.ui.app import App
from starfarers.ui.kit import RIGHT, Action, Box, Frame
from starfarers.ui.kit.fonts import body, bold, numerals
from starfarers.ui.kit.palette import ALERT, GO, REWARD
from starfarers.ui.scenes.solo.daily_page import DailyScene
from starfarers.ui.scenes.solo.medals import draw_goals
from starfarers.ui.table.portraits import draw_portrait
from starfarers.wording.markup import coloured, glyph

_RATING_HEIGHT = 76


class Sequel(NamedTuple):
    """`paint` fills the top of the corner's panel, and returns what room is left for the review's lesson.

    `action` becomes the main button, and `again` takes the place of both ways to play again.
    """

    title: str
    paint: Callable[[Frame, Box], Box | None]
    label: str = ""
    action: Action | None = None
    again: Action | None = None


def sequel_of(app: App, game: SavedGame, timeline: Timeline) -> Sequel | None:
    """Once the game is saved. Raises StorageError."""
    people = [seat for seat in SEATS if not game.players[seat].level]
    if len(people) != 1:
        return None
    seat = people[0]
    logbook = Logbook(app.store, game.players[seat].name)
    if game.tutorial:
        words = _("Twenty voyages begin where the lessons end. Each of the first few teaches one more idea.")
        return Sequel(
            _("What comes next"),
            partial(_write, words),
            _("On to the voyages"),
            partial(app.leave, app.show_next_voyage),
        )
    if voyage := voyage_of(game.challenge):
        return _of_voyage(app, logbook, voyage, game, timeline)
    if daily := daily_of(game.challenge):
        return _of_day(app, logbook, daily, game)
    if rated := next((each for each in logbook.curve if each.game_id == game.id), None):
        rival = logbook.even_rival
        sequel = Sequel(_("Your rating"), partial(_draw_rating, rated, rival, seat.rival))
        if rival.id == rated.rival:
            return sequel
        play = partial(_challenge, app, game.anew(seated(logbook.name, seat.rival, rival.id)), rival)
        return sequel._replace(label=_("Play {name}").format(name=rival.name), action=play)
    if game.assisted and is_for_rating(Header.of(game, timeline.position)):
        return Sequel(_("Your rating"), _draw_unrated)
    return None


def _write(words: str, ui: Frame, box: Box) -> None:
    ui.paragraph(words, box, body(24))


def _of_voyage(app: App, logbook: Logbook, voyage: Voyage, game: SavedGame, timeline: Timeline) -> Sequel:
    earned, texts = voyage.earned(game, timeline), zip(voyage.medal_texts(), voyage.medal_texts(timeline), strict=True)
    goals = [plain if place in earned else how_near for place, (plain, how_near) in enumerate(texts)]
    logbook.note_medals(game, earned)
    title = _("Assisted: no medals") if game.assisted else _("Medals won: {count}").format(count=len(earned))
    sequel = Sequel(
        title,
        lambda ui, box: draw_goals(ui, box, goals, earned, bold(20)),
        again=lambda: app.play(voyage.game(logbook.name)),
    )
    if not logbook.medals[voyage.id]:
        return sequel
    label = _("Next voyage") if logbook.next_voyage else _("Voyages")
    return sequel._replace(label=label, action=partial(_as, app, logbook.name, app.show_next_voyage))


def _as(app: App, name: str, then: Action) -> None:
    """The game may be another's than the one whose logbook is open."""
    app.change_settings(last_names=(name, app.settings.last_names[1]))
    app.leave(then)


def _of_day(app: App, logbook: Logbook, daily: Daily, game: SavedGame) -> Sequel:
    def show_day() -> None:
        app.show_title()
        app.push(DailyScene(app, logbook.name, daily.day))

    result = logbook.day(daily.day).result
    lines = [str(result), _("See how Expert does in your seat, and copy your result.")]
    if not (result and logbook.first_try(daily) == game.id):
        lines = [_("Only the first try counts."), str(result or "")]
    return Sequel(
        _("The daily game"),
        partial(_write, "\n".join(lines)),
        _("Compare with Expert"),
        partial(app.leave, show_day),
        lambda: app.play(daily.game(logbook.name)),
    )


def _challenge(app: App, game: SavedGame, rival: Rival) -> None:
    app.change_settings(last_level=rival.id)
    app.play(game)


def _draw_rating(rated: Rated, rival: Rival, seat: Seat, ui: Frame, box: Box) -> Box:
    sign, colour = ("down", ALERT) if rated.change < 0 else ("up", GO)
    change = coloured(f"{glyph(sign)}{rated.change:+}", colour) if rated.change else "±0"
    ui.text(f"{rated.rating}  {change}", box.right, box.y - 22, numerals(32), REWARD, RIGHT)
    draw_portrait(ui, rival.id, seat, (box.x + 30, box.y + 36), 60)
    words = _("{name}, rated {rating}, would give you an even game.").format(name=rival.name, rating=rival.rating)
    ui.paragraph(words, box.part(74, 4, box.w - 74, 64), bold(22), valign=0.5)
    return box.part(0, _RATING_HEIGHT, box.w, box.h - _RATING_HEIGHT)


def _draw_unrated(ui: Frame, box: Box) -> Box:
    ui.paragraph(_("This game was assisted, so it is not rated."), box._replace(h=64), bold(22), valign=0.5)
    return box.part(0, _RATING_HEIGHT, box.w, box.h - _RATING_HEIGHT)
