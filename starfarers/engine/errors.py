"""What the engine raises at a step that it cannot take."""


class IllegalMove(ValueError):
    """The step breaks a rule where it stands. The game is as it was."""


class Unsuited(IllegalMove):
    """The card file in play cannot be set up in that way."""


class UnreadableMove(IllegalMove):
    """The text is not a step at all."""
