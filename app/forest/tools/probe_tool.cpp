#include "app/forest/tools/probe_tool.h"

#include "app/forest/forest_document.h"
#include "app/forest/rules/rule_lens.h"

#include <QKeyEvent>

namespace coppice {

QString ProbeTool::hint() const {
    if (document().currentLayer() == ForestItem::none) {
        return tr("Add a layer to probe its rules");
    }
    return tr("Click: see why %1 grows there or not   ·   Esc: put it away")
        .arg(QString::fromStdString(document().forest().layers[document().currentLayer()].name));
}

bool ProbeTool::press(const MapView& view, MapPointer pointer) {
    const std::optional<Vec2> place = view.groundAt(pointer.at);
    if (place) {
        m_lens.probeAt(place);
    }
    return place.has_value();
}

bool ProbeTool::takesKey(const QKeyEvent& key) const {
    return key.key() == Qt::Key_Escape;
}

void ProbeTool::leave() {
    m_lens.probeAt({});
}

} // namespace coppice
