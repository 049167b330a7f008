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

signals:
    void selected();
    void refused(const QString& cause);

private:
    ForestItem m_selection;
    int m_layer = 0;
};

} // namespace coppice
