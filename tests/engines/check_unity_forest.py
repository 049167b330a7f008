"""Unity's script builds a forest's terrain, trees and details against a stand-in. Unity itself is not run."""

import json
import math
from pathlib import Path

import numpy
from check_unity import describe, start_editor
from common import expect
from forests import SCARRED, baked_rows, heights_of, matrix_of, package, worst_misses
from PIL import Image, ImageOps


def unmirrored(position: dict, turn: dict, scale: float) -> list[float]:
    """A matrix in Coppice's axes."""
    row = {"x": -position["x"], "y": position["y"], "z": position["z"], "scale": scale}
    return matrix_of(row | {"qx": turn["x"], "qy": -turn["y"], "qz": -turn["z"], "qw": turn["w"]}).ravel().tolist()


def plants_of(prefab: dict, classes: dict[str, str]) -> dict[str, list]:
    found: dict[str, list] = {}
    for each in prefab["objects"]:
        found.setdefault(classes.get(each["name"], each["name"]), []).append(unmirrored(each["localPosition"], each["localRotation"], each["localScale"]["x"]))
    for each in prefab["trees"]:
        tree = each["tree"]
        position = {axis: prefab["corner"][axis] + tree["position"][axis] * prefab["size"][axis] for axis in "xyz"}
        turn = {"x": 0, "y": math.sin(tree["rotation"] / 2), "z": 0, "w": math.cos(tree["rotation"] / 2)}
        found.setdefault(Path(each["model"]).stem, []).append(unmirrored(position, turn, tree["widthScale"]))
    return found


def check(folder: Path) -> None:
    place = folder / "Assets/My Wood"
    for options in ((), ("--set", "export.cover_density=true")):
        manifest = package(SCARRED, place, "unity", *options)
        for model in place.glob("plants/*.glb"):
            describe(model)
        (place / "terrain/water.obj.meshes").write_text("RiversAndLakes\tdefault")
        for image in [*place.glob("terrain/*_weights.png"), *place.glob("terrain/holes.png"), *place.glob("cover/*.png")]:
            greys = ImageOps.flip(Image.open(image))
            Path(f"{image}.greys").write_bytes(greys.width.to_bytes(4, "little") + greys.tobytes())
        for old in place.rglob("*.prefab"):  # The stand-in keeps its assets for one run only.
            old.unlink()
        output = start_editor(folder) + ("" if options else start_editor(folder))
        expect(output == "", f"it builds forest.prefab with no error {output}")
        prefab = json.loads((place / "forest.prefab").read_text())
        rows = [row for row in baked_rows(SCARRED, folder) if manifest["models"][row["model"]]["file"]]
        trees = [row for row in rows if not manifest["models"][row["model"]]["isCover"]]
        metres, degrees = worst_misses(trees, plants_of(prefab, {"house": "cottage"}))
        expect(metres < 0.01 and degrees < 1 and len(prefab["trees"]) > 0, f"{len(trees)} trees, {len(prefab['trees'])} of them the terrain's, within {1000 * metres:.1f} mm and {degrees:.2f} degrees")
        expect(prefab["details"] == len(rows) - len(trees), f"{prefab['details']} details")
        variations = [each for layer in manifest["layers"] for each in layer["variations"] if set(each["models"]) & set(manifest["unity"]["details"])]
        tints = {tuple(round(tint[channel], 3) for channel in "xyz") for tint in prefab["tints"]}
        expect(tints == {tuple(numpy.round(each["tint"], 3)) for each in variations} and tints != {(1, 1, 1)}, f"they have the tints {tints}")
    expect(any(each["name"].endswith("water.obj") for each in prefab["objects"]), "the river is placed")
    side = manifest["terrain"]["columns"]
    heights = prefab["corner"]["y"] + prefab["size"]["y"] * numpy.reshape(prefab["heights"], (side, side))
    expect(side == 129 and abs(heights[:, ::-1] - heights_of(manifest, place)).max() < 0.001, f"{side} heights a side, mirrored as the plants are")
    holes = numpy.argwhere(~numpy.reshape(prefab["ground"], (side - 1, side - 1))).mean(axis=0) * 120 / (side - 1)
    expect(numpy.allclose(holes, (25, 120 - 95), atol=1.5), f"the hole is at {holes.round()}")
    weights = numpy.reshape(prefab["weights"], (side - 1, side - 1, -1))
    expect(numpy.allclose(weights.sum(axis=2), 1, atol=0.001) and weights[90, 74].argmax() == 1, "the weights add up, and the road is soil")
    expect(manifest["markers"][0]["class"] in [each["name"] for each in prefab["objects"]], "the marker has its class as its name")
