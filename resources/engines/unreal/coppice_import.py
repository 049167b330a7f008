"""Imports Coppice plants into Unreal 5.4 or later, each as one static mesh with its LODs, collision and materials.

Enable the Python Editor Script Plugin, choose Tools > Execute Python Script, and pick this file where it was exported.
Every plant with a .tree.json in the same folder is imported under /Game/Coppice, into a folder of that one's name.
"""

import json
import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import unreal

SUFFIX = ".tree.json"
HERE = Path(__file__).resolve().parent
# By its path, since `import` would keep the copy from the first folder that was run.
masters = SimpleNamespace(**runpy.run_path(str(HERE / "coppice_materials.py")))
editor = unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)


def plain(name: str) -> str:
    return re.sub(r"\W", "_", name)


FOLDER = f"{masters.FOLDER}/{plain(globals().get('PLACE', HERE.name))}"  # A forest's script gives its own.


def imported(file: str, kind: type, folder: str = FOLDER, options: unreal.Object | None = None) -> unreal.Object:
    task = unreal.AssetImportTask()
    task.set_editor_properties(
        {
            "filename": str(HERE / file),
            "destination_path": folder,
            "destination_name": plain(Path(file).stem),
            "automated": True,
            "replace_existing": True,
            "options": options,
        }
    )
    unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])
    for asset in task.get_objects():
        if isinstance(asset, kind) and not asset.get_name().startswith(("UCX_", "UCP_")):
            return asset
    raise RuntimeError(f"Coppice: no {kind.__name__} was imported from {file}")


class Materials:
    """Each image and each material is made once, however many plants use it."""

    def __init__(self) -> None:
        self.textures: dict[str, unreal.Texture2D] = {}
        self.instances: dict[str, unreal.MaterialInstanceConstant] = {}

    def texture(self, file: str, is_color: bool) -> unreal.Texture2D:
        if file not in self.textures:
            texture = self.textures[file] = imported(file, unreal.Texture2D)
            # The materials unpack normals themselves, since an impostor's have a depth in alpha.
            settings = unreal.TextureCompressionSettings
            texture.set_editor_property("compression_settings", settings.TC_DEFAULT if is_color else settings.TC_BC7)
            texture.set_editor_properties({"srgb": is_color, "flip_green_channel": False})
        return self.textures[file]

    def instance(self, facts: dict, is_from_gltf: bool) -> unreal.MaterialInstanceConstant:
        name = plain(facts["name"])
        if name not in self.instances:
            library = unreal.MaterialEditingLibrary
            instance = self.instances[name] = masters.asset_at(
                FOLDER, "MI_" + name, unreal.MaterialInstanceConstant, unreal.MaterialInstanceConstantFactoryNew()
            )[0]
            library.set_material_instance_parent(instance, masters.master(facts["kind"]))
            for each in facts["maps"]:
                texture = self.texture(each["file"], each["name"] in ("color_map", "emission_map"))
                if each["name"] in masters.MAPS:
                    library.set_material_instance_texture_parameter_value(instance, each["name"], texture)
            for each in facts["vectors"]:
                value = unreal.LinearColor(*each["value"])
                library.set_material_instance_vector_parameter_value(instance, each["name"], value)
            library.set_material_instance_scalar_parameter_value(instance, "tint_is_encoded", float(is_from_gltf))
            library.update_material_instance(instance)
        return self.instances[name]


def fbx_options() -> unreal.FbxImportUI:
    options = unreal.FbxImportUI()
    options.set_editor_properties({"import_materials": False, "import_textures": False, "import_as_skeletal": False})
    options.static_mesh_import_data.set_editor_properties(
        {
            "import_mesh_lods": True,
            "auto_generate_collision": False,
            "normal_import_method": unreal.FBXNormalImportMethod.FBXNIM_IMPORT_NORMALS,
            "vertex_color_import_option": unreal.VertexColorImportOption.REPLACE,
        }
    )
    return options


