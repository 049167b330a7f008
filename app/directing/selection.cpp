#include "app/directing/selection.h"

#include "app/documents/plant_document.h"

namespace coppice {

Selection::Selection(const PlantDocument& document) : m_document(document) {
    connect(&document, &Document::replaced, this, &Selection::clear);
    connect(&document, &Document::changed, this, &Selection::followDocument);
}

void Selection::selectEdit(std::size_t number) {
    set(m_document.plant().edits[number].branch, number, {});
}

void Selection::set(std::string branch, std::optional<std::size_t> edit, std::optional<std::size_t> shaper) {
    if (std::tie(branch, edit, shaper) != std::tie(m_branch, m_edit, m_shaper)) {
        m_branch = std::move(branch);
        m_edit = edit;
        m_shaper = shaper;
        emit changed();
    }
}

void Selection::followDocument() {
    const PlantSpec& plant = m_document.plant();
    const bool hasEdit = m_edit && *m_edit < plant.edits.size() && plant.edits[*m_edit].branch == m_branch;
    set(m_branch, hasEdit ? m_edit : std::nullopt,
        m_shaper && *m_shaper < plant.shapers.size() ? m_shaper : std::nullopt);
}

} // namespace coppice
