// Wind, seasons and impostors, as Coppice's own viewport has them. A shader of your own can include this.
#ifndef COPPICE_RULES_INCLUDED
#define COPPICE_RULES_INCLUDED

@RULES@
#endif
