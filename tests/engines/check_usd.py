"""usdchecker passes, and usdrecord shows the tree."""

import json
from pathlib import Path

import numpy
from common import COPPICE, ENGINES, HERE, expect, export, printed, run
from forests import SCARRED, baked_rows, worst_misses
from PIL import Image

TOOLS = ENGINES / "usd/bin"
CASES = {
    "generic": ("oak", "--triangles", 8000),
    "bones": ("birch", "--triangles", 4000, "--set", "export.bones=40"),
    "unreal": ("spruce", "--profile", "unreal", "--triangles", 4000),
    "nanite": ("oak", "--profile", "nanite"),
}


def check_forest(folder: Path) -> None:
    forest = export(SCARRED, folder / "forest/my wood.usda")
    expect("Success" in run(TOOLS / "usdchecker", forest), "forest: usdchecker passes")
    found = printed(run(TOOLS / "python", HERE / "usd_forest_facts.py", forest, folder / "forest.usda"))
    rows = [row for row in baked_rows(SCARRED, folder) if row["model"] != "bracken_1_open_burnt"]  # Nothing is left of those.
    metres, degrees = worst_misses(rows, found)
    expect(metres < 0.01 and degrees < 1, f"forest: {len(rows)} instances, within {1000 * metres:.1f} mm and {degrees:.2f} degrees of the bake")
    run("xvfb-run", "-a", TOOLS / "python", TOOLS / "usdrecord", "--camera", "/Camera", "-w", 640, folder / "forest.usda", folder / "forest.png")


def check(folder: Path) -> None:
    check_forest(folder)
    for name, (plant, *options) in CASES.items():
        model = export(plant, folder / name / "my tree@1.usda", "--set", "export.texture_size=512", *options)
        expect("Success" in run(TOOLS / "usdchecker", model), f"{name}: usdchecker passes")
        facts = printed(run(TOOLS / "python", HERE / "usd_facts.py", model, folder / f"{name}.usda"))
        ours = json.loads(run(COPPICE, "info", plant, "--json"))
        expect(abs(facts["height"] / ours["height"] - 1) < 0.06, f"{name}: {facts['height']:.1f} m high")
        picture = folder / f"{name}.png"
        run("xvfb-run", "-a", TOOLS / "python", TOOLS / "usdrecord", "--camera", "/Camera", "-w", 480, folder / f"{name}.usda", picture)
        red, green, blue, alpha = numpy.asarray(Image.open(picture).convert("RGBA"), dtype=int).reshape(-1, 4).T
        share = ((alpha > 200) & (green > red) & (green > blue + 8)).mean()
        expect(0.01 < share < 0.5, f"{name}: usdrecord shows {share:.0%} of leaf green")
        if name == "unreal":
            expect(facts["lods"] == ["LOD0", "LOD1", "LOD2", "LOD3"], f"unreal: the variants {facts['lods']}")
        if name == "bones":
            expect(len(facts["joints"]) == 40 and facts["skinned"] >= 2, "bones: 40 joints, and the skin is at rest")
        if name == "nanite":
            wind = json.loads(model.with_suffix(".wind.json").read_text())
            expect(
                facts["copies"] == ours["cards"]
                and facts["skinned"] >= 1
                and set(facts["bound_to"]) <= set(facts["joints"])
                and [joint["JointName"] for joint in wind["Joints"]] == facts["joints"],
                f"nanite: {facts['copies']} twigs on {len(facts['joints'])} joints, which the wind's JSON names",
            )
