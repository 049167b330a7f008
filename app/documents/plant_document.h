#pragma once

#include "app/documents/document.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

extern template class SpecDocument<PlantSpec>;

class PlantDocument final : public SpecDocument<PlantSpec> {
public:
    PlantDocument();

    [[nodiscard]] const PlantSpec& plant() const { return spec(); }

    void setParameter(const Parameter& parameter, const Value& value) override;
};

} // namespace coppice
