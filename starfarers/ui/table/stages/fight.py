"""The stage at a pirate: the ransom, and then the fight."""

from collections import defaultdict
from functools import partial
from math import atan2, degrees, sin

from starfarers.engine.model import events as told
from starfarers.engine.model.cards import Damage, FaceDown, Pirate
from starfarers.engine.model.pieces import Gear
from starfarers.engine.rules.combat import FIGHT, PAY
from starfarers.engine.rules.referee import refusal
from starfarers.engine.views.odds import fight_chance, pirate_guesses
from starfarers.language import _
from starfarers.ui.cardfaces import PIRATE_RED, card_tip
from starfarers.ui.kit import CENTRE, RIGHT, Box, Canvas, Control, Frame, Tip, drawing
from starfarers.ui.kit.buttons import DISABLED, PERIL, PLAIN, surface
from starfarers.ui.kit.fonts import LABEL, SMALL, TEXT, bold, display, numerals
from starfarers.ui.kit.motion import between
from starfarers.ui.kit.palette import ALERT, MAIN, REWARD, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import PANEL, Plate
from starfarers.ui.table import layout
from starfarers.ui.table.playback import FIGHT_DICE, FIGHT_SHOTS, FIGHT_TOTALS
from starfarers.ui.table.stages.visit import LEFT, PIRATE_SHIFT, draw_header, draw_subject
from starfarers.ui.table.state import Table
from starfarers.ui.table.widgets import pill, tumble
from starfarers.wording import keys
from starfarers.wording.card_text import damage_name
from starfarers.wording.hardware import sentence
from starfarers.wording.markup import astro, crest, glyph, icon, prize

Suspects = dict[tuple[int, str, Damage], float]
"""The chance of each strength, prize and damage that a face-down pirate may have."""

_OWN, _THEIRS = Box(330, 140, 330, 214), Box(760, 140, 330, 214)
_HOSTILE = Plate("#4a1828e6", "#1c0e20e6", "#b84450", cut=12)
_MOST_SUSPECTS, _SUSPECT_PITCH = 8, 30
_TARGET = (layout.SUBJECT[0] + PIRATE_SHIFT, layout.SUBJECT[1])


def fight_tip(table: Table) -> Tip:
    text = _(
        "Your blue die and cannons against their blue die and strength. A tie goes to you. If you lose, the flight "
        "ends."
    )
    if table.two_people and table.star_chart:
        text += "\n" + _("The chance goes by what both players have seen, so that it gives no Sensor look away.")
    return Tip(_("Fight"), text)


def draw_ransom(ui: Frame, table: Table, pirate: FaceDown) -> None:
    position = table.position
    draw_subject(ui, pirate, (position.turn, "ambush", len(position.flying.row)))
    count = _("card {number} of {speed}").format(number=len(position.flying.row), speed=position.flying.speed)
    draw_header(ui, pirate, f"{_('Pirate attack')}  ·  {count}")
    ui.text(
        _("You must fight") if refusal(position, PAY) else _("Pay or fight"), LEFT - 3, 156, numerals(68), width=680
    )
    suspects = _suspects(table) if table.star_chart else {}
    words = _("Their strength is hidden until you choose.")
    if len(suspects) == 1:
        words = _("Face down, but the cards seen so far leave only one kind of foe.")
    ui.text(words, LEFT, 207, TEXT, "#c8d4ec", width=660)
    cannons = position.player.fit.points(Gear.CANNON)
    odds = _("{chance:.0%} to win").format(chance=fight_chance(position)) if table.star_chart else ""
    options = (
        (
            table.move(PAY, key=keys.PAY, box=Box(LEFT, 230, 270, 138)),
            _("Pay the ransom"),
            astro(pirate.ransom),
            _("No fight, and no risk"),
        ),
        (
            table.move(FIGHT, key=keys.FIGHT, box=Box(LEFT + 282, 230, 380, 138), tip=partial(fight_tip, table)),
            _("Fight"),
            f"{icon('die-blue-blank')} + {cannons}{glyph('cannon')}",
            _stakes(table, pirate, suspects),
        ),
    )
    for control, title, signs, note in options:
        box = surface(ui, control, PERIL if control.id == FIGHT.text else DISABLED if control.refusal else PLAIN)
        ui.text(title, box.x + 16, box.y + 22, bold(22), width=box.w - 28)
        ui.text(signs, box.x + 16, box.y + 58, numerals(30))
        if control.id == FIGHT.text:
            ui.text(odds, box.right - 16, box.y + 58, bold(24), REWARD, RIGHT, 180)
        short = control.refusal and control.action
        ui.paragraph(
            sentence(control.refusal) if short else note,
            box.part(16, 80, box.w - 24, 48),
            SMALL,
            ALERT if short else SECOND,
            valign=0.5,
        )
    if suspects:
        _draw_suspects(ui, suspects)


