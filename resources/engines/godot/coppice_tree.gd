# The root of a Coppice plant's scene. It puts the plant under the weather of coppice_weather.gd.
@tool
extends Node3D

const Weather := preload("coppice_weather.gd")

@export var materials: Array[ShaderMaterial] = []

## The weather that all plants share, as in `$Oak.weather.year = 0.67`.
var weather: Node:
	get:
		return Weather.current()


func _enter_tree() -> void:
	Weather.follow(materials)
