#pragma once

#include <QTreeWidget>
#include <optional>

namespace coppice {

class PlantDocument;
struct PlantAsset;

/// The hierarchy of parts, under one row for the whole plant. An empty part name means that row.
class PartList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : int { NameColumn, CountColumn, LockColumn, EyeColumn };

    /// A drag holds the part's name under this type.
    static constexpr const char* dragType = "application/x-coppice-part";

    explicit PartList(const PlantDocument& document);

    [[nodiscard]] QString currentPart() const;
    void selectPart(const QString& name);
    void showCounts(const PlantAsset& asset);

signals:
    /// `byUser` is false where an edit or an undo took the old selection away.
    void partSelected(const QString& name, bool byUser);
    void renameRequested(const QString& name, const QString& newName);
    void lockClicked();
    void eyeClicked();
    void materialDropped(const QString& part, const QString& material, bool mixesIn);
    void partDropped(const QString& part, const QString& parent);

protected:
    [[nodiscard]] QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void rebuild();
    /// The part under a dragged one, or empty for the ground. Nothing if that cannot carry it.
    [[nodiscard]] std::optional<QString> bearerAt(const QDropEvent& event) const;
    /// The part under a drag, if it can wear the material. Otherwise empty.
    [[nodiscard]] QString wearerAt(const QDropEvent& event) const;
    [[nodiscard]] QTreeWidgetItem* itemOf(const QString& name) const;

    const PlantDocument& m_document;
    std::array<QIcon, 4> m_marks;
    QStringList m_structure;
    QHash<QString, QTreeWidgetItem*> m_items;
};

} // namespace coppice
