#pragma once

#include "core/base/schema.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

const Schema<PlantSpec>& plantSchema();
const Schema<Part>& partSchema();
/// Each has one section, in which only the fields of the item's own kind are enabled. The first two say what it is and
/// whether it is on.
const Schema<HandEdit>& editSchema();
const Schema<Shaper>& shaperSchema();

/// Sections of `partSchema`.
Section<Part> zigzagSection();
Section<Part> lineSection();
Section<Part> mixSection();
Schema<Part> bodySchema();
bool isBodySection(std::string_view key);

/// `plantSchema` has these too, for the plant's first bark and first foliage.
const Schema<BarkMaterial>& barkSchema();
const Schema<FoliageMaterial>& foliageSchema();
const Schema<SurfaceMaterial>& surfaceSchema();

inline const Schema<BarkMaterial>& schemaOf(const BarkMaterial& /*material*/) {
    return barkSchema();
}

inline const Schema<FoliageMaterial>& schemaOf(const FoliageMaterial& /*material*/) {
    return foliageSchema();
}

inline const Schema<SurfaceMaterial>& schemaOf(const SurfaceMaterial& /*material*/) {
    return surfaceSchema();
}

/// Empty for a section that is the plant's own.
std::optional<MaterialKind> kindOfSection(std::string_view key);

Section<BarkMaterial> barkSection();
Section<BarkMaterial> barkScanSection();
Section<FoliageMaterial> twigSection();
Schema<PlantSpec> woodSchema();
Schema<PlantSpec> viewSchema();
bool isViewSection(std::string_view key);
Section<PlantSpec> exportSection();
Section<PlantSpec> modelSection();
const Schema<FoliageMaterial>& leafSchema();
bool isLeafSection(std::string_view key);

/// How the species meets the year and the wind.
Schema<FoliageMaterial> yearlySchema();
Section<PlantSpec> responseSection();
bool isYearlySection(std::string_view key);

Schema<PlantSpec> environmentSchema();
bool isEnvironmentSection(std::string_view key);

} // namespace coppice
