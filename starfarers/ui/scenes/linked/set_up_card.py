"""What is about to be played, as both sides see it before the game."""

from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.match.contestants import proper_names
from starfarers.storage import Header, SavedGame
from starfarers.storage.saved import start_of
from starfarers.ui.kit import RIGHT, Box, Frame
from starfarers.ui.kit.fonts import TEXT, body, bold, display
from starfarers.ui.kit.palette import REWARD, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.page import BODY
from starfarers.ui.scenes.common.ways import BLURBS, head_start_name, start_signs, way_title
from starfarers.wording.hardware import sentence
from starfarers.wording.markup import glyph

CARD = Box(BODY.right - 522, BODY.y, 522, BODY.h)
BESIDE = BODY._replace(w=BODY.w - CARD.w - 18)


class SetUpCard:
    def __init__(self, game: SavedGame, own: Seat, turn: int | None = None) -> None:
        """A guest's `game` has only the set-up, and so needs the `turn`."""
        self._game, self._own = game, own
        self._header = Header.of(game, Timeline(game.cards, game.steps).position)
        self._starts = [start_of(game.setup, seat) for seat in SEATS]
        self._turn = self._header.turn if turn is None else turn

    def draw(self, ui: Frame) -> None:
        game, header, box = self._game, self._header, CARD.inset(24, 0)
        ui.plate(CARD, TILE)
        frame = CARD.part(6, 6, CARD.w - 12, 276)
        if picture := ui.loaded(f"titles/{header.way}", frame.w, frame.h):
            ui.pose(picture, frame.centre)
        ui.text(way_title(header.way, header.target), box.x, box.y + 318, display(32), width=box.w)
        ui.paragraph(_(BLURBS[header.way]), box.part(0, 344, box.w, 60), body(22), SECOND)
        for seat, name in zip(SEATS, proper_names(game.players), strict=True):
            y = box.y + 446 + 88 * seat
            ui.icon(f"crest-{seat}", box.x + 30, y + 14, 60)
            ui.text(name, box.x + 76, y, display(26), SEAT_COLOURS[seat], width=250)
            ui.text(_("You") if seat is self._own else _("Your friend"), box.right, y, TEXT, SECOND, RIGHT)
            ui.text(start_signs(self._starts[seat], seat in game.charted), box.x + 76, y + 32, bold(22))
        notes = (
            _("Goes on from turn {turn}").format(turn=self._turn) if self._turn else _("A new game: Moon begins"),
            sentence(head_start_name(header)),
            f"{glyph('warning')} {_('Edited cards')}" * header.edited_cards,
            _("No star chart") * (not game.star_chart),
        )
        ui.paragraph("\n".join(filter(None, notes)), box.part(0, 612, box.w, 144), bold(22), REWARD)
