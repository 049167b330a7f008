#pragma once

#include <QMenu>

namespace coppice {

class GraphModel;

/// Keeps groups of nodes under a name in the user's folder, and adds copies of them to any graph.
class GroupMenu : public QMenu {
    Q_OBJECT

public:
    GroupMenu(GraphModel& model, QWidget& parent);

signals:
    void added();

private:
    void list();
    void saveSelection();
    void add(const QString& path);

    GraphModel& m_model;
    QWidget& m_parent;
};

} // namespace coppice
