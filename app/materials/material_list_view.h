#pragma once

#include "core/build/plant_materials.h"
#include "core/plant/spec/material_list.h"

#include <QListWidget>

namespace coppice {

class PlantDocument;
struct PlantAsset;

/// The plant's barks, foliages and plain surfaces, to choose one from and to drag onto a part.
class MaterialListView : public QListWidget {
    Q_OBJECT

public:
    /// A drag holds the material's name under this type.
    static constexpr const char* dragType = "application/x-coppice-material";

    explicit MaterialListView(PlantDocument& document);

    [[nodiscard]] MaterialId current() const;
    void showSwatches(const PlantAsset& asset);
    [[nodiscard]] QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

signals:
    /// The user has pointed at one.
    void picked(coppice::MaterialId material);
    void renameRequested(coppice::MaterialId material, const QString& newName);

private:
    void refresh();
    void select(MaterialId material);

    PlantDocument& m_document;
    std::vector<MaterialId> m_materials; // By row.
    PlantMaterials m_swatchesOf;
    std::vector<QIcon> m_swatches; // Of the barks and surfaces, and then of the foliages.
};

} // namespace coppice
