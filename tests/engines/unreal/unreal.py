"""The parts of Unreal's Python API that the Coppice scripts use, by its reference. Any other name is an error.

Models are read from the real files. `assets` holds what the scripts have made.
"""

import dataclasses
import enum
from pathlib import Path

from common import meshes_in

assets: dict[str, "Object"] = {}


class Object:
    PROPERTIES = ""

    def __init__(self, **properties: object) -> None:
        self.__dict__.update(path="", links={})
        self.set_editor_properties(properties)

    def __setattr__(self, name: str, value: object) -> None:
        if name not in self.PROPERTIES.split() and name not in self.__dict__:
            raise AttributeError(f"{type(self).__name__} has no property {name}")
        self.__dict__[name] = value

    def set_editor_property(self, name: str, value: object) -> None:
        setattr(self, name, value)

    def set_editor_properties(self, properties: dict[str, object]) -> None:
        for name, value in properties.items():
            setattr(self, name, value)

    def get_editor_property(self, name: str) -> object:
        return self.__dict__[name]

    def get_name(self) -> str:
        return self.path.rsplit("/", 1)[1]


class MaterialExpression(Object):
    """PINS has its inputs, and OUTPUTS the widths of its outputs by name."""

    PINS: tuple[str, ...] = ()
    OUTPUTS = {"": 3}

    def pins(self) -> list[str]:
        return [each.input_name for each in self.inputs] if hasattr(self, "inputs") else list(self.PINS)

    def width(self, output: str) -> int:
        if isinstance(self, MaterialExpressionAppendVector | MaterialExpressionVertexInterpolator):
            return sum(node.width(name) for node, name in self.links.values())
        more = {each.output_name: each.output_type.value for each in getattr(self, "additional_outputs", [])}
        return (self.OUTPUTS | more)[output]


def kind(name: str, properties: str = "", base: type = Object, **members: object) -> type:
    globals()[name] = type(name, (base,), {"PROPERTIES": properties, **members})
    return globals()[name]


def node(name: str, properties: str = "", width: int = 3, **members: object) -> type:
    return kind("MaterialExpression" + name, properties, MaterialExpression, **{"OUTPUTS": {"": width}, **members})


for _name, _values in {
    "BlendMode": "BLEND_OPAQUE BLEND_MASKED",
    "CustomMaterialOutputType": "CMOT_FLOAT1 CMOT_FLOAT2 CMOT_FLOAT3 CMOT_FLOAT4",
    "FBXNormalImportMethod": "FBXNIM_COMPUTE_NORMALS FBXNIM_IMPORT_NORMALS",
    "MaterialPositionTransformSource": "TRANSFORMPOSSOURCE_WORLD TRANSFORMPOSSOURCE_INSTANCE",
    "MaterialProperty": "MP_BASE_COLOR MP_OPACITY_MASK MP_NORMAL MP_ROUGHNESS MP_SUBSURFACE_COLOR MP_EMISSIVE_COLOR "
    "MP_AMBIENT_OCCLUSION MP_WORLD_POSITION_OFFSET",
    "MaterialShadingModel": "MSM_DEFAULT_LIT MSM_TWO_SIDED_FOLIAGE",
    "MaterialVectorCoordTransform": "TRANSFORM_WORLD",
    "MaterialVectorCoordTransformSource": "TRANSFORMSOURCE_INSTANCE",
    "TextureCompressionSettings": "TC_DEFAULT TC_BC7 TC_HDR TC_VECTOR_DISPLACEMENTMAP",
    "TextureFilter": "TF_NEAREST",
    "TextureMipGenSettings": "TMGS_NO_MIPMAPS",
    "VertexColorImportOption": "REPLACE IGNORE",
    "WorldPositionIncludedOffsets": "WPT_EXCLUDE_ALL_SHADER_OFFSETS WPT_CAMERA_RELATIVE",
}.items():
    globals()[_name] = enum.Enum(_name, _values)

