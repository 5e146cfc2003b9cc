"""The stage in flight: the place that the mothership has reached, and what can be done there."""

from functools import partial
from typing import assert_never

from starfarers.engine.kinds.anomaly import ANALYZE
from starfarers.engine.kinds.call import waiting
from starfarers.engine.kinds.catalogue import kind_of, site_for
from starfarers.engine.kinds.colony import COLONIZE
from starfarers.engine.kinds.haven import UNLOAD
from starfarers.engine.kinds.market import FOUND
from starfarers.engine.model.cards import (
    Anomaly,
    Call,
    Card,
    Colony,
    Errand,
    FaceDown,
    Haven,
    LostPlanet,
    Market,
    Mission,
    MissionPlanet,
    Pirate,
    Sighting,
)
from starfarers.engine.model.names import sector_name
from starfarers.engine.model.pieces import SCIENCE
from starfarers.engine.model.player import cabins
from starfarers.engine.model.position import Flight
from starfarers.language import _
from starfarers.ui import cardfaces
from starfarers.ui.kit import Box, Control, Frame
from starfarers.ui.kit.buttons import Look, surface
from starfarers.ui.kit.fonts import HEADING, SMALL, TEXT, bold, numerals
from starfarers.ui.kit.palette import ALERT, GO, MAIN, OFF, SECOND, mixed
from starfarers.ui.kit.plates import PANEL, READY
from starfarers.ui.table import deals, layout
from starfarers.ui.table.state import Table
from starfarers.wording import card_text as words
from starfarers.wording.advice import best_purchase
from starfarers.wording.council_text import needs
from starfarers.wording.hardware import sentence
from starfarers.wording.markup import amount, glyph, mark, prize

LEFT = 334
PIRATE_SHIFT = 110
"""A pirate stands further right than a planet, clear of the dice."""
_OPTIONS = Box(LEFT, 230, 660, 138)


def draw_subject(ui: Frame, card: Sighting, key: object, shake: float = 0) -> None:
    """The large picture of the place, which drifts in from the right."""
    picture = ui.loaded(cardfaces.picture(card, "subjects" if ui.scale > 1.05 else "subjects-half"), 780, 500)
    if picture is None:
        return
    x, y = layout.SUBJECT
    x += ui.glide((key, "drift"), 0, 600, start=150) + shake + PIRATE_SHIFT * isinstance(card, Pirate | FaceDown)
    ui.pose(picture, (x, y), alpha=ui.fade((key, "in"), 1, 400, start=0))


def draw_header(ui: Frame, card: Sighting, text: str, width: float = 660) -> None:
    colour = mixed(cardfaces.family(card).colour, MAIN, 0.3)
    ui.text(f"{glyph(cardfaces.family(card).sign)} {text.upper()}", LEFT, 104, HEADING, colour, width=width)


def draw_visit(ui: Frame, table: Table, flight: Flight) -> None:
    if not flight.row:
        ui.text(sector_name(flight.sector), LEFT - 3, 156, numerals(68))
        return
    visit = flight.row[-1]
    card = visit.card
    assert not isinstance(card, FaceDown)
    key = (table.position.turn, card)
    draw_subject(ui, card, key)
    with ui.faded(ui.fade((key, "words"), 1, 250, start=0)):
        count = (
            _("replacement")
            if visit.replacement
            else _("card {number} of {speed}").format(number=len(flight.row), speed=flight.speed)
        )
        draw_header(ui, card, f"{words.text_of(card).kind}  ·  {count}")
        ui.text(str(card.name), LEFT - 3, 156, numerals(68), width=680)
        ui.text(str(card.flavour), LEFT, 207, TEXT, "#c8d4ec", width=680)
        if visit.replacement and isinstance(card, Pirate):
            _note(
                ui,
                words.text_of(card, table.stakes).short_formula,
                _("It came from the reserve, and does not attack in this flight."),
            )
        elif visit.replacement:
            _note(
                ui,
                words.text_of(card, table.stakes).formula,
                _("It came from the reserve, and cannot be used in this flight."),
            )
        elif visit.taken:
            _note(
                ui,
                words.text_of(card, table.stakes).formula,
                table.about(table.position.active, _("It now belongs to {name}."), _("It now belongs to you.")),
            )
        else:
            _draw_options(ui, table, card, visit.turned)


def _draw_options(ui: Frame, table: Table, card: Card, acted: bool) -> None:
    match card:
        case Market():
            _draw_market(ui, table, card, acted)
        case Colony():
            _draw_site(ui, table, card, _OPTIONS._replace(w=330))
        case MissionPlanet():
            _draw_missions(ui, table, card, acted)
        case Pirate():
            _note(
                ui,
                words.text_of(card, table.stakes).short_formula,
                _("The ransom is paid. The pirate stays in this sector."),
            )
        case Anomaly() if acted:
            _note(ui, _("Analysed"), _("It has no more to tell in this flight."))
        case Anomaly():
            control = table.move(ANALYZE, box=_OPTIONS._replace(w=330), id_="analysis site")
            _option(ui, control, _("Analyse the planet"), f"+{amount(card.science, SCIENCE)}", _("Takes one action"))
        case Haven() if acted:
            _note(ui, _("All are safe"), _("The passenger modules are free for more."))
        case Haven():
            signs = f"{amount(table.position.player.aboard, 'group')} {glyph('arrow')} {mark('saved')}"
            control = table.move(UNLOAD, box=_OPTIONS._replace(w=330), id_="haven site")
            _option(ui, control, _("Unload the refugees"), signs, _("Takes one action"))
        case LostPlanet():
            _note(ui, _("Nothing to do here"), words.text_of(card, table.stakes).explanation)
        case _:
            assert_never(card)


