"""The language that the game speaks, and the gettext calls that follow it."""

import gettext
import re
from collections.abc import Iterable, Mapping

from starfarers.bundle import ASSETS

LANGUAGES = {"en": "English", "zh": "简体中文"}

_current = "en"
_catalogue = gettext.NullTranslations()


def first_spoken(locales: Iterable[str]) -> str:
    """Of names such as zh-Hans or en_GB.UTF-8, the first language that the game speaks."""
    languages = (re.split("[-_.@]", locale)[0].lower() for locale in locales)
    return next((language for language in languages if language in LANGUAGES), "en")


def posix_locales(environment: Mapping[str, str]) -> list[str]:
    """The user's languages, in the order in which other programs take them."""
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [*environment.get("LANGUAGE", "").split(":"), locale]


def set_language(code: str) -> None:
    global _current, _catalogue
    _current = code
    _catalogue = (
        gettext.NullTranslations() if code == "en" else gettext.translation("starfarers", ASSETS / "locale", [code])
    )


def current_language() -> str:
    return _current


def other_language() -> str:
    return next(code for code in LANGUAGES if code != _current)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Marks text for the catalogue where it is written; `_` translates it where it is shown."""
    return message
