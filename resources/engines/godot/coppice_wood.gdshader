// The solid parts of a Coppice plant, in Godot 4.
shader_type spatial;

#include "coppice.gdshaderinc"
