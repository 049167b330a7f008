"""Unity's scripts run against a stand-in, and its shaders compile against declarations. Unity itself is not run."""

import json
import re
from pathlib import Path

from common import HERE, expect, export, meshes_in, run

SMALL = ("--profile", "unity", "--triangles", 3000, "--set", "export.texture_size=256")


def describe(model: Path) -> None:
    """For the stand-in. A glTF's primitives are named as glTFast did before 6.10."""
    lines = []
    for node, primitives in meshes_in(model).items():
        names = [each["material"] for each in primitives]
        apart = [f"{node}{f'_{i}' if i else ''}\t{name}" for i, name in enumerate(names)]
        lines += apart if model.suffix == ".glb" else ["\t".join([node, *names])]
    Path(f"{model}.meshes").write_text("\n".join(lines))


def start_editor(project: Path, *imported: str) -> str:
    scripts = [path for top in ("Assets", "Packages") for path in (project / top).rglob("*.cs") if "~" not in str(path)]
    options = ("-define:UNITY_EDITOR", "-warnaserror", "-langversion:7", "-r:System.Web.Extensions", "-out:editor.exe")
    run("mcs", *options, *(HERE / "unity").glob("*.cs"), *scripts, folder=project)
    return run("mono", "editor.exe", *imported, folder=project)


def check_shaders(shaders: Path, folder: Path) -> None:
    def expanded(text: str) -> str:
        def included(found: re.Match) -> str:
            return expanded((shaders / found[1]).read_text()) if found[1].startswith("Coppice") else ""

        return re.sub(r'#include "(.*)"', included, text)

    passes = re.findall(r"(?:HLSL|CG)PROGRAM(.*?)END", (shaders / "CoppicePlant.shader").read_text(), re.DOTALL)
    for text in passes:
        source = folder / "pass.hlsl"
        source.write_text((HERE / "unity/library.hlsl").read_text() + expanded(re.sub(r"#pragma.*", "", text)))
        pipeline = re.search(r"Coppice(\w+)\.hlsl", text)[1]
        for stage, word in (("vert", "vertex"), ("frag", "fragment")):
            for keyword in ("_IMPOSTOR", "PLAIN"):
                entry = re.search(rf"#pragma {word} (\w+)", text)[1]
                run("glslangValidator", "-D", "-V", "-S", stage, "-e", entry, f"-D{pipeline}", f"-D{keyword}", source, folder=folder)
    expect(len(passes) == 9, f"{len(passes)} passes compile, for URP, HDRP and the built-in pipeline")


def check(folder: Path) -> None:
    assets = folder / "Assets"
    export("oak", assets / "Oaks/oak.fbx", *SMALL, "--variants", 2, "--set", "export.shadow_triangles=400")
    export("birch", assets / "Birch/my birch.glb", *SMALL)
    models = [assets / "Oaks/oak_1.fbx", assets / "Oaks/oak_2.fbx", assets / "Birch/my birch.glb"]
    for model in models:
        describe(model)
    output = start_editor(folder) + start_editor(folder)  # The first installs the package, and the second has it.
    packages = [path.name for path in (folder / "Packages").iterdir()]
    expect(output == "" and packages == ["com.coppice.plants"], f"two exported folders compile, and give one package {output}")
    prefabs = [json.loads(model.with_suffix(".prefab").read_text()) for model in models]
    for model, prefab in zip(models, prefabs):
        expect(
            len(prefab["lods"]) == 4
            and len({name for lod in prefab["lods"] for name in lod}) == prefab["renderers"]
            and all(name.endswith(".mat") and len(maps) >= 3 for name, maps in prefab["materials"].items())
            and prefab["capsules"] >= 3
            and prefab["hulls"] == 1,
            f"{model.name}: a prefab with {prefab['renderers']} renderers in its LODs, our materials and colliders",
        )
    expect(prefabs[0]["materials"] == prefabs[1]["materials"], "a set shares its materials")
    expect(prefabs[0]["lods"][1] == ["Oak_LOD1 Off", "Oak_Shadow ShadowsOnly"], "the shadow's LOD casts for the others")

    models[0].with_suffix(".prefab").write_text("old")
    start_editor(folder, "Assets/Oaks/oak_1.fbx")
    expect(models[0].with_suffix(".prefab").read_text() != "old", "a model that is imported again gets a new prefab")

    package = folder / "Packages/com.coppice.plants"
    edited = package / "Runtime/CoppiceWeather.cs"
    edited.write_text("// Mine.\n" + edited.read_text())
    (package / "package.json").write_text('{"version": "0.0.1"}')
    output = start_editor(folder)
    expect(output.count("has been edited") == 1 and edited.read_text().startswith("// Mine"), "an upgrade keeps what was edited")
    check_shaders(package / "Shaders", folder)
