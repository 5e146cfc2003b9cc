"""A player's dock: name, score, money, titles, and a chip for each colony and post."""

from collections.abc import Callable
from functools import partial

from starfarers.engine.model import events as told
from starfarers.engine.model.cards import CardSet, Colony, Market, Numbers
from starfarers.engine.model.pieces import ASTRO, Seat, Title
from starfarers.engine.model.player import Player
from starfarers.engine.rules.scoring import score, titles
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.engine.views.threats import contests
from starfarers.language import _
from starfarers.ui.cardfaces import card_tip
from starfarers.ui.kit import CENTRE, Box, Canvas, Control, Frame, Tip
from starfarers.ui.kit.art import GREY
from starfarers.ui.kit.canvas import Drawing
from starfarers.ui.kit.fonts import LABEL, TEXT, bold, display, numerals
from starfarers.ui.kit.palette import ALERT, GO, LINE, MAIN, OFF, REWARD, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import Plate, halo
from starfarers.ui.table import layout, tips
from starfarers.ui.table.goals.looks import goal_of
from starfarers.ui.table.portraits import draw_portrait, rival_at
from starfarers.ui.table.state import Table
from starfarers.wording.card_text import direction, wares_sprite
from starfarers.wording.markup import coloured, glyph
from starfarers.wording.stakes import Stakes, stakes_of

_LINE_Y = 27
_PLATES = (Plate("#182a58f0", "#0c1534f0", LINE, cut=12), Plate("#382818f0", "#16121cf0", "#6a5638", cut=12))
_COLONY_CHIP = Plate("#1c3c2c", "#12261e", "#3f7c50", radius=6)
_POST_CHIP = Plate("#1a3050", "#101e38", "#3c649c", radius=6)


def _paint_chip(c: Canvas, card: Colony | Market, width: float, stakes: Stakes) -> None:
    box, side = Box(0, 0, width, 40), min(width / 2 - 2, 28)
    c.plate(box, _COLONY_CHIP if isinstance(card, Colony) else _POST_CHIP)
    if isinstance(card, Colony):
        # A narrow chip has its two signs corner to corner, so that they stay large.
        side, lean = max(side, 22), 7 * (side < 22)
        c.icon(f"icon-{card.resource}", 3 + side / 2, 20 - lean, side)
        c.icon(f"die-yellow-{card.face}", width - 3 - side / 2, 20 + lean, side - 2)
    elif card.terms is None:
        c.icon("icon-friendship" if stakes.friendship else "glyph-post", box.cx, 20, 28)
    else:
        c.icon(f"icon-{wares_sprite(card.terms)}", 2 + side / 2, 20, side)
        x = (width + side) / 2
        c.text(str(card.terms.price), x - 8 * (width > 60), 12, numerals(18), REWARD, CENTRE)
        if width > 60:
            c.icon("icon-astro", x + 8, 11, 15)
        c.text(direction(card.terms), x, 29, LABEL, MAIN, CENTRE)


def _paint_bar(c: Canvas, points: int, goal: int) -> None:
    pitch = 112 / goal
    bar = f"h{pitch - 2.5}l-5,18h{2.5 - pitch}z"
    fills = [REWARD] * min(points, goal) + ["#26345c"] * (goal - points)
    c.vector(
        Box(0, 0, 116, 18),
        "".join(f'<path d="M{i * pitch + 5},0{bar}" fill="{fill}"/>' for i, fill in enumerate(fills)),
    )


def draw_dock(ui: Frame, table: Table, seat: Seat, show_trophies: Callable[[Seat], object] | None) -> None:
    playback, box = table.playback, layout.DOCKS[seat]
    players, event = playback.players, playback.event
    player, rival = players[seat], players[seat.rival]
    ui.plate(box, _PLATES[seat])
    lit = ui.fade((seat, "turn"), seat is table.spotlight, 250)
    ui.plate(box, halo(SEAT_COLOURS[seat], cut=12, edge=1.5, reach=12), lit)
    ui.fill(Box(box.x + 14, box.y + 51, box.w - 28, 1), "#ffffff20")
    if computer := rival_at(table.bulletin.players[seat]):
        draw_portrait(ui, computer.id, seat, (box.x + 33, box.y + _LINE_Y - 4), 54)
        ui.icon(f"crest-{seat}", box.x + 53, box.y + _LINE_Y + 13, 20)
        ui.add(
            Control(f"{seat} rival", box.part(6, 0, 210, 50), tip=partial(Tip, str(computer.name), str(computer.style)))
        )
    else:
        ui.icon(f"crest-{seat}", box.x + 36, box.y + _LINE_Y, 42)
    ui.text(table.names[seat], box.x + 64, box.y + _LINE_Y, display(26), SEAT_COLOURS[seat], width=156)
    change = table.preview(ui, seat)[ASTRO]
    ui.part(("counters", seat), _draw_counters, table.position.cards, seat, player, rival, change, show_trophies)
    held = titles(table.position.cards, player, rival)
    if playback.progress() < 0.9:
        held = [title for title in held if event != told.TitleGained(seat, title)]
    if scenario_of(table.position.cards).has_titles:
        ui.part(
            ("titles", seat), _draw_titles, table.numbers, seat, held, contests(table.position.cards, player, rival)
        )
    settled = isinstance(event, told.Rolled | told.Produced) and not playback.die_tumbles
    ui.part(
        ("chips", seat), _draw_chips, table.stakes, seat, player.colonies, player.posts, table.position.roll * settled
    )


