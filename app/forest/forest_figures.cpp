#include "app/forest/forest_figures.h"

#include "app/forest/live_forest.h"
#include "app/shell/build_progress.h"

#include "app/forest/forest_viewport.h"
#include <QHBoxLayout>
#include <QLabel>
#include <QLocale>

namespace coppice {

ForestFigures::ForestFigures(LiveForest& forest, const ForestViewport& viewport) {
    auto* progress = new BuildProgress;
    auto* plants = new QLabel;
    plants->setObjectName("plantCount");
    auto* extent = new QLabel;
    auto* place = new QLabel;
    place->setObjectName("pointedPlace");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 8, 0);
    row->setSpacing(22);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress, place, plants, extent}) {
        row->addWidget(widget);
    }

    connect(&viewport, &ForestViewport::pointed, place,
            [place](std::optional<Vec3> point) { place->setText(point ? coordinatesOf(*point) : QString()); });
    connect(progress, &BuildProgress::cancelled, &forest, &LiveForest::cancel);
    connect(&forest, &LiveForest::busyChanged, progress, &BuildProgress::setBusy);
    connect(&forest, &LiveForest::progressed, progress, &BuildProgress::setShare);
    connect(&forest, &LiveForest::changed, this, [this, &forest, plants, extent] {
        if (!forest.asset()) {
            plants->clear();
            extent->clear();
            return;
        }
        const ForestAsset& asset = *forest.asset();
        const auto count = [this](std::size_t number) { return locale().toString(static_cast<qulonglong>(number)); };
        const auto metres = [this](float length) { return locale().toString(roundToInt(length)); };
        plants->setText(tr("Plants: %1 (meshes: %2)")
                            .arg(count(asset.placements->count()), count(asset.prototypes->plants.size())));
        extent->setText(tr("%1 × %2 m").arg(metres(asset.terrain->size().x), metres(asset.terrain->size().y)));
    });
}

} // namespace coppice
