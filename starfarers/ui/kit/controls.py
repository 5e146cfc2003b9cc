"""The list of controls, and the one router that does hover, focus, shortcuts and the guard against doubled input."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import dist, inf
from operator import attrgetter
from typing import NamedTuple

import pygame

from starfarers.ui.kit.box import Box, Point
from starfarers.ui.kit.canvas import Drawing
from starfarers.ui.kit.keyboard import place_of, shortcut
from starfarers.wording import keys

NEW_CONTROL_MS = 220
"""A control ignores input for this long after it appears: nobody can have meant it yet."""
DOUBLE_CLICK_MS = 500
GRACE_MS, _GRACE_REACH = 900, 40
TIP_DELAY_MS = 450
BIG_STEP = 5

DECISION, ORDINARY, WAY_OUT, NO_TAB = range(4)
"""Places in the order of the Tab key."""

PROMPT = "prompt"
"""The id of a question's words. The focus rests there if no answer is the usual one, so that Enter chooses none."""

Action = Callable[[], object]
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_STEPS = {"Up": 1, "Down": -1, "Page Up": BIG_STEP, "Page Down": -BIG_STEP}


class Tip(NamedTuple):
    """A plain explanation. `rows` itemise a sum; `cards` are shown large beside it."""

    title: str = ""
    text: str = ""
    rows: tuple[tuple[str, str], ...] = ()
    cards: tuple[Drawing, ...] = ()


class Amount(NamedTuple):
    """A number that takes the wheel, typed digits and the up and down keys. `put` keeps it within what is allowed."""

    get: Callable[[], int]
    put: Callable[[int], object]
    digits: int


@dataclass(slots=True)
class Control:
    """Without an action, a control only explains itself."""

    id: str
    box: Box
    action: Action | None = None
    label: str = ""
    refusal: object = None
    """Why it cannot be used now; `str` gives the words."""
    key: str = ""
    """Its shortcut, such as "B", "Space" or "Ctrl+Z"."""
    tip: Callable[[], Tip] | None = None
    other_key: str = ""
    """One that a player may well try, and that is not shown."""
    epoch: Hashable = None
    """With another epoch, the same id counts as a control that has just appeared."""
    nudge: Callable[[int], object] | None = None
    """Takes the left and right keys while it has the focus."""
    amount: Amount | None = None
    preview: tuple[int, ...] = ()
    """What using it would add to each of the counters on show."""
    least_width: float = 0
    """In a row of buttons."""
    tab_rank: int = ORDINARY
    key_only_focuses: bool = False
    keeps_focus: bool = False
    """It takes the focus from a control that lay in its place, such as the same tile before a build."""
    grace: bool = False
    """For a moment after it appears, it ignores a click from where the last one was."""
    kept_in_view: bool = False
    """A tip keeps off it if that costs little."""
    typing: bool = False
    """Takes the keyboard while it has the focus."""

    @property
    def usable(self) -> bool:
        return bool((self.action and not self.refusal) or self.typing or self.nudge or self.amount)


