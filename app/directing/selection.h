#pragma once

#include <QObject>
#include <optional>
#include <string>

namespace coppice {

class PlantDocument;

/// The branch, hand edit or shaper that the artist is working on.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const PlantDocument& document);

    /// Its id, or empty. An edit brings its branch.
    [[nodiscard]] const std::string& branch() const { return m_branch; }
    [[nodiscard]] std::optional<std::size_t> edit() const { return m_edit; }
    [[nodiscard]] std::optional<std::size_t> shaper() const { return m_shaper; }
    [[nodiscard]] bool isEmpty() const { return m_branch.empty() && !m_shaper; }

    void clear() { set({}, {}, {}); }
    void selectBranch(const std::string& id) { set(id, {}, {}); }
    void selectEdit(std::size_t number);
    void selectShaper(std::size_t number) { set({}, {}, number); }

signals:
    void changed();

private:
    void set(std::string branch, std::optional<std::size_t> edit, std::optional<std::size_t> shaper);
    /// An undo may take away what was selected.
    void followDocument();

    const PlantDocument& m_document;
    std::string m_branch;
    std::optional<std::size_t> m_edit;
    std::optional<std::size_t> m_shaper;
};

} // namespace coppice
