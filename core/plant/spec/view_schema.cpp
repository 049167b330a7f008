#include "core/plant/spec/plant_schema.h"

namespace coppice {

Schema<PlantSpec> viewSchema() {
    const Section<PlantSpec> camera =
        SectionBuilder<PlantSpec, CameraSpec>({"camera", COPPICE_TR_NOOP("Camera")}, &PlantSpec::camera)
            .appliesWhen([](const PlantSpec& plant) { return plant.camera.distance > 0; })
            .add(&CameraSpec::distance, {"distance",
                                         COPPICE_TR_NOOP("Distance"),
                                         COPPICE_TR_NOOP("From the target. At 0 the whole plant is framed."),
                                         "m",
                                         {0, 100},
                                         Range{0, 5000}})
            .add(&CameraSpec::x, {"x",
                                  COPPICE_TR_NOOP("X"),
                                  COPPICE_TR_NOOP("Of the place that it looks at."),
                                  "m",
                                  {-15, 15},
                                  Range{-100000, 100000}})
            .add(&CameraSpec::y, {"y",
                                  COPPICE_TR_NOOP("Y"),
                                  COPPICE_TR_NOOP("Of the place that it looks at."),
                                  "m",
                                  {0, 30},
                                  Range{-100000, 100000}})
            .add(&CameraSpec::z, {"z",
                                  COPPICE_TR_NOOP("Z"),
                                  COPPICE_TR_NOOP("Of the place that it looks at."),
                                  "m",
                                  {-15, 15},
                                  Range{-100000, 100000}})
            .add(&CameraSpec::yaw, {"yaw",
                                    COPPICE_TR_NOOP("Yaw"),
                                    COPPICE_TR_NOOP("Around the plant, from +Z toward +X."),
                                    "°",
                                    {-180, 180}})
            .add(&CameraSpec::pitch,
                 {"pitch", COPPICE_TR_NOOP("Pitch"), COPPICE_TR_NOOP("Above the target."), "°", {-85, 90}})
            .add(&CameraSpec::isOrthographic,
                 {"orthographic", COPPICE_TR_NOOP("Orthographic"), COPPICE_TR_NOOP("Without perspective.")})
            .build();
    const Section<PlantSpec> reference =
        SectionBuilder<PlantSpec, ReferenceSpec>({"reference", COPPICE_TR_NOOP("Reference picture")},
                                                 &PlantSpec::reference)
            .appliesWhen([](const PlantSpec& plant) { return !plant.reference.image.empty(); })
            .addText(&ReferenceSpec::image, ParameterType::ImageFile,
                     {"image", COPPICE_TR_NOOP("Picture"),
                      COPPICE_TR_NOOP(
                          "A photograph or a sketch that the editor shows behind the plant. It is never exported.")})
            .add(&ReferenceSpec::height, {"height",
                                          COPPICE_TR_NOOP("Picture height"),
                                          COPPICE_TR_NOOP("From its bottom edge to its top."),
                                          "m",
                                          {0.5, 40},
                                          Range{0.01, 1000}})
            .add(&ReferenceSpec::x, {"x",
                                     COPPICE_TR_NOOP("Shift right"),
                                     COPPICE_TR_NOOP("Of its middle, from the plant's foot."),
                                     "m",
                                     {-10, 10},
                                     Range{-1000, 1000}})
            .add(&ReferenceSpec::y, {"y",
                                     COPPICE_TR_NOOP("Shift up"),
                                     COPPICE_TR_NOOP("Of its bottom edge, from the ground."),
                                     "m",
                                     {-5, 5},
                                     Range{-1000, 1000}})
            .add(&ReferenceSpec::opacity,
                 {"opacity", COPPICE_TR_NOOP("Opacity"), COPPICE_TR_NOOP("How much it hides the sky and the ground.")})
            .build();
    const Section<PlantSpec> sky =
        SectionBuilder<PlantSpec, SkySpec>({"sky", COPPICE_TR_NOOP("Sky")}, &PlantSpec::sky)
            .add(&SkySpec::kind,
                 {"kind", COPPICE_TR_NOOP("Sky"),
                  COPPICE_TR_NOOP("The light to judge the plant in. It is never exported.")},
                 {{"clear", COPPICE_TR_NOOP("Clear")},
                  {"hazy", COPPICE_TR_NOOP("Hazy")},
                  {"overcast", COPPICE_TR_NOOP("Overcast")}})
            .when([](const PlantSpec& plant) { return plant.sky.image.empty(); })
            .addText(
                &SkySpec::image, ParameterType::SkyFile,
                {"image", COPPICE_TR_NOOP("HDR panorama"),
                 COPPICE_TR_NOOP("An equirectangular .hdr or .exr file to use as the sky. It turns with the sun.")})
            .build();
    return {camera, reference, sky};
}

bool isViewSection(std::string_view key) {
    return key == "camera" || key == "reference" || key == "sky";
}

} // namespace coppice
