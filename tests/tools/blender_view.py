"""Photograph a glTF file in Blender's Cycles, a renderer that shares no code with Coppice.

blender -b --python-exit-code 1 -P blender_view.py -- tree.glb tree.png [--yaw 90] [--mask --frame 30]

Needs Debian's blender and python3-numpy.
"""
import argparse
import math
import os
import sys

import addon_utils
import bpy
import numpy
from mathutils import Matrix, Vector

numpy.bool = bool  # Blender 3.4's importer still uses this removed alias.


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("picture")
    parser.add_argument("--yaw", type=float, default=0, help="degrees around the model")
    parser.add_argument("--size", type=int, default=900, help="pixels a side")
    parser.add_argument("--samples", type=int, default=16)
    parser.add_argument("--mask", action="store_true", help="orthographic, no ground, coverage in alpha")
    parser.add_argument("--frame", type=float, help="metres in view; fix it to compare two files")
    parser.add_argument("--below", action="store_true", help="look up into the crown")
    parser.add_argument("--add-on", help="a Python file to enable before the import, which then sets the bounces")
    return parser.parse_args(sys.argv[sys.argv.index("--") + 1:])


def model_extent() -> tuple[float, float]:
    """The height and the largest dimension of what was imported, in metres."""
    corners = [obj.matrix_world @ Vector(corner)
               for obj in bpy.context.scene.objects if obj.type == "MESH" for corner in obj.bound_box]
    height = max(corner.z for corner in corners)
    reach = max(max(abs(corner.x), abs(corner.y)) for corner in corners)
    return height, max(height, 2 * reach)


def add_daylight_and_ground() -> None:
    bpy.ops.mesh.primitive_plane_add(size=9000)
    ground = bpy.data.materials.new("ground")
    ground.use_nodes = True
    ground.node_tree.nodes["Principled BSDF"].inputs[0].default_value = (0.2, 0.2, 0.16, 1)
    bpy.context.object.data.materials.append(ground)
    bpy.ops.object.light_add(type="SUN", rotation=(math.radians(55), 0, math.radians(35)))
    bpy.context.object.data.energy = 1.6 * math.pi  # This and the sky are the viewport's.
    world = bpy.context.scene.world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    world.node_tree.nodes["Background"].inputs[0].default_value = (0.26, 0.35, 0.47, 1)


def add_camera(height: float, frame: float, yaw: float, orthographic: bool) -> None:
    eye_height, aim_height = (0.48 * frame,) * 2 if orthographic else (0.2 * height, 0.47 * height)
    eye = Matrix.Rotation(math.radians(yaw), 3, "Z") @ Vector((0, -1.75 * frame, eye_height))
    bpy.ops.object.camera_add(location=eye)
    camera = bpy.context.scene.camera = bpy.context.object
    camera.rotation_euler = (Vector((0, 0, aim_height)) - eye).to_track_quat("-Z", "Y").to_euler()
    camera.data.clip_start, camera.data.clip_end = frame / 100, 2e4
    if orthographic:
        camera.data.type, camera.data.ortho_scale = "ORTHO", frame


def main() -> None:
    options = parse_arguments()
    bpy.ops.wm.read_factory_settings(use_empty=True)
    if options.add_on:
        sys.path.append(os.path.dirname(options.add_on))
        addon_utils.enable(os.path.basename(options.add_on).removesuffix(".py"), default_set=True)
    else:
        bpy.context.scene.cycles.transparent_max_bounces = 48
    bpy.ops.import_scene.gltf(filepath=options.model)
    bpy.context.view_layer.update()
    height, extent = model_extent()
    if not options.mask:
        add_daylight_and_ground()
    add_camera(height, options.frame or extent, options.yaw, options.mask)
    if options.below:
        bpy.context.scene.camera.location = (0, -0.1 * height, 0.03 * height)
        bpy.context.scene.camera.rotation_euler = (math.radians(170), 0, 0)

    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.cycles.samples = options.samples
    scene.cycles.use_denoising = False  # Debian's build has no denoiser.
    scene.cycles.max_bounces = 0 if options.mask else 3
    scene.render.film_transparent = options.mask
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x = scene.render.resolution_y = options.size
    scene.render.filepath = os.path.abspath(options.picture)
    bpy.ops.render.render(write_still=True)


main()
