#pragma once

#include "app/documents/document.h"
#include "app/forest/forest_item.h"

namespace coppice {

extern template class SpecDocument<ForestSpec>;

/// The forest being edited, and what is selected in it.
class ForestDocument final : public SpecDocument<ForestSpec> {
    Q_OBJECT

public:
    ForestDocument();

    [[nodiscard]] const ForestSpec& forest() const { return spec(); }

    void setParameter(const Parameter& parameter, const Value& value) override;
    /// One undo step that selects what `change` returns, or else signals why it was refused.
    bool editItems(const QString& title, const std::function<Result<ForestItem>(ForestSpec&)>& change);

    /// Always something that the forest has.
    [[nodiscard]] ForestItem selection() const { return nearestItem(forest(), m_selection); }
    void select(ForestItem item);
    /// The layer that was selected last, itself or by a variation; `ForestItem::none` if there are none.
    [[nodiscard]] int currentLayer() const;

    /// The names of the layers and biomes that the view leaves out. It is no edit, and is not saved.
    [[nodiscard]] const std::set<std::string>& hidden() const { return m_hidden; }
    void toggleHidden(const std::string& name);

signals:
    void hiddenChanged();
    void selected();
    void refused(const QString& cause);

private:
    ForestItem m_selection;
    int m_layer = 0;
    std::set<std::string> m_hidden;
};

} // namespace coppice
