#include "core/base/text.h"
#include "core/plant/plant_schema.h"

namespace coppice {

Section<PlantSpec> exportSection() {
    return SectionBuilder<PlantSpec, ExportSpec>({"export", COPPICE_TR_NOOP("Export")}, &PlantSpec::exporting)
        .add(&ExportSpec::hasAllSeasons,
             {"all_seasons", COPPICE_TR_NOOP("All seasons"),
              COPPICE_TR_NOOP(
                  "Puts the five named seasons in one glTF file, as material variants. Not every engine reads those.")})
        .build();
}

} // namespace coppice
