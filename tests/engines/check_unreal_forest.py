"""Unreal's script places a forest's foliage against a stand-in, and its landscape fits. Unreal itself is not run."""

import runpy
from pathlib import Path

import numpy
from check_unreal import unreal
from common import expect
from forests import SCARRED, baked_rows, heights_of, matrix_of, package, worst_misses
from PIL import Image


def in_our_axes(place: unreal.Transform) -> list[float]:
    foot, turn = place.translation, place.rotation
    row = {"x": foot.x / 100, "y": foot.z / 100, "z": foot.y / 100, "scale": place.scale3d.x}
    return matrix_of(row | {"qx": -turn.x, "qy": -turn.z, "qz": -turn.y, "qw": turn.w}).ravel().tolist()


def check_cover(folder: Path) -> None:
    place = folder / "Meadow"
    manifest = package(SCARRED, place, "unreal", "--set", "export.cover_density=true")
    unreal.actors.clear()
    runpy.run_path(str(place / "coppice_forest.py"), run_name="__main__")
    components = [actor.links["component"] for actor in unreal.GameplayStatics.get_all_actors_of_class(None, unreal.InstancedFoliageActor)]
    heights, land = heights_of(manifest, place), manifest["terrain"]
    expect(len(manifest["cover"]) > 0, "some plants leave as density maps")
    for model in {cover["model"] for cover in manifest["cover"] if manifest["models"][cover["model"]]["file"]}:
        maps = [cover for cover in manifest["cover"] if cover["model"] == model]
        wanted = sum(numpy.asarray(Image.open(place / cover["map"]), dtype=int) for cover in maps)
        feet = [each.translation for component in components if component.static_mesh.get_name() == model for each in component.links["instances"]]
        x, z, y = numpy.array([(foot.x, foot.y, foot.z) for foot in feet]).T / 100
        counts = numpy.histogram2d(z, x, wanted.shape, [(0, side * maps[0]["cell"]) for side in wanted.shape])[0]
        ground = heights[numpy.rint(z / land["depth"] * (land["rows"] - 1)).astype(int), numpy.rint(x / land["extent"] * (land["columns"] - 1)).astype(int)]
        expect((counts == wanted).all() and numpy.std(ground - y) < 0.1 and abs(numpy.mean(ground - y)) < 0.02, f"{len(feet)} of {model} stand in their cells, on the ground")


def check(folder: Path) -> None:
    manifest = package(SCARRED, folder / "My Wood", "unreal")
    for _ in range(2):  # The second replaces the first.
        runpy.run_path(str(folder / "My Wood/coppice_forest.py"), run_name="__main__")
    found: dict[str, list] = {}
    tints = []
    for actor in unreal.GameplayStatics.get_all_actors_of_class(None, unreal.InstancedFoliageActor):
        component = actor.links["component"]
        found.setdefault(component.static_mesh.get_name(), []).extend(map(in_our_axes, component.links["instances"]))
        tints += component.links["data"]
    rows = [row for row in baked_rows(SCARRED, folder) if manifest["models"][row["model"]]["file"]]
    metres, degrees = worst_misses(rows, found)
    expect(metres < 0.01 and degrees < 1, f"{len(rows)} plants, within {1000 * metres:.1f} mm and {degrees:.2f} degrees of the bake")
    baked = (numpy.array([list(bytes.fromhex(row["tint"][1:])) for row in rows]) / 255) ** 2.2
    expect(numpy.allclose(numpy.sort(tints, axis=0), numpy.sort(baked, axis=0), atol=0.02), "each has its tint")
    blocking = {name for name in found if unreal.assets[f"/Game/Coppice/My_Wood/FT_{name}"].body_instance.collision_profile_name == "BlockAll"}
    expect({"birch_1_open", "cottage"} <= blocking and "bracken_1_open" not in blocking, "trees and houses collide, and ferns do not")
    markers = unreal.GameplayStatics.get_all_actors_of_class(None, unreal.TargetPoint)
    expect([each.tags[1] for each in markers] == [each["class"] for each in manifest["markers"]], "the marker has its class as a tag")

    land = manifest["terrain"]
    steps = numpy.fromfile(folder / "My Wood" / land["heights"], "<u2").reshape(land["rows"], -1).astype(float)
    scale, location = land["landscape"]["scale"], land["landscape"]["location"]
    ground = location[2] + (steps - 32768) / 128 * scale[2]
    misses = [ground[round(100 * float(row["z"]) / scale[1]), round(100 * float(row["x"]) / scale[0])] - 100 * float(row["y"]) for row in rows]
    expect(land["columns"] == 127 and abs(numpy.mean(misses)) < 0.5 and numpy.std(misses) < 10, f"at its scales, the landscape's nearest sample is {numpy.mean(misses):+.1f} cm from a foot, on average")
    expect(str(scale) in unreal.logged[-1], "the script logs those")
    check_cover(folder)
