"""Speaking to the one person at the screen who has given no name.

A sentence in the past tense that begins with the name suits them as it is. Any other goes through `about`.
"""

from collections.abc import Sequence

from starfarers.wording.markup import coloured

Names = Sequence[str]


class You(str):
    """The word that stands for that person's name. Somebody who is really called so is still a third person."""

    __slots__ = ()


def about(name: str, theirs: str, yours: str) -> str:
    """Whichever sentence suits the name. It is not filled in yet."""
    return yours if isinstance(name, You) else theirs


def coloured_name(name: str, colour: str) -> str:
    return type(name)(coloured(name, colour))
