#include "app/directing/branch_card.h"

#include "app/directing/branch_highlight.h"
#include "app/directing/selection.h"
#include "app/documents/live_plant.h"
#include "core/plant/grow/branch_ids.h"
#include <QLocale>

namespace coppice {

BranchCard::BranchCard(const LivePlant& plant, const Selection& selection) : m_plant(plant), m_selection(selection) {
    setAccessibleName(tr("The picked branch"));
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&plant, &LivePlant::built, this, &BranchCard::refresh);
    connect(&selection, &Selection::changed, this, &BranchCard::refresh);
    hide();
}

void BranchCard::refresh() {
    const PlantAsset& plant = m_plant.asset();
    const std::uint32_t index = plant.mesh && !m_selection.branch().empty()
                                    ? findBranch(plant.spec, plant.mesh->skeleton, m_selection.branch())
                                    : noBranch;
    setVisible(index != noBranch);
    if (index == noBranch) {
        return;
    }
    const Skeleton& skeleton = plant.mesh->skeleton;
    const Branch& branch = skeleton.branches[index];
    const Node& base = skeleton.nodes[branch.firstNode];
    const std::vector<bool> isCarried = carriedBy(skeleton, index);
    const auto cards = std::ranges::count_if(
        skeleton.cards, [&](const Card& card) { return card.branch != noBranch && isCarried[card.branch]; });
    const auto number = [this](float value, int decimals) {
        return locale().toString(static_cast<double>(value), 'f', decimals);
    };
    const QString part = QString::fromStdString(plant.spec.parts[branch.part].name).toHtmlEscaped();
    setText(QStringList{QString("<b>%1</b> &nbsp; <span style='color:#9aa1a8'>%2</span>")
                            .arg(part, QString::fromStdString(m_selection.branch()).toHtmlEscaped()),
                        tr("%1 m long and %2 cm thick, from %3 m up")
                            .arg(number(branch.length, 2), number(200 * base.radius, 1), number(base.position.y, 2)),
                        tr("Branches on it: %L1   ·   Leaf cards: %L2")
                            .arg(std::count(isCarried.begin(), isCarried.end(), true) - 1)
                            .arg(cards)}
                .join("<br>"));
}

} // namespace coppice
