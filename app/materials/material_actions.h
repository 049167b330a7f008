#pragma once

#include "core/plant/spec/material_list.h"

#include <QObject>

class QMenu;
class QToolBar;

namespace coppice {

class MaterialListView;
class PartList;
class PlantDocument;

/// The commands on the plant's materials. Each is one undo step.
class MaterialActions : public QObject {
    Q_OBJECT

public:
    MaterialActions(PlantDocument& document, MaterialListView& list, PartList& parts, QMenu& menu, QToolBar& toolBar);

signals:
    void refused(const QString& message);
    void added(coppice::MaterialId material);

private:
    bool apply(const QString& title, const std::function<Status(PlantSpec&)>& change);
    void insert(const QString& title, const std::function<Result<MaterialId>(PlantSpec&)>& add);
    void add(const QString& title, MaterialKind kind);
    void insertCopy(const QString& title, const PlantSpec& source, MaterialId material, const std::string& name);
    void borrow();
    void copy();
    void paste();
    void dress(const QString& part, const QString& material, bool mixesIn);

    PlantDocument& m_document;
    MaterialListView& m_list;
};

} // namespace coppice
