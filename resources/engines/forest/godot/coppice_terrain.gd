# A Coppice forest's ground and water. It is drawn in patches that are finer near the camera, and collides at each sample.
@tool
extends Node3D

const Weather := preload("plants/coppice_weather.gd")
const SQUARES := 32 # Across a patch.

@export_flags_3d_physics var collision_layer := 1

@export_storage var manifest: JSON
@export_storage var samples: Resource
@export_storage var maps := {}
@export_storage var inland_water: Mesh

var low: float
var high: float

var _heights: PackedFloat32Array
var _last: Vector2i # Of the samples.
var _spacing: float
var _overhead: Image
var _material := ShaderMaterial.new()
var _indices := PackedInt32Array()
var _patches := {} # By their first sample and their step.


func _ready() -> void:
	var facts: Dictionary = manifest.data.terrain
	low = facts.low
	high = facts.high
	_last = Vector2i(facts.columns - 1, facts.rows - 1)
	_spacing = facts.extent / _last.x
	_heights = _unpacked(&"heights", (_last.x + 1) * (_last.y + 1)).to_float32_array()
	var row := SQUARES + 3 # With a skirt all round, which hides the cracks between patches.
	for z in row - 1:
		for x in row - 1:
			for corner: int in [0, 1, row, 1, row + 1, row]:
				_indices.append(z * row + x + corner)
	_dress(facts)
	if not Engine.is_editor_hint():
		_add_collision()
	for water: Dictionary in facts.get("water", []):
		_add_water(Vector2(facts.extent, facts.depth), water.level, water.isSea)
	if inland_water:
		var material := ShaderMaterial.new()
		material.shader = preload("coppice_water.gdshader")
		material.set_shader_parameter(&"is_inland", true)
		_add_surface("RiversAndLakes", inland_water, material)


## On the triangle at a place, which is X and Z in the forest's own space.
func height_at(place: Vector2) -> float:
	var within := (place / _spacing).clamp(Vector2.ZERO, _last)
	var at := Vector2i(within).min(_last - Vector2i.ONE)
	within -= Vector2(at)
	var right := _sample(at.x + 1, at.y)
	var below := _sample(at.x, at.y + 1)
	if within.x + within.y > 1.0:
		var far := _sample(at.x + 1, at.y + 1)
		return far + (right - far) * (1.0 - within.y) + (below - far) * (1.0 - within.x)
	var near := _sample(at.x, at.y)
	return near + (right - near) * within.x + (below - near) * within.y


func normal_at(place: Vector2) -> Vector3:
	var x := Vector2(_spacing, 0.0)
	var z := Vector2(0.0, _spacing)
	return Vector3(height_at(place - x) - height_at(place + x), 2.0 * _spacing, height_at(place - z) - height_at(place + z)).normalized()


## The share of the sky that crowns leave a low plant there.
func sky_at(place: Vector2) -> float:
	if _overhead == null:
		_overhead = maps.overhead_map.get_image()
	if _overhead == null: # As on a server, which draws nothing.
		return 1.0
	var texel := Vector2i(place / (Vector2(_last) * _spacing) * Vector2(_overhead.get_size()))
	return 1.0 - 0.62 * _overhead.get_pixelv(texel.clamp(Vector2i.ZERO, _overhead.get_size() - Vector2i.ONE)).r


func show_from(eye: Vector3) -> void:
	var wanted := {}
	var clearance := eye.y - height_at(Vector2(eye.x, eye.z))
	_choose(Vector3i(0, 0, nearest_po2(ceili(maxi(_last.x, _last.y) / float(SQUARES)))), Vector3(eye.x, clearance, eye.z), wanted)
	for key: Vector3i in _patches:
		if not wanted.has(key):
			_patches[key].free()
	_patches = wanted


func _sample(x: int, z: int) -> float:
	return _heights[z * (_last.x + 1) + x]


func _unpacked(key: StringName, count: int) -> PackedByteArray:
	return samples.get_meta(key).decompress(4 * count, FileAccess.COMPRESSION_DEFLATE)


