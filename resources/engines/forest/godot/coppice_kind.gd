# All of a forest's plants that have one model, and one rotation per force and restitution. A plant is a row of a
# MultiMesh's buffer: its matrix by rows; white, and the sky that its foot sees; what its tint takes away, and the
# distance at which its last LOD takes over.
@tool
extends Node3D

const Weather := preload("plants/coppice_weather.gd")
const ROW := 20
const SWAY := 0.2 # How far wind may carry a crown, as a share of its height.
const COVER_TEXELS := 64 # Across a cell that is scattered from a density map.

var _facts: Dictionary
var _shades: Array
var _meshes: Array[Mesh] = []
var _near: Array[MultiMeshInstance3D] = []
var _caster: MultiMeshInstance3D # The second LOD casts for the finest.
var _far_materials: Array[ShaderMaterial] = []
var _shapes: Array[Dictionary] = []
var _cells: Array[Dictionary] = []
var _last: float # Where the last LOD takes over, at scale 1.
var _reach: float


func _init(scene: PackedScene, facts: Dictionary, physique: Vector2, shades: Array) -> void:
	_shades = shades
	_facts = facts
	_last = facts.lods[-1].from
	var size: float = _last if _last > 0.0 else 7.0 * maxf(facts.height, 2.0 * facts.radius)
	_reach = maxf(20.0 * size, size * size)
	var plant := scene.instantiate()
	var near_materials := {}
	for i: int in facts.lods.size():
		var is_last: bool = i + 1 == facts.lods.size()
		_meshes.append(_dressed(plant.find_child("*_LOD%d" % i), physique, {} if is_last else near_materials, facts.lods[i].isImpostor))
		if not is_last:
			_near.append(_added("LOD%d" % i, _meshes[i]))
			_near[i].cast_shadow = _casting(i > 0 and not _casts_from_afar())
	plant.free()
	if not _near.is_empty():
		_caster = _added("Shadows", _meshes[mini(1, _near.size() - 1)])
		_caster.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_SHADOWS_ONLY
	for quarter in 3 if _is_quartered() else 0:
		_near.append(_added("LOD%d_Quarter" % (_meshes.size() - 2), _meshes[-2]))
		_near[-1].cast_shadow = _casting(false)
	for surface in _meshes[-1].get_surface_count():
		_far_materials.append(_meshes[-1].surface_get_material(surface))
		_far_materials[-1].set_shader_parameter(&"lod_reach", _reach)
		_far_materials[-1].set_shader_parameter(&"lod_casts_from", facts.lods[1].from / _last if _casts_from_afar() else 1.0)
	_make_shapes()


func add_cell(cell: Dictionary) -> void:
	_cells.append(cell)
	if not _facts.isCover:
		_open(cell)


func add_cover(cover: Dictionary, counts: Image, terrain: Node) -> void:
	for z in range(0, counts.get_height(), COVER_TEXELS):
		for x in range(0, counts.get_width(), COVER_TEXELS):
			var texels := Rect2i(x, z, COVER_TEXELS, COVER_TEXELS).intersection(Rect2i(Vector2i.ZERO, counts.get_size()))
			var feet := AABB(Vector3(x * cover.cell, terrain.low, z * cover.cell), Vector3(texels.size.x * cover.cell, terrain.high - terrain.low, texels.size.y * cover.cell))
			_cells.append({"feet": feet, "largest": cover.scale[1], "scatter": _scattered.bind(cover, counts, texels, terrain)})


func show_from(eye: Vector3) -> void:
	var buffers: Array[PackedFloat32Array] = []
	buffers.resize(_near.size())
	var largest := 0.0
	for cell in _cells:
		largest = maxf(largest, cell.largest)
		var gap := _gap(cell.feet, eye)
		if gap < _reach * cell.largest:
			_open(cell)
		if cell.has("node"):
			cell.node.visible = gap < _reach * cell.largest
			if gap < _last * cell.largest + 1.0 and not _near.is_empty():
				_gather(cell, eye, buffers)
	for i in _near.size():
		var bounds := _grown(AABB(eye, Vector3.ZERO).grow(largest * _facts.lods[i + 1].from + 1.0), largest) if _facts.isCover else _bounds_of(buffers[i])
		_fill(_near[i], buffers[i], bounds)
		if i == 0:
			_fill(_caster, buffers[i], bounds)
	for material in _far_materials:
		material.set_shader_parameter(&"lod_eye", to_global(eye))


func add_collision(eye: Vector3, within: float, layer: int) -> void:
	for cell in _cells:
		if _shapes.is_empty() or cell.has("body") or not cell.has("buffer") or _gap(cell.feet, eye) > within:
			continue
		var body := StaticBody3D.new()
		body.collision_layer = layer
		for at in range(0, cell.buffer.size(), ROW):
			var place := _transform_at(cell.buffer, at)
			for solid in _shapes:
				var holder := body.create_shape_owner(body)
				body.shape_owner_set_transform(holder, place * solid.transform)
				body.shape_owner_add_shape(holder, solid.shape)
		cell.body = body
		add_child(body)


