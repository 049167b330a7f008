"""The crown's colour in Cycles is close to the viewport's, and closer with the add-on, which lets light through it.

COPPICE_BLENDER names another Blender than Debian's.
"""

import os
from pathlib import Path

import numpy
from common import COPPICE, ROOT, expect, export, run
from pictures import pixels_of, save_sheet

CASES = {"oak": ("oak",), "birch": ("birch",), "spruce": ("spruce",), "painterly": ("oak", "--look", "painterly")}
SIDE = 320
NEUTRAL = ("--set", "day.tone=neutral")  # As Blender's Standard view is.
BLENDER = os.environ.get("COPPICE_BLENDER", "blender")


def greens_of(picture: Path) -> numpy.ndarray:
    pixels = pixels_of(picture)[:, :3]
    return pixels[(pixels[:, 1] > 1.08 * pixels[:, 0]) & (pixels[:, 1] > 1.2 * pixels[:, 2])]


def crown_of(picture: Path) -> numpy.ndarray:
    return greens_of(picture).mean(axis=0)


def photographed(model: Path, name: str, *options: object) -> Path:
    picture = model.with_name(f"{model.stem}-{name}.png")
    script = ROOT / "tests/tools/blender_view.py"
    output = run(BLENDER, "-b", "--python-exit-code", 1, "-P", script, "--", model, picture, "--size", SIDE, "--samples", 8, *options)
    if "--add-on" in options:  # The importer prints what a hook raises, and goes on.
        expect("fails on" not in output and "Traceback" not in output, f"{picture.stem}: no error")
    return picture


def expect_alike(ours: Path, theirs: Path, limit: float) -> None:
    miss = numpy.linalg.norm(crown_of(theirs) - crown_of(ours)) / numpy.linalg.norm(crown_of(ours))
    expect(miss < limit, f"{theirs.stem}: {(255 * crown_of(theirs)).round()} against {(255 * crown_of(ours)).round()}, {miss:.0%} apart")


def check(folder: Path) -> None:
    add_on = ("--add-on", folder / "coppice_leaves.py")
    pictures = []
    for name, (plant, *options) in CASES.items():
        ours = folder / f"{name}-viewport.png"
        # Blender's sun stands 35 degrees up, and as far to the right.
        run(COPPICE, "render", plant, *options, "--size", f"{SIDE}x{SIDE}", "--sun-azimuth", 35, "--sun-elevation", 35, *NEUTRAL, "-o", ours)
        plain = photographed(export(plant, folder / f"{name}.glb", *options), "plain")
        finished = photographed(export(plant, folder / f"{name}-blender.glb", *options, "--profile", "blender"), "finished", *add_on)
        expect_alike(ours, plain, 0.25)
        expect_alike(ours, finished, 0.15)
        pictures += [ours, plain, finished]

    plain = photographed(folder / "oak.glb", "below", "--below")
    pictures.append(plain)
    for model in ("oak-blender.glb", "oak.glb"):
        pictures.append(photographed(folder / model, "below-finished", "--below", *add_on))
        gain = greens_of(pictures[-1]).sum() / greens_of(plain).sum()  # A black leaf is not green.
        expect(gain > 1.5, f"{model}: from below, the add-on gives it {gain:.1f} times the green light")
    save_sheet(pictures, 3, folder / "sheet.png")
