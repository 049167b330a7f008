"""What the checks of forests' packages share."""

import csv
import json
import math
from pathlib import Path

import numpy
from common import COPPICE, HERE, export, run
from pictures import pixels_of

PRESETS = ("mixed-wood", "alpine", "coast", "orchard", "village")
# Burnt, felled and holed, with names that are not to be run.
SCARRED = str(HERE.parent / "fixtures/scarred.forest")
SIZE = (640, 360)
VIEWS = {"eye": ("view.distance=0.0001", "view.pitch=-4"), "air": ()}


def package(forest: str, folder: Path, profile: str, *options: object) -> dict:
    """Returns its manifest."""
    export(forest, folder, "--profile", profile, *options)
    return json.loads((folder / "manifest.json").read_text())


def baked_rows(forest: str, folder: Path) -> list[dict]:
    run(COPPICE, "bake", forest, "-o", folder / "rows.csv")
    with (folder / "rows.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def matrix_of(row: dict) -> numpy.ndarray:
    """Three rows of four."""
    x, y, z, w = (float(row[key]) for key in ("qx", "qy", "qz", "qw"))
    turn = [
        [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
        [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
        [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
    ]
    return numpy.column_stack([numpy.array(turn) * float(row["scale"]), [float(row[key]) for key in "xyz"]])


def worst_misses(rows: list[dict], found: dict[str, list]) -> tuple[float, float]:
    """Metres and degrees, from each row to the nearest of its model's matrices. Infinite if their counts differ."""
    metres = degrees = 0.0
    for model in {row["model"] for row in rows}:
        wanted = numpy.array([matrix_of(row) for row in rows if row["model"] == model])
        there = numpy.array(found.get(model, []), dtype=float).reshape(-1, 3, 4)
        if len(there) != len(wanted):
            return math.inf, math.inf
        for matrix in wanted:
            gaps = numpy.linalg.norm(there[:, :, 3] - matrix[:, 3], axis=1)
            axes = numpy.linalg.norm(there[gaps.argmin(), :, :3] - matrix[:, :3], axis=0) / numpy.linalg.norm(matrix[:, 0])
            metres, degrees = max(metres, gaps.min()), max(degrees, math.degrees(axes.max()))
    return metres, degrees


def heights_of(manifest: dict, folder: Path) -> numpy.ndarray:
    """Metres, by row."""
    land = manifest["terrain"]
    steps = numpy.fromfile(folder / land["heights"], "<u2").reshape(land["rows"], land["columns"])
    return land["low"] + steps / 65535 * (land["high"] - land["low"])


def our_pictures(forest: str, manifest: dict, stem: Path) -> dict[str, dict]:
    """Draws the views as STEM-VIEW-ours.png, and returns their cameras."""
    home = manifest["view"]
    cameras = {}
    for name, settings in VIEWS.items():
        words = [word for setting in settings for word in ("--set", setting)]
        run(COPPICE, "render", forest, *words, "--size", "%dx%d" % SIZE, "-o", f"{stem}-{name}-ours.png")
        pitch, distance = (-4, 0) if settings else (home["pitch"], home["distance"])
        yaw, up = math.radians(home["yaw"]), math.radians(pitch)
        back = numpy.array([math.sin(yaw) * math.cos(up), math.sin(up), math.cos(yaw) * math.cos(up)])
        eye = numpy.array(home["target"]) + back * distance + (0, 1.7 if settings else 0, 0)
        cameras[name] = {"eye": eye.tolist(), "yaw": home["yaw"], "pitch": pitch}
    return cameras


def comparable_views(manifest: dict) -> list[str]:
    """Cover that is scattered from density maps stands elsewhere than ours, and fills a view at eye level."""
    return ["air"] if manifest["cover"] else list(VIEWS)


def likeness(one: Path, other: Path) -> tuple[float, float]:
    """How well the lights and darks of the lower two thirds agree in blocks, and how well with one of them mirrored."""

    def blocks(path: Path) -> numpy.ndarray:
        light = pixels_of(path)[:, :3].mean(axis=1).reshape(SIZE[1], SIZE[0])[SIZE[1] // 3 :]
        means = light.reshape(len(light) // 8, 8, -1, 8).mean(axis=(1, 3))
        return means - means.mean(axis=1, keepdims=True)

    ours, theirs = blocks(one), blocks(other)
    return tuple(numpy.corrcoef(ours.ravel(), each.ravel())[0, 1] for each in (theirs, theirs[:, ::-1]))