def _draw_counters(
    ui: Frame,
    cards: CardSet,
    seat: Seat,
    player: Player,
    rival: Player,
    change: int,
    show_trophies: Callable[[Seat], object] | None,
) -> None:
    """`change` is the Astro that the attended move would add."""
    box, numbers = layout.DOCKS[seat], cards.numbers
    y = box.y + _LINE_Y

    def counter(name: str, x: float, width: float, text: str, tip: Callable[[], Tip]) -> Control:
        ui.icon(f"icon-{name}", box.x + x, y, 34)
        ui.text(text, box.x + x + 21, y, numerals(30), width=width - 40)
        ui.add(control := Control(f"{seat} {name}", Box(box.x + x - 19, y - 22, width, 44), tip=tip))
        return control

    points = sum(score(cards, player, rival).values())
    total = counter("victory", layout.SCORE_X, 226, "", partial(tips.score_tip, cards, player, rival))
    end = ui.text(
        str(points), box.x + layout.SCORE_X + 20, y, numerals(34), width=34 if scenario_of(cards).races else 80
    ).right
    if scenario_of(cards).races:
        ui.text(f"/{numbers.victory_points}", end - 1, y + 5, display(19), SECOND)
        ui.pose(Drawing(_paint_bar, 116, 18, 0, (points, numbers.victory_points)), (box.x + 394, y))
    money = player.stock[ASTRO]
    counter("astro", layout.ASTRO_X, 100, "" if change else str(money), partial(tips.astro_tip, money))
    if change:
        later = coloured(str(money + change), GO if change > 0 else ALERT)
        ui.text(f"{money}{glyph('arrow')}{later}", box.x + layout.ASTRO_X + 18, y, bold(22), width=76)
    stakes, trophies, left = stakes_of(cards), total, layout.FAME_X - 19
    if stakes.fame:
        trophies = counter("fame", layout.FAME_X, 80, str(player.fame), partial(tips.fame_tip, cards, player))
        left += 90
    trophies.action = show_trophies and partial(show_trophies, seat)
    if stakes.friendship:
        counter("friendship", layout.FRIENDSHIP_X, 82, str(player.friendship), partial(tips.friendship_tip, player))
    if goal := goal_of(cards):
        tallies = goal.tallies(cards, player)
        for tally, cell in zip(tallies, box.part(left, 5, box.w - left - 14, 44).grid(len(tallies)), strict=True):
            font = numerals(30) if len(tallies) > 1 else display(24)
            ui.text(f"{tally.sign} {tally.value}", cell.x + 4, y, font, width=cell.w - 8)
            ui.add(Control(f"{seat} {tally.id}", cell, tip=partial(Tip, tally.name, tally.note)))


def _draw_titles(ui: Frame, numbers: Numbers, seat: Seat, held: list[Title], close: dict[Title, bool]) -> None:
    box = layout.DOCKS[seat]
    y = box.y + _LINE_Y
    for title, x, name in zip(Title, layout.TITLE_X, (_("Friend"), _("Hero")), strict=True):
        has, near = title in held, title in close
        ui.icon(f"title-{title}", box.x + x, y, 38, None if has else GREY, 1 if has or near else 0.45)
        ui.text(name, box.x + x + 21, y - 10 * near, bold(20), REWARD if has else MAIN if near else OFF, width=60)
        if near:
            ui.text(_("1 away") if close[title] else _("1 to tie"), box.x + x + 21, y + 11, LABEL, ALERT, width=62)
        tip = partial(tips.title_tip, numbers, title, close.get(title))
        ui.add(Control(f"{seat} {title}", Box(box.x + x - 20, y - 22, 100, 44), tip=tip))


def _draw_chips(
    ui: Frame, stakes: Stakes, seat: Seat, settled: tuple[Colony, ...], founded: tuple[Market, ...], pulsing: int
) -> None:
    colonies, posts, label = layout.chips(seat, len(settled), len(founded))
    x, y = colonies[0].x - label, colonies[0].cy
    for at, sign, colour, name in (
        (x, "colony", "#6fd470", _("Colonies")),
        (colonies[-1].right + 14, "post", "#58aaff", _("Posts")),
    ):
        ui.icon(f"glyph-{sign}", at + 14, y, 24, colour)
        if label > 60:
            ui.text(name, at + 32, y, TEXT, SECOND, width=label - 36)
    cards: tuple[Colony | Market, ...] = (*settled, *founded)
    for card, box in zip(cards, colonies + posts, strict=True):
        ui.pose(Drawing(_paint_chip, box.w, box.h, 0, (card, box.w, stakes)), box.centre)
        ui.add(Control(f"chip {card.id}", box, tip=partial(card_tip, card, stakes=stakes)))
        if isinstance(card, Colony) and (glow := ui.fade(card.id, card.face == pulsing, 300)):
            ui.plate(box, halo(REWARD, radius=6, reach=12), glow)
