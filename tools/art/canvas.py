"""Layers of paint: float arrays shaped (height, width, 4), in sRGB with premultiplied alpha."""

import io
from pathlib import Path
from typing import Any

import numpy as np
import resvg_py
from boltons.fileutils import atomic_save  # type: ignore[import-untyped]
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Field = NDArray[Any]
Layer = NDArray[Any]
Size = tuple[int, int]
Point = tuple[float, float]

DRAWINGS = Path(__file__).parent / "svg"


def srgb(colour: str) -> Field:
    return np.array(list(bytes.fromhex(colour[1:])), np.float32) / 255


def blend(first: str, second: str, amount: float) -> str:
    mixed = srgb(first) * (1 - amount) + srgb(second) * amount
    return "#" + bytes(round(channel * 255) for channel in mixed.tolist()).hex()


def blank(size: Size) -> Layer:
    return np.zeros((size[1], size[0], 4), np.float32)


def grid(size: Size, origin: Point = (0, 0)) -> tuple[Field, Field]:
    """The x and y of every pixel's centre, measured from the origin."""
    x, y = np.meshgrid(*(np.arange(n, dtype=np.float32) + 0.5 - float(o) for n, o in zip(size, origin, strict=True)))
    return x, y


def wash(colour: str, alpha: Field) -> Layer:
    return np.asarray(np.append(srgb(colour), np.float32(1)) * np.clip(alpha, 0, 1)[..., None])


def draw(svg: str, size: Size) -> Layer:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=size[0], height=size[1], skip_system_fonts=True)
    layer = np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"), np.float32) / 255
    layer[..., :3] *= layer[..., 3:]
    return layer


def drawing(name: str) -> str:
    return (DRAWINGS / f"{name}.svg").read_text(encoding="utf-8")


def resize(layer: Layer, size: Size, how: Image.Resampling = Image.Resampling.LANCZOS) -> Layer:
    planes = [Image.fromarray(np.ascontiguousarray(plane, np.float32)) for plane in np.moveaxis(layer, -1, 0)]
    return np.asarray(np.clip(np.dstack([np.asarray(plane.resize(size, how)) for plane in planes]), 0, 1))


def scale(layer: Layer, factor: float) -> Layer:
    return resize(layer, (round(layer.shape[1] * factor), round(layer.shape[0] * factor)))


def blur(plane: Field, radius: float) -> Field:
    image = Image.fromarray((np.clip(plane, 0, 1) * 255).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), np.float32) / 255


def trim(layer: Layer) -> Layer:
    rows, columns = np.nonzero(layer[..., 3] > 0.012)
    return layer[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def put(canvas: Layer, layer: Layer, centre: Point | None = None) -> Layer:
    """Lay the layer over the canvas, in place; by default in the middle."""
    height, width = canvas.shape[:2]
    x, y = centre or (width / 2, height / 2)
    left, top = round(x - layer.shape[1] / 2), round(y - layer.shape[0] / 2)
    part = layer[max(-top, 0) : max(height - top, 0), max(-left, 0) : max(width - left, 0)]
    under = canvas[max(top, 0) :, max(left, 0) :][: part.shape[0], : part.shape[1]]
    under *= 1 - part[..., 3:]
    under += part
    return canvas


def _straight(layer: Layer) -> Field:
    """Unmultiplied colour, with clear pixels taking their neighbours' so that scaling leaves no fringe."""
    height, width = layer.shape[:2]
    alpha = layer[..., 3:]
    colour = np.clip(layer[..., :3] / np.maximum(alpha, 1e-9), 0, 1)
    if alpha.min() > 1e-9 or max(height, width) == 1:
        return colour
    around = _straight(resize(layer, ((width + 1) // 2, (height + 1) // 2), Image.Resampling.BILINEAR))
    return np.where(alpha > 1e-9, colour, resize(around, (width, height), Image.Resampling.BILINEAR))


def to_image(layer: Layer) -> Image.Image:
    layer = np.where(layer[..., 3:] < 0.5 / 255, 0, layer)
    pixels = np.rint(np.dstack([_straight(layer), np.clip(layer[..., 3], 0, 1)]) * 255).astype(np.uint8)
    return Image.fromarray(pixels[..., :3] if pixels[..., 3].min() == 255 else pixels)


def save(layer: Layer, path: Path, **options: Any) -> None:
    """Write under a temporary name and rename, so that a running game never reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    encoded = io.BytesIO()
    to_image(layer).save(encoded, Image.registered_extensions()[path.suffix], **options)
    with atomic_save(str(path)) as file:
        file.write(encoded.getvalue())