def mesh_of_gltf(levels: list[dict], scratch: str) -> unreal.StaticMesh:
    """Each LOD is a file. What their importer makes beside the meshes is left in `scratch`."""
    path = f"{FOLDER}/{plain(Path(levels[0]['file']).stem)}"
    sources = [imported(each["file"], unreal.StaticMesh, f"{scratch}/{i}") for i, each in enumerate(levels)]
    if unreal.EditorAssetLibrary.does_asset_exist(path):  # It keeps its place in the user's levels.
        mesh = unreal.EditorAssetLibrary.load_asset(path)
        editor.remove_lods(mesh)
    else:
        mesh = unreal.EditorAssetLibrary.duplicate_loaded_asset(sources[0], path)
    for index, source in enumerate(sources):
        if editor.set_lod_from_static_mesh(mesh, index, source, 0, False) < 0:
            raise RuntimeError(f"Coppice: {levels[index]['file']} could not become LOD {index}")
    return mesh


def dress(mesh: unreal.StaticMesh, levels: list[dict], instances: dict[str, unreal.MaterialInstanceConstant]) -> None:
    """Gives it one slot for each material, which all its LODs share."""
    names = list(dict.fromkeys(name for level in levels for name in level["materials"]))
    if len(mesh.get_editor_property("static_materials")) != len(names) or not levels[0]["file"].lower().endswith(".fbx"):
        for index, level in enumerate(levels):
            for section, name in enumerate(level["materials"]):
                editor.set_lod_material_slot(mesh, names.index(name), index, section)
    else:  # An FBX's slots have their materials' names.
        order = [plain(str(slot.material_slot_name)) for slot in mesh.get_editor_property("static_materials")]
        names.sort(key=lambda name: order.index(plain(name)))
    slots = [unreal.StaticMaterial(material_interface=instances[name], material_slot_name=plain(name)) for name in names]
    mesh.set_editor_property("static_materials", slots)


def import_mesh(levels: list[dict], facts: dict, materials: Materials) -> None:
    is_fbx = levels[0]["file"].lower().endswith(".fbx")
    scratch = FOLDER + "/Importing"
    mesh = imported(levels[0]["file"], unreal.StaticMesh, options=fbx_options()) if is_fbx else mesh_of_gltf(levels, scratch)
    nanite = editor.get_nanite_settings(mesh)
    nanite.enabled = False  # It would ignore the LODs.
    editor.set_nanite_settings(mesh, nanite, True)
    if editor.get_lod_count(mesh) != len(levels):
        raise RuntimeError(f"Coppice: {levels[0]['file']} came in with {editor.get_lod_count(mesh)} of its {len(levels)} LODs")
    for index in range(len(levels)):
        # The wind is in the UV sets, and the bent normals are deliberate.
        settings = editor.get_lod_build_settings(mesh, index)
        settings.generate_lightmap_u_vs = False
        settings.use_full_precision_u_vs = True
        settings.recompute_normals = False
        editor.set_lod_build_settings(mesh, index, settings)
    editor.set_lod_screen_sizes(mesh, [level.get("screen", 1) for level in levels])
    dress(mesh, levels, {each["name"]: materials.instance(each, not is_fbx) for each in facts["materials"]})
    if not is_fbx:
        unreal.EditorAssetLibrary.delete_directory(scratch)


def import_pivots(files: dict) -> None:
    settings = unreal.TextureCompressionSettings
    for name, compression in (("pivots", settings.TC_HDR), ("directions", settings.TC_VECTOR_DISPLACEMENTMAP)):
        imported(files[name], unreal.Texture2D).set_editor_properties(
            {
                "compression_settings": compression,
                "srgb": False,
                "mip_gen_settings": unreal.TextureMipGenSettings.TMGS_NO_MIPMAPS,
                "filter": unreal.TextureFilter.TF_NEAREST,
            }
        )


def main() -> None:
    materials = Materials()
    for path in sorted(HERE.glob("*" + SUFFIX)):
        facts = json.loads(path.read_text(encoding="utf-8"))
        import_mesh(facts["levels"], facts, materials)
        if "shadow" in facts:
            import_mesh([facts["shadow"]], facts, materials)
        if "pivotPainter" in facts:
            import_pivots(facts["pivotPainter"])
    unreal.EditorAssetLibrary.save_directory(masters.FOLDER)


if __name__ == "__main__":
    main()
