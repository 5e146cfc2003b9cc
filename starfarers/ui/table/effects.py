"""What flies across the table: cargo, coins, cards, new parts and victory points."""

from math import pi, sin

from pygame import Surface

from starfarers.engine.model import events as told
from starfarers.engine.model.cards import Card, Colony
from starfarers.engine.model.pieces import PASSENGER, Gear, Module, Part, Title
from starfarers.ui.cardfaces import mission_card, small_card
from starfarers.ui.kit import Box, Frame, Point
from starfarers.ui.kit.canvas import Drawing
from starfarers.ui.kit.motion import arc, between, ease_in_out
from starfarers.ui.kit.plates import Plate
from starfarers.ui.table import layout
from starfarers.ui.table.goals.looks import goal_of
from starfarers.ui.table.panels import council
from starfarers.ui.table.panels.ship import pod
from starfarers.ui.table.playback import TOKEN_MS, milestone
from starfarers.ui.table.stages.fight import burst, draw_shots
from starfarers.ui.table.stages.row import places
from starfarers.ui.table.stages.yard import tiles
from starfarers.ui.table.state import Table
from starfarers.ui.table.widgets import GEAR_SIZES, SHIP_SPRITES
from starfarers.wording.hardware import working_faces

_FLASH = Plate("#ffffff", "#ffffff", radius=20, glow="#c8f0ff", reach=60)


def _chip(table: Table, event: told.Event, card: Card) -> Point:
    player = table.position.players[event.seat]
    colonies, posts, _label = layout.chips(event.seat, len(player.colonies), len(player.posts))
    return (colonies + posts)[[*player.colonies, *player.posts].index(card)].centre


def _tile(table: Table, part: Part) -> Point:
    return tiles(table.numbers, table.position.player.fit)[part].centre


def _other_end(table: Table, event: told.Event) -> Point:
    """Where what a player gains comes from, and what they pay goes to."""
    match event:
        case told.Produced(source=source):
            return (
                _chip(table, event, source)
                if isinstance(source, Colony)
                else layout.pod(table.numbers, event.seat, table.position.players[event.seat].fit, source)
            )
        case told.Dealt(at_post=True):
            return layout.POSTS.centre
        case told.Built():
            return _tile(table, event.order.part)
        case told.Assembled() | told.MissionCompleted() if milestone(event):
            return layout.STAGE.centre
        case told.Assembled(part=part):
            return council.place_of(table.position, table.position.missions.index(part)).centre
        case told.CargoLost():
            return layout.SHIPS[event.seat].cx, 1140
    return layout.SUBJECT


def draw_effects(ui: Frame, table: Table) -> None:
    event, t = table.playback.event, table.playback.progress()
    if event is None or ui.reduced:
        return
    seat = event.seat
    _draw_tokens(ui, table, event)
    match event:
        case told.Produced(kept=False):
            # What finds no room bounces off its dial.
            x, y = layout.dial(seat, event.kind)
            ui.icon(f"icon-{event.kind}", x + 50 * t, y - 110 * sin(pi * t * 0.8), 44, alpha=1 - t)
        case told.Colonized(colony=card) | told.Founded(post=card):
            flight = table.position.flying
            start, along = (places(flight.row, flight.speed)[len(flight.row) - 1], layout.ROW.cy), between(t, 0, 0.62)
            if along < 1:
                ui.pose(
                    small_card(card, table.stakes),
                    arc(start, _chip(table, event, card), along),
                    zoom=1.14 - 0.85 * ease_in_out(along),
                    moving=True,
                )
            sprite, x = (
                ("icon-victory", layout.SCORE_X)
                if isinstance(card, Colony)
                else ("icon-friendship", layout.FRIENDSHIP_X)
            )
            if table.stakes.holdings if isinstance(card, Colony) else table.stakes.friendship:
                _award(ui, sprite, layout.SUBJECT, layout.in_dock(seat, x), between(t, 0, 0.75))
        case told.MissionCompleted() | told.Assembled() if milestone(event):
            _award(ui, "icon-victory", layout.STAGE.centre, layout.in_dock(seat, layout.SCORE_X), between(t, 0, 0.45))
        case told.Boarded() | told.Unloaded() | told.GroupsLost():
            _draw_groups(ui, table, event, t)
        case told.MissionCompleted(mission=mission):
            index = table.playback.before.missions.index(mission)
            start, along = council.place_of(table.position, index).centre, between(t, 0, 0.7)
            end = layout.in_dock(seat, layout.SCORE_X if mission.reward.vp else layout.FAME_X)
            if along < 1:
                ui.pose(mission_card(mission), arc(start, end, along), zoom=1 - 0.85 * ease_in_out(along), moving=True)
        case told.Fought():
            draw_shots(ui, table, event)
            if event.won and table.stakes.of(event.pirate.reward).fame:
                _award(ui, "icon-fame", layout.SUBJECT, layout.in_dock(seat, layout.FAME_X), between(t, 0.7, 0.92))
        case told.Built() | told.Started():
            _draw_docking(ui, table, event, t)
        case told.Damaged(part=part):
            burst(
                ui, layout.place_of(table.numbers, seat, part, table.playback.before.players[seat], event.level), t, 0.8
            )
        case told.Scrapped():
            burst(ui, layout.place_of(table.numbers, seat, event.ship, table.playback.before.players[seat], 1), t, 0.4)
        case told.TitleGained(title=title):
            _award(
                ui, f"title-{title}", layout.STAGE.centre, layout.in_dock(seat, layout.TITLE_X[title is Title.HERO]), t
            )
        case told.Won() if not goal_of(table.position.cards):
            _award(ui, "icon-victory", layout.in_dock(seat, layout.SCORE_X), layout.STAGE.centre, between(t, 0, 0.5))
            if t >= 0.5:
                ui.pose(
                    ui.sprite("icon-victory", 160, 160),
                    layout.STAGE.centre,
                    zoom=0.3 + 1.4 * ease_in_out(between(t, 0.5, 0.8)),
                    moving=True,
                )


