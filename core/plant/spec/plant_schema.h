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
Schema<Part> bodySchema();
bool isBodySection(std::string_view key);

/// The sections of `plantSchema` that describe textures.
Section<PlantSpec> barkSection();
Section<PlantSpec> barkScanSection();
Section<PlantSpec> twigSection();

Section<PlantSpec> exportSection();
Section<PlantSpec> modelSection();

const Schema<PlantSpec>& leafSchema();
bool isLeafSection(std::string_view key);

/// How the species meets the year and the wind.
Schema<PlantSpec> yearlySchema();
bool isYearlySection(std::string_view key);

Schema<PlantSpec> environmentSchema();
bool isEnvironmentSection(std::string_view key);

} // namespace coppice
