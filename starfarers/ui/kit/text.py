"""The one text renderer: fonts chosen by character, inline icons, line breaks for both languages, overflow reports."""

import json
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from math import inf
from operator import itemgetter
from typing import NamedTuple
from unicodedata import category, normalize

import pygame
from pygame import Surface

from starfarers.bundle import ASSETS
from starfarers.ui.kit import art
from starfarers.ui.kit.cache import sprite_cache
from starfarers.ui.kit.fonts import Font
from starfarers.ui.kit.spare_fonts import spare_font
from starfarers.wording.glossary import whole_words
from starfarers.wording.markup import CLOSE, COLOUR, ICON, PLAIN

LEADING = 1.3
SMALLEST = 18
HANZI_FONT = "Hanzi"
_ICON_EM, _SPACE_EM = 1.24, 0.25

overflows: set[str] = set()
"""Every text that had to be cut to fit its box."""
missing_glyphs: set[str] = set()
"""What the fonts of our own text lack."""

# Chinese breaks between any two hanzi, but no line starts with closing punctuation or ends with opening,
# and the last hanzi of a clause does not stand alone. A level stays with its part, as in "Sensor II".
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_HAN = "\u4e00-\u9fff"
_OPENING = "（“‘《「【("
_CLOSING = "，。、；：！？）”’》」】…％,.;:!?)%"
_THIN, _THIN_EM = "\u2009", 0.14
_CHANGE_OF_SCRIPT = re.compile(f"(?<=[{_HAN}])(?=[A-Za-z0-9])|(?<=[A-Za-z0-9])(?=[{_HAN}])")
"""A thin space goes here, or an I or a 1 would be lost among the strokes."""
_MARK = f"[{ICON}{COLOUR}][^{CLOSE}]*{CLOSE}"
_WORD = re.compile(
    rf"\n| +|(?:[{_OPENING}]|{COLOUR}[^{CLOSE}]*{CLOSE})*"
    rf"(?:[{_WIDE}](?:[{_HAN}](?=[{_CLOSING}]|$))?|(?:{_MARK}|[^ \n{_WIDE}])+)"
    rf"(?:[ {_THIN}]?II?(?![A-Za-z]|{_THIN}级))?[{_CLOSING}{PLAIN}]*(?:—+)?"
)
_QUANTITY = rf"(?:第{_THIN})?[0-9]+{_THIN}(?:个百分点|[{_HAN}])|II?{_THIN}级[{_HAN}]?"
_HANZI = re.compile(f"[{_WIDE}]")
_SHARED_PUNCTUATION = frozenset("“”‘’…")
_PIECE = re.compile(f"({_MARK}|{PLAIN}|{_THIN})")


class Piece(NamedTuple):
    """A run of one font, an icon (`font` is None), or a change of colour (no width)."""

    text: str
    font: pygame.Font | None
    width: float


@cache
def _coverage() -> tuple[frozenset[str], frozenset[str]]:
    coverage = json.loads((ASSETS / "fonts" / "coverage.json").read_text(encoding="utf-8"))
    return frozenset(coverage["latin"]), frozenset(coverage["hanzi"])


@cache
def _font_file(file: str) -> bytes:
    return (ASSETS / "fonts" / f"{file}.ttf").read_bytes()


@lru_cache(maxsize=160)
def _font(file: str, pixels: int) -> pygame.Font:
    # Given a path, each size would hold the file open, and macOS allows a process only 256.
    return pygame.Font(BytesIO(_font_file(file)), pixels)


def pixel_size(size: float, scale: float) -> int:
    """Small text is held at 13 pixels down to a 1280 x 720 window."""
    return max(round(size * scale), min(13, round(19.5 * scale)), 4)


def _is_accent(letter: str) -> bool:
    """From Hebrew to Khmer, the marks are vowels."""
    return category(letter)[0] == "M" and not "\u0590" <= letter <= "\u17ff"


def visible(text: str) -> str:
    """Without what has no width of its own, such as a joiner or a lone accent. SDL refuses to render those."""
    return "".join([letter for letter in normalize("NFC", text) if letter.isprintable() and not _is_accent(letter)])


def runs(text: str, file: str, pixels: int) -> list[tuple[str, pygame.Font]]:
    """Each stretch of the text with the first font that has it: `file`, the hanzi, or a spare one."""
    latin, hanzi = _coverage()
    drawn: list[tuple[str, pygame.Font]] = []
    chinese = _HANZI.search(text)
    for letter in visible(text):
        font: pygame.Font | None
        if letter in latin and not (chinese and letter in _SHARED_PUNCTUATION):
            font = _font(file, pixels)
        elif letter in hanzi:
            font = _font(HANZI_FONT, pixels)
        else:
            missing_glyphs.add(letter)
            font = spare_font(letter, pixels)
            if font and drawn and category(letter)[0] == "M":
                font = drawn[-1][1]
        drawn.append((letter, font) if font else ("□", _font(HANZI_FONT, pixels)))
    joined = [("".join([letter for letter, _ in letters]), font) for font, letters in groupby(drawn, itemgetter(1))]
    return [(run, font) for run, font in joined if font.size(run)[0]]


