# Writes each model's instances to places.json, and prints what the physics finds in the forest.
extends SceneTree

const FOLDER := "res://levels/my wood"


# What the import script uses of Terrain3D, by its class reference.
class Terrain3DStandIn:
	var vertex_spacing: float
	var data_directory := "res://data"
	var data: Object = self
	var assets: Object = self
	var images: Array[Image]
	var textures := {}

	func import_images(given: Array[Image], _position: Vector3, _offset: float, _scale: float) -> void:
		images = given

	func save_directory(_directory: String) -> void:
		pass

	func set_texture(id: int, asset: TextureAsset) -> void:
		textures[id] = asset


class TextureAsset:
	var name: String
	var albedo_texture: Texture2D
	var normal_texture: Texture2D
	var uv_scale: float


var forest: Node3D


func _initialize() -> void:
	forest = load(FOLDER + "/forest.tscn").instantiate()
	root.add_child(forest)
	await physics_frame
	await physics_frame
	var models: Dictionary = forest.manifest.data.models
	var places := {}
	for node: MultiMeshInstance3D in forest.find_children("*_Cell*", "MultiMeshInstance3D", true, false):
		var id: String = models.keys().filter(func(each: String) -> bool: return is_same(models[each], node.get_parent()._facts))[0]
		var rows := node.multimesh.buffer
		for at in range(0, rows.size(), 20):
			places.get_or_add(id, []).append(Array(rows.slice(at, at + 12)))
	FileAccess.open("res://places.json", FileAccess.WRITE).store_string(JSON.stringify(places))
	var facts := {"ground_miss": 0.0, "stands": true, "walks": 0, "stopped": 0, "terrain3d": _imported_to_terrain3d()}
	facts.markers = forest.get_node("Markers").get_children().map(func(marker: Node) -> String: return marker.get_meta("class"))
	for id: String in places:
		var capsules: Array = models[id].solids.capsules
		if capsules.is_empty() or models[id].state != "standing":
			continue
		var feet: Array = places[id].map(func(row: Array) -> Vector3: return Vector3(row[3], row[7], row[11]))
		for foot: Vector3 in feet.slice(0, 40):
			facts.ground_miss = maxf(facts.ground_miss, absf(_ground_under(foot) - foot.y))
		feet = feet.filter(_can_be_walked_to)
		await _walk_into(feet[feet.size() >> 1], facts)
	var extent := Vector2(forest.manifest.data.terrain.extent, forest.manifest.data.terrain.depth)
	facts.falls_through = range(1600).any(func(i: int) -> bool: return is_inf(_ground_under(Vector3((i % 40 + 0.51) / 40.0 * extent.x, 0, (floori(i / 40.0) + 0.53) / 40.0 * extent.y))))
	print("RESULT ", JSON.stringify(facts))
	quit()


func _ground_under(point: Vector3) -> float:
	var ray := PhysicsRayQueryParameters3D.create(Vector3(point.x, 2000, point.z), Vector3(point.x, -100, point.z), 2)
	forest.get_node("Terrain/Ground").collision_layer = 3
	return forest.get_world_3d().direct_space_state.intersect_ray(ray).get("position", Vector3.INF).y


# The walk starts on open ground: neither over a hole nor under a neighbour's trunk.
func _can_be_walked_to(foot: Vector3) -> bool:
	var start := foot + Vector3(2.2, 0, 0)
	var ground := _ground_under(start)
	if is_inf(ground):
		return false
	var room := PhysicsShapeQueryParameters3D.new()
	room.shape = CapsuleShape3D.new()
	room.shape.height = 4.0
	room.transform.origin = Vector3(start.x, ground + 2.0, start.z)
	var touched := forest.get_world_3d().direct_space_state.intersect_shape(room)
	return touched.all(func(hit: Dictionary) -> bool: return hit.collider != null and hit.collider.name == "Ground")


func _walk_into(foot: Vector3, facts: Dictionary) -> void:
	var body := CharacterBody3D.new()
	var holder := CollisionShape3D.new()
	holder.shape = CapsuleShape3D.new()
	holder.shape.radius = 0.3
	holder.position.y = 1.0
	body.add_child(holder)
	var start := foot + Vector3(2.2, 0, 0)
	body.position = Vector3(start.x, _ground_under(start) + 1.0, start.z)
	root.add_child(body)
	await physics_frame
	var landing := body.move_and_collide(Vector3.DOWN * 5.0)
	facts.stands = facts.stands and landing != null and absf(body.position.y - _ground_under(body.position)) < 0.5
	body.position.y = maxf(body.position.y, foot.y) + 0.3
	var bump := body.move_and_collide(Vector3.LEFT * 4.4)
	facts.walks += 1
	facts.stopped += int(bump != null and bump.get_collider().name != "Ground" and body.position.x > foot.x - 0.3)
	body.free()


func _imported_to_terrain3d() -> Array:
	var terrain := Terrain3DStandIn.new()
	load(FOLDER + "/coppice_terrain3d.gd").import_into(terrain, FOLDER, TextureAsset.new)
	var facts := [terrain.images[1].get_width(), terrain.textures.size()]
	var height := terrain.images[0].get_pixel(7, 20).r
	facts.append(is_equal_approx(height, forest.get_node("Terrain").height_at(Vector2(7, 20) * terrain.vertex_spacing)))
	terrain.data = null
	terrain.assets = null
	return facts
