// Turns the impostor of a Coppice tree to the camera, in Godot 4. coppice_import.gd assigns it.
shader_type spatial;
// It takes no shadows, since the card turned to the sun would shade half of the one turned to the eye.
render_mode cull_disabled, shadows_disabled;

#define COPPICE_LEAVES
#define COPPICE_IMPOSTOR
#include "coppice.gdshaderinc"