for _name in "StructBase Factory MaterialFactoryNew MaterialInstanceConstantFactoryNew MaterialParameterCollectionFactoryNew".split():
    kind(_name)
kind("Material", "blend_mode shading_model two_sided opacity_mask_clip_value tangent_space_normal used_with_instanced_static_meshes")
kind("MaterialInstanceConstant", "parent")
kind("MaterialParameterCollection", "vector_parameters")
kind("CollectionVectorParameter", "parameter_name default_value")
kind("CustomInput", "input_name")
kind("CustomOutput", "output_name output_type")
Texture2D = kind("Texture2D", "compression_settings srgb flip_green_channel mip_gen_settings filter")
StaticMesh = kind("StaticMesh", "static_materials")
StaticMaterial = kind("StaticMaterial", "material_interface material_slot_name")
MeshNaniteSettings = kind("MeshNaniteSettings", "enabled")
MeshBuildSettings = kind("MeshBuildSettings", "generate_lightmap_u_vs use_full_precision_u_vs recompute_normals")
_fbx_data = kind("FbxStaticMeshImportData", "import_mesh_lods auto_generate_collision normal_import_method vertex_color_import_option")
kind("FbxImportUI", "import_materials import_textures import_as_skeletal", static_mesh_import_data=_fbx_data())
kind("AssetImportTask", "filename destination_path destination_name automated replace_existing options", get_objects=lambda self: self.links["made"])
MaterialExpressionAppendVector = node("AppendVector", PINS=("A", "B"))
MaterialExpressionVertexInterpolator = node("VertexInterpolator", PINS=("",))
node("VectorParameter", "parameter_name", OUTPUTS={"": 3, "R": 1, "G": 1, "B": 1, "A": 1})
node("ScalarParameter", "parameter_name", 1)
node("CollectionParameter", "collection parameter_name", 4)
node("TextureObjectParameter", "parameter_name texture", 0)
node("TextureCoordinate", "coordinate_index", 2)
node("PerInstanceCustomData3Vector", "data_index const_default_value")
node("Constant", "r", 1)
node("Constant3Vector", "constant")
node("Transform", "transform_source_type transform_type", PINS=("",))
node("TransformPosition", "transform_source_type transform_type", PINS=("",))
node("WorldPosition", "world_position_shader_offset")
node("Custom", "code description output_type inputs additional_outputs")
for _name, _width in {"CameraPositionWS": 3, "Time": 1, "ViewSize": 2, "VertexColor": 3, "VertexNormalWS": 3, "TwoSidedSign": 1}.items():
    node(_name, "", _width)


def LinearColor(r: float, g: float, b: float, a: float) -> tuple[float, ...]:
    return r, g, b, a


def stored(asset: Object, path: str) -> Object:
    asset.path = path
    assets[path] = asset
    return asset


stored(Texture2D(), "/Engine/EngineResources/WhiteSquareTexture")


class EditorAssetLibrary:
    does_asset_exist = staticmethod(assets.__contains__)
    load_asset = staticmethod(assets.__getitem__)

    @staticmethod
    def duplicate_loaded_asset(source: Object, path: str) -> Object:
        copy = StaticMesh(static_materials=list(source.static_materials))
        copy.links = {"lods": [list(lod) for lod in source.links["lods"]]}
        return stored(copy, path)

    @staticmethod
    def delete_directory(folder: str) -> None:
        for path in [path for path in assets if path.startswith(folder + "/")]:
            del assets[path]

    @staticmethod
    def save_directory(folder: str) -> None:
        assert any(path.startswith(folder) for path in assets)


