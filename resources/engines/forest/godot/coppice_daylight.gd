# A sun and a sky like those that the forest was made under. Each is left out if the scene has its own.
@tool
extends Node3D

const HAZE := Color(0.66, 0.76, 0.87)

var _facts: Dictionary


func _init(facts: Dictionary) -> void:
	_facts = facts
	name = "Daylight"


func _ready() -> void:
	_add_what_is_missing.call_deferred() # Once the rest of the scene is there.


func _add_what_is_missing() -> void:
	if not is_inside_tree():
		return
	var scene: Node = get_tree().edited_scene_root if Engine.is_editor_hint() else get_viewport()
	if scene == null or scene.find_children("*", "DirectionalLight3D", true, false).is_empty():
		add_child(_sun())
	if get_world_3d().environment == null:
		var holder := WorldEnvironment.new()
		holder.environment = _environment()
		add_child(holder)


func _sun() -> DirectionalLight3D:
	var sun := DirectionalLight3D.new()
	sun.rotation_degrees = Vector3(-_facts.elevation, _facts.azimuth, 0.0)
	sun.light_color = Color(1.0, 0.72, 0.45).lerp(Color(1.0, 0.97, 0.9), smoothstep(0.0, 30.0, _facts.elevation))
	sun.light_energy = 1.5 * smoothstep(-1.0, 8.0, _facts.elevation)
	if RenderingServer.get_current_rendering_method() == "gl_compatibility":
		sun.light_energy *= 0.31 # There a light with shadows is added to colours that are already sRGB.
	sun.shadow_enabled = true
	sun.directional_shadow_mode = DirectionalLight3D.SHADOW_PARALLEL_2_SPLITS
	sun.directional_shadow_max_distance = 300.0
	return sun


func _environment() -> Environment:
	var paint := ProceduralSkyMaterial.new()
	paint.sky_top_color = Color(0.36, 0.54, 0.8)
	paint.sky_horizon_color = HAZE
	paint.ground_horizon_color = HAZE
	paint.ground_bottom_color = HAZE
	var environment := Environment.new()
	environment.background_mode = Environment.BG_SKY
	environment.sky = Sky.new()
	environment.sky.sky_material = paint
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	environment.ambient_light_color = Color(0.5, 0.56, 0.64)
	environment.fog_enabled = true
	environment.fog_light_color = HAZE
	environment.fog_density = 0.6 * _facts.haze * _facts.haze / 300.0
	environment.fog_sky_affect = 0.0
	return environment
