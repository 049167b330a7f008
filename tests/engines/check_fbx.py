"""Autodesk's reader and Blender give an FBX the size, the triangles and the images that our glTF has."""

from pathlib import Path

from common import FBX2GLTF, HERE, expect, export, gltf_of, meshes_of, printed, run

CASES = {
    "generic": ("--triangles", 6000),
    "embedded": ("--triangles", 2000, "--textures", "embedded"),
    "unreal": ("--triangles", 6000, "--profile", "unreal", "--set", "export.texture_format=tga"),
    "unity": ("--triangles", 6000, "--profile", "unity", "--set", "export.lightmap_uvs=true"),
}


def totals_of(gltf: dict) -> dict[str, int]:
    return {name: sum(each["triangles"] for each in mesh) for name, mesh in meshes_of(gltf).items()}


def height_of(gltf: dict) -> float:
    """Autodesk's reader leaves the centimetres to the nodes' scales."""
    parents = {child: node for node in gltf["nodes"] for child in node.get("children", [])}
    heights = []
    for number, node in enumerate(gltf["nodes"]):
        scale = node.get("scale", [1, 1, 1])[1] * parents.get(number, {}).get("scale", [1, 1, 1])[1]
        for each in gltf["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []:
            heights.append(scale * gltf["accessors"][each["attributes"]["POSITION"]]["max"][1])
    return max(heights)


def check(folder: Path) -> None:
    for name, options in CASES.items():
        options += ("--set", "export.texture_size=512")
        model = export("oak", folder / name / "oak.fbx", *options)
        profile = ("--set", "export.profile=unity") if name == "unreal" else ()  # It has all its LODs in one glTF.
        ours = gltf_of(export("oak", folder / f"{name}-gltf/oak.glb", *options, *profile))
        lods = {node: count for node, count in totals_of(ours).items() if "Collider" not in node}
        images = 2 * len(ours["materials"])  # Colours and normals.

        run(FBX2GLTF, "-b", "-i", model, "-o", folder / name / "back")
        back = gltf_of(folder / name / "back.glb")
        expect(
            lods.items() <= totals_of(back).items() and abs(height_of(back) / height_of(ours) - 1) < 0.001,
            f"{name}, Autodesk: triangles {[totals_of(back).get(node) for node in lods]}, {height_of(back):.2f} m",
        )
        sizes = [back["bufferViews"][image["bufferView"]]["byteLength"] for image in back["images"] if "bufferView" in image]
        expect(len(sizes) >= images and min(sizes) > 5000, f"{name}, Autodesk: {len(sizes)} images")

        script = HERE / "blender_facts.py"
        seen = printed(run("blender", "-b", "--python-exit-code", 1, "-P", script, "--", model, folder / f"{name}.png"))
        meshes = seen["meshes"]
        height = max(each["height"] for each in meshes.values())
        expect(
            all(meshes[node]["triangles"] == count for node, count in lods.items())
            and abs(height / height_of(ours) - 1) < 0.001
            and all(meshes[node]["uv_sets"] == (5 if name == "unity" else 4) for node in lods),
            f"{name}, Blender: triangles {[meshes[node]['triangles'] for node in lods]}, {height:.2f} m",
        )
        expect(len(seen["images"]) >= images and min(seen["images"]) >= 128, f"{name}, Blender: {len(seen['images'])} images")
        if name == "unreal":
            expect(meshes["UCX_Oak_LOD0_00"]["parent"] == "" and meshes["Oak_LOD3"]["parent"] == "Oak", "unreal: the LOD group")
