"""The picture beside each chapter of the rulebook, made of the cards and numbers in play."""

from collections.abc import Callable, Sequence

from starfarers.engine.kinds.catalogue import site_for
from starfarers.engine.model.cards import (
    Card,
    CardSet,
    Colony,
    Market,
    MarketStyle,
    Mission,
    Pirate,
    Sighting,
    face_down,
)
from starfarers.engine.model.names import kind_name, title_name
from starfarers.engine.model.pieces import DIALS, MOON, SEATS, SUN, USUAL_MODULES, Module, Ship, Title
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.ui.cardfaces import card_back, large_card, mission_card, small_card
from starfarers.ui.kit import CENTRE, RIGHT, Box, Frame
from starfarers.ui.kit.fonts import TEXT, bold, display, numerals
from starfarers.ui.kit.palette import MAIN, REWARD, SECOND, SPACE
from starfarers.ui.kit.plates import TILE, Plate
from starfarers.ui.scenes.common.page import BODY
from starfarers.ui.table.panels.ship import draw_dial
from starfarers.ui.table.widgets import module_badge
from starfarers.wording.hardware import effect, labelled, part_title, sentence
from starfarers.wording.keys import key_rows
from starfarers.wording.markup import crest, lots
from starfarers.wording.rule_facts import build_costs
from starfarers.wording.rulebook import Chapter, Source
from starfarers.wording.stakes import stakes_of

_PICTURE = BODY.part(1070, 0, 550, BODY.h)


def _examples(cards: CardSet, *tests: Callable[[Card], object]) -> list[Card]:
    """The first card that passes each test. An edited set may have none."""
    return [card for test in tests if (card := next(filter(test, cards.cards), None))]


def _market(style: MarketStyle, from_tier: int = 0) -> Callable[[Card], bool]:
    return lambda card: isinstance(card, Market) and card.style is style and card.tier >= from_tier


def _is_colony(card: Card) -> bool:
    return isinstance(card, Colony)


def _is_site(card: Card) -> bool:
    return site_for(card) is Ship.TRADE


def _spread(ui: Frame, cards: CardSet, shown: Sequence[Sighting]) -> None:
    for card, cell in zip(
        shown, _PICTURE.inset(30, 40 if len(shown) > 2 else 200).grid(2, 1 + (len(shown) > 2)), strict=False
    ):
        if ui.in_time():
            ui.pose(large_card(card, stakes_of(cards)), cell.centre)


def _rows(ui: Frame, rows: tuple[tuple[str, str], ...]) -> None:
    for (label, value), row in zip(rows, _PICTURE.inset(36, 30).grid(1, len(rows)), strict=True):
        ui.text(label, row.x, row.cy, bold(24), SECOND, width=row.w - 230)
        ui.text(value, row.right, row.cy, numerals(26), MAIN, RIGHT, 230)


def _goal(ui: Frame, cards: CardSet) -> None:
    for seat, y in (("moon", 150), ("sun", 620)):
        for layer in ("hull", "deck"):
            if picture := ui.layer(f"{layer}-{seat}", 520, 188):
                ui.pose(picture, (_PICTURE.cx, _PICTURE.y + y))
    races = scenario_of(cards).races
    ui.icon("icon-victory", _PICTURE.cx - 70 * races, _PICTURE.cy, 130)
    if races:
        ui.text(str(cards.numbers.victory_points), _PICTURE.cx + 10, _PICTURE.cy, numerals(92), REWARD)


def _cargo(ui: Frame, cards: CardSet) -> None:
    for kind, wanted, cell in zip(DIALS, (0, 1, 2, 3, 1, 4), _PICTURE.inset(30, 130).grid(3, 2), strict=True):
        capacity = cards.numbers.capacity_by_logistics[0][kind]
        count = min(wanted, capacity)
        ui.plate(Box.around(cell.cx, cell.cy - 20, 102, 102), Plate(SPACE, SPACE, "#bccbe0", radius=51, edge=3))
        draw_dial(ui, (cell.cx, cell.cy - 20), kind, capacity, count, count)
        ui.text(f"{sentence(kind_name(kind))} {count}", cell.cx, cell.cy + 62, bold(24), MAIN, CENTRE, cell.w)


