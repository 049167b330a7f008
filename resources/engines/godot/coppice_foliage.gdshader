// The leaves and petals of a Coppice plant, in Godot 4.
shader_type spatial;
render_mode cull_disabled;

#define COPPICE_CUT_OUT
#include "coppice.gdshaderinc"
