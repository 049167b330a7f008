#include "app/shell/status_figures.h"

#include "app/documents/live_plant.h"
#include "app/shell/build_progress.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLocale>

namespace coppice {

StatusFigures::StatusFigures(LivePlant& plant) {
    auto* progress = new BuildProgress;
    auto* triangles = new QLabel;
    triangles->setObjectName("triangles");
    auto* extent = new QLabel;
    auto* time = new QLabel;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 8, 0);
    row->setSpacing(22);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress, triangles, extent, time}) {
        row->addWidget(widget);
    }

    connect(progress, &BuildProgress::cancelled, &plant, &LivePlant::cancel);
    connect(&plant, &LivePlant::busyChanged, progress, &BuildProgress::setBusy);
    connect(&plant, &LivePlant::built, this, [this, &plant, triangles, extent, time] {
        const PlantMesh& mesh = *plant.asset().mesh;
        const auto count = [this](std::size_t number) { return locale().toString(static_cast<qulonglong>(number)); };
        const auto metres = [this](float length) {
            return locale().toString(static_cast<double>(length), 'f', length < 2 ? 2 : 1);
        };
        const std::size_t crop = mesh.flowers.triangles() + mesh.fruit.triangles();
        triangles->setText((crop == 0 ? tr("%1 triangles (wood %2, foliage %3)%4")
                                      : tr("%1 triangles (wood %2, foliage %3, blossom and fruit %4)"))
                               .arg(count(mesh.triangles()), count(mesh.wood.triangles()),
                                    count(mesh.foliage.triangles()), crop == 0 ? QString() : count(crop)));
        if (mesh.instanceTriangles > 0) {
            triangles->setText(
                tr("%1 triangles (meshes %2)").arg(count(mesh.triangles()), count(mesh.instanceTriangles)));
        }
        extent->setText(tr("%1 m tall, %2 m wide").arg(metres(mesh.height()), metres(mesh.width())));
        time->setText(tr("Built in %1 ms").arg(locale().toString(plant.buildMilliseconds(), 'f', 1)));
    });
}

} // namespace coppice
