"""Stock three.js and Babylon.js leave the sunny foliage lit, and our kit for three.js has wind, seasons and LODs."""

import json
from pathlib import Path

from common import COPPICE, HERE, expect, export, run
from pictures import area_of, brightness_of, changes_season, light_of, moved_share, pixels_of, save_sheet

VIEWERS = ("inThree", "inBabylon")
SMALL = ("--set", "export.texture_size=512")


def picture(model: Path, viewer: str, name: str) -> Path:
    return model.with_name(f"{model.stem}-{viewer}-{name}.png")


def darkened_share(model: Path, viewer: str) -> float:
    """Sunny is what the sun makes twice as bright, by the normals in the file. Darkened is under 60% of that."""
    stock, unflipped, shade = (light_of(pixels_of(picture(model, viewer, name))) for name in ("stock", "unflipped", "shade"))
    sunny = (unflipped > 2 * shade) & (shade > 0)
    return (stock[sunny] < 0.6 * unflipped[sunny]).mean()


def check_stock(folder: Path) -> None:
    plants = [each["name"] for each in json.loads(run(COPPICE, "presets", "--json")) if each["group"] not in ("forest", "yours")]
    models = [export(plant, folder / f"{plant}.glb", *SMALL) for plant in plants]
    models.append(export("oak", folder / "painterly.glb", "--look", "painterly", *SMALL))
    models.append(export("oak", folder / "budget.glb", "--triangles", 3000, *SMALL))
    control = export("oak", folder / "two-sided.glb", "--set", "export.back_faces=two_sided", *SMALL)
    run("node", HERE / "web/draw.mjs", *(f"{viewer}:{model}" for viewer in VIEWERS for model in [*models, control]))
    for viewer in VIEWERS:
        shares = {model.stem: darkened_share(model, viewer) for model in models}
        worst = max(shares, key=shares.get)
        expect(shares[worst] < 0.05, f"{viewer}: at most {shares[worst]:.1%} is darkened, on {worst}, of {len(models)} plants")
        expect(darkened_share(control, viewer) > 0.1, f"{viewer}: two-sided cards would give {darkened_share(control, viewer):.0%}")
        save_sheet([picture(model, viewer, "stock") for model in [*models, control]], 7, folder / f"sheet-{viewer}.png")


def check_kit(folder: Path) -> None:
    options = ("--profile", "web", "--triangles", 8000, "--set", "export.shadow_triangles=800")
    export("oak", folder / "oak.glb", *options, "--variants", 2, "--set", "export.lightmap_uvs=true")
    model = folder / "oak_2.glb"
    run("node", HERE / "web/draw.mjs", f"withKit:{model}")
    seasons = ("summer", "autumn", "winter")
    paths = [[picture(model, "withKit", f"{season}{lod}") for lod in range(4)] for season in seasons]
    summer, autumn, winter = ([pixels_of(path) for path in row] for row in paths)
    for lod in range(4):
        expect(changes_season(summer[lod], autumn[lod], winter[lod]), f"kit: LOD {lod} turns and sheds")
    for lod in range(1, 4):
        area, brightness = (measure(summer[lod]) / measure(summer[lod - 1]) - 1 for measure in (area_of, brightness_of))
        expect(max(abs(area), abs(brightness)) < 0.08, f"kit: LOD {lod} changes by {area:+.1%} in area, {brightness:+.1%} in brightness")
    expect(moved_share(summer[0], pixels_of(picture(model, "withKit", "blown"))) > 0.05, "kit: it sways")
    save_sheet(sum(paths, []), 4, folder.parent / "sheet-kit.png")


def check(folder: Path) -> None:
    check_kit(folder / "kit")
    check_stock(folder)
