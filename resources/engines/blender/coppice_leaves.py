"""A Blender add-on that finishes the leaves of each Coppice plant that File > Import > glTF reads.

Install it once, in Edit > Preferences > Add-ons. Blender's own importer lets no light through leaves.
"""

import math
from collections.abc import Callable
from typing import Any

import bpy
import numpy

bl_info = {
    "name": "Coppice Leaves",
    "description": "Lets light through the leaves of imported Coppice plants",
    "blender": (3, 4, 0),
    "location": "File > Import > glTF 2.0",
    "category": "Import-Export",
}

Socket = bpy.types.NodeSocket
Input = Socket | float | tuple[float, ...]

FADE_RANGE = "Edge fade range"
GLOW = (3.5, 3.3, 1.2)  # Light that has passed through a leaf is yellower. Fitted to Coppice's viewport.
SHEEN = (0.022, 0.022, 0.022, 1.0)
TRANSPARENT_BOUNCES = 96  # At Cycles' own 8, a crown's deeper cards turn into black polygons.


class Graph:
    """Adds nodes to a material, in a row below the importer's."""

    def __init__(self, tree: bpy.types.NodeTree) -> None:
        self.tree = tree
        self.count = 0
        self.geometry = self.add("NewGeometry").outputs

    def add(self, kind: str, *inputs: Input, **settings: str) -> bpy.types.Node:
        node = self.tree.nodes.new("ShaderNode" + kind)
        node.location = (200 * (self.count // 3) - 1600, -1200 - 250 * (self.count % 3))
        self.count += 1
        for name, value in settings.items():
            setattr(node, name, value)
        for socket, value in zip(node.inputs, inputs):
            self.feed(socket, value)
        return node

    def feed(self, socket: Socket, value: Input) -> None:
        if isinstance(value, Socket):
            self.tree.links.new(value, socket)
        else:
            for link in socket.links:
                self.tree.links.remove(link)
            socket.default_value = value

    def math(self, operation: str, *inputs: Input) -> Socket:
        return self.add("Math", *inputs, operation=operation).outputs[0]

    def vector(self, operation: str, *inputs: Input) -> Socket:
        return self.add("VectorMath", *inputs, operation=operation).outputs[0]

    def dot(self, first: Input, second: Input) -> Socket:
        return self.add("VectorMath", first, second, operation="DOT_PRODUCT").outputs["Value"]

    def shader(self, kind: str, normal: Socket, *inputs: Input) -> Socket:
        node = self.add(kind, *inputs)
        self.feed(node.inputs["Normal"], normal)
        return node.outputs[0]


def source_of(socket: Socket) -> Input:
    return socket.links[0].from_socket if socket.links else socket.default_value


def leaf_normal(graph: Graph, mapped: Socket) -> Socket:
    """Blender turns a bent normal round on a card's back, into the crown. This mirrors it in the card instead."""
    face = graph.geometry["True Normal"]
    outward = graph.vector("MULTIPLY", mapped, graph.math("MULTIPLY_ADD", graph.geometry["Backfacing"], -2, 1))
    rise = graph.dot(outward, face)
    # A little more keeps it off the card's plane, where half of its rays would be lost.
    lift = graph.math("SUBTRACT", graph.math("ADD", graph.math("ABSOLUTE", rise), 0.2), rise)
    return graph.vector("NORMALIZE", graph.vector("MULTIPLY_ADD", face, lift, outward))


def thin_shader(graph: Graph, principled: bpy.types.Node, transmission: float, is_petal: bool) -> Socket:
    inputs = principled.inputs
    normal = leaf_normal(graph, source_of(inputs["Normal"]))
    color, roughness = source_of(inputs["Base Color"]), source_of(inputs["Roughness"])
    share = graph.math("MULTIPLY", roughness.node.outputs[0], transmission)  # The red of the same image.
    # Bent normals often graze the view, where the Principled shader's Fresnel term would turn the crown grey.
    graph.feed(inputs.get("Specular IOR Level") or inputs["Specular"], 0.0)
    graph.feed(inputs["Normal"], normal)
    front = graph.add("AddShader", principled.outputs[0], graph.shader("BsdfGlossy", normal, SHEEN, roughness)).outputs[0]
    if is_petal:  # It is so pale that what passes must be taken from what it reflects.
        through = graph.shader("BsdfTranslucent", normal, color)
        return graph.add("MixShader", graph.math("MULTIPLY", share, 1.4), front, through).outputs[0]
    glow = graph.vector("MULTIPLY", graph.vector("MULTIPLY", color, GLOW), share)
    through = graph.shader("BsdfTranslucent", normal, graph.vector("MINIMUM", glow, graph.vector("SUBTRACT", (1, 1, 1), color)))
    return graph.add("AddShader", front, through).outputs[0]


def kept_edge_on(graph: Graph, fade: float) -> Socket:
    """0 where the camera sees a near card so nearly edge-on that it would streak. Its shadow stays."""
    facing = graph.math("ABSOLUTE", graph.dot(graph.geometry["Incoming"], graph.geometry["True Normal"]))
    waves = graph.vector("SINE", graph.vector("MULTIPLY", graph.add("UVMap").outputs[0], (31, 37, 0)))
    patches = graph.math("ADD", graph.dot(waves, (0.07, 0.07, 0)), 0.8)
    distance = graph.add("CameraData").outputs["View Distance"]
    bar = graph.add("MapRange", distance, 0, 1, 0.6 * fade, 0, name=FADE_RANGE, label=FADE_RANGE).outputs[0]
    seen = graph.math("MULTIPLY", patches, graph.add("LightPath").outputs["Is Camera Ray"])
    return graph.math("GREATER_THAN", facing, graph.math("MULTIPLY", bar, seen))


def finish_material(source: Any, material: bpy.types.Material) -> None:
    """`source` is the glTF's material, which is a cut-out."""
    principled = next(node for node in material.node_tree.nodes if node.type == "BSDF_PRINCIPLED")
    output = next(node for node in material.node_tree.nodes if node.type == "OUTPUT_MATERIAL")
    graph = Graph(material.node_tree)
    kept = graph.math("GREATER_THAN", source_of(principled.inputs["Alpha"]), 0.5)
    graph.feed(principled.inputs["Alpha"], 1.0)
    if not source.double_sided:  # Each side is then a card of its own, and Cycles culls nothing.
        kept = graph.math("GREATER_THAN", kept, graph.geometry["Backfacing"])
    if fade := source.extras.get("edgeFade"):
        kept = graph.math("MULTIPLY", kept, kept_edge_on(graph, fade))
    surface = principled.outputs[0]
    if thin := (source.extensions or {}).get("KHR_materials_diffuse_transmission"):
        surface = thin_shader(graph, principled, thin["diffuseTransmissionFactor"], source.extras["role"] == "flower")
    graph.feed(output.inputs[0], graph.add("MixShader", kept, graph.add("BsdfTransparent").outputs[0], surface).outputs[0])


def values_of(items: bpy.types.bpy_prop_collection, name: str, kind: type, width: int = 1) -> numpy.ndarray:
    values = numpy.empty(width * len(items), kind)
    items.foreach_get(name, values)
    return values


def image_span(mesh: bpy.types.Mesh, slot: int) -> float:
    """How many metres the whole image of that material spans on its triangles."""
    is_own = values_of(mesh.polygons, "material_index", numpy.int32) == slot
    uvs = values_of(mesh.uv_layers[0].data, "uv", numpy.float32, 2).reshape(-1, 3, 2)[is_own]
    in_image = numpy.abs(numpy.linalg.det(uvs[:, 1:] - uvs[:, :1])).sum() / 2
    return math.sqrt(values_of(mesh.polygons, "area", numpy.float32)[is_own].sum() / max(in_image, 1e-9))


class glTF2ImportUserExtension:
    """The importer finds this class, and its methods, by their names."""

    def gather_import_material_after_hook(self, source: Any, _colors: Any, material: bpy.types.Material, gltf: Any) -> None:
        if gltf.data.asset.generator == "Coppice" and source.alpha_mode == "MASK":
            finish_material(source, material)
            if cycles := getattr(bpy.context.scene, "cycles", None):
                cycles.transparent_max_bounces = max(cycles.transparent_max_bounces, TRANSPARENT_BOUNCES)

    def gather_import_mesh_after_hook(self, _source: Any, mesh: bpy.types.Mesh, _gltf: Any) -> None:
        for slot, material in enumerate(mesh.materials):
            if node := material and material.node_tree.nodes.get(FADE_RANGE):
                # Beyond these, a card is too few pixels long to streak.
                span = image_span(mesh, slot)
                node.inputs["From Min"].default_value = 6 * span
                node.inputs["From Max"].default_value = 15 * span


def register() -> None:
    """Blender requires this and the next, though the importer does all the calling."""


def unregister() -> None:
    pass


def register_panel() -> Callable[[], None]:
    """Blender 3's import dialog asks for this."""
    return unregister
