#include "app/window/status_figures.h"

#include "app/documents/live_plant.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace coppice {

StatusFigures::StatusFigures(LivePlant& plant) {
    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedSize(110, 8);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel-build");
    cancel->setText(tr("Cancel"));
    auto* triangles = new QLabel;
    triangles->setObjectName("triangles");
    auto* extent = new QLabel;
    auto* time = new QLabel;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 8, 0);
    row->setSpacing(22);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress, cancel, triangles, extent, time}) {
        row->addWidget(widget);
    }

    const auto showProgress = [progress, cancel](bool shown) {
        progress->setVisible(shown);
        cancel->setVisible(shown);
    };
    showProgress(false);
    auto* longWait = new QTimer(this);
    longWait->setSingleShot(true);
    longWait->setInterval(400);
    connect(longWait, &QTimer::timeout, this, [showProgress] { showProgress(true); });
    connect(cancel, &QToolButton::clicked, &plant, &LivePlant::cancel);
    connect(&plant, &LivePlant::busyChanged, this, [longWait, showProgress](bool busy) {
        if (busy) {
            longWait->start();
        } else {
            longWait->stop();
            showProgress(false);
        }
    });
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
        extent->setText(tr("%1 m tall, %2 m wide").arg(metres(mesh.height()), metres(mesh.width())));
        time->setText(tr("Built in %1 ms").arg(locale().toString(plant.buildMilliseconds(), 'f', 1)));
    });
}

} // namespace coppice
