"""A mothership: hull, dials, modules, hangar, boosters and cannons."""

from functools import partial
from math import sin

from starfarers.engine.model import events as told
from starfarers.engine.model import pieces
from starfarers.engine.model.cards import CardSet, Numbers
from starfarers.engine.model.names import NUMERALS, kind_name
from starfarers.engine.model.pieces import Gear, Kind, Module, Seat, Ship
from starfarers.engine.model.player import Fit, Player, bays, capacities
from starfarers.language import _, pgettext
from starfarers.ui.kit import CENTRE, Box, Canvas, Control, Frame, Tip, drawing
from starfarers.ui.kit.art import GREY
from starfarers.ui.kit.fonts import LABEL, SMALL, bold, numerals
from starfarers.ui.kit.motion import between, overshoot
from starfarers.ui.kit.palette import ALERT, GO, KIND_COLOURS, MAIN, OFF, OUTLINE, SEAT_COLOURS, SECOND, mixed
from starfarers.ui.kit.plates import Plate
from starfarers.ui.table import layout, tips
from starfarers.ui.table.playback import FIGHT_SHOTS
from starfarers.ui.table.state import Table
from starfarers.ui.table.widgets import GEAR_SIZES, SHIP_SPRITES, stage_pips
from starfarers.wording.hardware import pod_name, sentence, working_faces
from starfarers.wording.markup import coloured, glyph, icon, yellow_die

_DIAL = 110
_MIDDLE = (_DIAL / 2, _DIAL / 2)
_FLICKER = (0.0, 0.45, 0.15, 0.6, 0.25, 0.5, 0.1)


@drawing(_DIAL, _DIAL)
def _dial_face(c: Canvas, kind: Kind, capacity: int, lit: int) -> None:
    """The ring reads 1 up, 2 right, 3 down and 4 left, by as many pips."""
    colour = "#93a4c4" if kind is pieces.CARBON else KIND_COLOURS[kind]
    pips = ""
    for place in range(1, pieces.DIAL_SIZE + 1):
        angle = 90 * (place - 1)
        if place > capacity:
            c.pose(c.sprite("dial-segment-locked", _DIAL, _DIAL), _MIDDLE, angle)
            dx, dy = ((0, -1), (1, 0), (0, 1), (-1, 0))[place - 1]
            c.icon("glyph-lock", 55 + 39 * dx, 55 + 39 * dy, 16, SECOND)
            continue
        c.pose(
            c.sprite("dial-segment", _DIAL, _DIAL, colour if place <= lit else mixed(colour, OUTLINE, 0.7)),
            _MIDDLE,
            angle,
        )
        for pip in range(place):
            turn, ink = angle + 10 * (pip - (place - 1) / 2), OUTLINE if place <= lit else colour
            pips += f'<circle cx="55" cy="15" r="2.4" transform="rotate({turn} 55 55)" fill="{ink}"/>'
    c.vector(Box(0, 0, _DIAL, _DIAL), pips)


def draw_dial(c: Canvas, at: tuple[float, float], kind: Kind, capacity: int, count: int, reading: float) -> None:
    """`reading` is where the pointer is: it flips over between 0 and 1, then turns a quarter for each unit."""
    c.pose(_dial_face(kind, capacity, count), at)
    reading = max(reading, 0)
    squash, face_up = min(abs(2 * reading - 1), 1), reading >= 0.5
    pointer = c.sprite("dial-pointer" if face_up else "dial-face-down", _DIAL, _DIAL)
    c.pose(pointer, at, 90 * max(reading - 1, 0), squash=squash, moving=reading != count)
    c.pose(
        c.sprite(f"icon-{kind}", 42, 42, None if face_up else GREY),
        at,
        squash=squash,
        alpha=1 if face_up else 0.7,
        moving=True,
    )


