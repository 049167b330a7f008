# Draws the scenes that are named after "--" into the folder out, and prints what is in them.
extends SceneTree

# How high a plant is on a screen of 1080 pixels and 60 degrees, where each LOD takes over, and a margin.
const SIDES := [0, 490, 245, 122]
const SEASONS := {"spring": 0.12, "autumn": 0.67, "winter": 0.84, "snow": 0.93, "summer": 0.46}

var view := SubViewport.new()
var camera := Camera3D.new()
var sun := DirectionalLight3D.new()


func _initialize() -> void:
	RenderingServer.directional_shadow_atlas_set_size(1024, true)
	view.transparent_bg = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	camera.environment = Environment.new()
	camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	camera.environment.ambient_light_color = Color(0.55, 0.62, 0.72)
	camera.fov = 7.5
	sun.rotation_degrees = Vector3(-38, 40, 0)
	sun.light_energy = 1.4
	sun.directional_shadow_mode = DirectionalLight3D.SHADOW_ORTHOGONAL
	view.add_child(camera)
	view.add_child(sun)
	root.add_child(view)
	var facts := {}
	for path in OS.get_cmdline_user_args():
		facts[path.get_file().get_basename()] = await _examine(path)
	print("RESULT ", JSON.stringify(facts))
	quit()


func _examine(path: String) -> Dictionary:
	var plant: Node3D = load(path).instantiate()
	view.add_child(plant)
	await process_frame
	var title := path.get_file().get_basename()
	var lods := plant.find_children("*_LOD*", "MeshInstance3D")
	var facts := {
		"ranges": lods.map(func(lod: MeshInstance3D) -> Array: return [lod.visibility_range_begin, lod.visibility_range_end]),
		"bodies": plant.find_children("*", "StaticBody3D").size(),
		"shapes": plant.find_children("*", "CollisionShape3D").size(),
		"compressed": lods.any(func(lod: MeshInstance3D) -> bool: return lod.mesh.surface_get_format(0) & Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES),
	}
	var box: AABB = lods[0].mesh.get_aabb()
	var size := box.get_longest_axis_size()
	# From where the impostor takes over, a little above the ground.
	camera.look_at_from_position(Vector3(0, 0.1 * size, 10 * size), Vector3(0, box.get_center().y, 0))
	camera.near = 8.5 * size
	camera.far = 11.5 * size
	sun.directional_shadow_max_distance = 15 * size
	sun.shadow_normal_bias = 1.0
	var weather: Node = plant.weather
	weather.speed = 0.0
	weather.strength = 0.0
	for i in lods.size():
		for lod: MeshInstance3D in lods:
			lod.visibility_range_begin = 0.0
			lod.visibility_range_end = 0.0
			lod.visible = lod == lods[i]
		for switch: int in [i, i + 1].filter(func(each: int) -> bool: return each in range(1, lods.size())):
			view.size = Vector2i.ONE * SIDES[switch]
			for shadows: bool in [false, true]:
				sun.shadow_enabled = shadows
				await RenderingServer.frame_post_draw # The Mobile renderer's first frame with shadows on has none.
				await RenderingServer.frame_post_draw
				for turn in 3:
					plant.rotation_degrees.y = 127.0 * turn
					await _save("%s-%d-%s%d-%d" % [title, i, "shadows" if shadows else "plain", switch, turn])
		plant.rotation_degrees.y = 0.0
		view.size = Vector2i.ONE * SIDES[maxi(i, 1)]
		weather.year = SEASONS["winter"]
		await _save("%s-%d-bare" % [title, i])
		view.size = Vector2i.ONE * 160
		for season: String in SEASONS:
			weather.year = SEASONS[season]
			await _save("%s-%d-%s" % [title, i, season])
		weather.strength = 0.8
		await _save("%s-%d-blown" % [title, i])
		weather.strength = 0.0
	weather.speed = 1.0
	var before: float = weather.clock
	await process_frame
	await process_frame
	facts["clock_runs"] = weather.clock > before
	plant.free()
	return facts


func _save(title: String) -> void:
	await process_frame # The weather reaches the materials in this frame, before it is drawn.
	await RenderingServer.frame_post_draw
	view.get_texture().get_image().save_png("res://out/%s.png" % title)
