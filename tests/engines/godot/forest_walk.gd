# Presses the keys of walk.tscn, and prints what its walker does.
extends SceneTree

var walker: CharacterBody3D


func _initialize() -> void:
	root.add_child(load("res://levels/my wood/walk.tscn").instantiate())
	walker = root.find_children("*", "CharacterBody3D", true, false)[0]
	await _hold(KEY_F1) # It lands meanwhile.
	var facts := {"lands": walker.is_on_floor(), "forward": (await _hold(KEY_W)).z, "right": (await _hold(KEY_RIGHT)).x}
	await _hold(KEY_V)
	facts.camera_behind = root.get_camera_3d().position.z
	print("RESULT ", JSON.stringify(facts))
	quit()


# For half a second. Returns how far the walker went, along its own axes.
func _hold(key: Key) -> Vector3:
	var start := walker.position if walker.is_inside_tree() else Vector3.ZERO
	for pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.pressed = pressed
		Input.parse_input_event(event)
		Input.flush_buffered_events()
		for i in 30:
			await physics_frame
	return (walker.position - start) * walker.basis
