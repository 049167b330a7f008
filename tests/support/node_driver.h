#pragma once

#include "core/forest/rules/graph_editing.h"
#include "nodes/node_canvas.h"
#include "nodes/node_editor.h"
#include "nodes/node_search.h"
#include "tests/support/forest_driver.h"

#include <QLineEdit>
#include <QMenu>

namespace coppice::test {

/// The Forest tab with its rules open, and the mouse aimed at the parts of nodes.
class NodeDriver : public ForestDriver {
public:
    NodeDriver() {
        press("Shift+R");
        view().setFixedHeight(220); // Pictures are slow.
        QCoreApplication::processEvents();
    }

    NodeCanvas& canvas() { return find<NodeCanvas>(); }
    GraphModel& model() { return find<NodeEditor>().model(); }
    const RuleGraph& rules() { return forest().layers.at(document().currentLayer()).rules; }
    std::size_t plants() { return waitForForest().placements->count(document().currentLayer()); }

    const RuleNode& node(const std::string& id) { return *present(findNode(rules(), id), id); }
    const NodeBox& box(const std::string& id) { return *present(model().layout().boxOf(id), id); }
    QPoint pixel(QPointF place) { return canvas().pixelOf(place).toPoint(); }
    QPoint header(const std::string& id) { return pixel(box(id).header().center()); }
    QPoint output(const std::string& id, const char* key) { return pixel(present(box(id).rowOf(key, true), key)->pin); }
    QPoint input(const std::string& id, const char* key) { return pixel(present(box(id).rowOf(key, false), key)->pin); }

    const NodeRow& row(const std::string& id, NodeRow::Kind kind, std::string_view setting = {}) {
        for (const NodeRow& each : box(id).rows) {
            if (each.kind == kind && (setting.empty() || each.setting->info.key == setting)) {
                return each;
            }
        }
        throw std::runtime_error("no such row on " + id);
    }
    QPoint field(const std::string& id, const char* key) {
        return pixel(row(id, NodeRow::Kind::Setting, key).rect.center());
    }

    void point(QPoint at) { moveMouse(canvas(), at, Qt::NoButton); }
    void clickAt(QPoint at, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        canvas().setFocus();
        QTest::mouseClick(&canvas(), button, keys, at);
    }
    void pull(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        canvas().setFocus();
        QTest::mousePress(&canvas(), button, keys, from);
        moveMouse(canvas(), (from + to) / 2, button, keys);
        moveMouse(canvas(), to, button, keys);
        QTest::mouseRelease(&canvas(), button, keys, to);
    }

    /// Into the search that is open.
    void searchFor(const QString& text) {
        auto& line =
            find<QLineEdit>({}, present(qobject_cast<NodeSearch*>(QApplication::activePopupWidget()), "search"));
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
    }
    void add(const QString& text, QPointF place) {
        canvas().frame(model().layout().bounds() | QRectF(place, QSizeF(100, 100)));
        canvas().setFocus();
        point(pixel(place));
        press("Shift+A");
        searchFor(text);
        press("Home");
    }
    /// Into the line that is open on a node.
    void enter(const QString& text) {
        auto& line = find<QLineEdit>("nodeLine");
        present(line.isVisible() ? &line : nullptr, "line");
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
    }
    void set(const std::string& id, const char* key, const QString& text) {
        clickAt(field(id, key));
        enter(text);
    }
    void choose(const std::string& id, const char* key, const QString& text) {
        clickAt(field(id, key));
        QMenu* menu = present(qobject_cast<QMenu*>(QApplication::activePopupWidget()), "menu");
        for (QAction* action : menu->actions()) {
            if (action->text() == text) {
                menu->setActiveAction(action);
                QTest::keyClick(menu, Qt::Key_Return);
                return;
            }
        }
        throw std::runtime_error("not offered: " + text.toStdString());
    }

private:
    template <class T>
    static T* present(T* found, const std::string& what) {
        return found != nullptr ? found : throw std::runtime_error("not in the node editor: " + what);
    }
};

} // namespace coppice::test
