// Wind and translucency for the cut-out cards of a Coppice tree, in Godot 4. coppice_import.gd assigns it.
shader_type spatial;
render_mode cull_disabled;

#define COPPICE_LEAVES
#include "coppice.gdshaderinc"
