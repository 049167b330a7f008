"""Exported folders work anywhere in a new Godot project, in each renderer, with no step by hand."""

import re
import shutil
from pathlib import Path

import numpy
from common import ENGINES, HERE, expect, export, printed, run
from pictures import area_of, brightness_of, changes_season, color_of, floating_share, misplaced_share, moved_share, pixels_of, save_sheet

GODOT = ENGINES / "godot/godot"
BUDGET = ("--triangles", 8000)
# By the folder that each goes into: the plant, the scene to draw, and the options.
EXPORTS = {
    "trees/my oak": ("oak", "oak", ()),
    "birches": ("birch", "birch_2", (*BUDGET, "--variants", 2, "--set", "export.lightmap_uvs=true")),
    "a/b/c": ("spruce", "spruce", (*BUDGET, "--set", "export.one_draw=true")),
    "blossom": ("cherry", "cherry", (*BUDGET, "--all-seasons", "--textures", "loose")),
}
RENDERERS = {"forward_plus": ("oak", "birch_2", "spruce", "cherry"), "mobile": ("oak",), "gl_compatibility": ("oak", "birch_2", "spruce")}
# With a worker for each of two cores, the Mobile renderer deadlocks on any model; see docs/engines.md.
PROJECT = "config_version=5\n[threading]\nworker_pool/max_threads=16\n"


def expect_no_error(output: str, step: str) -> None:
    errors = re.findall(r"^.*(?:ERROR|WARNING).*$", output, re.MULTILINE)
    errors = [line for line in errors if "V-Sync" not in line]  # Xvfb has none.
    expect(not errors, f"{step}: no error" + "".join(f"\n     {line}" for line in errors[:6]))


def check_plant(name: str, facts: dict, out: Path, renderer: str) -> None:
    title = f"{renderer}, {name}"
    ranges = facts["ranges"]
    expect(
        len(ranges) == 4 and all(one[1] == other[0] > 0 for one, other in zip(ranges, ranges[1:]))
        and facts["bodies"] == 1 and facts["shapes"] > 3 and not facts["compressed"] and facts["clock_runs"],
        f"{title}: four LODs that meet, one body of {facts['shapes']} shapes, and a clock",
    )

    def seen(lod: int, what: str) -> numpy.ndarray:
        return pixels_of(out / f"{name}-{lod}-{what}.png")

    for light in ("plain", "shadows"):
        pairs = [
            [numpy.concatenate([seen(lod, f"{light}{switch}-{turn}") for turn in range(3)]) for lod in (switch - 1, switch)]
            for switch in (1, 2, 3)
        ]
        areas, lights = ([of(after) / of(before) - 1 for before, after in pairs] for of in (area_of, brightness_of))
        expect(
            max(map(abs, areas + lights)) < 0.05,
            f"{title}, {light}: area {' '.join(f'{x:+.1%}' for x in areas)}; brightness {' '.join(f'{x:+.1%}' for x in lights)}",
        )
        misses = [
            max(misplaced_share(*(out / f"{name}-{lod}-{light}{switch}-{turn}.png" for lod in (switch - 1, switch))) for turn in range(3))
            for switch in (1, 2, 3)
        ]
        expect(max(misses) < 0.25, f"{title}, {light}: shapes differ by {' '.join(f'{x:.0%}' for x in misses)}")
    summers = [seen(lod, "summer") for lod in range(4)]
    expect(all(moved_share(summers[lod], seen(lod, "blown")) > 0.03 for lod in range(4)), f"{title}: each LOD sways")
    expect(all(color_of(seen(lod, "snow"))[2] > 1.1 * color_of(seen(lod, "winter"))[2] for lod in range(4)), f"{title}: snow settles")
    if name != "spruce":
        expect(all(changes_season(summers[lod], seen(lod, "autumn"), seen(lod, "winter")) for lod in range(4)), f"{title}: each LOD turns and sheds")
        specks = [floating_share(out / f"{name}-{lod}-bare.png") for lod in range(3)]
        limits = (0.07, 0.07, 0.07) if name == "oak" else (0.1, 0.1, 0.18)  # A budget leaves less wood to hold the twigs.
        expect(all(numpy.less(specks, limits)), f"{title}: of each bare mesh, {' '.join(f'{x:.1%}' for x in specks)} is loose specks")
    if name == "cherry":
        expect(all(color_of(seen(lod, "spring"))[2] > 1.5 * color_of(summers[lod])[2] for lod in range(4)), f"{title}: each LOD blossoms")


def check(folder: Path) -> None:
    project = folder / "project"
    scenes = {}
    for place, (plant, scene, options) in EXPORTS.items():
        export(plant, folder / "exported" / f"{plant}.glb", "--profile", "godot", *options)
        (project / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(folder / "exported", project / place)
        scenes[scene] = f"res://{place}/{scene}.tscn"
    (project / "project.godot").write_text(PROJECT)
    print("    ", run(GODOT, "--version").strip())
    expect_no_error(run(GODOT, "--headless", "--import", folder=project), "import")
    for renderer, names in RENDERERS.items():
        (project / "out").mkdir()
        words = ("--audio-driver", "Dummy", "--rendering-method", renderer, "--resolution", "64x64", "-s", HERE / "godot/pictures.gd")
        output = run("xvfb-run", "-a", GODOT, *words, "--", *(scenes[name] for name in names), folder=project, seconds=400)
        out = (project / "out").rename(folder / renderer)
        expect_no_error(output, renderer)
        for name, facts in printed(output).items():
            check_plant(name, facts, out, renderer)
        shown = ("summer", "spring", "autumn", "winter", "snow")
        paths = [out / f"{name}-{lod}-{what}.png" for what in shown for name in names for lod in range(4)]
        save_sheet(paths, 4 * len(names), folder / f"sheet-{renderer}.png")
