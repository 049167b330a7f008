# The root of a Coppice forest. Each cell's plants are a MultiMesh of their last LOD, which the shader hides near the
# camera. There a MultiMesh for each finer LOD takes over, and is filled again as the camera moves.
@tool
extends Node3D

const Weather := preload("plants/coppice_weather.gd")
const Kind := preload("coppice_kind.gd")
const Daylight := preload("coppice_daylight.gd")
const STEP := 1.5 # Metres that the camera moves before LODs are chosen again.

## Adds the forest's sun and sky, unless the scene has its own.
@export var has_daylight := true
## Sets the wind and the season as they were exported, unless the scene has a weather of its own.
@export var sets_weather := true
## Trunks collide within this many metres of the camera, and of the home view.
@export var collision_range := 1000.0
@export_flags_3d_physics var collision_layer := 1

@export_storage var manifest: JSON
@export_storage var plants: Resource
@export_storage var files := {}

## What all plants share: the wind, the season, `shake`, `add_body` and `see_through`.
var weather: Node:
	get:
		return Weather.current()

var _kinds := {}
var _eye := Vector3.INF


func _ready() -> void:
	var facts: Dictionary = manifest.data
	for cell: Dictionary in plants.get_meta(&"cells"):
		_kind(cell.model, cell.physique).add_cell(cell.duplicate())
	for cover: Dictionary in facts.cover:
		_kind(cover.model, Vector2(cover.rotationPerForce, cover.restitution)).add_cover(cover, files[cover.map], $Terrain)
	if sets_weather and Weather.is_stand_in():
		for key: String in facts.weather:
			weather.set(key.to_snake_case(), facts.weather[key])
	if has_daylight:
		add_child(Daylight.new(facts.daylight))
	show_from(home())


func _process(_delta: float) -> void:
	var camera := _camera()
	if camera != null and to_local(camera.global_position).distance_to(_eye) > STEP:
		show_from(to_local(camera.global_position))


## The ground that the forest's own camera looks at.
func home() -> Vector3:
	var target: Array = manifest.data.view.target
	return Vector3(target[0], target[1], target[2])


## Chooses the LODs for a place in the forest's own space. It is called for the viewport's camera.
func show_from(eye: Vector3) -> void:
	_eye = eye
	for kind: Kind in _kinds.values():
		kind.show_from(eye)
		if not Engine.is_editor_hint():
			kind.add_collision(eye, collision_range, collision_layer)
	if has_node(^"Terrain"):
		$Terrain.show_from(eye)


func _camera() -> Camera3D:
	if Engine.is_editor_hint():
		return Engine.get_singleton(&"EditorInterface").get_editor_viewport_3d().get_camera_3d()
	return get_viewport().get_camera_3d()


func _kind(model: String, physique: Vector2) -> Kind:
	var key := [model, physique]
	if not _kinds.has(key):
		_kinds[key] = Kind.new(files[model], manifest.data.models[model], physique, manifest.data.shades)
		_kinds[key].name = model
		add_child(_kinds[key], true)
	return _kinds[key]
