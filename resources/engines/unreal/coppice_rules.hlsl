// Wind, seasons and impostors, as Coppice's own viewport has them. coppice_import.py puts this before each of the other
// two files, in a material's Custom node.

@RULES@
Rules rules;
Species species = rules.speciesOf(early_color, late_color, young_color, stem_color, blossom_color);
