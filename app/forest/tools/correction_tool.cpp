#include "app/forest/tools/correction_tool.h"

#include "app/forest/forest_document.h"
#include "app/forest/overlays.h"
#include "core/base/try.h"
#include "core/build/playground.h"
#include "core/forest/corrections.h"

#include <QKeyEvent>
#include <QPainter>

namespace coppice {
namespace {

constexpr std::size_t mostPicked = 2000;
constexpr double markPixels = 8;

bool isScattered(const ForestSpec& forest, std::size_t layer) {
    return layer < forest.layers.size() && !forest.layers[layer].isNearCamera;
}

bool isSamePlant(const Correction& one, const Correction& other) {
    return one.origin() == other.origin() && one.layer == other.layer;
}

/// A correction's mark, or else the plant in front.
std::optional<Correction> plantUnder(const MapView& view, QPointF pixel) {
    const ForestSpec& forest = view.forest->spec;
    for (const Correction& correction : forest.corrections) {
        if (const std::optional<QPointF> mark = view.pixelOf(correction.place());
            mark && QLineF(*mark, pixel).length() < markPixels) {
            return correction;
        }
    }
    const auto plant =
        view.standPlantAt(pixel, [&](const StandPlant& each) { return isScattered(forest, each.layer); });
    return plant ? std::optional(correctionOf(forest, plant->layer, plant->placed)) : std::nullopt;
}

} // namespace

QString CorrectionTool::hint() const {
    return m_picked.empty() ? tr("Click a plant, or drag a lasso round several   ·   Shift: add more")
                            : tr("Picked: %1   ·   Drag: move   ·   Delete: remove   ·   , .: turn   ·   - =: scale   "
                                 "·   Enter: pin")
                                  .arg(m_picked.size());
}

std::vector<Correction> CorrectionTool::picked() const {
    std::vector<Correction> now = m_picked;
    for (Correction& plant : now) {
        if (const std::optional<std::size_t> index = findCorrection(document().forest(), plant)) {
            plant = document().forest().corrections[*index];
        }
    }
    return now;
}

void CorrectionTool::pick(const Correction& plant) {
    if (m_picked.size() < mostPicked &&
        std::ranges::none_of(m_picked, [&](const Correction& other) { return isSamePlant(plant, other); })) {
        m_picked.push_back(plant);
    }
}

void CorrectionTool::selectInDocument() {
    const auto index = m_picked.size() == 1 ? findCorrection(document().forest(), m_picked[0]) : std::nullopt;
    document().select({ForestItem::Kind::Correction, index ? static_cast<int>(*index) : ForestItem::none});
}

bool CorrectionTool::press(const MapView& view, MapPointer pointer) {
    m_view = view;
    const std::optional<Correction> plant = plantUnder(view, pointer.at);
    // A plant moves only once it is picked, or in a wood no lasso could begin.
    if (plant && !pointer.hasShift &&
        std::ranges::any_of(m_picked, [&](const Correction& other) { return isSamePlant(*plant, other); })) {
        m_held = picked();
        m_anchor = plant->place();
        m_fromPointer = view.pixelOf(m_anchor).value_or(pointer.at) - pointer.at;
        return true;
    }
    if (!pointer.hasShift) {
        m_picked.clear();
    }
    m_lasso = {pointer.at};
    return true;
}

void CorrectionTool::drag(const MapView& /*view*/, MapPointer pointer) {
    if (!m_lasso.empty()) {
        m_lasso << pointer.at;
        return;
    }
    const std::optional<Vec2> place = m_view ? m_view->groundAt(pointer.at + m_fromPointer) : std::nullopt;
    if (!place) {
        return;
    }
    std::vector<Correction> moved = m_held;
    std::erase_if(moved, [](const Correction& plant) { return plant.isRemoved; });
    for (Correction& plant : moved) {
        plant.x = toCentimetres(plant.x + place->x - m_anchor.x);
        plant.z = toCentimetres(plant.z + place->y - m_anchor.y);
    }
    document().editInGesture(tr("Move Plants"), [&](ForestSpec& forest) {
        if (const Status kept = keepCorrections(forest, moved); !kept) {
            m_view.reset(); // The drag is over, so the limit is told once.
            QMetaObject::invokeMethod(
                &document(),
                [&own = document(), cause = QString::fromStdString(kept.error().message)] { emit own.refused(cause); },
                Qt::QueuedConnection);
        }
    });
}

void CorrectionTool::pickInLasso(const MapView& view) {
    const ForestAsset& forest = *view.forest;
    const Stand& stand = *forest.stand->get();
    const QRectF box = m_lasso.boundingRect();
    const auto isInLasso = [&](const Vec3& foot) {
        const std::optional<QPointF> pixel = view.pixelOf(foot);
        if (!pixel || !box.contains(*pixel) || !m_lasso.containsPoint(*pixel, Qt::WindingFill)) {
            return false;
        }
        const std::optional<Vec2> seen = view.groundAt(*pixel); // Not behind a hill.
        return !seen ||
               glm::distance(*seen, onMap(view.camera.eye)) + 10 > glm::distance(onMap(foot), onMap(view.camera.eye));
    };
    for (std::uint32_t plant = 0; plant < stand.size() && m_picked.size() < mostPicked; ++plant) {
        if (isScattered(forest.spec, stand[plant].layer) && stand.heightOf(plant) >= settings().shortest &&
            isInLasso(stand.footOf(plant))) {
            pick(correctionOf(forest.spec, stand[plant].layer, stand[plant].placed));
        }
    }
    for (const Correction& correction : forest.spec.corrections) {
        if (correction.isRemoved && isInLasso(view.terrain().pointAt(correction.place()))) {
            pick(correction);
        }
    }
}

void CorrectionTool::release() {
    if (m_view && m_lasso.size() > 1) {
        pickInLasso(*m_view);
    } else if (const std::optional<Correction> plant =
                   m_view && !m_lasso.empty() ? plantUnder(*m_view, m_lasso.front()) : std::nullopt) {
        pick(*plant);
    }
    m_lasso.clear();
    m_held.clear();
    document().finishGesture();
    selectInDocument();
}

void CorrectionTool::forget() {
    m_picked.clear();
    m_lasso.clear();
    m_held.clear();
    m_view.reset();
}

void CorrectionTool::change(const QString& title, const std::function<void(Correction&)>& edit) {
    std::vector<Correction> plants = picked();
    std::ranges::for_each(plants, edit);
    if (!plants.empty() && document().editItems(title, [&](ForestSpec& forest) -> Result<ForestItem> {
            TRY(keepCorrections(forest, plants));
            return ForestItem{ForestItem::Kind::Correction};
        })) {
        selectInDocument();
    }
}

void CorrectionTool::remove() {
    change(tr("Remove Plants"), [](Correction& plant) { plant.isRemoved = true; });
    m_picked.clear();
}

void CorrectionTool::pin() {
    change(tr("Pin Plants"), [](Correction&) {});
}

void CorrectionTool::turn(float degrees) {
    change(tr("Turn Plants"),
           [degrees](Correction& plant) { plant.yaw = std::remainder(plant.yaw + degrees, 360.0F); });
}

void CorrectionTool::scale(float factor) {
    change(tr("Scale Plants"),
           [factor](Correction& plant) { plant.scale = std::clamp(plant.scale * factor, 0.01F, 100.0F); });
}

void CorrectionTool::restore() {
    document().editItems(tr("Restore Plants"), [this](ForestSpec& forest) {
        for (const Correction& plant : m_picked) {
            if (const std::optional<std::size_t> index = findCorrection(forest, plant)) {
                forest.corrections.erase(forest.corrections.begin() + static_cast<std::ptrdiff_t>(*index));
            }
        }
        return ForestItem{ForestItem::Kind::Correction};
    });
    m_picked.clear();
}

std::vector<std::string> CorrectionTool::swaps() const {
    std::vector<std::string> plants;
    if (m_view && !m_picked.empty()) {
        // The document's own layer may have gained a variation since the press.
        for (const ForestSpec* forest : {&document().forest(), &m_view->forest->spec}) {
            const auto layer = std::ranges::find(forest->layers, m_picked[0].layer, &ForestLayer::name);
            if (layer != forest->layers.end() && plants.empty()) {
                std::ranges::transform(layer->variations, std::back_inserter(plants), &Variation::plant);
            }
        }
    }
    return plants;
}

void CorrectionTool::swapFor(int variation) {
    change(tr("Swap Plants"), [&](Correction& plant) {
        plant.variation = plant.layer == m_picked[0].layer ? variation : plant.variation;
    });
}

bool CorrectionTool::takesKey(const QKeyEvent& key) const {
    const std::array keys{Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape,
                          Qt::Key_Comma,  Qt::Key_Period,    Qt::Key_Minus,  Qt::Key_Equal, Qt::Key_Plus};
    return !m_picked.empty() && m_held.empty() && !key.modifiers().testFlag(Qt::ControlModifier) &&
           std::ranges::count(keys, key.key()) > 0;
}

void CorrectionTool::pressKey(const QKeyEvent& key) {
    switch (key.key()) {
    case Qt::Key_Delete:
        return remove();
    case Qt::Key_Backspace:
        return restore();
    case Qt::Key_Escape:
        return forget();
    case Qt::Key_Comma:
    case Qt::Key_Period:
        return turn(key.key() == Qt::Key_Comma ? turnStep : -turnStep);
    case Qt::Key_Minus:
        return scale(1 / scaleStep);
    case Qt::Key_Equal:
    case Qt::Key_Plus:
        return scale(scaleStep);
    default:
        return pin();
    }
}

void CorrectionTool::paint(QPainter& painter, const MapView& view, std::optional<QPointF> /*hover*/) const {
    paintCorrections(painter, view);
    QPainterPath rings;
    for (const Correction& plant : picked()) {
        if (const std::optional<QPointF> foot = view.pixelOf(plant.place())) {
            rings.addEllipse(*foot, markPixels, markPixels);
        }
    }
    paintLine(painter, rings, selectionColor);
    QPainterPath lasso;
    lasso.addPolygon(m_lasso);
    lasso.closeSubpath();
    paintLine(painter, lasso, brushColor, 1.2);
}

} // namespace coppice
