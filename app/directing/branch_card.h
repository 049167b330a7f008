#pragma once

#include <QLabel>

namespace coppice {

class LivePlant;
class Selection;

/// The selected branch's part and figures. It hides while there is none.
class BranchCard : public QLabel {
    Q_OBJECT

public:
    BranchCard(const LivePlant& plant, const Selection& selection);

private:
    void refresh();

    const LivePlant& m_plant;
    const Selection& m_selection;
};

} // namespace coppice