# Beyond the finest LOD, a tree's shadow is its impostor's. Ground cover has none once it is on its last LOD.
func _casts_from_afar() -> bool:
	return _facts.lods[-1].isImpostor and _facts.lods.size() > 1 and not _facts.isCover


# The widest ring of meshes is drawn in four quarters about the eye, so that those behind it are culled.
func _is_quartered() -> bool:
	return _casts_from_afar() and _meshes.size() > 2


static func _casting(casts: bool) -> GeometryInstance3D.ShadowCastingSetting:
	return GeometryInstance3D.SHADOW_CASTING_SETTING_ON if casts else GeometryInstance3D.SHADOW_CASTING_SETTING_OFF


static func _count_of(rows: PackedFloat32Array) -> int:
	return roundi(rows.size() / float(ROW))


static func _gap(box: AABB, eye: Vector3) -> float:
	return eye.distance_to(eye.clamp(box.position, box.end))


static func _transform_at(rows: PackedFloat32Array, at: int) -> Transform3D:
	var turn := Basis(Vector3(rows[at], rows[at + 4], rows[at + 8]), Vector3(rows[at + 1], rows[at + 5], rows[at + 9]), Vector3(rows[at + 2], rows[at + 6], rows[at + 10]))
	return Transform3D(turn.orthonormalized().scaled(Vector3.ONE * turn.x.length()), Vector3(rows[at + 3], rows[at + 7], rows[at + 11]))


# A MultiMesh takes its materials from its mesh. Of an impostor only the billboard is needed, which comes last.
func _dressed(lod: MeshInstance3D, physique: Vector2, known: Dictionary, is_impostor: bool) -> Mesh:
	var mesh: ArrayMesh = ArrayMesh.new() if is_impostor else lod.mesh.duplicate()
	if is_impostor:
		var arrays := lod.mesh.surface_get_arrays(0)
		var normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL]
		arrays[Mesh.ARRAY_INDEX] = PackedInt32Array(Array(arrays[Mesh.ARRAY_INDEX]).filter(func(i: int) -> bool: return normals[i].y < -0.5))
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, lod.mesh.surface_get_format(0))
	for surface in mesh.get_surface_count():
		var source: Material = lod.get_surface_override_material(surface)
		if source != null and not known.has(source):
			var material: ShaderMaterial = source.duplicate()
			var tinted := 1.0 if _facts.isImported else (-1.0 if source.resource_name in _facts.untinted else 0.0)
			material.set_shader_parameter(&"own_physique", Vector4(physique.x, physique.y, _facts.height, tinted))
			Weather.follow([material])
			known[source] = material
		mesh.surface_set_material(surface, known.get(source, mesh.surface_get_material(surface)))
	return mesh


func _make_shapes() -> void:
	var point := func(xyz: Array) -> Vector3: return Vector3(xyz[0], xyz[1], xyz[2])
	for capsule: Dictionary in _facts.solids.capsules:
		var from: Vector3 = point.call(capsule.from)
		var to: Vector3 = point.call(capsule.to)
		var shape := CapsuleShape3D.new()
		shape.radius = capsule.radius
		shape.height = from.distance_to(to) + 2.0 * capsule.radius
		var turn := Basis(Quaternion(Vector3.UP, from.direction_to(to))) if from != to else Basis()
		_shapes.append({"shape": shape, "transform": Transform3D(turn, (from + to) / 2.0)})
	for hull: Array in _facts.solids.hulls:
		var shape := ConvexPolygonShape3D.new()
		shape.points = PackedVector3Array(hull.map(point))
		_shapes.append({"shape": shape, "transform": Transform3D()})


func _added(title: String, mesh: Mesh) -> MultiMeshInstance3D:
	var node := MultiMeshInstance3D.new()
	node.name = title
	node.multimesh = MultiMesh.new()
	node.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	node.multimesh.use_colors = true
	node.multimesh.use_custom_data = true
	node.multimesh.mesh = mesh
	add_child(node, true)
	return node


func _grown(feet: AABB, largest: float) -> AABB:
	return feet.grow(1.2 * largest * maxf(_facts.height, _facts.spread))


# A MultiMesh is culled whole, so tight bounds drop a model whose few near plants are all out of view.
func _bounds_of(rows: PackedFloat32Array) -> AABB:
	var reach: float = _facts.spread + SWAY * _facts.height
	var bounds := AABB()
	for at in range(0, rows.size(), ROW):
		var place := _transform_at(rows, at)
		var own := AABB(place.origin, Vector3.ZERO).expand(place * (Vector3.UP * _facts.height)).grow(reach * place.basis.x.length())
		bounds = bounds.merge(own) if at > 0 else own
	return bounds


func _fill(node: MultiMeshInstance3D, rows: PackedFloat32Array, bounds: AABB) -> void:
	node.multimesh.instance_count = _count_of(rows)
	node.custom_aabb = bounds
	if not rows.is_empty():
		node.multimesh.buffer = rows