@lru_cache(maxsize=8192)
def _pieces(word: str, file: str, pixels: int, tracking: float) -> tuple[Piece, ...]:
    if word.startswith(" "):
        return (Piece("", None, len(word) * (_SPACE_EM * pixels + tracking)),)
    pieces = []
    for part in filter(None, _PIECE.split(word)):
        if part == _THIN:
            pieces.append(Piece("", None, _THIN_EM * pixels))
            continue
        if part[0] in (ICON, COLOUR, PLAIN):
            pieces.append(Piece(part, None, (_ICON_EM + 0.16) * pixels if part[0] == ICON else 0))
            continue
        for letters, font in runs(part, file, pixels):
            # In other scripts, and in a flag, the characters join.
            spaced = tracking and any(letters[0] in ours for ours in _coverage())
            pieces += [Piece(run, font, font.size(run)[0] + tracking) for run in (letters if spaced else [letters])]
    return tuple(pieces)


def _width(pieces: list[Piece] | tuple[Piece, ...]) -> float:
    return sum([piece.width for piece in pieces])


@cache
def _whole_words() -> tuple[str, ...]:
    return tuple(_CHANGE_OF_SCRIPT.sub(_THIN, word) for word in whole_words())


@lru_cache(maxsize=64)
def _phrases(text: str) -> tuple[tuple[str, ...], ...]:
    """The words in groups that belong on one line: a term of the game, or a number and its unit."""
    spans = [match.span() for match in re.finditer(_QUANTITY, text)]
    for word in _whole_words():
        start = -1
        while (start := text.find(word, start + 1)) >= 0:
            spans.append((start, start + len(word)))
    inside = {place for start, end in spans for place in range(start + 1, end)}
    phrases: list[tuple[str, ...]] = []
    for match in _WORD.finditer(text):
        phrases.append((*phrases.pop(), match[0]) if match.start() in inside else (match[0],))
    return tuple(phrases)


def _unbroken(
    text: str, file: str, pixels: int, tracking: float, width: float
) -> Iterator[tuple[str, tuple[Piece, ...]]]:
    """The runs between which a line may break. A phrase that is wider than the box comes apart into its words."""
    phrases = _phrases(text) if width < inf and _HANZI.search(text) else zip(_WORD.findall(text))
    for phrase in phrases:
        runs = [_pieces(word, file, pixels, tracking) for word in phrase]
        if len(runs) > 1 and _width(whole := sum(runs, ())) <= width:
            yield "".join(phrase), whole
        else:
            yield from zip(phrase, runs, strict=True)


def break_lines(text: str, file: str, pixels: int, tracking: float, width: float) -> list[list[Piece]]:
    lines: list[list[Piece]] = [[]]
    gap: tuple[Piece, ...] = ()
    for word, pieces in _unbroken(_CHANGE_OF_SCRIPT.sub(_THIN, text), file, pixels, tracking, width):
        if word == "\n":
            lines.append([])
            gap = ()
            continue
        if word.startswith(" "):
            gap = pieces
            continue
        # A word wider than the box, such as a long path, is broken anywhere.
        splits = _width(pieces) > width and not _PIECE.search(word.replace(_THIN, ""))
        for part in [_pieces(letter, file, pixels, tracking) for letter in word] if splits else [pieces]:
            if lines[-1] and _width(lines[-1]) + _width(gap) + _width(part) > width:
                lines.append([])
                gap = ()
            lines[-1] += gap + part
            gap = ()
    return lines


def _elided(line: list[Piece], file: str, pixels: int, width: float) -> list[Piece]:
    dots = list(_pieces("…", file, pixels, 0))
    while line and _width(line) + _width(dots) > width:
        *line, last = line
        if last.font and last.font.size(last.text[:-1])[0]:
            line.append(Piece(last.text[:-1], last.font, last.font.size(last.text[:-1])[0]))
    return line + dots


class Block(NamedTuple):
    lines: list[list[Piece]]
    pixels: int
    size: tuple[int, int]
    cut: bool


@lru_cache(maxsize=512)
def fit(text: str, font: Font, scale: float, width: float, height: float) -> Block:
    """The text within `width` and `height` table units, shrunk if it must be. A height of 0 asks for one line."""
    room, tracking = width * scale, font.tracking * scale
    smallest = pixel_size(max(font.size * 0.6, SMALLEST), scale)
    for pixels in range(max(pixel_size(font.size, scale), smallest), smallest - 1, -1):
        lines = break_lines(text, font.file, pixels, tracking, room if height else inf) or [[]]
        most = max(int(height * scale / (pixels * LEADING) + 0.25), 1)
        cut = len(lines) > most or max(map(_width, lines)) > room + 1
        if not cut:
            break
    else:
        lines = [*lines[: most - 1], _elided(lines[:most][-1], font.file, pixels, room)]
    return Block(lines, pixels, (int(max(map(_width, lines))) + 2, round(pixels * LEADING * len(lines)) + 2), cut)


@sprite_cache.of_text
def render(text: str, font: Font, colour: str, scale: float, width: float, height: float, align: float) -> Surface:
    lines, pixels, size, cut = fit(text, font, scale, width, height)
    if cut:
        overflows.add(text)
    pitch, widest, surface = pixels * LEADING, size[0] - 2, Surface(size, pygame.SRCALPHA)
    ink, side = colour, round(pixels * _ICON_EM)
    for row, line in enumerate(lines):
        x, middle = max(widest - _width(line), 0) * align, 1 + pitch * (row + 0.5)
        for run, face, advance in line:
            if face:
                baseline = round(middle + 0.36 * pixels)
                surface.blit(face.render(run, True, ink), (round(x), baseline - face.get_ascent()))
            elif run.startswith(ICON):
                name = run[1:-1]
                sprite = art.picture(name, (side, side), ink if name.startswith(("glyph-", "module-")) else None, False)
                surface.blit(sprite, (round(x + (advance - side) / 2), round(middle - side / 2)))
            elif run:
                ink = run[1:-1] or colour
            x += advance
    return surface
