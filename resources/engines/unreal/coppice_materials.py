"""Builds the weather and the three master materials that all Coppice plants share. coppice_import.py calls it."""

from pathlib import Path

import unreal

FOLDER = "/Game/Coppice"
WEATHER = {
    "Breeze": (0.2, 0.0, 0.4, 0.5),  # Strength, yaw in degrees, turbulence and gusts.
    "Timing": (1.0, 0.0, 12.0, 0.0),  # Speed, the strength of gust fronts, and the seconds between them.
    "Calendar": (0.46, 0.0, 0.0, 0.0),  # The fraction of the year, more snow, and wetness.
}
VECTORS = ("response", "early_color", "late_color", "young_color", "stem_color", "blossom_color", "glow", "sheet")
MAPS = ("color_map", "normal_map", "roughness_map", "occlusion_map", "emission_map", "year_map")

Node = unreal.MaterialExpression
Pin = tuple[Node, str]
library = unreal.MaterialEditingLibrary


def asset_at(folder: str, name: str, kind: type, factory: unreal.Factory) -> tuple[unreal.Object, bool]:
    """The asset, and whether it is new."""
    if unreal.EditorAssetLibrary.does_asset_exist(f"{folder}/{name}"):
        return unreal.EditorAssetLibrary.load_asset(f"{folder}/{name}"), False
    return unreal.AssetToolsHelpers.get_asset_tools().create_asset(name, folder, kind, factory), True


def made(kind: type, **properties: object) -> unreal.StructBase:
    value = kind()
    value.set_editor_properties(properties)
    return value


def weather() -> unreal.MaterialParameterCollection:
    collection, is_new = asset_at(
        FOLDER, "MPC_CoppiceWeather", unreal.MaterialParameterCollection, unreal.MaterialParameterCollectionFactoryNew()
    )
    if is_new:
        vectors = [
            made(unreal.CollectionVectorParameter, parameter_name=name, default_value=unreal.LinearColor(*value))
            for name, value in WEATHER.items()
        ]
        collection.set_editor_property("vector_parameters", vectors)
    return collection


class Graph:
    def __init__(self, material: unreal.Material) -> None:
        self.material = material
        self.count = 0

    def node(self, kind: type, sources: dict[str, Pin] | None = None, **properties: object) -> Pin:
        self.count += 1
        node = library.create_material_expression(self.material, kind, -600 if sources else -1200, 90 * self.count)
        node.set_editor_properties(properties)
        for name, (source, output) in (sources or {}).items():
            if not library.connect_material_expressions(source, output, node, name):
                raise RuntimeError(f"Coppice: {kind.__name__} did not take its input '{name}'")
        return node, ""

    def vector(self, name: str) -> Pin:
        """All four numbers; the parameter's first output has three."""
        parameter, _ = self.node(unreal.MaterialExpressionVectorParameter, parameter_name=name)
        return self.node(unreal.MaterialExpressionAppendVector, {"A": (parameter, ""), "B": (parameter, "A")})

    def constant(self, x: float, y: float, z: float) -> Pin:
        return self.node(unreal.MaterialExpressionConstant3Vector, constant=unreal.LinearColor(x, y, z, 0))

    def axis(self, x: float, y: float) -> Pin:
        return self.node(
            unreal.MaterialExpressionTransform,
            {"": self.constant(x, y, 0)},
            transform_source_type=unreal.MaterialVectorCoordTransformSource.TRANSFORMSOURCE_INSTANCE,
            transform_type=unreal.MaterialVectorCoordTransform.TRANSFORM_WORLD,
        )

    def from_vertices(self, pin: Pin) -> Pin:
        return self.node(unreal.MaterialExpressionVertexInterpolator, {"": pin})

    def custom(self, file: str, inputs: dict[str, Pin], outputs: dict[str, int]) -> Node:
        """`outputs` has the width of each after the first."""
        types = {1: unreal.CustomMaterialOutputType.CMOT_FLOAT1, 3: unreal.CustomMaterialOutputType.CMOT_FLOAT3}
        code = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("coppice_rules.hlsl", file))
        return self.node(
            unreal.MaterialExpressionCustom,
            inputs,
            description=file,
            code="\n".join(code),
            output_type=types[3],
            inputs=[made(unreal.CustomInput, input_name=name) for name in inputs],
            additional_outputs=[
                made(unreal.CustomOutput, output_name=name, output_type=types[width]) for name, width in outputs.items()
            ],
        )[0]


