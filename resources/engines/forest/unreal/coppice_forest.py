"""Brings a Coppice forest into the open level of Unreal 5.4 or later: its plants as foliage, and its markers.

Enable the Python Editor Script Plugin, choose Tools > Execute Python Script, and pick this file where it was exported.
Python cannot make a landscape, so the script ends by logging what to enter in Landscape > Import from File.
"""

import json
import math
import random
import re
import runpy
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import unreal

HERE = Path(__file__).resolve().parent
PLACE = re.sub(r"\W", "_", HERE.name)
FOLDER = f"/Game/Coppice/{PLACE}"
MANIFEST = json.loads((HERE / "manifest.json").read_text(encoding="utf-8"))
BATCH = 10_000


class Plant(NamedTuple):
    """In Unreal's axes and centimetres."""

    foot: tuple[float, float, float]
    turn: tuple[float, float, float, float]
    scale: float
    tint: list[float]


def records_in(cache: bytes, sector: dict) -> Iterator[list[int]]:
    """The eleven fields of each plant. The manual's page on the rule cache describes them."""
    at = sector["offset"]
    counts = []
    while len(counts) < 22:
        value = shift = 0
        while shift == 0 or cache[at - 1] >= 128:
            value, shift, at = value | (cache[at] & 127) << shift, shift + 7, at + 1
        counts.append(value)
    bases = [-(each + 1) // 2 if each % 2 else each // 2 for each in counts[::2]]
    widths = counts[1::2]
    shifts = [sum(widths[:i]) for i in range(11)]
    size = (sum(widths) + 7) // 8
    for start in range(at, at + size * sector["plants"], size):
        bits = int.from_bytes(cache[start : start + size], "little")
        yield [base + (bits >> shift & (1 << width) - 1) for base, shift, width in zip(bases, shifts, widths)]


def turn_of(yaw: float, lean_x: float, lean_z: float) -> tuple[float, float, float, float]:
    """It turns about its upright axis, and then tips the shortest way."""
    sine, cosine = math.sin(yaw / 2), math.cos(yaw / 2)
    x, z, w = lean_z, -lean_x, 1 + math.sqrt(max(1 - lean_x**2 - lean_z**2, 0))
    turn = (-(x * cosine - z * sine), -(z * cosine + x * sine), -w * sine, w * cosine)
    return tuple(each / math.hypot(*turn) for each in turn)


def plants_by_model() -> dict[str, list[Plant]]:
    cache = (HERE / MANIFEST["placements"]).read_bytes()
    plants: dict[str, list[Plant]] = {}
    for sector in MANIFEST["sectors"]:
        for x, y, z, yaw, scale, lean_x, lean_z, layer, number, variant, rank in records_in(cache, sector):
            if layer < len(MANIFEST["layers"]):
                variation = MANIFEST["layers"][layer]["variations"][number]
                model = variation["models"][variant]
                tint = [own * shade for own, shade in zip(variation["tint"], MANIFEST["shades"][3 * rank : 3 * rank + 3])]
            else:
                model, tint = MANIFEST["props"][variant]["model"], [1, 1, 1]
            turn = turn_of(math.radians(yaw / 10), lean_x / 127, lean_z / 127)
            size = struct.unpack("<f", struct.pack("<I", scale << 13))[0]
            plants.setdefault(model, []).append(Plant((x / 10.24, z / 10.24, y / 10.24), turn, size, tint))
    return plants


def ground_at(steps: bytes, x: float, z: float) -> tuple[float, float, float]:
    """Its height, and how that rises along X and along Z."""
    land = MANIFEST["terrain"]
    wide, deep = land["extent"] / (land["columns"] - 1), land["depth"] / (land["rows"] - 1)
    column, row = min(int(x / wide), land["columns"] - 2), min(int(z / deep), land["rows"] - 2)
    u, v, unit = x / wide - column, z / deep - row, (land["high"] - land["low"]) / 65535
    (a, b), (c, d) = (struct.unpack_from("<2H", steps, 2 * (each * land["columns"] + column)) for each in (row, row + 1))
    near, far = a + (b - a) * u, c + (d - c) * u
    return land["low"] + unit * (near + (far - near) * v), unit * ((b - a) * (1 - v) + (d - c) * v) / wide, unit * (far - near) / deep


def cover_from(cover: dict) -> Iterator[Plant]:
    """As many to each cell as its density map says, in the same places each time."""
    counts, land = (HERE / cover["map"]).with_suffix(".r8").read_bytes(), MANIFEST["terrain"]
    steps, dice = (HERE / land["heights"]).read_bytes(), random.Random(cover["map"])
    for cell, count in enumerate(counts):
        for _ in range(count):
            row, column = divmod(cell, cover["columns"])
            x, z = (dice.uniform(first * cover["cell"], min((first + 1) * cover["cell"], end)) for first, end in ((column, land["extent"]), (row, land["depth"])))
            y, east, south = ground_at(steps, x, z)
            lean = cover["tilt"] / math.hypot(east, 1, south)
            rank = 3 * dice.randrange(256)
            tint = [own * shade for own, shade in zip(cover["tint"], MANIFEST["shades"][rank : rank + 3])]
            yield Plant((100 * x, 100 * z, 100 * y), turn_of(dice.uniform(0, math.tau), -east * lean, -south * lean), dice.uniform(*cover["scale"]), tint)


def foliage_type_of(model: str, facts: dict) -> unreal.FoliageType_InstancedStaticMesh:
    path = f"{FOLDER}/FT_{model}"
    if unreal.EditorAssetLibrary.does_asset_exist(path):  # Its settings are the user's now.
        return unreal.EditorAssetLibrary.load_asset(path)
    factory = unreal.FoliageType_InstancedStaticMeshFactory()
    made = unreal.AssetToolsHelpers.get_asset_tools().create_asset(f"FT_{model}", FOLDER, unreal.FoliageType_InstancedStaticMesh, factory)
    made.set_editor_property("mesh", unreal.EditorAssetLibrary.load_asset(f"{FOLDER}/{model}"))
    if facts["solids"]["capsules"] or facts["solids"]["hulls"]:
        body = made.get_editor_property("body_instance")
        body.set_editor_property("collision_profile_name", "BlockAll")
        made.set_editor_property("body_instance", body)
    if facts["isCover"]:
        made.set_editor_property("cull_distance", unreal.Int32Interval(0, round(14000 * max(facts["height"], 2 * facts["radius"]))))
    return made


def give_tints(world: unreal.World, mesh: unreal.StaticMesh, plants: list[Plant]) -> None:
    """The foliage may lie in many actors and in another order, so each plant is known by its place."""
    tints = {(round(plant.foot[0] * 10.24), round(plant.foot[1] * 10.24)): plant.tint for plant in plants}
    for actor in unreal.GameplayStatics.get_all_actors_of_class(world, unreal.InstancedFoliageActor):
        for component in actor.get_components_by_class(unreal.InstancedStaticMeshComponent):
            if component.get_editor_property("static_mesh") == mesh:
                component.set_num_custom_data_floats(3)
                for index in range(component.get_instance_count()):
                    foot = component.get_instance_transform(index, True).translation
                    for channel, value in enumerate(tints.get((round(foot.x * 10.24), round(foot.y * 10.24)), (1, 1, 1))):
                        component.set_custom_data_value(index, channel, value, False)


def add_foliage(world: unreal.World) -> None:
    by_model = plants_by_model()
    for cover in MANIFEST["cover"]:
        by_model.setdefault(cover["model"], []).extend(cover_from(cover))
    for model, facts in MANIFEST["models"].items():
        if not facts["file"]:
            continue
        kind = foliage_type_of(model, facts)
        plants = by_model.get(model, [])
        unreal.InstancedFoliageActor.remove_all_instances(world, kind)
        for first in range(0, len(plants), BATCH):
            transforms = [
                unreal.Transform(location=unreal.Vector(*each.foot), rotation=unreal.Quat(*each.turn).rotator(), scale=unreal.Vector(*[each.scale] * 3))
                for each in plants[first : first + BATCH]
            ]
            unreal.InstancedFoliageActor.add_instances(world, kind, transforms)
        give_tints(world, kind.get_editor_property("mesh"), plants)


def add_markers() -> None:
    actors = unreal.get_editor_subsystem(unreal.EditorActorSubsystem)
    own_tag = f"Coppice_{PLACE}"
    for old in [actor for actor in actors.get_all_level_actors() if actor.actor_has_tag(own_tag)]:
        actors.destroy_actor(old)
    for marker in MANIFEST["markers"]:
        x, y, z = (100 * metres for metres in marker["position"])
        actor = actors.spawn_actor_from_class(unreal.TargetPoint, unreal.Vector(x, z, y), unreal.Rotator(yaw=-marker["yaw"]))
        actor.set_editor_property("tags", [own_tag, marker["class"]])
        actor.set_actor_label(marker["class"] or "Marker")


def log_the_rest() -> None:
    weather = MANIFEST["weather"]
    lines = [f"In MPC_CoppiceWeather, Calendar is {weather['year']}, {weather['snow']}, {weather['wet']}, and Breeze begins {weather['strength']}, {90 - weather['direction']}."]
    if land := MANIFEST.get("terrain"):
        lines.append(f"Import {HERE / land['heights']} as a landscape of {land['columns']} samples a side, in sections of {land['landscape']['sectionSize']} quads, 2 by 2.")
        lines.append(f"Give it the scale {land['landscape']['scale']}, and afterwards the location {land['landscape']['location']}.")
        lines += [f"The layer {layer['name']} has the weights {layer['weights']}, and repeats each {layer['size']} m." for layer in land["layers"]]
        lines += [f"Its visibility layer is {land['holes']}."] if "holes" in land else []
        lines += [f"The water is at Z = {100 * water['level']}." for water in land.get("water", [])]
        lines += [f"The rivers and lakes are the mesh {HERE / land['inlandWater']}, in metres with Y up."] if "inlandWater" in land else []
    unreal.log("Coppice: " + "\n".join(lines))


def main() -> None:
    runpy.run_path(str(HERE / "plants/coppice_import.py"), {"PLACE": PLACE}, run_name="__main__")
    add_foliage(unreal.get_editor_subsystem(unreal.UnrealEditorSubsystem).get_editor_world())
    add_markers()
    unreal.EditorAssetLibrary.save_directory(FOLDER)
    log_the_rest()


if __name__ == "__main__":
    main()
