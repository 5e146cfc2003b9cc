"""The levels that a player can choose, and what each is like."""

from starfarers.language import N_, _

_WORDS = {
    "easy": (N_("Easy"), N_("A beginner: forgets most cards and often misjudges a deal.")),
    "normal": (N_("Normal"), N_("A casual player: forgets some cards and makes small slips.")),
    "hard": (N_("Hard"), N_("Remembers every card it has seen and plans each flight.")),
    "expert": (N_("Expert"), N_("Remembers every card and searches much further. It never cheats.")),
}
LEVELS = tuple(_WORDS)
BOT_LEVELS = ("random", *LEVELS)


def level_name(level: str) -> str:
    return _("Random") if level == "random" else _(_WORDS[level][0])


def describe(level: str) -> str:
    return _(_WORDS[level][1])
