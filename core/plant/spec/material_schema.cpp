#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

template <class Owner>
bool hasSection(const Schema<Owner>& schema, std::string_view key) {
    return std::ranges::any_of(schema, [key](const Section<Owner>& section) { return section.info.key == key; });
}

bool mixesSeveral(const Part& part) {
    const Result<std::vector<MaterialShare>> shares = parseShares(part.material.shares);
    return shares && shares->size() > 1;
}

} // namespace

const Schema<BarkMaterial>& barkSchema() {
    static const Schema<BarkMaterial> schema{barkSection(), barkScanSection()};
    return schema;
}

const Schema<FoliageMaterial>& foliageSchema() {
    static const Schema<FoliageMaterial> schema = [] {
        Schema<FoliageMaterial> all = leafSchema();
        all.push_back(twigSection());
        std::ranges::move(yearlySchema(), std::back_inserter(all));
        return all;
    }();
    return schema;
}

const Schema<SurfaceMaterial>& surfaceSchema() {
    static const Schema<SurfaceMaterial> schema{
        SectionBuilder<SurfaceMaterial>({"surface", COPPICE_TR_NOOP("Plain surface")})
            .add(&SurfaceMaterial::color,
                 {"color", COPPICE_TR_NOOP("Colour"), COPPICE_TR_NOOP("The colour of the whole surface.")})
            .when([](const SurfaceMaterial& surface) { return surface.texture.empty(); })
            .addText(&SurfaceMaterial::texture, ParameterType::ImageFile,
                     {"texture", COPPICE_TR_NOOP("Texture"), COPPICE_TR_NOOP("A tiling image in place of the colour.")})
            .add(&SurfaceMaterial::roughness,
                 {"roughness", COPPICE_TR_NOOP("Roughness"), COPPICE_TR_NOOP("From wet and shiny to matt.")})
            .add(&SurfaceMaterial::emission,
                 {"emission", COPPICE_TR_NOOP("Emission"), COPPICE_TR_NOOP("Light of its own. Black is none.")})
            .build()};
    return schema;
}

std::optional<MaterialKind> kindOfSection(std::string_view key) {
    if (hasSection(barkSchema(), key)) {
        return MaterialKind::Bark;
    }
    if (hasSection(foliageSchema(), key)) {
        return MaterialKind::Foliage;
    }
    return hasSection(surfaceSchema(), key) ? std::optional(MaterialKind::Surface) : std::nullopt;
}

Section<Part> mixSection() {
    return SectionBuilder<Part, MaterialMix>({"material", COPPICE_TR_NOOP("Materials")}, &Part::material)
        .appliesWhen([](const Part& part) { return part.skin != Skin::None; })
        .addText(&MaterialMix::shares, ParameterType::Text,
                 {"mix", COPPICE_TR_NOOP("Wears"),
                  COPPICE_TR_NOOP(
                      "Names of the plant's materials, each with a weight, such as foliage=3; dead=1. With none, wood "
                      "wears the first bark, cards the first foliage, and meshes their own colours.")})
        .add(&MaterialMix::by,
             {"by", COPPICE_TR_NOOP("Mixed by"),
              COPPICE_TR_NOOP("Weight scatters the materials by chance. Height lays them in their order from the "
                              "bottom up, and shade from the sunniest place to the darkest.")},
             {{"weight", COPPICE_TR_NOOP("Weight")},
              {"height", COPPICE_TR_NOOP("Height")},
              {"shade", COPPICE_TR_NOOP("Shade")}})
        .when(mixesSeveral)
        .add(&MaterialMix::blend,
             {"blend", COPPICE_TR_NOOP("Blend"), COPPICE_TR_NOOP("How gradually one material gives way to the next.")})
        .when([](const Part& part) { return mixesSeveral(part) && part.material.by != MixBy::Weight; })
        .build();
}

} // namespace coppice
