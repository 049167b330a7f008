#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/base/cancel.h"
#include "core/plant/spec/plant_spec.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QListWidget;
class QSlider;
class QTabBar;

namespace coppice {

class LivePlant;
class LockList;
class PlantDocument;
class ThumbnailMaker;

/// A grid of the plant's other seeds, or of its mutations, drawn in the background. A click adopts one.
class VariationBrowser : public QDialog {
    Q_OBJECT

public:
    VariationBrowser(PlantDocument& document, const LivePlant& plant, QWidget* parent);
    ~VariationBrowser() override;

    [[nodiscard]] bool isBusy() const { return m_waiting > 0 || m_pause.isActive(); }

signals:
    void presetWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followDocument();
    void fill();
    void stop();
    void adopt(int cell);
    void receive(int cell, const QImage& picture, const QString& failure);

    PlantDocument& m_document;
    const LivePlant& m_plant;
    QTabBar* m_kinds;
    QSlider* m_amount;
    QListWidget* m_grid;
    LockList* m_locks;
    QLabel* m_status;
    std::vector<PlantSpec> m_variations; // The first is the plant that the others come from.
    int m_page = 0;
    int m_waiting = 0;
    QTimer m_pause;
    CancelToken m_cancel;
    std::shared_ptr<ThumbnailMaker> m_maker; // Only the thread uses it.
    NewestJobThread m_thread;
};

} // namespace coppice
