# Gives a Coppice tree its wind materials and visibility ranges, in Godot 4.
# Keep this beside the shaders, and the .tree.json beside the model. Select the model, and in the Import dock choose
# this file as Import Script, turn Generate LODs off, and press Reimport.
@tool
extends EditorScenePostImport

var _materials := {}


func _post_import(scene: Node) -> Object:
	var path := get_source_file().get_basename() + ".tree.json"
	var facts: Variant = JSON.parse_string(FileAccess.get_file_as_string(path))
	if not facts is Dictionary:
		push_error("Coppice: cannot read " + path)
		return scene
	var levels: Array = facts.get("levels", [])
	var nodes := scene.find_children("*", "MeshInstance3D", true, false)

	# Ranges are measured to the middle of each node's box, so the levels share one box and change over together.
	var box := AABB()
	for node: MeshInstance3D in nodes:
		box = box.merge(node.get_aabb())
	box = box.grow(0.1 * box.size.y)

	for node: MeshInstance3D in nodes:
		node.custom_aabb = box
		for surface in node.mesh.get_surface_count():
			var source := node.mesh.surface_get_material(surface) as BaseMaterial3D
			if source:
				node.mesh.surface_set_material(surface, _wind_material(source, facts["wind"]))
		for i in levels.size():
			if String(node.name).ends_with("_LOD%d" % i):
				node.visibility_range_begin = levels[i]["from"]
				node.visibility_range_end = levels[i + 1]["from"] if i + 1 < levels.size() else 0.0
	return scene


func _wind_material(source: BaseMaterial3D, wind: Dictionary) -> ShaderMaterial:
	if not _materials.has(source):
		var kind := "wood"
		if source.resource_name.ends_with("impostor"):
			kind = "impostor"
		elif source.transparency != BaseMaterial3D.TRANSPARENCY_DISABLED:
			kind = "foliage"
		var folder: String = get_script().resource_path.get_base_dir()
		var material := ShaderMaterial.new()
		material.resource_name = source.resource_name
		material.shader = load(folder.path_join("coppice_%s.gdshader" % kind))
		material.set_shader_parameter("color_map", source.albedo_texture)
		material.set_shader_parameter("normal_map", source.normal_texture)
		material.set_shader_parameter("roughness_map", source.roughness_texture)
		material.set_shader_parameter("response", Vector4(wind["lean"], wind["sway"], wind["flutter"], wind["pace"]))
		_materials[source] = material
	return _materials[source]
