"""Each forest's package works in an empty Godot project: its plants stand where they were baked, collide and stir."""

import json
import os
import shutil
from pathlib import Path

from check_godot import GODOT, PROJECT, expect_no_error
from common import HERE, expect, printed, run
from forests import PRESETS, SCARRED, SIZE, baked_rows, comparable_views, likeness, our_pictures, package, worst_misses
from pictures import pixels_of, save_sheet

SCRIPTS = HERE / "godot"
SMALL_SHADOWS = "[rendering]\nlights_and_shadows/directional_shadow/size=512\nlights_and_shadows/directional_shadow/size.mobile=512\n"


def drawn(project: Path, renderer: str, *arguments: object) -> str:
    words = ("--audio-driver", "Dummy", "--rendering-method", renderer, "--resolution", "%dx%d" % SIZE)
    return run("xvfb-run", "-a", GODOT, *words, *arguments, folder=project)


def check_places(name: str, forest: str, project: Path, manifest: dict) -> None:
    output = run(GODOT, "--headless", "-s", SCRIPTS / "forest_places.gd", folder=project)
    expect_no_error(output, f"{name}: opening")
    facts = printed(output)
    trees = [row for row in baked_rows(forest, project.parent) if manifest["models"][row["model"]]["file"] and not manifest["models"][row["model"]]["isCover"]]
    metres, degrees = worst_misses(trees, json.loads((project / "places.json").read_text()))
    expect(metres < 0.01 and degrees < 1, f"{name}: {len(trees)} trees, within {1000 * metres:.1f} mm and {degrees:.2f} degrees of the bake")
    expect(facts["ground_miss"] < 0.01, f"{name}: the ground collides within {1000 * facts['ground_miss']:.1f} mm of the plants' feet")
    expect(facts["stands"] and facts["stopped"] == facts["walks"] > 0, f"{name}: a body stands, and {facts['stopped']} of {facts['walks']} trunks stop it")
    expect(facts["markers"] == [marker["class"] for marker in manifest["markers"]], f"{name}: {len(facts['markers'])} markers have their classes")
    expect(facts["falls_through"] == ("holes" in manifest["terrain"]), f"{name}: it has holes only if the forest does")
    expect(facts["terrain3d"] == [manifest["terrain"]["columns"], len(manifest["terrain"]["layers"]), True], f"{name}: a stand-in for Terrain3D gets its maps")


def check_walk(project: Path) -> None:
    walk = printed(run(GODOT, "--headless", "-s", SCRIPTS / "forest_walk.gd", folder=project))
    expect(walk["lands"] and walk["forward"] < -0.8 and walk["right"] > 0.8 and walk["camera_behind"] > 0, f"the walk's keys: {walk}")
    expect_no_error(drawn(project, "mobile", "--quit-after", 3, "levels/my wood/walk.tscn"), "the walk, in the Mobile renderer")


def check_pictures(name: str, forest: str, project: Path, manifest: dict, renderer: str) -> list[Path]:
    stem = project.parent / name
    cameras = our_pictures(forest, manifest, stem)
    output = drawn(project, renderer, "-s", SCRIPTS / "forest_pictures.gd", "--", stem, json.dumps(cameras))
    expect_no_error(output, f"{name}: {renderer}")
    for view in comparable_views(manifest):
        alike, mirrored = likeness(Path(f"{stem}-{view}-ours.png"), Path(f"{stem}-{view}-godot.png"))
        expect(alike > 0.5 and alike > mirrored + 0.3, f"{name}, {view}: correlates {alike:.2f} with our view, and {mirrored:.2f} mirrored")
    if name == "mixed-wood":
        costs = printed(output)
        expect(costs["triangles_with_shadows"] < 4e6 and costs["draws_with_shadows"] < 600, f"{name}: at eye level {costs}")
    if name == "scarred":
        still = pixels_of(Path(f"{stem}-still.png"))
        for what in ("pushed", "shaken", "seen", "after"):
            share = (abs(pixels_of(Path(f"{stem}-{what}.png")) - still).max(axis=1) > 0.05).mean()
            expect((share > 0.003) == (what != "after"), f"{name}: {what}, {share:.1%} of the picture has changed")
    return [Path(f"{stem}-{view}-{who}.png") for view in cameras for who in ("ours", "godot")]


def check(folder: Path) -> None:
    pictures = []
    cases = {"scarred": (SCARRED, "--set", "export.cover_density=true"), "scarred-placed": (SCARRED,)}
    for name in os.environ.get("FORESTS", " ".join([*PRESETS, *cases])).split():
        forest, *options = cases.get(name, (name,))
        project = folder / "project"
        shutil.rmtree(project, ignore_errors=True)
        manifest = package(forest, folder / "exported", "godot", *options)
        (project / "levels").mkdir(parents=True)
        (folder / "exported").rename(project / "levels/my wood")
        (project / "project.godot").write_text(PROJECT + SMALL_SHADOWS)
        expect_no_error(run(GODOT, "--headless", "--import", folder=project), f"{name}: import")
        check_places(name, forest, project, manifest)
        pictures += check_pictures(name, forest, project, manifest, "gl_compatibility" if name in ("coast", "orchard") else "forward_plus")
        if name == "scarred":
            check_walk(project)
            expect_no_error(run(GODOT, "--headless", "--editor", "--quit-after", 30, "levels/my wood/forest.tscn", folder=project), "the editor")
    save_sheet(pictures, 4, folder / "sheet.png")
