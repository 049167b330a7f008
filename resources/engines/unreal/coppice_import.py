"""Imports Coppice trees into Unreal 5, each as one static mesh with its levels of detail.

Enable the Python Editor Script Plugin, choose Tools > Execute Python Script, and pick this file where it was exported.
Every tree with a .tree.json in the same folder is imported under /Game/Coppice.
"""

import json
import re
from pathlib import Path

import unreal

SUFFIX = ".tree.json"


def import_mesh(file: Path, folder: str) -> unreal.StaticMesh:
    task = unreal.AssetImportTask()
    task.filename = str(file)
    task.destination_path = folder
    task.automated = True
    task.replace_existing = True
    unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])
    for asset in task.get_objects():
        if isinstance(asset, unreal.StaticMesh) and not asset.get_name().startswith(("UCX_", "UCP_")):
            return asset
    raise RuntimeError(f"Coppice: no mesh was imported from {file}")


def import_tree(facts: Path) -> None:
    levels = json.loads(facts.read_text(encoding="utf-8"))["levels"]
    folder = "/Game/Coppice/" + re.sub(r"\W", "_", facts.name[: -len(SUFFIX)])
    editor = unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)
    mesh = import_mesh(facts.with_name(levels[0]["file"]), folder)

    # Nanite would ignore the levels.
    nanite = editor.get_nanite_settings(mesh)
    nanite.enabled = False
    editor.set_nanite_settings(mesh, nanite, True)

    for index, level in enumerate(levels):
        if index > 0:
            lower = import_mesh(facts.with_name(level["file"]), f"{folder}/LOD{index}")
            if editor.set_lod_from_static_mesh(mesh, index, lower, 0, True) < 0:
                raise RuntimeError(f"Coppice: {level['file']} could not become level {index}")
        # The wind is in the UV sets, and the bent normals are deliberate.
        settings = editor.get_lod_build_settings(mesh, index)
        settings.generate_lightmap_u_vs = False
        settings.use_full_precision_u_vs = True
        settings.recompute_normals = False
        settings.recompute_tangents = False
        editor.set_lod_build_settings(mesh, index, settings)

    editor.set_lod_screen_sizes(mesh, [level["screen"] for level in levels])
    unreal.EditorAssetLibrary.save_directory(folder)


if __name__ == "__main__":
    for path in sorted(Path(__file__).resolve().parent.glob("*" + SUFFIX)):
        import_tree(path)
