#pragma once

#include "app/documents/document.h"
#include "core/plant/spec/material_list.h"
#include "core/plant/spec/plant_spec.h"

namespace coppice {

extern template class SpecDocument<PlantSpec>;

class PlantDocument final : public SpecDocument<PlantSpec> {
    Q_OBJECT

public:
    PlantDocument();

    [[nodiscard]] const PlantSpec& plant() const { return spec(); }

    void setParameter(const Parameter& parameter, const Value& value) override;

    // The materials that the inspector and the leaf editor work on. The choice is not saved, and is no undo step.
    /// A bark or a plain surface.
    [[nodiscard]] MaterialId chosenBark() const;
    [[nodiscard]] std::size_t chosenFoliage() const;
    [[nodiscard]] const FoliageMaterial& foliage() const { return plant().foliages[chosenFoliage()]; }
    /// The same one in a copy that is being edited.
    FoliageMaterial& foliageIn(PlantSpec& plant) const { return plant.foliages[chosenFoliage()]; }
    void choose(MaterialId material);

signals:
    void materialChosen(coppice::MaterialId material);

private:
    MaterialId m_bark{MaterialKind::Bark};
    std::size_t m_foliage = 0;
};

} // namespace coppice