class AssetToolsHelpers:
    @classmethod
    def get_asset_tools(cls) -> "AssetToolsHelpers":
        return cls()

    def create_asset(self, name: str, folder: str, asset_class: type, factory: Object) -> Object:
        assert type(factory).__name__.startswith(asset_class.__name__ + "Factory") and f"{folder}/{name}" not in assets
        return stored(asset_class(), f"{folder}/{name}")

    def import_asset_tasks(self, tasks: list[Object]) -> None:
        for task in tasks:
            file = Path(task.filename)
            assert file.is_file(), file
            asset = self._mesh(file, task) if file.suffix in (".fbx", ".glb") else Texture2D()
            task.links["made"] = [stored(asset, f"{task.destination_path}/{task.destination_name}")]

    @staticmethod
    def _mesh(file: Path, task: Object) -> Object:
        """Each LOD is a list of its sections' slots. The glTF importer makes materials of its own."""
        nodes = [[each["material"] for each in mesh] for name, mesh in sorted(meshes_in(file).items()) if name[:4] not in ("UCX_", "UCP_")]
        nodes = nodes if file.suffix == ".fbx" and task.options.static_mesh_import_data.import_mesh_lods else nodes[:1]
        names = list(dict.fromkeys(name for sections in nodes for name in sections))
        mesh = StaticMesh(static_materials=[StaticMaterial(material_slot_name=name) for name in names])
        mesh.links["lods"] = [[names.index(name) for name in sections] for sections in nodes]
        for name in names if file.suffix == ".glb" else []:
            stored(Texture2D(), f"{task.destination_path}/{name}")
        return mesh


class StaticMeshEditorSubsystem:
    def get_lod_count(self, mesh: Object) -> int:
        return len(mesh.links["lods"])

    def remove_lods(self, mesh: Object) -> None:
        del mesh.links["lods"][1:]

    def set_lod_from_static_mesh(self, mesh: Object, index: int, source: Object, source_index: int, reuse_slots: bool) -> int:
        mesh.links["lods"][index : index + 1] = [[len(mesh.static_materials) + slot for slot in source.links["lods"][source_index]]]
        mesh.static_materials = mesh.static_materials + source.static_materials
        return index

    def set_lod_material_slot(self, mesh: Object, slot: int, lod: int, section: int) -> None:
        assert slot < len(mesh.static_materials)
        mesh.links["lods"][lod][section] = slot

    def get_nanite_settings(self, mesh: Object) -> Object:
        return MeshNaniteSettings()

    def set_nanite_settings(self, mesh: Object, settings: Object, apply_changes: bool) -> None:
        mesh.links["nanite"] = settings.enabled

    def get_lod_build_settings(self, mesh: Object, lod: int) -> Object:
        assert lod < self.get_lod_count(mesh)
        return MeshBuildSettings()

    def set_lod_build_settings(self, mesh: Object, lod: int, settings: Object) -> None:
        mesh.links["precise"] = settings.use_full_precision_u_vs

    def set_lod_screen_sizes(self, mesh: Object, sizes: list[float]) -> None:
        assert len(sizes) == self.get_lod_count(mesh) and sizes == sorted(sizes, reverse=True)


def get_editor_subsystem(subsystem: type) -> object:
    return subsystem()


class MaterialEditingLibrary:
    @staticmethod
    def create_material_expression(material: Object, expression_class: type, x: int, y: int) -> Object:
        material.links.setdefault("nodes", []).append(expression_class())
        return material.links["nodes"][-1]

    @staticmethod
    def connect_material_expressions(source: MaterialExpression, output: str, target: MaterialExpression, pin: str) -> bool:
        source.width(output)
        target.links[pin] = source, output
        return pin in target.pins()

    @staticmethod
    def connect_material_property(source: MaterialExpression, output: str, target: enum.Enum) -> bool:
        return source.width(output) > 0

    @staticmethod
    def recompile_material(material: Object) -> None:
        assert all(set(each.pins()) == set(each.links) for each in material.links["nodes"])

    @staticmethod
    def set_material_instance_parent(instance: Object, parent: Object) -> None:
        instance.parent = parent

    @staticmethod
    def _set_parameter(instance: Object, name: str, value: object) -> None:
        assert any(getattr(each, "parameter_name", "") == name for each in instance.parent.links["nodes"]), name
        instance.links[name] = value

    set_material_instance_texture_parameter_value = _set_parameter
    set_material_instance_vector_parameter_value = _set_parameter
    set_material_instance_scalar_parameter_value = _set_parameter

    @staticmethod
    def update_material_instance(instance: Object) -> None:
        assert "color_map" in instance.links


