#pragma once

#include "core/plant/edit/outline_editing.h"

#include <QObject>

namespace coppice {

class PlantDocument;
struct LeafSpec;

/// The outline that is being edited and its selected nodes. It holds a working copy, which in the middle of a drag
/// may be no leaf at all; the document gets only sound ones.
class OutlineModel : public QObject {
    Q_OBJECT

public:
    explicit OutlineModel(PlantDocument& document);

    [[nodiscard]] const LeafSpec& leaf() const;
    /// Which of the plant's foliages has that leaf.
    [[nodiscard]] std::size_t foliage() const;
    [[nodiscard]] const LeafOutline& outline() const { return m_outline; }
    /// Which of the leaf's outlines it is.
    [[nodiscard]] int index() const { return m_index; }
    void setIndex(int index);

    [[nodiscard]] const NodeSet& selection() const { return m_selection; }
    void select(NodeSet nodes);

    /// One move of a gesture. All until `finish` make one undo step.
    void preview(const QString& title, LeafOutline outline);
    void finish();
    /// A whole gesture at once.
    void change(const QString& title, const std::function<void(LeafOutline&, NodeSet&)>& edit);
    /// Puts a newly drawn contour in the place of all the others.
    void redraw(Contour contour);

    void duplicateOutline();
    void removeOutline();

signals:
    void changed();
    /// Another outline has come, or the same one at another size or place.
    void switched();
    /// A file that the leaf may be made from has changed on disk.
    void filesChanged();
    void refused(const QString& cause);

private:
    void follow();
    void take(const LeafOutline& outline);

    PlantDocument& m_document;
    int m_index = 0;
    LeafOutline m_outline;
    LeafOutline m_stored; // The document's, whose contours may run the other way.
    NodeSet m_selection;
};

} // namespace coppice
