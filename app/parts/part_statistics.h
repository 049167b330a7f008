#pragma once

#include <QTableWidget>

namespace coppice {

class LivePlant;

/// What each part of the built plant comes to.
class PartStatistics : public QTableWidget {
    Q_OBJECT

public:
    explicit PartStatistics(const LivePlant& plant);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const LivePlant& m_plant;
};

} // namespace coppice