func _open(cell: Dictionary) -> void:
	if cell.has("node"):
		return
	if cell.has("scatter"):
		cell.buffer = cell.scatter.call()
	else:
		cell.buffer = _unpacked(cell)
	cell.node = _added("LOD%d_Cell" % (_meshes.size() - 1), _meshes[-1])
	cell.node.cast_shadow = _casting(not _facts.isCover)
	_fill(cell.node, cell.buffer, _grown(cell.feet, cell.largest))


# Rows rise along Z, so only a strip of the cell is looked at.
func _gather(cell: Dictionary, eye: Vector3, buffers: Array[PackedFloat32Array]) -> void:
	var rows: PackedFloat32Array = cell.buffer
	var strip: float = _last * cell.largest + 1.0
	var quartered := _meshes.size() - 2 if _is_quartered() else -1
	var low := 0
	var high := _count_of(rows)
	while low < high:
		var middle := (low + high) >> 1
		if rows[middle * ROW + 11] < eye.z - strip:
			low = middle + 1
		else:
			high = middle
	for at in range(low * ROW, rows.size(), ROW):
		if rows[at + 11] > eye.z + strip:
			return
		var share := eye.distance_to(Vector3(rows[at + 3], rows[at + 7], rows[at + 11])) / rows[at + 19]
		if share < 1.0:
			var lod := _meshes.size() - 2
			while share * _last < _facts.lods[lod].from:
				lod -= 1
			if lod == quartered:
				lod += int(rows[at + 3] > eye.x) + 2 * int(rows[at + 11] > eye.z)
			buffers[lod].append_array(rows.slice(at, at + ROW))


func _scattered(cover: Dictionary, counts: Image, texels: Rect2i, terrain: Node) -> PackedFloat32Array:
	var random := RandomNumberGenerator.new()
	random.seed = hash([cover.map, texels])
	var rows := PackedFloat32Array()
	for z in range(texels.position.y, texels.end.y):
		var places: Array[Vector2] = []
		for x in range(texels.position.x, texels.end.x):
			for i in counts.get_pixel(x, z).r8:
				places.append(Vector2(x + random.randf(), z + random.randf()) * cover.cell)
		places.sort_custom(func(one: Vector2, other: Vector2) -> bool: return one.y < other.y)
		for place in places:
			var size := random.randf_range(cover.scale[0], cover.scale[1])
			var axis := Vector3.UP.lerp(terrain.normal_at(place), cover.tilt).normalized()
			var foot := Vector3(place.x, terrain.height_at(place), place.y)
			rows.append_array(_row_of(foot, axis, TAU * random.randf(), size, terrain.sky_at(place), cover.tint, random.randi_range(0, 255)))
	return rows


# Each plant has five words, and all the first come first. They are its foot in 1024ths of a metre; its yaw and its lean;
# and the upper bits of its scale, its sky and its random byte.
func _unpacked(cell: Dictionary) -> PackedFloat32Array:
	var count: int = cell.count
	var words: PackedInt32Array = cell.words.decompress(20 * count, FileAccess.COMPRESSION_DEFLATE).to_int32_array()
	var rows := PackedFloat32Array()
	for i in count:
		var turn := words[3 * count + i]
		var rest := words[4 * count + i]
		var lean := Vector2((turn >> 8 & 255) - 128, (turn & 255) - 128) / 127.0
		var axis := Vector3(lean.x, sqrt(maxf(1.0 - lean.length_squared(), 0.0)), lean.y).normalized()
		var size := pow(2.0, (rest >> 23) - 127) * (1.0 + (rest >> 13 & 1023) / 1024.0)
		var foot := Vector3(words[i], words[count + i], words[2 * count + i]) / 1024.0
		rows.append_array(_row_of(foot, axis, deg_to_rad((turn >> 16) / 10.0 - 180.0), size, (rest >> 8 & 31) / 31.0, cell.tint, rest & 255))
	return rows


# A prop has no `tint`. The last number is whole, since a renderer may keep it as a half float.
func _row_of(foot: Vector3, axis: Vector3, yaw: float, size: float, sky: float, tint: Variant, random: int) -> PackedFloat32Array:
	var turn := Basis(Quaternion(axis.z, 0.0, -axis.x, 1.0 + axis.y).normalized() * Quaternion(Vector3.UP, yaw)) * size
	var own := Vector3.ONE if tint == null else Vector3(tint[0] * _shades[3 * random], tint[1] * _shades[3 * random + 1], tint[2] * _shades[3 * random + 2])
	return PackedFloat32Array([
		turn.x.x, turn.y.x, turn.z.x, foot.x, turn.x.y, turn.y.y, turn.z.y, foot.y, turn.x.z, turn.y.z, turn.z.z, foot.z,
		1.0, 1.0, 1.0, sky, 1.0 - own.x, 1.0 - own.y, 1.0 - own.z, minf(ceilf(_last * size), 2048.0),
	])
