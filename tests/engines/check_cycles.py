"""The crown's colour in Cycles is close to the viewport's. Blender 3.4 lets no light through leaves, so its shade is darker."""

from pathlib import Path

import numpy
from common import COPPICE, ROOT, expect, export, run
from pictures import pixels_of, save_sheet

CASES = {"oak": ("oak",), "birch": ("birch",), "spruce": ("spruce",), "painterly": ("oak", "--look", "painterly")}
SIDE = 320


def crown_of(picture: Path) -> numpy.ndarray:
    """The mean of what is green."""
    pixels = pixels_of(picture)[:, :3]
    return pixels[(pixels[:, 1] > 1.08 * pixels[:, 0]) & (pixels[:, 1] > 1.2 * pixels[:, 2])].mean(axis=0)


def check(folder: Path) -> None:
    pictures = []
    for name, (plant, *options) in CASES.items():
        ours, theirs = folder / f"{name}-viewport.png", folder / f"{name}-cycles.png"
        # Blender's sun stands 35 degrees up, and as far to the right.
        run(COPPICE, "render", plant, *options, "--size", f"{SIDE}x{SIDE}", "--sun-azimuth", 35, "--sun-elevation", 35, "-o", ours)
        model = export(plant, folder / f"{name}.glb", *options)
        run("blender", "-b", "--python-exit-code", 1, "-P", ROOT / "tests/tools/blender_view.py", "--", model, theirs, "--size", SIDE, "--samples", 8)
        miss = numpy.linalg.norm(crown_of(theirs) - crown_of(ours)) / numpy.linalg.norm(crown_of(ours))
        expect(miss < 0.25, f"{name}: {(255 * crown_of(theirs)).round()} against {(255 * crown_of(ours)).round()}, {miss:.0%} apart")
        pictures += [ours, theirs]
    save_sheet(pictures, 4, folder / "sheet.png")