def _flight(ui: Frame, cards: CardSet) -> None:
    for sector, cell in enumerate(_PICTURE.part(20, 90, 510, 200).grid(4)):
        ui.pose(card_back(sector), cell.centre)
    ui.icon("glyph-down", _PICTURE.cx, _PICTURE.cy - 20, 56, SECOND)
    for index, card in enumerate(
        _examples(cards, _is_colony, _market(MarketStyle.PLANET), _market(MarketStyle.OUTPOST))
    ):
        ui.pose(
            small_card(card, stakes_of(cards)), (_PICTURE.cx + 180 * (index - 1), _PICTURE.cy + 160), 45 * (index == 1)
        )


def _markets(ui: Frame, cards: CardSet) -> None:
    _spread(ui, cards, _examples(cards, *map(_market, MarketStyle), _market(MarketStyle.OUTPOST, from_tier=3)))


def _missions(ui: Frame, cards: CardSet) -> None:
    missions = [card for card in cards.missions if isinstance(card, Mission)]
    for mission, cell in zip(missions[::4], _PICTURE.inset(0, 60).grid(1, 3), strict=False):
        ui.pose(mission_card(mission), cell.centre, zoom=1.3)


def _pirates(ui: Frame, cards: CardSet) -> None:
    pirates = [card for card in cards.cards if isinstance(card, Pirate)]
    _spread(ui, cards, [shown for pirate in pirates[:1] + pirates[-1:] for shown in (face_down(pirate.ransom), pirate)])


def _for_both(cards: CardSet, module: Module, level: int) -> str:
    moon, sun = (effect(cards.numbers, seat, module, level) for seat in SEATS)
    return moon if moon == sun else f"{crest(MOON)} {moon}  {crest(SUN)} {sun}"


def _modules(ui: Frame, cards: CardSet) -> None:
    for module, row in zip(USUAL_MODULES, _PICTURE.inset(30, 24).grid(1, 6), strict=True):
        module_badge(ui, module, 1, Box.around(row.x + 36, row.cy, 72, 72))
        ui.text(part_title(module), row.x + 94, row.cy - 32, display(24))
        for level, numeral in enumerate(("I", "II")[: cards.numbers.supply[module].levels], 1):
            words = labelled(numeral, _for_both(cards, module, level))
            ui.text(words, row.x + 94, row.cy - 28 + 27 * level, TEXT, SECOND, width=420)


def _titles(ui: Frame, cards: CardSet) -> None:
    for title, cell in zip(reversed(Title), _PICTURE.inset(0, 60).grid(1, 2), strict=True):
        ui.icon(f"title-{title}", cell.cx, cell.cy - 30, 180)
        ui.text(title_name(title), cell.cx, cell.cy + 96, display(30), REWARD, CENTRE, cell.w - 40)


def _advice(ui: Frame, cards: CardSet) -> None:
    tests = _is_colony, _is_site, _market(MarketStyle.PLANET), lambda card: isinstance(card, Pirate)
    _spread(ui, cards, _examples(cards, *tests))


_PICTURES: dict[str, Callable[[Frame, CardSet], None]] = {
    "goal": _goal,
    "start": lambda ui, cards: _spread(ui, cards, cards.homes),
    "cargo": _cargo,
    "flight": _flight,
    "markets": _markets,
    "sites": lambda ui, cards: _spread(ui, cards, _examples(cards, _is_colony, _is_site)),
    "missions": _missions,
    "pirates": _pirates,
    "building": lambda ui, cards: _rows(ui, tuple((name, lots(cost)) for name, cost in build_costs(cards.numbers))),
    "modules": _modules,
    "titles": _titles,
    "advice": _advice,
    "keys": lambda ui, cards: _rows(ui, key_rows()),
}


def _poster(ui: Frame, name: str, legend: list[tuple[str, str]]) -> None:
    frame = _PICTURE.part(19, 19, 512, 288 if legend else _PICTURE.h - 38)
    if picture := ui.loaded(name, frame.w, frame.h):
        ui.pose(picture, frame.centre)
    for (icon, words), row in zip(legend, _PICTURE.part(30, 330, 490, 410).grid(1, len(legend) or 1), strict=False):
        ui.icon(icon, row.x + 40, row.cy, 76, None if icon.startswith("icon-") else SECOND)
        ui.paragraph(words, row.part(104, 0, row.w - 104, row.h), bold(26), valign=0.5)


def draw_picture(ui: Frame, source: Source, chapter: Chapter) -> None:
    ui.plate(_PICTURE, TILE)
    if source.picture:
        _poster(ui, source.picture, chapter.legend)
    else:
        _PICTURES[source.id](ui, chapter.cards)
