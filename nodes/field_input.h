#pragma once

#include "nodes/graph_model.h"

#include <QPointer>
#include <QTransform>

class QLineEdit;
class QMenu;
class QWidget;

namespace coppice {

/// What only the graph's owner knows or can do.
struct GraphHost {
    std::function<std::vector<std::string>(Named)> names;
    /// Empty if the user cancels.
    std::function<std::string()> chooseImage;
    std::function<void(const std::string& mask)> paintMask;
};

/// The menus and the line of text through which values and labels are entered on a canvas.
class FieldInput : public QObject {
    Q_OBJECT

public:
    /// `pixelsFromGraph` is the canvas's own, and is read whenever something opens.
    FieldInput(QWidget& canvas, GraphModel& model, const QTransform& pixelsFromGraph, GraphHost host);

    /// Whatever a click on the field does.
    void activate(const NodeField& field);
    void type(const NodeField& field);
    /// Of the selected frame, or else of the first selected node.
    void rename();
    /// Takes what has been typed so far.
    void close();

private:
    using Take = std::function<void(const QString&)>;

    void set(const NodeField& field, const Value& value);
    void offer(const NodeField& field);
    void offerNames(QMenu& menu, const NodeField& field, const std::string& present);
    void ask(const QRectF& rect, const QString& text, Take take);
    void discard();
    bool eventFilter(QObject* watched, QEvent* event) override;

    QWidget& m_canvas;
    GraphModel& m_model;
    const QTransform& m_pixelsFromGraph;
    GraphHost m_host;
    QLineEdit* m_line;
    QPointer<QMenu> m_menu;
    Take m_take; // Empty while the line is closed.
};

} // namespace coppice
