# The weather of all Coppice plants. Add a Node with this script to a scene to set it; without one there is a breeze in
# summer. It has no class name, so that a project can hold a copy in each exported folder.
@tool
extends Node

const GROUP := &"coppice_weather"
const SHARED := &"coppice_shared"

@export_group("Wind")
@export_range(0.0, 1.0) var strength := 0.2
## Degrees from +Z toward +X.
@export_range(0.0, 360.0) var direction := 90.0
@export_range(0.0, 4.0) var speed := 1.0
@export_range(0.0, 1.0) var turbulence := 0.4
@export_range(0.0, 1.0) var gusts := 0.5
## How much stronger the wind is in the fronts that travel through a forest.
@export_range(0.0, 3.0) var front := 0.0
## Seconds from one front to the next.
@export_range(2.0, 60.0) var front_period := 12.0

@export_group("Season")
## Spring is 0.12, summer 0.46, autumn 0.67, winter 0.84 and snow 0.93.
@export_range(0.0, 1.0) var year := 0.46
## Beyond what the year brings.
@export_range(0.0, 1.0) var snow := 0.0
@export_range(0.0, 1.0) var wet := 0.0

## The wind's own seconds. A shader's TIME would jump each hour.
var clock := 0.0


## The one in the scene, or else the one that stands in for it.
static func current() -> Node:
	var scene_tree := Engine.get_main_loop() as SceneTree
	var shared := _shared()
	for node in scene_tree.get_nodes_in_group(GROUP):
		if node != shared.stand_in:
			return node
	return shared.stand_in


static func follow(materials: Array[ShaderMaterial]) -> void:
	for material in materials:
		_shared().materials[material.get_instance_id()] = true


# On the root, where every copy of this script finds it.
static func _shared() -> Dictionary:
	var root := (Engine.get_main_loop() as SceneTree).root
	if not root.has_meta(SHARED):
		var stand_in := new()
		root.set_meta(SHARED, {"materials": {}, "stand_in": stand_in})
		root.add_child.call_deferred(stand_in, false, INTERNAL_MODE_BACK)
	return root.get_meta(SHARED)


func _enter_tree() -> void:
	add_to_group(GROUP)


func _process(delta: float) -> void:
	if current() != self:
		return
	clock += delta * speed
	var materials: Dictionary = _shared().materials
	for id: int in materials.keys():
		var material := instance_from_id(id) as ShaderMaterial
		if material == null:
			materials.erase(id)
			continue
		# Through the server, so that the editor does not save the weather into the material.
		var rid := material.get_rid()
		RenderingServer.material_set_param(rid, &"weather_breeze", Vector4(strength, direction, turbulence, gusts))
		RenderingServer.material_set_param(rid, &"weather_timing", Vector4(clock, front, front_period * speed, 0.0))
		RenderingServer.material_set_param(rid, &"weather_calendar", Vector4(year, snow, wet, 0.0))