def _stakes(table: Table, pirate: FaceDown, suspects: Suspects) -> str:
    """Only what holds for every pirate with this ransom."""
    alike = [card for card in table.position.cards.cards if isinstance(card, Pirate) and card.ransom == pirate.ransom]
    famous = all(table.stakes.of(card.reward).fame for card in alike)
    damages = {damage for _strength, _prize, damage in suspects} or {card.damage for card in alike}
    win = _("Win: fame and a prize.") if famous else _("Win: the pirate's prize.")
    lose = _("Lose: the flight ends.") if damages == {Damage.NONE} else _("Lose: the flight ends, perhaps with damage.")
    return f"{win}\n{lose}"


def _suspects(table: Table) -> Suspects:
    chances: Suspects = defaultdict(float)
    for guess, chance in pirate_guesses(table.position):
        if isinstance(pirate := guess.flying.here, Pirate):
            chances[pirate.strength, prize(table.stakes.of(pirate.reward)), pirate.damage] += chance
    return chances


def _draw_suspects(ui: Frame, chances: Suspects) -> None:
    # Only an edited card file has more than there is room for.
    likeliest = sorted(sorted(chances, key=chances.__getitem__, reverse=True)[:_MOST_SUSPECTS])
    height = 44 + _SUSPECT_PITCH * len(likeliest)
    box = Box(LEFT + 674, 368 - height, 372, height)
    ui.plate(box, _HOSTILE._replace(cut=8))
    columns = ((54, 92), (140, 76), (230, 100), (326, 80))
    rows = [(_("Likelihood"), _("Strength"), _("Prize"), _("Damage"))]
    rows += [(f"{chances[row]:.0%}", f"{glyph('cannon')} {row[0]}", row[1], damage_name(row[2])) for row in likeliest]
    for index, row in enumerate(rows):
        y, font, colour = box.y + 22 + _SUSPECT_PITCH * index, bold(20) if index else LABEL, MAIN if index else SECOND
        for words, (x, width) in zip(row, columns, strict=True):
            ui.text(words, box.x + x, y, font, colour, CENTRE, width)
    explain = _("Each row is a pirate with this ransom that may lie here, going by the cards seen so far.")
    ui.add(Control("suspects", box, tip=partial(Tip, _("Who it may be"), explain)))


@drawing(150, 16)
def _bolt(c: Canvas, colour: str) -> None:
    c.vector(Box(0, 0, 150, 16), f'<path d="M0,8L136,1Q150,8 136,15Z" fill="{colour}" opacity=".55"/>')
    c.vector(Box(0, 0, 150, 16), '<path d="M30,8L138,5Q146,8 138,11Z" fill="#fff"/>')


