"""Drawing and input that know nothing of the game: sprites, text, controls and motion."""

from starfarers.ui.kit.box import TABLE, Box, Point
from starfarers.ui.kit.canvas import CENTRE, RIGHT, Canvas, drawing
from starfarers.ui.kit.controls import Action, Control, Tip
from starfarers.ui.kit.frame import Frame

__all__ = ["CENTRE", "RIGHT", "TABLE", "Action", "Box", "Canvas", "Control", "Frame", "Point", "Tip", "drawing"]
