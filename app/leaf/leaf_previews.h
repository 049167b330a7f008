#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/build/plant_asset.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QTabBar;

namespace coppice {

class AtlasView;
class OutlineModel;
class Viewport;

/// The blade in three dimensions or the twig atlas with its cut-outs, and what each costs.
class LeafPreviews : public QWidget {
    Q_OBJECT

public:
    explicit LeafPreviews(const OutlineModel& model);
    ~LeafPreviews() override;

    void showPlant(const PlantAsset& plant);

signals:
    void subjectChanged(bool isTwig);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildBlade(TextureSize size);
    void showBlade(const PlantAsset& blade);
    void refresh();

    const OutlineModel& m_model;
    QTabBar* m_tabs;
    Viewport* m_blade;
    AtlasView* m_atlas;
    QLabel* m_figures;
    PlantAsset m_plant;
    std::optional<LeafSpec> m_bladeLeaf;
    std::optional<std::size_t> m_bladeTriangles;
    QTimer m_refine;
    CancelToken m_cancel;
    NewestJobThread m_thread;
};

} // namespace coppice