class Router:
    def __init__(self, feedback: Callable[[str], None]) -> None:
        self.controls: dict[str, Control] = {}
        self.pointer: Point = (-1, -1)
        self.hovered: str | None = None
        self.focused: str | None = None
        self.resting: str | None = None
        """Where the focus is until the player puts it somewhere."""
        self.pressed: str | None = None
        self.by_keyboard = False
        self.tip_at = inf
        """When the tip of the control under attention is due."""
        self._feedback = feedback
        self._born: dict[tuple[str, Hashable], float] = {}
        self._ringed: Control | None = None
        self._pressed_epoch: Hashable = None
        self._held: set[int] = set()
        self._typed = ""
        """The digits so far of the amount that has the focus."""
        self._last_use: tuple[float, Point | str] = (-inf, "")

    @property
    def attended(self) -> Control | None:
        """The control that the player is looking at."""
        if not self.by_keyboard:
            return self.controls.get(self.hovered or "")
        return self.controls.get(self.focused or "") or self.controls.get(self.resting or "")

    @property
    def typing(self) -> bool:
        control = self.controls.get(self.focused or "")
        return bool(control and control.typing)

    def new_scene(self, focused: str | None = None) -> None:
        self.controls, self._born = {}, {}
        self.focused, self.pressed, self._ringed, self.tip_at = focused, None, None, inf

    def list_controls(self, controls: dict[str, Control], now: float, first: Sequence[str] = ()) -> bool:
        """Takes a frame's controls, and its scene's `first_focus`. Returns whether the hover or the focus moved."""
        self.controls, born = controls, self._born
        self._born = {key: born.get(key, now) for key in [(id_, control.epoch) for id_, control in controls.items()]}
        ringed, focus = self._ringed, (self.focused, self.resting)
        if ringed and ringed.id == self.focused and (ringed.id, ringed.epoch) not in self._born:
            # The focus must not wait for some later card's button of the same name.
            heirs = (c.id for c in controls.values() if c.keeps_focus and ringed.keeps_focus and c.box == ringed.box)
            self.focused = next(heirs, None)
        self.resting = self._resting_place(first)
        if self.focused not in controls and self.resting and controls[self.resting].typing:
            self.focused = self.resting
        self._ringed = controls.get(self.focused or "")
        return self._hover(now) or (self.focused, self.resting) != focus

    def _resting_place(self, first: Sequence[str]) -> str | None:
        """What the scene asks for, or what Space presses, or the first stop of the Tab key."""
        onward = self._by_key("Space")
        wanted = [*first, *([onward.id] if onward and onward.usable else []), PROMPT]
        return next((id_ for id_ in wanted if id_ in self.controls), None) or next(iter(self._stops()), None)

    def _hover(self, now: float) -> bool:
        before = self.hovered
        self.hovered = next((c.id for c in reversed(self.controls.values()) if c.box.holds(self.pointer)), None)
        if self.hovered != before and not self.by_keyboard:
            # A control that appears under a resting pointer does not explain itself unasked.
            self.tip_at = inf
        return self.hovered != before

    def point(self, pointer: Point, now: float) -> None:
        self.pointer, self.by_keyboard = pointer, False
        self._hover(now)
        if self.tip_at == inf:
            self.tip_at = now + TIP_DELAY_MS

    def press(self, pointer: Point, now: float) -> bool:
        """Whether a control with an action is under the pointer."""
        self.point(pointer, now)
        control = self.controls.get(self.hovered or "")
        self.focused = control.id if control and (control.typing or control.nudge or control.amount) else None
        self._typed = ""
        if not control or not control.action:
            return self.focused is not None
        if self._is_meant(control, pointer, now):
            self.pressed, self._pressed_epoch = control.id, control.epoch
        return True

    def release(self, pointer: Point, now: float) -> None:
        control, self.pressed = self.controls.get(self.pressed or ""), None
        if control and control.box.holds(pointer) and control.epoch == self._pressed_epoch:
            self._use(control, pointer, now)

    def wheel(self, notches: int) -> None:
        """Up is positive."""
        if (control := self._amount_under_pointer()) and control.amount:
            self._typed = ""
            self._put(control.amount, control.amount.get() + notches)

    def _amount_under_pointer(self) -> Control | None:
        return next((c for c in self.controls.values() if c.amount and c.box.holds(self.pointer)), None)

    def _put(self, amount: Amount, value: int) -> None:
        before = amount.get()
        amount.put(value)
        if amount.get() != before:
            self._feedback("click")

    def _edit_amount(self, name: str, repeated: bool, now: float) -> bool:
        """Whether the key was for the amount that the player is pointing at, or else the one with the focus."""
        control = (None if self.by_keyboard else self._amount_under_pointer()) or self.controls.get(self.focused or "")
        if not control or not (amount := control.amount):
            return False
        typed, digit = self._typed * (control.id == self.focused), name.removeprefix("Shift+")
        if digit.isdecimal():
            if repeated:
                return True
            typed = (typed * (len(typed) < amount.digits) + digit).lstrip("0")
            value = int(typed or 0)
        elif name == "Backspace":
            value = amount.get() // 10
            typed = str(value or "")
        elif name in _STEPS:
            value, typed = amount.get() + _STEPS[name], ""
        else:
            return False
        self.focus(control.id, now)
        self._typed = typed
        self._put(amount, value)
        return True

    def key_up(self, event: pygame.Event) -> None:
        self._held.discard(place_of(event))

    def let_go(self) -> None:
        """The window has lost the keyboard and the mouse, so no release will come."""
        self._held.clear()
        self.pressed = None

    def key_down(self, event: pygame.Event, now: float, space_is_enter: bool = False) -> bool:
        """Whether the key meant anything here."""
        focused, name = self.controls.get(self.focused or ""), shortcut(event)
        repeated = place_of(event) in self._held
        self._held.add(place_of(event))
        shown = self.attended if self.by_keyboard else None
        ringed = shown if shown and shown.action else None
        entering = name in ("Return", "Enter") or (name == "Space" and space_is_enter and ringed is not None)
        if self.typing and entering and (submit := self._by_key("Return")):
            self._use(submit, name, now)
        elif event.key == pygame.K_TAB or (self.typing and entering):
            self._cycle(shown or focused, -1 if event.mod & pygame.KMOD_SHIFT else 1, now)
        elif self.typing and event.key not in (pygame.K_UP, pygame.K_DOWN):
            return name not in ("Escape", *keys.FULL_SCREEN)
        elif self._edit_amount(name, repeated, now):
            pass
        elif focused and focused.nudge and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            focused.nudge(_ARROWS[event.key][0])
        elif not repeated and (
            control := ringed if entering and ringed else self._by_key("Space" if entering else name)
        ):
            self.by_keyboard = True
            if (not ringed and control.tab_rank == DECISION) if entering else control.key_only_focuses:
                # Enter makes no move that it has not first shown.
                self.focus(control.id, now)
            elif self._is_meant(control, name, now):
                if control is not focused and control.tab_rank == DECISION:
                    self.focused = None
                self._use(control, name, now)
        elif event.key in _ARROWS:
            self._travel(shown or focused, _ARROWS[event.key], now)
        elif entering and space_is_enter and not self.by_keyboard and self.resting:
            self.focus(self.resting, now)
        else:
            return repeated
        return True

    def _by_key(self, name: str) -> Control | None:
        # Many keys have no name, as many controls have no shortcut.
        keyed = (c for c in reversed(self.controls.values()) if name in (c.key, c.other_key) and c.action)
        return next(keyed, None) if name else None

    def _is_meant(self, control: Control, means: Point | str, now: float) -> bool:
        """Not if the control has just appeared, or if this is the second half of a double click that brought it."""
        born, (used, last_means) = self._born[control.id, control.epoch], self._last_use
        if now - born < NEW_CONTROL_MS:
            return False
        if isinstance(means, str) or isinstance(last_means, str):
            same = means == last_means
        else:
            same = (moved := dist(means, last_means)) < 8
            if control.grace and moved < _GRACE_REACH and born >= used and now - born < GRACE_MS:
                return False
        return not (same and born >= used and now - used < DOUBLE_CLICK_MS)

    def _use(self, control: Control, means: Point | str, now: float) -> None:
        if control.refusal:
            self._feedback("refuse")
            self.focused, self.tip_at = control.id, now
        elif control.action:
            self._feedback("click")
            self._last_use, self.tip_at = (now, means), inf
            # Until the next frame lists them afresh, the controls speak of a moment that has passed.
            self.controls = {}
            control.action()

    def focus(self, id_: str, now: float) -> None:
        self.focused, self.by_keyboard, self.tip_at = id_, True, now + TIP_DELAY_MS
        self._typed = ""

    def _stops(self, here: Control | None = None) -> list[str]:
        """Tab goes through what can be used, starting with the decision at hand; the arrows reach everything."""
        stops = [each for each in self.controls.values() if each is here or (each.usable and each.tab_rank != NO_TAB)]
        return [control.id for control in sorted(stops, key=attrgetter("tab_rank"))]

    def _cycle(self, here: Control | None, direction: int, now: float) -> None:
        # A decision's usual answer is its last, and the others must not be a whole round away.
        if here and here.id != self.focused and (here.tab_rank == DECISION or here.id == PROMPT):
            here = None
        if order := self._stops(here):
            at = order.index(here.id) + direction if here else min(direction, 0)
            self.focus(order[at % len(order)], now)

    def _travel(self, focused: Control | None, heading: tuple[int, int], now: float) -> None:
        if not focused or focused.id == PROMPT != self.focused:
            self._cycle(None, 1, now)
            return
        nearest = min(self.controls.values(), key=lambda control: _effort(focused.box, control.box, heading))
        self.focus(nearest.id if _effort(focused.box, nearest.box, heading) < inf else focused.id, now)


def _effort(here: Box, there: Box, heading: tuple[int, int]) -> float:
    """How far an arrow key must reach. A neighbour in line comes before anything to the side."""
    if heading[1]:
        here, there = (Box(box.y, box.x, box.h, box.w) for box in (here, there))
    ahead = (there.cx - here.cx) * sum(heading)
    gap, offset = ahead - (here.w + there.w) / 2, abs(there.cy - here.cy)
    aside = offset - (here.h + there.h) / 2
    if ahead <= 4 or (gap < -8 and aside >= 0):
        return inf
    return abs(gap) + offset / 4 + (0 if aside < 0 else 150 + 3 * aside)