def wind_node(graph: Graph, shared: dict[str, Pin]) -> Node:
    position = graph.node(
        unreal.MaterialExpressionWorldPosition,
        world_position_shader_offset=unreal.WorldPositionIncludedOffsets.WPT_EXCLUDE_ALL_SHADER_OFFSETS,
    )
    foot = graph.node(
        unreal.MaterialExpressionTransformPosition,
        {"": graph.constant(0, 0, 0)},
        transform_source_type=unreal.MaterialPositionTransformSource.TRANSFORMPOSSOURCE_INSTANCE,
        transform_type=unreal.MaterialPositionTransformSource.TRANSFORMPOSSOURCE_WORLD,
    )
    inputs = {
        "Position": position,
        "Foot": foot,
        "AxisX": graph.axis(1, 0),
        "AxisY": graph.axis(0, 1),
        "Camera": graph.node(unreal.MaterialExpressionCameraPositionWS),
        "Facing": graph.node(unreal.MaterialExpressionVertexNormalWS),
        "Screen": graph.node(unreal.MaterialExpressionViewSize),
        "Seconds": graph.node(unreal.MaterialExpressionTime),
    }
    return graph.custom("coppice_wind.hlsl", shared | inputs, {"Eye": 3})


def surface_node(graph: Graph, shared: dict[str, Pin], wind: Node, is_impostor: bool) -> Node:
    white = unreal.EditorAssetLibrary.load_asset("/Engine/EngineResources/WhiteSquareTexture")
    inputs = {
        name: graph.node(unreal.MaterialExpressionTextureObjectParameter, parameter_name=name, texture=white)
        for name in MAPS
    }
    inputs |= {
        "Tint": graph.node(unreal.MaterialExpressionVertexColor),
        "Shade": graph.from_vertices(
            graph.node(unreal.MaterialExpressionPerInstanceCustomData3Vector, const_default_value=unreal.LinearColor(1, 1, 1, 1))
        ),
        "TintIsEncoded": graph.node(unreal.MaterialExpressionScalarParameter, parameter_name="tint_is_encoded"),
        "Facing": graph.node(unreal.MaterialExpressionVertexNormalWS),
        "Ray": graph.node(
            unreal.MaterialExpressionWorldPosition, world_position_shader_offset=unreal.WorldPositionIncludedOffsets.WPT_CAMERA_RELATIVE
        ),
        "Side": graph.node(unreal.MaterialExpressionTwoSidedSign),
        "Eye": graph.from_vertices((wind, "Eye")) if is_impostor else graph.constant(0, 0, 1),
        "AxisX": graph.from_vertices(graph.axis(1, 0)) if is_impostor else graph.constant(1, 0, 0),
    }
    outputs = {"Mask": 1, "Normal": 3, "Roughness": 1, "Through": 3, "Emission": 3, "Occlusion": 1}
    return graph.custom("coppice_surface.hlsl", shared | inputs, outputs)


def master(kind: str) -> unreal.Material:
    """For "wood", "foliage" or "impostor". One that is there stays as it is; delete it to get a new one."""
    material, is_new = asset_at(FOLDER, "M_Coppice" + kind.title(), unreal.Material, unreal.MaterialFactoryNew())
    if not is_new:
        return material
    material.set_editor_properties({"tangent_space_normal": kind != "impostor", "used_with_instanced_static_meshes": True})
    if kind != "wood":
        material.set_editor_properties(
            {
                "blend_mode": unreal.BlendMode.BLEND_MASKED,
                "shading_model": unreal.MaterialShadingModel.MSM_TWO_SIDED_FOLIAGE,
                "two_sided": True,
                "opacity_mask_clip_value": 0.5,
            }
        )
    graph = Graph(material)
    shared = {name: graph.vector(name) for name in VECTORS}
    shared |= {
        name: graph.node(unreal.MaterialExpressionCollectionParameter, collection=weather(), parameter_name=name)
        for name in WEATHER
    }
    shared |= {f"UV{i}": graph.node(unreal.MaterialExpressionTextureCoordinate, coordinate_index=i) for i in range(5)}
    shared["IsImpostor"] = graph.node(unreal.MaterialExpressionConstant, r=float(kind == "impostor"))
    wind = wind_node(graph, shared)
    surface = surface_node(graph, shared, wind, kind == "impostor")
    into = unreal.MaterialProperty
    links = [
        (wind, "", into.MP_WORLD_POSITION_OFFSET),
        (surface, "", into.MP_BASE_COLOR),
        (surface, "Mask", into.MP_OPACITY_MASK),
        (surface, "Normal", into.MP_NORMAL),
        (surface, "Roughness", into.MP_ROUGHNESS),
        (surface, "Through", into.MP_SUBSURFACE_COLOR),
        (surface, "Emission", into.MP_EMISSIVE_COLOR),
        (surface, "Occlusion", into.MP_AMBIENT_OCCLUSION),
    ]
    for node, output, target in links:
        if not library.connect_material_property(node, output, target):
            raise RuntimeError(f"Coppice: the material did not take {target}")
    library.recompile_material(material)
    return material
