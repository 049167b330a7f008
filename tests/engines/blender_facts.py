"""Prints what Blender makes of an FBX, and draws it. Usage: blender -b -P blender_facts.py -- MODEL PICTURE"""

import json
import sys

import bpy
from mathutils import Vector

model, picture = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.fbx(filepath=model)
bpy.context.view_layer.update()
meshes = {
    each.name: {
        "triangles": sum(len(face.vertices) - 2 for face in each.data.polygons),
        "height": max((each.matrix_world @ Vector(corner)).z for corner in each.bound_box),
        "uv_sets": len(each.data.uv_layers),
        "parent": each.parent.name if each.parent else "",
    }
    for each in bpy.context.scene.objects
    if each.type == "MESH"
}
print("RESULT", json.dumps({"meshes": meshes, "images": [min(image.size) for image in bpy.data.images]}))

scene = bpy.context.scene
for each in scene.objects:
    each.hide_render = each.name != max(meshes, key=lambda name: meshes[name]["triangles"])
height = max(each["height"] for each in meshes.values())
bpy.ops.object.camera_add(location=(0, -2.2 * height, 0.5 * height), rotation=(1.57, 0, 0))
scene.camera = bpy.context.object
bpy.ops.object.light_add(type="SUN", rotation=(0.96, 0, 0.6))
bpy.context.object.data.energy = 4
scene.world = bpy.data.worlds.new("sky")
scene.world.color = (0.55, 0.7, 0.95)
scene.render.engine = "CYCLES"
scene.cycles.samples = 4
scene.cycles.use_denoising = False
scene.cycles.transparent_max_bounces = 48
scene.view_settings.view_transform = "Standard"
scene.render.resolution_x = scene.render.resolution_y = 320
scene.render.filepath = picture
bpy.ops.render.render(write_still=True)