def _draw_tokens(ui: Frame, table: Table, event: told.Event) -> None:
    playback = table.playback
    between_players = isinstance(event, told.Forced | told.Answered)
    for token in playback.tokens:
        along = between(playback.clock, token.leaves, token.leaves + TOKEN_MS)
        if 0 < along < 1 and not (between_players and token.amount < 0):
            dial = layout.dial(token.seat, token.kind)
            other = layout.dial(token.seat.rival, token.kind) if between_players else _other_end(table, event)
            ui.icon(
                f"icon-{token.kind}",
                *(arc(other, dial, along) if token.amount > 0 else arc(dial, other, along)),
                48,
                alpha=min(6 * (1 - along), 1),
            )


def _draw_groups(ui: Frame, table: Table, event: told.Boarded | told.Unloaded | told.GroupsLost, t: float) -> None:
    cabin = layout.pod(table.numbers, event.seat, table.playback.before.players[event.seat].fit, PASSENGER)
    outside = (cabin[0], 1140) if isinstance(event, told.GroupsLost) else layout.SUBJECT
    start, end = (outside, cabin) if isinstance(event, told.Boarded) else (cabin, outside)
    for group in range(event.groups):
        leaves = 0.3 * group / event.groups
        if 0 < (along := between(t, leaves, leaves + 0.6)) < 1:
            ui.icon("icon-group", *arc(start, end, along), 56, alpha=min(6 * (1 - along), 1))


def _award(ui: Frame, sprite: str, start: Point, end: Point, t: float) -> None:
    if 0 < t < 1:
        ui.pose(ui.sprite(sprite, 160, 160), arc(start, end, t, 40), zoom=0.24 + 0.76 * sin(pi * t**0.6), moving=True)


def _draw_docking(ui: Frame, table: Table, event: told.Built | told.Started, t: float) -> None:
    seat = event.seat
    part, level = (event.order.part, event.order.level) if isinstance(event, told.Built) else (event.module, 1)
    end = layout.place_of(table.numbers, seat, part, table.position.players[seat], level)
    if isinstance(event, told.Built):
        sprite: Drawing | Surface
        if isinstance(part, Module):
            sprite = pod(seat, part, level, working_faces(table.numbers, seat, part, level))
            if isinstance(event, told.Built) and event.scores:
                _award(
                    ui, "icon-victory", _tile(table, part), layout.in_dock(seat, layout.SCORE_X), between(t, 0, 0.75)
                )
        elif isinstance(part, Gear):
            sprite = ui.sprite(f"{part}-{level}", *GEAR_SIZES[part], mirrored=bool(seat))
        else:
            sprite = ui.sprite(SHIP_SPRITES[part], 104, 47, mirrored=bool(seat))
        if t < 0.6:
            ui.pose(sprite, arc(_tile(table, part), end, t / 0.6, 30))
        t = between(t, 0.55, 1)
    draw_flash(ui, end, 0.8 * sin(pi * t**0.5))


def draw_flash(ui: Frame, at: Point = (0, 0), alpha: float = 1) -> None:
    ui.plate(Box.around(*at, 84, 40), _FLASH, alpha)
