#include "app/parts/part_statistics.h"

#include "app/documents/live_plant.h"
#include "core/plant/instancer/instanced.h"

#include <QHeaderView>

namespace coppice {

PartStatistics::PartStatistics(const LivePlant& plant) : m_plant(plant) {
    const QStringList headings{tr("Paths"), tr("Segments"),  tr("Most on a path"), tr("Room for"),
                               tr("Cards"), tr("Instances"), tr("Petals"),         tr("Triangles")};
    setAccessibleName(tr("Statistics"));
    setColumnCount(static_cast<int>(headings.size()));
    setHorizontalHeaderLabels(headings);
    horizontalHeaderItem(3)->setToolTip(
        tr("The segments that a zigzag path has room for: its length over its least segment"));
    horizontalHeaderItem(7)->setToolTip(tr("Of its wood and its meshes"));
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setEditTriggers(NoEditTriggers);
    connect(&plant, &LivePlant::built, this, &PartStatistics::refresh);
}

void PartStatistics::showEvent(QShowEvent* event) {
    QTableWidget::showEvent(event);
    refresh();
}

void PartStatistics::refresh() {
    const PlantAsset& plant = m_plant.asset();
    if (!isVisible() || !plant.mesh) {
        return;
    }
    const std::vector<PartFigures> figures = figuresOfParts(plant.spec, *plant.mesh);
    setRowCount(static_cast<int>(figures.size()));
    for (int row = 0; row < rowCount(); ++row) {
        const Part& part = plant.spec.parts[row];
        const PartFigures& own = figures[row];
        const auto room =
            static_cast<std::size_t>(part.zigzags() && part.zigzag.leastSegment > 0
                                         ? std::clamp(part.zigzag.length / part.zigzag.leastSegment, 1.0F, 1e9F)
                                         : 0);
        setVerticalHeaderItem(row, new QTableWidgetItem(QString::fromStdString(part.name)));
        int column = 0;
        for (const std::size_t count :
             {own.paths, own.segments, own.longestPath, room, own.cards, own.instances, own.petals, own.triangles}) {
            auto* cell =
                new QTableWidgetItem(count == 0 ? QString() : locale().toString(static_cast<qulonglong>(count)));
            cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            setItem(row, column++, cell);
        }
    }
}

} // namespace coppice
