#pragma once

#include <QStyledItemDelegate>

namespace coppice {

/// Edits a row's name, and fills the field once. Qt would fill it again when a build brings the row a new swatch,
/// over what has been typed.
class RenameDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        QWidget* const field = QStyledItemDelegate::createEditor(parent, option, index);
        QStyledItemDelegate::setEditorData(field, index);
        return field;
    }

    void setEditorData(QWidget* /*field*/, const QModelIndex& /*index*/) const override {}
};

} // namespace coppice
