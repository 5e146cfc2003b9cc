"""Puts a frame's blits on the window, repainting only where they differ from the last frame's."""

from collections import Counter

from pygame import Rect, Surface

Pixels = tuple[int, int, int, int]
Blit = tuple[Surface, int, int, int, Pixels | None]
"""Surface, x, y, opacity and clip."""

_MOST_PATCHES = 24


def _extent(blit: Blit) -> Rect:
    surface, x, y, _opacity, clip = blit
    rect = Rect((x, y), surface.size)
    return rect.clip(clip) if clip else rect


def paint(target: Surface, blits: list[Blit], patch: Rect) -> None:
    target.set_clip(patch)
    for surface, x, y, opacity, clip in blits:
        if clip:
            target.set_clip(patch.clip(clip))
        if opacity < 255:
            surface.set_alpha(opacity)
        target.blit(surface, (x, y))
        if opacity < 255:
            # An opaque surface left at 255 would take SDL's slowest path, at 60 times the cost.
            surface.set_alpha(255 if surface.get_masks()[3] else None)
        if clip:
            target.set_clip(patch)
    target.set_clip(None)


def _merged(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while (met := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(met))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]


class Compositor:
    def __init__(self) -> None:
        self._last: list[Blit] = []

    def forget(self) -> None:
        """The window's pixels can no longer be trusted."""
        self._last = []

    def present(self, target: Surface, blits: list[Blit]) -> bool:
        """Whether any pixel changed."""
        last, self._last = self._last, blits
        if blits == last:
            return False
        # They are counted, as two dialogs dim the table alike. If only their order differs, there is no telling where.
        changed = {blit for blit, _count in Counter(blits).items() ^ Counter(last).items()} or blits
        extents = list(map(_extent, blits))
        for patch in _merged(list(map(_extent, changed))):
            paint(target, [blits[index] for index in patch.collidelistall(extents)], patch)
        return True
