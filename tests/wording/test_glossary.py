"""Every Chinese text keeps to data/glossary.yaml."""

import re
from functools import cache
from typing import NamedTuple

import msgspec
import pytest

from starfarers.wording.glossary import glossary
from tools import translations
from tools.translations import LOCALE, ROOT, po_path, translations_of

PLACEHOLDER = re.compile(r"\{[^}]*\}")
FREE_PROSE = ("name", "flavour", "story", "style", "remarks")
"""Keys of the data under which a word need not be meant as a term of the game."""


class Pair(NamedTuple):
    """Without English, the Chinese is only searched for refused forms."""

    english: str
    chinese: str


def pairs_in(data, free=False):
    if isinstance(data, list):
        for item in data:
            yield from pairs_in(item, free)
    elif isinstance(data, dict) and "zh" in data:
        yield Pair("" if free else data["en"], data["zh"])
    elif isinstance(data, dict):
        for key, item in data.items():
            yield from pairs_in(item, free or key in FREE_PROSE)


@cache
def texts():
    # A module's bay on the ship has room only for the first part of its name.
    messages = [m for m in translations.read(po_path(LOCALE, "zh")) if m.id and m.context != "pod"]
    found = [Pair(m.id[-1] if m.pluralizable else m.id, translations_of(m)[0]) for m in messages]
    for file in sorted((ROOT / "data").rglob("*.yaml")):
        if file.stem != "glossary":
            found += pairs_in(msgspec.yaml.decode(file.read_bytes()))
    readme = (ROOT / "README.zh.md").read_text(encoding="utf-8")
    return found + [Pair("", line) for line in readme.splitlines()]


@cache
def english_of(term):
    return re.compile(rf"\b(?:{term.en})s?\b", re.IGNORECASE if term.en.islower() else 0)


def slips(pair):
    english, book = PLACEHOLDER.sub("", pair.english), glossary()
    refused = [entry.refused for entry in (*book.style, *book.terms) if entry.refused]
    return [f"has {match[0]}" for form in refused if (match := re.search(form, pair.chinese))] + [
        f"lacks {term.zh}"
        for term in book.terms
        if not term.loose
        and english_of(term).search(english)
        and not any(form in pair.chinese for form in (term.zh, *term.short))
    ]


def test_every_text_keeps_to_the_glossary():
    assert [(pair.chinese, faults) for pair in texts() if (faults := slips(pair))] == []


def test_the_catalogue_the_data_and_the_readme_are_all_read():
    everything = "\n".join(pair.chinese for pair in texts())
    for sample in ("新手教程", "智神星", "游戏目标", "皮皮", "泰尔杜星", "初次登陆", "收费员", "致谢与许可"):
        assert sample in everything


@pytest.mark.parametrize(
    "pair",
    [
        Pair("", "以每个5星际币收购"),
        Pair("", "拥有3点加农炮"),
        Pair("", "由{name}选择"),
        Pair("", "10个胜利点数"),
        Pair("", "南河三·III"),
        Pair("", "南河三III"),
        Pair("", "二级模块"),
        Pair("", "升级后勤补给吧"),
        Pair("", "把指针移到这里"),
        Pair("", "按Esc键回到桌面。"),
        Pair("", "好的,谢谢"),
        Pair("Lost planets", "空行星"),
    ],
    ids=ascii,
)
def test_a_slip_is_caught(pair):
    assert slips(pair)
