# The weather of all Coppice plants. Add a Node with this script to a scene to set it; without one there is a breeze in
# summer. It has no class name, so that a project can hold a copy in each exported folder.
@tool
extends Node

const GROUP := &"coppice_weather"
const SHARED := &"coppice_shared"
const MOST := 8 # Of bodies, and of shakes.
const SHAKE_SECONDS := 3.5
const TRAIL_SECONDS := 0.6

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

var _seconds := 0.0
var _bodies: Array[Dictionary] = []
var _shakes: Array[Dictionary] = []
var _seen := {}


## Swings the plants within `radius` of a place. They go `toward` that side first, or else outward. A blast has a radius of
## about 28 and a strength of 2.6.
func shake(at: Vector3, radius := 0.5, force := 1.0, toward := Vector3.ZERO) -> void:
	_shakes.append({"shake": Vector4(at.x, at.z, radius, force), "toward": toward, "began": _seconds})
	_shakes = _shakes.slice(-MOST)


## Undergrowth gives way to it from now on. Its origin is its foot. The eight that were added last count.
func add_body(body: Node3D, radius := 0.3) -> void:
	remove_body(body)
	_bodies.append({"node": body, "radius": radius})


func remove_body(body: Node3D) -> void:
	_bodies = _bodies.filter(func(each: Dictionary) -> bool: return each.node != body)


## Plants clear a cone from the camera to the point `lift` above `target`. Null ends that.
func see_through(target: Node3D, radius := 1.2, lift := 1.0) -> void:
	_seen = {"node": target, "radius": radius, "lift": lift}


## The one in the scene, or else the one that stands in for it.
static func current() -> Node:
	var scene_tree := Engine.get_main_loop() as SceneTree
	var shared := _shared()
	for node in scene_tree.get_nodes_in_group(GROUP):
		if node != shared.stand_in:
			return node
	return shared.stand_in


## Whether no scene has a weather of its own.
static func is_stand_in() -> bool:
	return current() == _shared().stand_in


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
	_seconds += delta
	var bodies := _moved_bodies(delta)
	var shakes := _live_shakes()
	var values := {
		&"weather_breeze": Vector4(strength, direction, turbulence, gusts),
		&"weather_timing": Vector4(clock, front, front_period * speed, _seconds),
		&"weather_calendar": Vector4(year, snow, wet, 0.0),
		&"stirrings": Vector2i(bodies.size() >> 1, shakes.size() >> 1),
		&"bodies": bodies,
		&"shakes": shakes,
		&"seen_point": Vector4.ZERO,
	}
	if _is_there(_seen):
		var place: Vector3 = _seen.node.global_position
		values[&"seen_point"] = Vector4(place.x, place.y + _seen.lift, place.z, _seen.radius)
	var materials: Dictionary = _shared().materials
	for id: int in materials.keys():
		var material := instance_from_id(id) as ShaderMaterial
		if material == null:
			materials.erase(id)
			continue
		# Through the server, so that the editor does not save the weather into the material.
		for key: StringName in values:
			RenderingServer.material_set_param(material.get_rid(), key, values[key])


static func _is_there(entry: Dictionary) -> bool:
	return is_instance_valid(entry.get("node")) and entry.node.is_inside_tree()


func _moved_bodies(delta: float) -> PackedVector4Array:
	_bodies = _bodies.filter(func(each: Dictionary) -> bool: return is_instance_valid(each.node))
	var all := PackedVector4Array()
	for body: Dictionary in _bodies.filter(_is_there).slice(-MOST):
		var foot: Vector3 = body.node.global_position
		var trail: Vector3 = body.get("trail", foot).lerp(foot, 1.0 - exp(-delta / TRAIL_SECONDS))
		body.trail = trail if trail.distance_to(foot) < 10.0 else foot # It has not walked so far.
		all.append(Vector4(foot.x, foot.y, foot.z, body.radius))
		all.append(Vector4(body.trail.x, body.trail.y, body.trail.z, TRAIL_SECONDS))
	return all


func _live_shakes() -> PackedVector4Array:
	_shakes = _shakes.filter(func(each: Dictionary) -> bool: return _seconds - each.began < SHAKE_SECONDS)
	var all := PackedVector4Array()
	for each in _shakes:
		all.append(each.shake)
		all.append(Vector4(each.toward.x, each.toward.z, _seconds - each.began, 0.0))
	return all
