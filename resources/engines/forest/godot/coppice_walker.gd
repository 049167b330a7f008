# Walks about the forest beside it. W, A, S and D or the arrows move, Shift runs, and a drag looks around. Space shakes
# what is near, and V changes between the walker's eyes and a camera behind, which sees through the plants.
extends CharacterBody3D

const EYES := 1.7

var _head := Node3D.new()
var _camera := Camera3D.new()
var _figure := MeshInstance3D.new()

@onready var _forest: Node3D = get_node(^"../Forest")


func _ready() -> void:
	var shape := CollisionShape3D.new()
	shape.shape = CapsuleShape3D.new()
	shape.shape.radius = 0.3
	shape.shape.height = 1.8
	shape.position.y = 0.9
	_figure.mesh = CapsuleMesh.new()
	_figure.mesh.radius = 0.3
	_figure.mesh.height = 1.8
	_figure.hide()
	shape.add_child(_figure)
	add_child(shape)
	_head.position.y = EYES
	_head.add_child(_camera)
	add_child(_head)
	_camera.fov = 60.0
	floor_max_angle = deg_to_rad(55.0)
	floor_snap_length = 0.5
	position = _forest.home() + Vector3.UP * 0.2
	rotation_degrees.y = _forest.manifest.data.view.yaw
	_forest.weather.add_body(self)


func _physics_process(delta: float) -> void:
	var wish := Vector3(_held(KEY_D, KEY_RIGHT) - _held(KEY_A, KEY_LEFT), 0.0, _held(KEY_S, KEY_DOWN) - _held(KEY_W, KEY_UP))
	wish = basis * wish.normalized() * (6.0 if Input.is_key_pressed(KEY_SHIFT) else 2.2)
	velocity = Vector3(wish.x, 0.0 if is_on_floor() else velocity.y - 9.81 * delta, wish.z)
	move_and_slide()
	if velocity.y < -40.0: # It has gone over the edge, or down a hole.
		position = _forest.home() + Vector3.UP
		velocity = Vector3.ZERO


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and event.button_mask != 0:
		rotation.y -= 0.004 * event.relative.x
		_head.rotation.x = clampf(_head.rotation.x - 0.004 * event.relative.y, -1.4, 1.4)
	elif event is InputEventKey and event.pressed and not event.echo:
		if event.physical_keycode == KEY_SPACE:
			_forest.weather.shake(global_position - basis.z, 3.0, 1.5, -basis.z)
		elif event.physical_keycode == KEY_V:
			_figure.visible = not _figure.visible
			_camera.position = Vector3(0.0, 0.8, 5.0) if _figure.visible else Vector3.ZERO
			_forest.weather.see_through(self if _figure.visible else null)


static func _held(key: Key, other: Key) -> float:
	return float(Input.is_physical_key_pressed(key) or Input.is_physical_key_pressed(other))