@drawing(96, 36)
def _readout(c: Canvas, kind: Kind, count: int, change: int) -> None:
    if change:
        later = coloured(str(count + change), GO if change > 0 else ALERT)
        c.text(f"{count}{glyph('arrow')}{later}", 48, 18, numerals(24), MAIN, CENTRE)
        return
    name = pgettext("dial", "Science") if kind is Kind.SCIENCE else sentence(kind_name(kind))
    colour = mixed(KIND_COLOURS[kind], MAIN, 0.35) if count else OFF
    left = 48 - (min(c.measure(name, LABEL)[0], 68) + 21) / 2
    c.text(
        str(count), c.text(name, left, 18, LABEL, colour, width=68).right + 2, 18, numerals(28), MAIN if count else OFF
    )


@drawing(114, 68)
def pod(c: Canvas, seat: Seat, module: Module, level: int, faces: tuple[int, ...]) -> None:
    if level:
        c.image(f"pod-{seat}-{level}", Box(0, 0, 114, 68))
    signs = f"{icon(f'module-{module}')}{' ' * (len(faces) < 2)}{NUMERALS[level]}{''.join(map(yellow_die, faces))}"
    c.text(signs.strip(), 57, 23, numerals(20), MAIN if level else OFF, CENTRE, 104)
    c.text(pod_name(module), 57, 47, LABEL, MAIN if level else OFF, CENTRE, 100)


@drawing(114, 68)
def _cabin(c: Canvas, seat: Seat, size: int, groups: int) -> None:
    c.image(f"pod-{seat}-1", Box(0, 0, 114, 68))
    for place in range(size):
        x = 57 + 36 * (place - (size - 1) / 2)
        c.plate(Box.around(x, 23, 32, 28), Plate("#0a1022c0", "#0a1022c0", radius=6))
        if place < groups:
            c.icon("icon-group", x, 23, 28)
    c.text(pod_name(Module.PASSENGER), 57, 48, LABEL, MAIN, CENTRE, 100)


@drawing(114, 68)
def _workshop(c: Canvas, seat: Seat, stage: int, stages: int) -> None:
    c.image(f"pod-{seat}-1", Box(0, 0, 114, 68))
    c.icon("module-workshop", 26 if stages else 57, 23, 24)
    if stages:
        stage_pips(c, Box(42, 17, 58, 13), stage, stages, MAIN)
    c.text(_("Workshop"), 57, 47, LABEL, MAIN, CENTRE, 100)


def draw_ship(ui: Frame, table: Table, seat: Seat) -> None:
    player, numbers = table.playback.players[seat], table.numbers
    left = ui.left
    ui.left += round(_shake(table, seat) * ui.scale * (not ui.reduced))
    waiting = seat is not table.spotlight
    ui.image(f"hull-{seat}", layout.SHIPS[seat], "#c4c8d8" if waiting else None, bool(seat))
    for paint in (_draw_gear, _draw_hangar):
        ui.part((paint, seat), paint, numbers, seat, player.fit)
    ui.part(("pods", seat), _draw_pods, numbers, seat, player.with_stock(pieces.NOTHING))
    capacity = capacities(numbers, player.fit)
    preview = table.preview(ui, seat)
    for kind in pieces.DIALS:
        ui.part(
            ("dial", seat, kind),
            _draw_stock,
            table.position.cards,
            seat,
            kind,
            player.stock[kind],
            capacity[kind],
            preview[kind],
        )
    ui.left = left


def _draw_pods(ui: Frame, numbers: Numbers, seat: Seat, player: Player) -> None:
    fit, places = player.fit, [layout.bay(seat, index) for index in range(pieces.MODULE_BAYS)]
    if len(fit.omitted) < numbers.omissions:
        for at in places:
            ui.text("?", *at, numerals(28), OFF, CENTRE)
        return
    fitted = bays(numbers, fit)
    for index, (module, at) in enumerate(zip(fitted, places, strict=False)):
        copy = fitted[:index].count(module)
        level = min(max(fit.modules[module] - copy, 0), numbers.supply[module].levels)
        if module is Module.PASSENGER and level:
            ui.pose(_cabin(seat, numbers.cabin_size, player.aboard - copy * numbers.cabin_size), at)
        else:
            ui.pose(pod(seat, module, level, working_faces(numbers, seat, module, level)), at)
        tip = partial(tips.part_tip, numbers, seat, module, level)
        ui.add(Control(f"{seat} {module} pod{f' {copy + 1}' * bool(copy)}", Box.around(*at, 106, 60), tip=tip))
    for at in places[len(fitted) :]:
        ui.pose(_workshop(seat, player.stage, player.project.stages if player.project else 0), at)
        note = _("It holds the one station part that this player is assembling.")
        ui.add(Control(f"{seat} workshop pod", Box.around(*at, 106, 60), tip=partial(Tip, _("Workshop"), note)))


