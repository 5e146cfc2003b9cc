"""Brings the catalogues in assets/locale up to date with the source: `python -m tools.translations`.

Adds new messages to each .po, drops those that have gone, compiles the .mo and lists what is still untranslated.
Fill those in, in the .po, and run it again. The same source and translations always give the same bytes.
"""

import argparse
import ast
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from starfarers.language import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "starfarers"
LOCALE = ROOT / "assets" / "locale"
TRANSLATED = [code for code in LANGUAGES if code != "en"]

# What the leading arguments of each gettext call mean.
CALLS = {"_": ("text",), "N_": ("text",), "ngettext": ("text", "plural"), "pgettext": ("context", "text")}
# The header must hold a date, and today's would change the files at every run.
HEADER_DATE = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Phrase:
    text: str
    plural: str | None = None
    context: str | None = None


def phrases_in(code: str) -> Iterator[Phrase]:
    """The literal messages of a module, in reading order.

    This reads the syntax tree, which sees into f-strings alike on every Python. Babel's extractor reads tokens,
    and those of an f-string changed in 3.12.
    """
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        roles = CALLS.get(call.func.id, ()) if isinstance(call.func, ast.Name) else ()
        literals = {
            role: argument.value
            for role, argument in zip(roles, call.args, strict=False)
            if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
        }
        if roles and len(literals) == len(roles):
            yield Phrase(**literals)


def extract(source: Path, language: str) -> Catalog:
    """An untranslated catalogue of the messages in a package, file by file."""
    catalogue = Catalog(
        locale=language,
        header_comment="# Starfarers. After editing, run `python -m tools.translations`.",
        project="Starfarers",
        version="1",
        msgid_bugs_address="none",
        last_translator="Starfarers",
        language_team="Starfarers",
        creation_date=HEADER_DATE,
        revision_date=HEADER_DATE,
        fuzzy=False,
    )
    for name in sorted(path.relative_to(source.parent).as_posix() for path in source.rglob("*.py")):
        for phrase in phrases_in((source.parent / name).read_text(encoding="utf-8")):
            message_id = (phrase.text, phrase.plural) if phrase.plural else phrase.text
            catalogue.add(message_id, locations=[(name, 0)], context=phrase.context)
    return catalogue


def po_path(locale: Path, language: str) -> Path:
    return locale / language / "LC_MESSAGES" / "starfarers.po"


def read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def translations_of(message: Message) -> tuple[str, ...]:
    """One string for each plural form of the language; an empty one is untranslated."""
    return tuple(message.string) if isinstance(message.string, list | tuple) else (message.string or "",)


def update(source: Path, locale: Path, language: str) -> list[Message]:
    """Rewrites a language's .po and .mo, and returns its untranslated messages."""
    path = po_path(locale, language)
    known = read(path) if path.exists() else Catalog()
    catalogue = extract(source, language)
    messages = [message for message in catalogue if message.id]
    for message in messages:
        # Babel takes "50% sure" for a printf format, and we use none.
        message.flags.discard("python-format")
        old = known.get(message.id, message.context)
        if old and old.id == message.id and not old.fuzzy:
            message.string, message.user_comments = old.string, old.user_comments
    po, mo = BytesIO(), BytesIO()
    write_po(po, catalogue, width=0, include_lineno=False)
    write_mo(mo, catalogue)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(po.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(mo.getvalue())
    return [message for message in messages if not all(translations_of(message))]


def main() -> int:
    argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__).parse_args()
    complete = True
    for language in TRANSLATED:
        untranslated = update(SOURCE, LOCALE, language)
        for message in untranslated:
            print(f"{message.locations[0][0]}: {message.id!r}")
        print(f"{language}: {len(untranslated)} untranslated")
        complete = complete and not untranslated
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