func _choose(key: Vector3i, eye: Vector3, wanted: Dictionary) -> void:
	if key.x >= _last.x or key.y >= _last.y:
		return
	var side := key.z * SQUARES * _spacing
	var corner := Vector3(key.x, 0.0, key.y) * _spacing
	if key.z == 1 or eye.distance_to(eye.clamp(corner, corner + Vector3(side, 0.0, side))) >= side:
		wanted[key] = _patches[key] if _patches.has(key) else _new_patch(key)
		return
	var step := key.z >> 1
	for quarter in 4:
		_choose(Vector3i(key.x + (quarter & 1) * step * SQUARES, key.y + (quarter >> 1) * step * SQUARES, step), eye, wanted)


func _new_patch(key: Vector3i) -> MeshInstance3D:
	var points := PackedVector3Array()
	for row in range(-1, SQUARES + 2):
		var z := mini(key.y + clampi(row, 0, SQUARES) * key.z, _last.y)
		for column in range(-1, SQUARES + 2):
			var x := mini(key.x + clampi(column, 0, SQUARES) * key.z, _last.x)
			var is_skirt := mini(row, column) < 0 or maxi(row, column) > SQUARES
			points.append(Vector3(x * _spacing, _heights[z * (_last.x + 1) + x] - (key.z * _spacing if is_skirt else 0.0), z * _spacing))
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = points
	arrays[Mesh.ARRAY_INDEX] = _indices
	var patch := MeshInstance3D.new()
	patch.mesh = ArrayMesh.new()
	patch.mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	patch.material_override = _material
	add_child(patch)
	return patch


func _dress(facts: Dictionary) -> void:
	_material.shader = preload("coppice_terrain.gdshader")
	for key: String in maps:
		_material.set_shader_parameter(key, maps[key])
	var grounds := PackedVector4Array()
	for layer: Dictionary in facts.layers:
		grounds.append(Vector4(layer.mean[0], layer.mean[1], layer.mean[2], 1.0 / layer.size))
	grounds.append(Vector4(0.0, 0.0, 0.0, 1.0 / facts.shading.litterSize))
	var atlas: Array = facts.shading.atlas
	_material.set_shader_parameter(&"grounds", grounds)
	_material.set_shader_parameter(&"atlas", Vector4(atlas[0], atlas[1], atlas[2], atlas[3]))
	_material.set_shader_parameter(&"lie", Vector3(facts.extent, facts.depth, _spacing))
	Weather.follow([_material])


# A height map's samples are one unit apart, and the physics takes only a scale that is the same all round.
func _add_collision() -> void:
	var scaled := _heights.duplicate()
	for i in scaled.size() if _spacing != 1.0 else 0:
		scaled[i] /= _spacing
	for hole in _unpacked(&"holes", samples.get_meta(&"hole_count") + 1).to_int32_array().slice(1):
		scaled[hole] = NAN
	var shape := HeightMapShape3D.new()
	shape.map_width = _last.x + 1
	shape.map_depth = _last.y + 1
	shape.map_data = scaled
	var holder := CollisionShape3D.new()
	holder.shape = shape
	holder.scale = Vector3.ONE * _spacing
	holder.position = Vector3(_last.x, 0.0, _last.y) * (_spacing / 2.0)
	var body := StaticBody3D.new()
	body.name = "Ground"
	body.collision_layer = collision_layer
	body.add_child(holder)
	add_child(body)


func _add_water(size: Vector2, level: float, is_sea: bool) -> void:
	var material := ShaderMaterial.new()
	material.shader = preload("coppice_water.gdshader")
	var bed := Image.create_from_data(_last.x + 1, _last.y + 1, false, Image.FORMAT_RF, _heights.to_byte_array())
	bed.convert(Image.FORMAT_RH) # Which every device can filter.
	material.set_shader_parameter(&"bed", ImageTexture.create_from_image(bed))
	material.set_shader_parameter(&"lie", Vector3(size.x, size.y, level))
	var plane := PlaneMesh.new()
	plane.size = size * (25.0 if is_sea else 1.0)
	_add_surface("Water", plane, material).position = Vector3(size.x / 2.0, level, size.y / 2.0)


func _add_surface(title: String, mesh: Mesh, material: Material) -> MeshInstance3D:
	var water := MeshInstance3D.new()
	water.name = title
	water.mesh = mesh
	water.material_override = material
	water.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(water)
	return water
