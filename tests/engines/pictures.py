"""Measures of pictures with a clear background."""

from pathlib import Path

import numpy
from PIL import Image


def pixels_of(path: Path) -> numpy.ndarray:
    return numpy.asarray(Image.open(path).convert("RGBA"), dtype=float).reshape(-1, 4) / 255


def light_of(pixels: numpy.ndarray) -> numpy.ndarray:
    return pixels[:, :3] ** 2.2 @ (0.2126, 0.7152, 0.0722)


def area_of(pixels: numpy.ndarray) -> float:
    return pixels[:, 3].sum()


def color_of(pixels: numpy.ndarray) -> numpy.ndarray:
    """The mean, on the screen's scale."""
    return pixels[pixels[:, 3] > 0.99, :3].mean(axis=0)


def brightness_of(pixels: numpy.ndarray) -> float:
    return color_of(pixels) @ (0.2126, 0.7152, 0.0722)


def changes_season(summer: numpy.ndarray, autumn: numpy.ndarray, winter: numpy.ndarray) -> bool:
    turns = color_of(summer)[0] < color_of(summer)[1] and color_of(autumn)[0] > color_of(autumn)[1]
    return turns and 0.1 < area_of(winter) / area_of(summer) < 0.75


def moved_share(one: numpy.ndarray, other: numpy.ndarray) -> float:
    """Of the outline."""
    return abs(one[:, 3] - other[:, 3]).sum() / area_of(one)


def misplaced_share(one: Path, other: Path) -> float:
    """Of the cover, in blocks that are larger than a leaf."""
    covers = [numpy.asarray(Image.open(path).getchannel("A").resize((20, 20), Image.BOX), dtype=float) for path in (one, other)]
    return abs(covers[0] - covers[1]).sum() / covers[0].sum()


def floating_share(path: Path) -> float:
    """Of the covered pixels, those in specks of under four."""
    left = set(map(tuple, numpy.argwhere(numpy.asarray(Image.open(path).convert("RGBA"))[:, :, 3] > 127)))
    covered, floating = len(left), 0
    while left:
        island = [left.pop()]
        for y, x in island:
            near = left & {(y + i, x + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}
            left -= near
            island += near
        floating += len(island) if len(island) < 4 else 0
    return floating / covered


def save_sheet(paths: list[Path], columns: int, sheet: Path) -> None:
    """All of them against a sky, to be looked at."""
    pictures = [Image.open(path).convert("RGBA") for path in paths]
    width, height = pictures[0].size
    whole = Image.new("RGBA", (columns * width, -(-len(pictures) // columns) * height), (150, 185, 225, 255))
    for i, picture in enumerate(pictures):
        whole.alpha_composite(picture, (i % columns * width, i // columns * height))
    whole.save(sheet)
