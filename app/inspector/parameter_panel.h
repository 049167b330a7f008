#pragma once

#include "core/base/parameter.h"

#include <QSet>
#include <QWidget>

class QVBoxLayout;

namespace coppice {

class ParameterRow;

/// Rows for any list of parameters, in folding groups. It knows nothing of what they belong to.
class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        Parameter parameter;
        Value original;
        QString group; ///< Neighbours that share it get one heading. Empty for none.
    };

    ParameterPanel();

    /// Keeps its rows while the paths stay the same, so that a drag goes on undisturbed.
    void showEntries(const std::vector<Entry>& entries);

signals:
    void edited(const coppice::Parameter& parameter, const coppice::Value& value);
    void finished();

private:
    void rebuild(const std::vector<Entry>& entries);
    QVBoxLayout* addGroup(const QString& title);
    void addDice(ParameterRow& row, const Parameter& parameter);
    void foldUnder(ParameterRow& main, ParameterRow& companion);

    QWidget* m_content = nullptr;
    QStringList m_layoutKeys;
    std::vector<ParameterRow*> m_rows;
    QSet<QString> m_closedGroups;
    QSet<QString> m_openRows;
};

} // namespace coppice
