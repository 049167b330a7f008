"""Unreal's scripts run against a stand-in, and the nodes that they write compile. Unreal itself is not run."""

import json
import re
import runpy
import sys
from pathlib import Path

from common import HERE, expect, export, run

sys.path.append(str(HERE / "unreal"))
import unreal  # noqa: E402

SMALL = ("--profile", "unreal", "--triangles", 3000, "--set", "export.texture_size=256")
LIBRARY = """
struct View { float4x4 ViewToClip; float3 ViewForward; };
static View ResolvedView = (View)0;
float4 Texture2DSample(Texture2D map, SamplerState state, float2 uv) { return map.Sample(state, uv); }
float4 Texture2DSampleLevel(Texture2D map, SamplerState state, float2 uv, float mip) { return map.SampleLevel(state, uv, mip); }
"""


def compile_node(node: unreal.MaterialExpression, folder: Path) -> None:
    """As Unreal wraps it in a function, but with its types outside, since glslang takes no member functions inside one."""
    types, body = re.fullmatch(r"(.*\n\};\n)(.*?Rules rules;.*)", node.code, re.DOTALL).groups()
    widths = {name: source.width(output) for name, (source, output) in node.links.items()}
    widths |= {each.output_name: each.output_type.value for each in node.additional_outputs}
    declarations = [
        f"static float{width if width > 1 else ''} {name};" if width else f"Texture2D {name}; SamplerState {name}Sampler;"
        for name, width in widths.items()
    ]
    types = types.replace("struct Rules {", "").removesuffix("};\n")
    body = body.replace("Rules rules;", "").replace("rules.", "")
    source = f"{LIBRARY}{types}{' '.join(declarations)}\nfloat3 custom() {{{body}\n}}\nfloat4 main() : SV_Target {{ return custom().xyzz; }}\n"
    (folder / "node.hlsl").write_text(source)
    run("glslangValidator", "-D", "-V", "-S", "frag", "-e", "main", "node.hlsl", folder=folder)


def check_mesh(path: str, facts: Path) -> None:
    mesh = unreal.assets[path]
    levels = json.loads(facts.read_text())["levels"]
    worn = [[mesh.static_materials[slot].material_interface.get_name()[3:] for slot in lod] for lod in mesh.links["lods"]]
    expect(
        len(mesh.static_materials) == 3 and worn == [level["materials"] for level in levels] and mesh.links["precise"],
        f"{path}: {len(worn)} LODs on {len(mesh.static_materials)} slots",
    )


def check(folder: Path) -> None:
    export("oak", folder / "Oaks/oak.fbx", *SMALL, "--variants", 2, "--set", "export.pivot_painter=true")
    export("birch", folder / "Birch/birch.glb", *SMALL, "--set", "export.shadow_triangles=400")
    for _ in range(2):  # The second time, all is there.
        for name in ("Oaks", "Birch"):
            runpy.run_path(str(folder / name / "coppice_import.py"), run_name="__main__")
        check_mesh("/Game/Coppice/Oaks/oak_2", folder / "Oaks/oak_2.tree.json")
        check_mesh("/Game/Coppice/Birch/birch", folder / "Birch/birch.tree.json")

    def count(kind: type, place: str = "") -> int:
        return sum(isinstance(asset, kind) and path.startswith("/Game/Coppice/" + place) for path, asset in unreal.assets.items())

    images = len(list((folder / "Birch").glob("*.png")))
    expect(count(unreal.Texture2D, "Birch") == images, f"each of {images} images is imported once")
    expect(count(unreal.MaterialInstanceConstant, "Oaks") == 3, "a set shares three materials")
    expect(count(unreal.Material) == 3 and count(unreal.MaterialParameterCollection) == 1, "all share three masters and one weather")
    expect(unreal.assets["/Game/Coppice/Oaks/oak_1_pivots"].filter == unreal.TextureFilter.TF_NEAREST, "Pivot Painter's images")
    masters = [asset for asset in unreal.assets.values() if isinstance(asset, unreal.Material)]
    nodes = [node for master in masters for node in master.links["nodes"] if isinstance(node, unreal.MaterialExpressionCustom)]
    for node in nodes:
        compile_node(node, folder)
    expect(len(nodes) == 6, f"{len(nodes)} Custom nodes compile with the inputs that they are given")
