#pragma once

#include "core/plant/spec/material_mix.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QToolButton;

namespace coppice {

class ParameterPanel;
class PlantDocument;
class ValueEditor;

/// The materials that one part wears, each with its weight, and how they are mixed.
class MixEditor : public QWidget {
    Q_OBJECT

public:
    explicit MixEditor(PlantDocument& document);

    /// Shows what the part wears now. It hides for no part, and for one that is made of nothing.
    void setPart(const QString& name);

private:
    struct Row {
        QWidget* whole;
        QComboBox* material;
        ValueEditor* weight;
        QToolButton* remove;
    };

    void addRow();
    void showRows(const Part& part);
    /// What the part states, or else what it wears without saying.
    [[nodiscard]] std::vector<MaterialShare> shares() const;
    [[nodiscard]] QStringList wearableNames(const Part& part) const;
    void change(const std::function<void(std::vector<MaterialShare>&)>& edit, bool finishes = true);
    void mixIn();

    PlantDocument& m_document;
    std::string m_part;
    std::vector<Row> m_rows;
    QPushButton* m_mixIn;
    ParameterPanel* m_settings;
};

} // namespace coppice
