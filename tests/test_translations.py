"""The catalogues are complete, safe to format, compiled, and drawable with our fonts."""

import gettext
import json
from string import Formatter

import pytest
import yaml

from starfarers.bundle import ASSETS
from starfarers.wording.rulebook import RULING
from tools import translations
from tools.translations import LOCALE, ROOT, SOURCE, TRANSLATED, Phrase, po_path, translations_of

STALE = "run `python -m tools.translations`"


def messages_of(catalogue):
    return [message for message in catalogue if message.id]


def english_of(message):
    return message.id if message.pluralizable else (message.id,)


def placeholders(text):
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None}


def undrawable(text):
    coverage = json.loads((ASSETS / "fonts" / "coverage.json").read_text(encoding="utf-8"))
    return set(text) - set(coverage["latin"] + coverage["hanzi"] + "\n")


@pytest.fixture(scope="module", params=TRANSLATED)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def messages(language):
    return messages_of(translations.read(po_path(LOCALE, language)))


def test_the_catalogue_holds_exactly_the_messages_of_the_source(language, messages):
    source = messages_of(translations.extract(SOURCE, language))
    assert {(m.context, m.id) for m in messages} == {(m.context, m.id) for m in source}, STALE


def test_every_message_is_translated(messages):
    assert [m.id for m in messages if m.fuzzy or not all(translations_of(m))] == []


def test_placeholders_and_their_formats_match(messages):
    assert [
        (m.id, text)
        for m in messages
        for text in translations_of(m)
        if placeholders(text) != placeholders(english_of(m)[-1])
    ] == []


def test_the_compiled_catalogue_matches_the_written_one(language, messages):
    compiled = gettext.translation("starfarers", LOCALE, [language])

    def look_up(m):
        if m.pluralizable:
            return compiled.ngettext(*m.id, 1)
        return compiled.pgettext(m.context, m.id) if m.context else compiled.gettext(m.id)

    assert [m.id for m in messages if look_up(m) != translations_of(m)[0]] == [], STALE


def test_the_fonts_hold_every_character_of_the_catalogue(messages):
    assert undrawable("".join(text for m in messages for text in (*english_of(m), *translations_of(m)))) == set()


@pytest.mark.parametrize("file", sorted((ROOT / "data").rglob("*.yaml")), ids=lambda file: file.stem)
def test_the_fonts_hold_every_character_of_the_data(file):
    data = yaml.safe_load(file.read_text(encoding="utf-8"))
    assert undrawable(json.dumps(data, ensure_ascii=False)) <= {RULING}  # which the window draws as an icon


def test_extraction_finds_every_kind_of_call_even_inside_f_strings():
    code = """
f"{icon('arrow')} {_('Fly on')} {_('{count} left').format(count=2):>9}"
ngettext("a card", "cards", n), pgettext("module", "Trade"), N_("two " "halves"), _(variable)
"""
    assert list(translations.phrases_in(code)) == [
        Phrase("Fly on"),
        Phrase("{count} left"),
        Phrase("a card", plural="cards"),
        Phrase("Trade", context="module"),
        Phrase("two halves"),
    ]


def test_an_update_keeps_translations_drops_old_messages_and_guesses_nothing(tmp_path):
    source, po = tmp_path / "game", po_path(tmp_path, "zh")
    source.mkdir()
    (source / "table.py").write_text('_("Buy"), _("Sell it")', encoding="utf-8")
    translations.update(source, tmp_path, "zh")
    written = po.read_text(encoding="utf-8")
    for english, chinese in (("Buy", "买入"), ("Sell it", "卖出")):
        written = written.replace(f'"{english}"\nmsgstr ""', f'"{english}"\nmsgstr "{chinese}"')
    po.write_text(written, encoding="utf-8")
    (source / "table.py").write_text('_("Buy"), _("Sell it!")', encoding="utf-8")

    assert [m.id for m in translations.update(source, tmp_path, "zh")] == ["Sell it!"]
    assert "卖出" not in po.read_text(encoding="utf-8")
    assert gettext.translation("starfarers", tmp_path, ["zh"]).gettext("Buy") == "买入"

    before = po.read_bytes(), po.with_suffix(".mo").read_bytes()
    translations.update(source, tmp_path, "zh")
    assert (po.read_bytes(), po.with_suffix(".mo").read_bytes()) == before
