#include "core/forest/forest_schema.h"

namespace coppice {
namespace {

Section<ForestSpec> generalSection() {
    return SectionBuilder<ForestSpec>({"", COPPICE_TR_NOOP("Forest")})
        .add(&ForestSpec::seed, {"seed",
                                 COPPICE_TR_NOOP("Seed"),
                                 COPPICE_TR_NOOP("Each number gives other hills and another stand of the same forest."),
                                 "",
                                 {0, 999},
                                 Range{0, 2147483647}})
        .add(&ForestSpec::age, {"age", COPPICE_TR_NOOP("Age"),
                                COPPICE_TR_NOOP("Multiplies the age of every plant, from seedlings at 0.")})
        .add(&ForestSpec::look,
             {"look", COPPICE_TR_NOOP("Look"), COPPICE_TR_NOOP("How the foliage of every plant is shaded.")},
             {{"natural", COPPICE_TR_NOOP("Natural")},
              {"painterly", COPPICE_TR_NOOP("Painterly")},
              {"toon", COPPICE_TR_NOOP("Toon")}})
        .add(&ForestSpec::haze,
             {"haze", COPPICE_TR_NOOP("Haze"), COPPICE_TR_NOOP("How quickly the distance fades into the sky.")})
        .add(&ForestSpec::sectorSize,
             {"sector_size",
              COPPICE_TR_NOOP("Sector size"),
              COPPICE_TR_NOOP("The side of the squares that bake on their own, and that a layer can be kept to."),
              "m",
              {32, 512},
              Range{16, 4096}})
        .add(&ForestSpec::updatesManually,
             {"manual_update", COPPICE_TR_NOOP("Update manually"),
              COPPICE_TR_NOOP(
                  "The editor leaves the plants as they are until Update Vegetation is chosen. For huge worlds.")})
        .build();
}

Section<ForestSpec> viewSection() {
    return SectionBuilder<ForestSpec, HomeView>({"view", COPPICE_TR_NOOP("Home view")}, &ForestSpec::view)
        .add(&HomeView::x, {"x", COPPICE_TR_NOOP("Across"),
                            COPPICE_TR_NOOP("Where the camera looks at first, as a share of the terrain along X.")})
        .add(&HomeView::z, {"z", COPPICE_TR_NOOP("Along"),
                            COPPICE_TR_NOOP("Where the camera looks at first, as a share of the terrain along Z.")})
        .add(&HomeView::yaw, {"yaw",
                              COPPICE_TR_NOOP("Yaw"),
                              COPPICE_TR_NOOP("The side that the camera looks from, from +Z toward +X."),
                              "°",
                              {-180, 180},
                              Range{-360, 360}})
        .add(&HomeView::pitch, {"pitch",
                                COPPICE_TR_NOOP("Pitch"),
                                COPPICE_TR_NOOP("How steeply the camera looks down."),
                                "°",
                                {0, 88},
                                Range{-85, 88}})
        .add(&HomeView::distance, {"distance",
                                   COPPICE_TR_NOOP("Distance"),
                                   COPPICE_TR_NOOP("How far away the camera stands, against the terrain's extent."),
                                   "×",
                                   {0.01, 2},
                                   Range{0.0001, 10}})
        .build();
}

Section<ForestSpec> forestExportSection() {
    const auto isPackage = [](const ForestSpec& forest) { return forest.exporting.profile != ForestProfile::None; };
    return SectionBuilder<ForestSpec, ForestExportSpec>({"export", COPPICE_TR_NOOP("Export")}, &ForestSpec::exporting)
        .add(&ForestExportSpec::profile,
             {"profile", COPPICE_TR_NOOP("Engine"),
              COPPICE_TR_NOOP("An engine gets a package: a folder with each plant's LODs, the placements and the "
                              "terrain. Without one, the export is a single file.")},
             {{"none", COPPICE_TR_NOOP("None: a single file")},
              {"generic", COPPICE_TR_NOOP("Generic")},
              {"godot", COPPICE_TR_NOOP("Godot")},
              {"unity", COPPICE_TR_NOOP("Unity")},
              {"unreal", COPPICE_TR_NOOP("Unreal")},
              {"web", COPPICE_TR_NOOP("Web")}})
        .add(&ForestExportSpec::usesInstancing,
             {"instancing", COPPICE_TR_NOOP("GPU instancing"),
              COPPICE_TR_NOOP("Lists plants by EXT_mesh_gpu_instancing, which is far smaller than a node for each, but "
                              "which not every engine reads.")})
        .when(std::not_fn(isPackage))
        .add(&ForestExportSpec::hasTerrain, {"terrain", COPPICE_TR_NOOP("Terrain"),
                                             COPPICE_TR_NOOP("Exports the ground and the water with the plants.")})
        .add(&ForestExportSpec::triangles,
             {"triangles",
              COPPICE_TR_NOOP("Triangle limit"),
              COPPICE_TR_NOOP("The most triangles in each plant. At 0 there is no limit."),
              "",
              {0, 50000},
              Range{0, 20000000}})
        .add(&ForestExportSpec::lodDistance,
             {"lod_distance",
              COPPICE_TR_NOOP("LOD distance"),
              COPPICE_TR_NOOP("In a package, scales the distances at which coarser LODs take over."),
              "×",
              {0.25, 3},
              Range{0.05, 10}})
        .when(isPackage)
        .add(&ForestExportSpec::hasCoverAsDensity,
             {"cover_density", COPPICE_TR_NOOP("Cover as maps"),
              COPPICE_TR_NOOP("A package lists no plant under 2 m, and has a density map of each kind for the game to "
                              "scatter it by.")})
        .when(isPackage)
        .build();
}

Section<Prop> propSection() {
    const auto isPlant = [](const Prop& prop) { return !prop.plant.empty(); };
    return SectionBuilder<Prop>({"", COPPICE_TR_NOOP("Prop")})
        .addText(&Prop::plant, ParameterType::Plant,
                 {"plant", COPPICE_TR_NOOP("Plant"),
                  COPPICE_TR_NOOP("A preset, a .tree file or a model. With none, this is a marker.")})
        .addText(&Prop::className, ParameterType::Text,
                 {"class", COPPICE_TR_NOOP("Class"),
                  COPPICE_TR_NOOP("What a game should make of it, such as spawn_point. It is exported with the node.")})
        .add(&Prop::x, {"x",
                        COPPICE_TR_NOOP("X"),
                        COPPICE_TR_NOOP("Its place along X, from the terrain's corner."),
                        "m",
                        {0, 1024},
                        mapRange})
        .add(&Prop::z, {"z",
                        COPPICE_TR_NOOP("Z"),
                        COPPICE_TR_NOOP("Its place along Z, from the terrain's corner."),
                        "m",
                        {0, 1024},
                        mapRange})
        .add(&Prop::lift, {"lift",
                           COPPICE_TR_NOOP("Lift"),
                           COPPICE_TR_NOOP("Raises it above the ground, or sinks it in."),
                           "m",
                           {-2, 10},
                           Range{-10000, 10000}})
        .add(&Prop::yaw, {"yaw",
                          COPPICE_TR_NOOP("Yaw"),
                          COPPICE_TR_NOOP("Turns it counter-clockwise, seen from above."),
                          "°",
                          {-180, 180},
                          Range{-36000, 36000}})
        .add(&Prop::scale, {"scale",
                            COPPICE_TR_NOOP("Scale"),
                            COPPICE_TR_NOOP("Multiplies its size."),
                            "×",
                            {0.2, 3},
                            Range{0.001, 1000}})
        .add(&Prop::seed, {"seed",
                           COPPICE_TR_NOOP("Seed"),
                           COPPICE_TR_NOOP("Grows another individual. It is added to the plant's own seed."),
                           "",
                           {0, 99},
                           Range{0, 1000000000}})
        .when(isPlant)
        .add(&Prop::age,
             {"age", COPPICE_TR_NOOP("Age"), COPPICE_TR_NOOP("From a seedling at 0 to the mature plant at 1.")})
        .when(isPlant)
        .add(&Prop::footprint, {"footprint",
                                COPPICE_TR_NOOP("Footprint"),
                                COPPICE_TR_NOOP("The radius that it keeps free of scattered plants."),
                                "m",
                                {0, 20},
                                Range{0, 100}})
        .build();
}

} // namespace

const Schema<ForestSpec>& forestSchema() {
    static const Schema<ForestSpec> schema = [] {
        Schema<ForestSpec> all{generalSection(), terrainSection(), coverSection()};
        std::ranges::move(forestEnvironmentSchema(), std::back_inserter(all));
        all.insert(all.end(), {viewSection(), forestExportSection()});
        return all;
    }();
    return schema;
}

const Schema<Prop>& propSchema() {
    static const Schema<Prop> schema{propSection()};
    return schema;
}

} // namespace coppice
