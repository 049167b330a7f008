# Gives the Terrain3D node of the open scene this forest's heights, grounds and holes. Open this script, and choose
# File > Run. The plants still come from forest.tscn, whose own Terrain can then be hidden and have no collision layer.
@tool
extends EditorScript


func _run() -> void:
	var found := EditorInterface.get_edited_scene_root().find_children("*", "Terrain3D")
	if found.is_empty() or found[0].data_directory.is_empty():
		push_error("Coppice: add a Terrain3D node to the scene, and give it a data directory")
		return
	import_into(found[0], get_script().resource_path.get_base_dir(), ClassDB.instantiate.bind(&"Terrain3DTextureAsset"))


# Terrain3D's classes go unnamed, so that a project without it has no error.
static func import_into(terrain: Object, folder: String, new_texture_asset: Callable) -> void:
	var facts: Dictionary = load(folder.path_join("manifest.json")).data.terrain
	var image_of := func(bytes: PackedByteArray) -> Image: return Image.create_from_data(facts.columns, facts.rows, false, Image.FORMAT_RF, bytes)
	var packed: PackedByteArray = load(folder.path_join("terrain/heights.tres")).get_meta(&"heights")
	var images: Array[Image] = [
		image_of.call(packed.decompress(4 * facts.columns * facts.rows, FileAccess.COMPRESSION_DEFLATE)),
		image_of.call(FileAccess.get_file_as_bytes(folder.path_join(facts.control))),
		null,
	]
	terrain.vertex_spacing = facts.extent / (facts.columns - 1)
	terrain.data.import_images(images, Vector3.ZERO, 0.0, 1.0)
	terrain.data.save_directory(terrain.data_directory)
	for id in mini(facts.layers.size(), 32):
		var layer: Dictionary = facts.layers[id]
		var asset: Object = new_texture_asset.call()
		asset.name = layer.name
		asset.albedo_texture = _texture_of(folder.path_join(layer.color), folder.path_join(layer.height))
		asset.normal_texture = _texture_of(folder.path_join(layer.normal))
		asset.uv_scale = 1.0 / layer.size
		terrain.assets.set_texture(id, asset)


# It wants the height in the colour's alpha, and all its textures in one format.
static func _texture_of(path: String, alpha_path := "") -> ImageTexture:
	var image := Image.new()
	image.load_png_from_buffer(FileAccess.get_file_as_bytes(path))
	image.convert(Image.FORMAT_RGBA8)
	if alpha_path != "":
		var alphas := Image.new()
		alphas.load_png_from_buffer(FileAccess.get_file_as_bytes(alpha_path))
		for y in image.get_height():
			for x in image.get_width():
				image.set_pixel(x, y, Color(image.get_pixel(x, y), alphas.get_pixel(x, y).r))
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)
