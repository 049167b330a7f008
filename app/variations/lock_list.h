#pragma once

#include <QTreeWidget>

namespace coppice {

class PlantDocument;

/// The parameters that mutations may change, by part. Clearing a tick locks one.
class LockList : public QTreeWidget {
    Q_OBJECT

public:
    explicit LockList(PlantDocument& document);

    void refresh();

private:
    void store();

    PlantDocument& m_document;
    QStringList m_paths;
    QList<QTreeWidgetItem*> m_rows; // One for each path.
};

} // namespace coppice