# A level, for a forest. `actors` and `logged` hold what the script has left in it.
actors: list[Object] = []
logged: list[str] = []
log = logged.append
World = kind("World")
kind("FoliageType_InstancedStaticMeshFactory")
_body = kind("BodyInstance", "collision_profile_name")


class FoliageType_InstancedStaticMesh(Object):
    PROPERTIES = "mesh body_instance cull_distance"

    def __init__(self) -> None:
        super().__init__(body_instance=_body(collision_profile_name="NoCollision"))


@dataclasses.dataclass
class Int32Interval:
    min: int
    max: int


@dataclasses.dataclass
class Vector:
    x: float
    y: float
    z: float


@dataclasses.dataclass(kw_only=True)
class Rotator:
    yaw: float = 0
    of: "Quat | None" = None


@dataclasses.dataclass
class Quat:
    x: float
    y: float
    z: float
    w: float

    def rotator(self) -> Rotator:
        return Rotator(of=self)


class Transform:
    def __init__(self, location: Vector, rotation: Rotator, scale: Vector) -> None:
        self.translation, self.rotation, self.scale3d = location, rotation.of, scale


class Actor(Object):
    PROPERTIES = "tags"

    def actor_has_tag(self, tag: str) -> bool:
        return tag in self.__dict__.get("tags", [])

    def set_actor_label(self, label: str) -> None:
        self.links["label"] = label


TargetPoint = kind("TargetPoint", "tags", Actor)


class InstancedStaticMeshComponent(Object):
    PROPERTIES = "static_mesh"

    def get_instance_count(self) -> int:
        return len(self.links["instances"])

    def get_instance_transform(self, instance_index: int, world_space: bool = False) -> Transform:
        return self.links["instances"][instance_index]

    def set_num_custom_data_floats(self, count: int) -> None:
        self.links["data"] = [[0.0] * count for _ in self.links["instances"]]

    def set_custom_data_value(self, instance_index: int, custom_data_index: int, value: float, mark_render_state_dirty: bool) -> None:
        self.links["data"][instance_index][custom_data_index] = value


class InstancedFoliageActor(Actor):
    """Each call makes another, in reverse order, as World Partition might."""

    def get_components_by_class(self, component_class: type) -> list[Object]:
        return [each for each in [self.links["component"]] if isinstance(each, component_class)]

    @classmethod
    def add_instances(cls, world: Object, foliage_type: Object, transforms: list[Transform]) -> None:
        actors.append(cls())
        actors[-1].links.update(type=foliage_type, component=InstancedStaticMeshComponent(static_mesh=foliage_type.mesh))
        actors[-1].links["component"].links["instances"] = transforms[::-1]

    @staticmethod
    def remove_all_instances(world: Object, foliage_type: Object) -> None:
        actors[:] = [actor for actor in actors if actor.links.get("type") is not foliage_type]


class GameplayStatics:
    @staticmethod
    def get_all_actors_of_class(world: Object, actor_class: type) -> list[Object]:
        return [actor for actor in actors if isinstance(actor, actor_class)]


class UnrealEditorSubsystem:
    def get_editor_world(self) -> Object:
        return World()


class EditorActorSubsystem:
    get_all_level_actors = staticmethod(actors.copy)
    destroy_actor = staticmethod(actors.remove)

    def spawn_actor_from_class(self, actor_class: type, location: Vector, rotation: Rotator) -> Object:
        actors.append(actor_class())
        actors[-1].links.update(location=location, rotation=rotation)
        return actors[-1]
