#include "app/leaf/outline_model.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "core/base/limits.h"
#include "core/plant/leaf/outline_region.h"
#include "core/plant/outlines/leaf_import.h"

namespace coppice {
namespace {

LeafOutline forStoring(LeafOutline outline) {
    for (Contour& contour : outline.contours) {
        transform(contour, rounded);
    }
    outline.stalk = rounded(outline.stalk);
    outline.tip = rounded(outline.tip);
    orientContours(outline);
    return outline;
}

/// Slides the markers along the mirror, to the ends of the half that was drawn against it.
void fitMarkersToHalf(LeafOutline& outline) {
    Bounds all;
    Bounds onAxis;
    for (const Vec2 drawn : flatten(outline.contours.front(), 0.05F)) {
        const Vec3 point(outline.toLeafSpace(drawn), 0);
        all.add(point);
        if (std::abs(point.x) < 2e-3F) {
            onAxis.add(point);
        }
    }
    const Bounds& ends = !onAxis.isEmpty() && onAxis.size().y > 0.3F * all.size().y ? onAxis : all;
    const Vec2 stalk = outline.fromLeafSpace({0, ends.low.y});
    outline.tip = outline.fromLeafSpace({0, ends.high.y});
    outline.stalk = stalk;
}

} // namespace

OutlineModel::OutlineModel(PlantDocument& document)
    : m_document(document), m_outline(leaf().outlines.front()), m_stored(m_outline) {
    connect(&document, &PlantDocument::changed, this, &OutlineModel::follow);
    connect(&document, &PlantDocument::replaced, this, [this] { setIndex(0); });
    connect(&document, &PlantDocument::materialChosen, this, [this](MaterialId material) {
        if (material.kind == MaterialKind::Foliage) {
            setIndex(0);
        }
    });
}

const LeafSpec& OutlineModel::leaf() const {
    return m_document.foliage().leaf;
}

std::size_t OutlineModel::foliage() const {
    return m_document.chosenFoliage();
}

void OutlineModel::setIndex(int index) {
    m_index = std::clamp(index, 0, static_cast<int>(leaf().outlines.size()) - 1);
    m_selection.clear();
    take(leaf().outlines[static_cast<std::size_t>(m_index)]);
    emit switched();
}

void OutlineModel::follow() {
    if (m_index >= std::ssize(leaf().outlines)) {
        setIndex(m_index);
        return;
    }
    const LeafOutline& present = leaf().outlines[static_cast<std::size_t>(m_index)];
    if (present == m_stored) {
        emit changed();
    } else if (present.stalk != m_stored.stalk && present.tip != m_stored.tip) {
        setIndex(m_index);
    } else {
        take(present);
    }
}

void OutlineModel::take(const LeafOutline& outline) {
    const auto sizeOf = [](const Contour& contour) { return contour.nodes.size(); };
    if (!std::ranges::equal(outline.contours, m_outline.contours, {}, sizeOf, sizeOf)) {
        m_selection.clear();
    }
    m_outline = m_stored = outline;
    emit changed();
}

void OutlineModel::select(NodeSet nodes) {
    m_selection = std::move(nodes);
    emit changed();
}

void OutlineModel::preview(const QString& title, LeafOutline outline) {
    m_outline = std::move(outline);
    const LeafOutline stored = forStoring(m_outline);
    if (checkOutline(stored)) {
        m_stored = stored;
        m_document.editInGesture(title, [&](PlantSpec& plant) {
            m_document.foliageIn(plant).leaf.outlines[static_cast<std::size_t>(m_index)] = stored;
        });
    }
    emit changed();
}

void OutlineModel::finish() {
    m_document.finishGesture();
    const LeafOutline stored = forStoring(m_outline);
    if (const Status sound = checkOutline(stored); !sound) {
        m_selection.clear();
        emit refused(messageOf(sound.error()));
        take(m_stored);
    } else if (!std::ranges::equal(stored.contours, m_outline.contours, {}, &Contour::isHole, &Contour::isHole)) {
        emit refused(tr("a hole must be smaller than the largest shape"));
        take(m_stored);
    }
}

void OutlineModel::change(const QString& title, const std::function<void(LeafOutline&, NodeSet&)>& edit) {
    LeafOutline edited = m_outline;
    edit(edited, m_selection);
    preview(title, std::move(edited));
    finish();
}

void OutlineModel::redraw(Contour contour) {
    ImportedLeaf drawn{{{{std::move(contour)}, m_outline.stalk, m_outline.tip, m_outline.isMirrored}}};
    Status outcome = checkOutline(drawn.outlines.front());
    if (outcome && m_outline.isMirrored) {
        fitMarkersToHalf(drawn.outlines.front());
    } else if (outcome) {
        drawn = withGuessedEnds(drawn.outlines.front().contours);
    }
    const LeafOutline stored = drawn.outlines.front() = forStoring(drawn.outlines.front());
    outcome = checkOutline(stored);
    if (!outcome) {
        emit refused(messageOf(outcome.error()));
        return;
    }
    m_selection.clear();
    m_outline = m_stored = stored;
    static_cast<void>(m_document.edit(tr("Draw a Leaf"), [&](PlantSpec& plant) { // With no settings, it cannot fail.
        if (m_document.foliageIn(plant).leaf.outlines.size() == 1 && !m_document.foliageIn(plant).leaf.wearsPicture) {
            return adoptLeaf(m_document.foliageIn(plant), drawn);
        }
        m_document.foliageIn(plant).leaf.outlines[static_cast<std::size_t>(m_index)] = stored;
        return Status();
    }));
    m_document.finishGesture();
}

void OutlineModel::duplicateOutline() {
    if (leaf().outlines.size() < limits::outlines) {
        m_document.editInGesture(tr("Add an Outline"), [this](PlantSpec& plant) {
            m_document.foliageIn(plant).leaf.outlines.push_back(m_stored);
        });
        m_document.finishGesture();
        setIndex(static_cast<int>(leaf().outlines.size()) - 1);
    }
}

void OutlineModel::removeOutline() {
    if (leaf().outlines.size() > 1) {
        m_document.editInGesture(tr("Remove an Outline"), [this](PlantSpec& plant) {
            m_document.foliageIn(plant).leaf.outlines.erase(m_document.foliageIn(plant).leaf.outlines.begin() +
                                                            m_index);
        });
        m_document.finishGesture();
        setIndex(m_index);
    }
}

} // namespace coppice
