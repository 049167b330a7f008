#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/plant/spec/leaf_spec.h"

#include <QImage>
#include <QObject>
#include <QTimer>

class QPainter;

namespace coppice {

/// What lies under the nodes: the picture that is traced, or else the painted blade. A thread makes them, so they
/// may lag a little behind the outline.
class CanvasBackdrop : public QObject {
    Q_OBJECT

public:
    CanvasBackdrop();

    void setLeaf(const LeafSpec& leaf, int index);
    /// Reads the leaf's images again.
    void reload();
    /// In the drawing's units. `shape` is the outline as it is now.
    void paintBlade(QPainter& painter, const QPainterPath& shape) const;
    void paintPicture(QPainter& painter) const;
    /// Empty if there is no picture.
    [[nodiscard]] QRectF pictureRect() const;
    [[nodiscard]] bool isSettled() const { return m_shown.leaf == m_leaf && m_shown.isFine; }

signals:
    void changed();
    void pictureChanged();

private:
    struct Layers {
        LeafSpec leaf;
        bool isFine = false;
        QImage picture;
        QImage blade;
        QTransform bladeToDrawing;
    };

    static Layers make(const LeafSpec& leaf, bool fine);
    void request(bool fine);

    LeafSpec m_leaf;
    Layers m_shown;
    QTimer m_refine;
    NewestJobThread m_thread;
};

} // namespace coppice
