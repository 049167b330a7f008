#pragma once

#include "core/base/result.h"
#include "core/plant/spec/plant_spec.h"

#include <QObject>

class QAction;
class QMenu;
class QToolBar;

namespace coppice {

class PartList;
class PlantDocument;

/// The commands on the selected part. Each is one undo step.
class PartActions : public QObject {
    Q_OBJECT

public:
    PartActions(PlantDocument& document, PartList& list, QMenu& menu, QToolBar& toolBar);

signals:
    void refused(const QString& message);

private:
    [[nodiscard]] const Part* selected() const;
    void updateEnabled();
    bool apply(const QString& title, const std::function<Status(PlantSpec&)>& change);
    void changeSelected(const QString& title, const std::function<void(PlantSpec&, Part&)>& change);
    /// `source` has the materials that the parts wear.
    void insert(const QString& title, const std::string& parent, std::vector<Part> parts, const PlantSpec& source);

    void add(Skin skin);
    void addReadyMade(const QString& title, const std::string& name);
    void duplicate();
    void copy();
    void paste();
    void remove();
    void rename(const QString& name, const QString& newName);

    PlantDocument& m_document;
    PartList& m_list;
    QList<QAction*> m_needSelection;
    QAction* m_lock = nullptr;
    QAction* m_hide = nullptr;
};

} // namespace coppice