def _draw_stock(ui: Frame, cards: CardSet, seat: Seat, kind: Kind, count: int, capacity: int, change: int) -> None:
    """`change` is what the attended move would add."""
    x, y = layout.dial(seat, kind)
    draw_dial(ui, (x, y), kind, capacity, count, ui.glide((seat, kind), count, 240, ease=overshoot))
    ghost = GO if change > 0 else OUTLINE
    for place in range(min(count, count + change), max(count, count + change)):
        ui.pose(ui.sprite("dial-segment", _DIAL, _DIAL, ghost), (x, y), 90 * place, alpha=0.8)
    ui.pose(_readout(kind, count, change), (x, y + 69))
    tip = partial(tips.dial_tip, cards, kind, count, capacity)
    ui.add(Control(f"{seat} {kind} dial", Box(x - 50, y - 50, 100, 136), tip=tip, kept_in_view=True))


def _shake(table: Table, seat: Seat) -> float:
    event, t = table.playback.event, table.playback.progress()
    if isinstance(event, told.Fought) and not event.won and event.seat is seat:
        t = between(t, 0.6, FIGHT_SHOTS + 0.1)
    elif not (isinstance(event, told.Damaged) and event.seat is seat):
        return 0
    return 6 * sin(t * 30) * (1 - t)


def _draw_gear(ui: Frame, numbers: Numbers, seat: Seat, fit: Fit) -> None:
    for gear in Gear:
        levels = fit.gear(gear)
        for index, at in enumerate(layout.slots(seat, gear, len(levels))):
            level = levels[index] if index < len(levels) else 0
            box, sprite = Box.around(*at, *GEAR_SIZES[gear]), f"{gear}-{level or 'empty'}"
            ui.image(sprite, box, mirrored=bool(seat))
            if level and gear is Gear.BOOSTER:
                with ui.clipped(box.part(76 if seat else 0, 0, 64, 70)):
                    ui.image(sprite, box, mirrored=bool(seat), alpha=_FLICKER[(ui.loop() + 2 * index) % len(_FLICKER)])
            ui.add(
                Control(
                    f"{seat} {gear} {index}", box.inset(14, 4), tip=partial(tips.gear_tip, numbers, seat, gear, levels)
                )
            )
    combat = _("Combat +{points}").format(points=fit.points(Gear.CANNON))
    ui.text(f"{glyph('cannon')} {combat}", *layout.on_hull(seat, 862, 97), bold(20), SEAT_COLOURS[seat], CENTRE, 136)


def _draw_hangar(ui: Frame, numbers: Numbers, seat: Seat, fit: Fit) -> None:
    ships = [Ship.COLONY] * fit.colony_ships + [Ship.TRADE] * fit.trade_ships
    for index in range(pieces.BERTHS):
        box = Box.around(*layout.berth(seat, index), 104, 47)
        if index < len(ships):
            ui.image(SHIP_SPRITES[ships[index]], box, mirrored=bool(seat))
            ui.add(Control(f"{seat} berth {index}", box, tip=partial(tips.part_tip, numbers, seat, ships[index], 1)))
        else:
            ui.fill(box.inset(8, 17), "#0c1326")
            ui.text(_("Free berth"), box.cx, box.cy, SMALL, OFF, CENTRE, 98)
            ui.add(Control(f"{seat} berth {index}", box, tip=partial(tips.berth_tip, numbers)))
