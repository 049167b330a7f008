// Wind for the solid parts of a Coppice tree, in Godot 4. coppice_import.gd assigns it.
shader_type spatial;

#include "coppice.gdshaderinc"
