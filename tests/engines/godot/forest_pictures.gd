# Draws the forest from each camera that follows "--" and a stem for the files, and prints what its heaviest view costs.
extends SceneTree

var forest: Node3D
var camera := Camera3D.new()
var stem := OS.get_cmdline_user_args()[0]


func _initialize() -> void:
	forest = load("res://levels/my wood/forest.tscn").instantiate()
	RenderingServer.render_loop_enabled = false # A frame takes seconds on a software device.
	RenderingServer.directional_shadow_atlas_set_size(1024, true)
	root.anisotropic_filtering_level = Viewport.ANISOTROPY_DISABLED
	if not stem.get_file() in ["mixed-wood", "scarred"]:
		root.scaling_3d_scale = 0.5
		# As near to Godot's 4096 as the renderer allows in a short time.
		RenderingServer.directional_shadow_atlas_set_size(2048 if RenderingServer.get_current_rendering_method() == "gl_compatibility" else 512, true)
	camera.fov = 48.0
	root.add_child(camera)
	root.add_child(forest)
	await process_frame
	forest.weather.speed = 0.0
	var cameras: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[1])
	for view: String in ["air", "eye"]:
		camera.position = Vector3(cameras[view].eye[0], cameras[view].eye[1], cameras[view].eye[2])
		camera.rotation_degrees = Vector3(-cameras[view].pitch, cameras[view].yaw, 0.0)
		await _save(view + "-godot")
	if stem.ends_with("scarred"):
		await _stir()
	var costs := {}
	if stem.ends_with("mixed-wood"):
		costs = await _heaviest()
	print("RESULT ", JSON.stringify(costs))
	quit()


func _save(title: String) -> void:
	await process_frame
	await process_frame
	RenderingServer.force_draw(false)
	root.get_texture().get_image().save_png("%s-%s.png" % [stem, title])


func _stir() -> void:
	var weather: Node = forest.weather
	var ahead := -camera.basis.z * Vector3(1, 0, 1)
	await _save("still")
	var bodies: Array[Node3D] = []
	for i in 3:
		bodies.append(Node3D.new())
		root.add_child(bodies[i])
		bodies[i].position = forest.home() + ahead * (4.0 + i) + camera.basis.x * (i - 1.0)
		weather.add_body(bodies[i], 0.6)
	await _save("pushed")
	bodies.map(weather.remove_body)
	weather.shake(forest.home(), 28.0, 2.6)
	await create_timer(0.5).timeout
	await _save("shaken")
	Engine.time_scale = 30.0
	await create_timer(4.0).timeout
	bodies[1].position = forest.home() + ahead * 30.0
	weather.see_through(bodies[1], 4.0)
	await _save("seen")
	weather.see_through(null)
	await _save("after")


# The picture is tiny, since what is asked for does not depend on its size.
func _heaviest() -> Dictionary:
	root.scaling_3d_scale = 0.1
	RenderingServer.directional_shadow_atlas_set_size(256, true)
	var most := {"triangles": 0, "draws": 0, "triangles_with_shadows": 0, "draws_with_shadows": 0}
	var terrain: Node = forest.get_node("Terrain")
	var places: Array[Vector3] = []
	var weights := {}
	for i in 144:
		var place: Vector2 = Vector2(i % 12 + 0.5, floori(i / 12.0) + 0.5) * forest.manifest.data.terrain.extent / 12.0
		places.append(Vector3(place.x, terrain.height_at(place) + 1.7, place.y))
		weights[places[i]] = _triangles_near(places[i])
	places.sort_custom(func(one: Vector3, other: Vector3) -> bool: return weights[one] > weights[other])
	for place: Vector3 in [places[0], places[1], forest.home() + Vector3.UP * 1.7]:
		camera.position = place
		camera.look_at(Vector3(320.0, place.y, 320.0))
		await process_frame
		await process_frame
		RenderingServer.force_draw(false)
		for entry: Array in [["triangles", Viewport.RENDER_INFO_PRIMITIVES_IN_FRAME], ["draws", Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME]]:
			var seen := root.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, entry[1])
			most[entry[0]] = maxi(most[entry[0]], seen)
			most[entry[0] + "_with_shadows"] = maxi(most[entry[0] + "_with_shadows"], seen + root.get_render_info(Viewport.RENDER_INFO_TYPE_SHADOW, entry[1]))
	return most


func _triangles_near(eye: Vector3) -> int:
	forest.show_from(eye)
	var sum := 0
	for node: MultiMeshInstance3D in forest.find_children("LOD*", "MultiMeshInstance3D", true, false):
		if not node.name.contains("_Cell"):
			sum += node.multimesh.instance_count * int(node.get_parent()._facts.lods[int(node.name.substr(3, 1))].triangles)
	return sum