def draw_fight(ui: Frame, table: Table, pirate: Pirate, fight: told.Fought | None) -> None:
    """`fight` is None until the dice are thrown."""
    seat = table.position.active
    t = table.playback.progress(told.Fought) if fight else 0
    hit = between(t, 0.6, 0.9) if fight and fight.won else 0
    draw_subject(ui, pirate, (table.position.turn, pirate), 0 if ui.reduced else 6 * sin(hit * 30) * (1 - hit))
    for dx, dy, side in ((-10, 10, 250), (70, -56, 150)):
        ui.icon("explosion", _TARGET[0] + dx, _TARGET[1] + dy, side, alpha=hit)
    draw_header(ui, pirate, _("Pirate attack"), 300)
    ui.text(
        table.about(seat, _("A tie goes to {name}"), _("A tie goes to you")), _THEIRS.right, 104, TEXT, MAIN, RIGHT, 440
    )
    ui.text(_("VS"), (_OWN.right + _THEIRS.x) / 2, _OWN.cy + 8, numerals(38), MAIN, CENTRE, 92)
    cannons = fight.cannons if fight else table.position.player.fit.points(Gear.CANNON)
    sides = (
        (
            _OWN,
            PANEL._replace(border=SEAT_COLOURS[seat]),
            f"{crest(seat)} {table.names[seat]}",
            SEAT_COLOURS[seat],
            cannons,
            _("cannons"),
        ),
        (_THEIRS, _HOSTILE, f"{glyph('pirate')} {pirate.name}", ALERT, pirate.strength, _("strength")),
    )
    for index, (box, plate, name, colour, bonus, source) in enumerate(sides):
        die = (fight.own_die, fight.pirate_die)[index] if fight else 0
        wins = fight is not None and fight.won != bool(index) and t >= FIGHT_SHOTS
        ui.plate(box, plate)
        ui.text(name, box.x + 16, box.y + 32, display(26), colour, width=box.w - (118 if wins else 32))
        ui.fill(box.part(16, 62, box.w - 32, 1), "#ffffff30")
        if wins:
            pill(ui, f"{glyph('check')}{_('Wins')}", box.right - 12, box.y + 32, REWARD)
        y = box.y + 122
        if fight:
            tumble(
                ui, "blue", table.numbers.blue_die, die, (box.x + 60, y), 80, between(t, 0, FIGHT_DICE), 1 - 2 * index
            )
        else:
            ui.icon("die-blue-blank", box.x + 60, y, 80)
        ui.text("+", box.x + 120, y, numerals(28), SECOND, CENTRE)
        ui.text(str(bonus), box.x + 160, y, numerals(48), MAIN, CENTRE)
        ui.text("=", box.x + 202, y, numerals(28), SECOND, CENTRE)
        if t > FIGHT_DICE:
            total = round(bonus + die * between(t, FIGHT_DICE, FIGHT_TOTALS))
            ui.text(str(total), box.x + 270, y, numerals(92 if total < 10 else 76), colour, CENTRE)
        for x, label in ((60, _("blue die")), (160, source), (270, _("total"))):
            ui.text(label, box.x + x, box.bottom - 25, SMALL, SECOND, CENTRE, 98)
    ui.add(Control("pirate", _THEIRS, tip=partial(card_tip, pirate, stakes=table.stakes)))


def draw_shots(ui: Frame, table: Table, fight: told.Fought) -> None:
    """Drawn over the whole table, as they cross it."""
    t = table.playback.progress(told.Fought)
    guns, hull = layout.on_hull(fight.seat, 900, 0), layout.on_hull(fight.seat, 520, -20)
    start, end = (guns, _TARGET) if fight.won else (_TARGET, hull)
    angle = round(degrees(atan2(end[1] - start[1], end[0] - start[0])))
    for shot in range(3):
        if 0 < (along := between(t, FIGHT_TOTALS + 0.03 * shot, FIGHT_TOTALS + 0.13 + 0.03 * shot)) < 1:
            at = (start[0] + (end[0] - start[0]) * along + 26 * (shot - 1), start[1] + (end[1] - start[1]) * along)
            ui.pose(_bolt(REWARD if fight.won else PIRATE_RED), at, angle)
    for delay, dx, dy, size in ((0.6, 0, 0, 1.0), (0.66, 70, -56, 0.6)):
        burst(ui, (end[0] + dx, end[1] + dy), between(t, delay, delay + 0.3), size)


def burst(ui: Frame, at: tuple[float, float], t: float, size: float) -> None:
    if 0 < t < 1:
        ui.pose(
            ui.sprite("explosion", 300, 300),
            at,
            zoom=size * (0.4 + 0.8 * t**0.5),
            alpha=min(2.2 * (1 - t), 1),
            moving=True,
        )