def _note(ui: Frame, headline: str, text: str) -> None:
    box = _OPTIONS._replace(w=400)
    ui.plate(box, PANEL)
    ui.text(headline, box.x + 18, box.y + 36, numerals(28), width=box.w - 36)
    ui.paragraph(text, box.part(18, 68, box.w - 36, 58), TEXT, SECOND)


def _draw_market(ui: Frame, table: Table, market: Market, dealt: bool) -> None:
    if dealt:
        _note(
            ui,
            words.text_of(market, table.stakes).formula,
            _("The action is spent. A market allows only one in a flight."),
        )
        return
    x = _OPTIONS.x
    if market.terms:
        box = _OPTIONS._replace(w=440)
        ui.plate(box, PANEL)
        rows = deals.row_count(market.terms)
        deals.draw_deals(ui, table, market, box.part(16, 10 if rows > 1 else 54, box.w - 28, 0), at_post=False)
        if rows == 1:
            ui.text(words.text_of(market).caption, box.x + 16, box.y + 28, bold(22), width=box.w - 32)
        if rows < 3:
            wanted = table.reckons and table.position.active in table.bulletin.people
            advice = best_purchase(table.position, market) if wanted else ""
            line = advice or (
                _("Takes one action") if market.terms.limit else _("One deal, of any size, takes one action")
            )
            ui.text(line, box.x + 16, box.bottom - 18, SMALL, GO if advice else OFF, width=box.w - 32)
        x = box.right + 12
    if site_for(market):
        _draw_site(ui, table, market, Box(x, _OPTIONS.y, 208 if market.terms else 330, _OPTIONS.h))
        x += 220 if market.terms else 342
    for index, task in enumerate(_tasks_at(table, market)):
        _draw_task(ui, table, task, Box(x + 220 * index, _OPTIONS.y, 208, _OPTIONS.h))


def _option(ui: Frame, control: Control, title: str, signs: str, note: str) -> None:
    usable = not control.refusal
    box = surface(ui, control, Look(READY._replace(cut=12) if usable else PANEL, shine=GO))
    ui.text(title, box.x + 16, box.y + 25, bold(22), width=box.w - 28)
    ui.text(signs, box.x + 16, box.y + 63, numerals(28), width=box.w - 28)
    words_ = note if usable or not control.action else sentence(control.refusal)
    ui.paragraph(words_, box.part(16, 86, box.w - 24, 48), SMALL, ALERT if words_ != note else SECOND, valign=0.5)


def _draw_site(ui: Frame, table: Table, card: Colony | Market, box: Box) -> None:
    if isinstance(card, Colony):
        move, id_, title, note = COLONIZE, "colony site", _("Settle a colony"), _("Uses a colony ship")
        signs = f"+{amount(1, 'victory')}    " * table.stakes.holdings + words.text_of(card).formula
    else:
        move, id_, title, note = FOUND, "post site", _("Found a post"), _("Uses a trade ship")
        signs = glyph("post") + f" +{amount(card.friendship, 'friendship')}" * table.stakes.friendship
    _option(
        ui,
        table.move(move, box=box, tip=partial(cardfaces.card_tip, card, stakes=table.stakes), id_=id_),
        title,
        signs,
        note,
    )


def _tasks_at(table: Table, place: Card) -> list[Mission | Call]:
    return [card for card in table.position.missions if isinstance(card, Mission | Call) and card.planet is place]


def _nothing_open(errand: Errand, served: bool) -> tuple[str, str]:
    match errand:
        case Errand.MISSIONS:
            headline = _("Mission completed") if served else _("No mission here")
            return headline, _("The council has no task for this planet just now.")
        case Errand.TRACES:
            return _("Trace taken") if served else _("No trace here"), _("No face-up trace leads to this planet.")
        case Errand.CALLS:
            return _("All aboard") if served else _("No call here"), _("Nobody is waiting on this planet just now.")


def _draw_missions(ui: Frame, table: Table, planet: MissionPlanet, served: bool) -> None:
    tasks = _tasks_at(table, planet)
    if not tasks:
        _note(ui, *_nothing_open(planet.errand, served))
    for index, task in enumerate(tasks):
        width = min((_OPTIONS.w + 12) / len(tasks) - 12, 324)
        _draw_task(ui, table, task, Box(LEFT + index * (width + 12), _OPTIONS.y, width, _OPTIONS.h))


def _draw_task(ui: Frame, table: Table, task: Mission | Call, box: Box) -> None:
    (move,) = kind_of(task).candidates(task)
    control = table.move(move, box=box, tip=partial(cardfaces.mission_tip, task), id_=f"task {task.id}")
    if isinstance(task, Call):
        player = table.position.player
        signs = _("{groups} waiting").format(groups=amount(waiting(task, *table.position.players), "group"))
        note = _("The ship has room for {count}, and must take them, for one action.").format(
            count=cabins(table.numbers, player.fit) - player.aboard
        )
    else:
        signs, note = f"{needs(task)} {glyph('arrow')} " * bool(needs(task)) + prize(task.reward), _("Takes one action")
    _option(ui, control, str(task.name), signs, note)
