#pragma once

#include "nodes/link_gestures.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace coppice {

/// A popup that finds a type of node by its name, an operator, an output or its help. It deletes itself on closing.
class NodeSearch : public QFrame {
    Q_OBJECT

public:
    /// `output` is null unless one was chosen by name.
    using Take = std::function<void(const RuleNode& node, const Socket* output)>;

    /// With an `end`, it offers only what can be linked to that.
    NodeSearch(QWidget& parent, const std::optional<LinkEnd>& end, Take take);

    void popUp(QPoint onScreen);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        const NodeType* type;
        QString detail = {}; ///< Empty for the type itself.
        std::optional<int> operation = {};
        const Socket* output = nullptr;
    };

    void addEntries(const NodeType& type, const std::optional<LinkEnd>& end);
    void filter();
    void choose();
    [[nodiscard]] const Entry* current() const;

    Take m_take;
    std::vector<Entry> m_entries;
    QLineEdit* m_text;
    QTreeWidget* m_list;
    QLabel* m_help;
};

} // namespace coppice
