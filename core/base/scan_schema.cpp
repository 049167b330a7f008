#include "core/base/scan_schema.h"

namespace coppice {

Section<ScanSpec> scanColorSection(const Declaration& declaration) {
    return SectionBuilder<ScanSpec>({}).addText(&ScanSpec::color, ParameterType::ImageFile, declaration).build();
}

Section<ScanSpec> scanMapsSection(ScanOf owner) {
    SectionBuilder<ScanSpec> builder({});
    const auto addMap = [&](ScanMap map, const Declaration& declaration) {
        if (usesMap(owner, map)) {
            builder.addText(map, ParameterType::ImageFile, declaration);
        }
    };
    addMap(&ScanSpec::opacity,
           {"opacity", COPPICE_TR_NOOP("Opacity map"),
            COPPICE_TR_NOOP("White on the leaves and black around them, for a picture with no alpha.")});
    addMap(&ScanSpec::normal, {"normal", COPPICE_TR_NOOP("Normal map"),
                               COPPICE_TR_NOOP("The scan's relief. Without one, it is guessed from the picture.")});
    builder
        .add(&ScanSpec::normalsAreDirectX, {"directx", COPPICE_TR_NOOP("DirectX normals"),
                                            COPPICE_TR_NOOP("For a normal map whose green points down the image.")})
        .when([](const ScanSpec& scan) { return !scan.normal.empty(); });
    addMap(&ScanSpec::roughness, {"roughness", COPPICE_TR_NOOP("Roughness map"),
                                  COPPICE_TR_NOOP("White is dull. A gloss map or a packed one is known by its name.")});
    addMap(&ScanSpec::height, {"height", COPPICE_TR_NOOP("Height map"),
                               COPPICE_TR_NOOP("White is high. It gives the relief where there is no normal map.")});
    addMap(&ScanSpec::occlusion,
           {"occlusion", COPPICE_TR_NOOP("Occlusion map"), COPPICE_TR_NOOP("Black is hidden from the sky.")});
    addMap(&ScanSpec::translucency,
           {"translucency", COPPICE_TR_NOOP("Translucency map"), COPPICE_TR_NOOP("Light passes where it is bright.")});
    return builder
        .add(&ScanSpec::hue, {"hue",
                              COPPICE_TR_NOOP("Hue"),
                              COPPICE_TR_NOOP("Turns the scan's colours about the colour wheel."),
                              "°",
                              {-60, 60},
                              Range{-180, 180}})
        .add(&ScanSpec::saturation, {"saturation",
                                     COPPICE_TR_NOOP("Saturation"),
                                     COPPICE_TR_NOOP("At 0 the scan is grey."),
                                     "×",
                                     {0, 2},
                                     Range{0, 4}})
        .add(&ScanSpec::brightness, {"brightness",
                                     COPPICE_TR_NOOP("Brightness"),
                                     COPPICE_TR_NOOP("Multiplies the light that the scan reflects."),
                                     "×",
                                     {0.2, 3},
                                     Range{0, 10}})
        .build();
}

} // namespace coppice
