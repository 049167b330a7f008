#include "app/leaf/leaf_previews.h"

#include "app/leaf/outline_model.h"
#include "app/viewport/viewport.h"
#include "core/build/leaf_asset.h"
#include "core/build/live_model.h"
#include "core/formats/images/png.h"
#include "core/plant/leaf/mask.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QTabBar>

namespace coppice {

class AtlasView final : public QWidget {
public:
    void setAtlas(std::shared_ptr<const TwigAtlas> atlas) {
        if (atlas != m_atlas) {
            m_atlas = std::move(atlas);
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        if (!m_atlas) {
            return;
        }
        const int side = std::min(width(), height()) - 12;
        QRect square(0, 0, side, side);
        square.moveCenter(rect().center());
        QPainterPath cards;
        for (const CardShape& shape : m_atlas->shapes) {
            addCard(cards, shape, square);
        }
        // What shows pale inside a cut-out is the waste.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(square, QColor(0x30343a));
        painter.fillPath(cards, QColor(0xb4bec6));
        painter.drawImage(
            square, borrowedQImage(m_atlas->maps.color)
                        .scaled(square.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.strokePath(cards, QPen(QColor(0xffb447), 0));
    }

private:
    static void addCard(QPainterPath& path, const CardShape& shape, const QRectF& square) {
        const std::size_t corners = shape.indices.empty() ? shape.corners.size() : 3;
        const std::size_t count = shape.indices.empty() ? corners : shape.indices.size();
        for (std::size_t i = 0; i < count; ++i) {
            const QPointF at = square.topLeft() +
                               toQt(shape.corners[shape.indices.empty() ? i : shape.indices[i]].uv) * square.width();
            if (i % corners == 0) {
                path.moveTo(at);
            } else {
                path.lineTo(at);
            }
            if (i % corners == corners - 1) {
                path.closeSubpath();
            }
        }
    }

    std::shared_ptr<const TwigAtlas> m_atlas;
};

LeafPreviews::LeafPreviews(const OutlineModel& model)
    : m_model(model), m_tabs(new QTabBar), m_blade(new Viewport), m_atlas(new AtlasView), m_figures(new QLabel) {
    m_tabs->setObjectName("previews");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("Blade"));
    m_tabs->addTab(tr("Twig Card"));
    auto* wireframe = new QCheckBox(tr("Mesh"));
    m_blade->setObjectName("bladeView");
    m_blade->setHint({});
    View view;
    view.camera.yaw = 24;
    view.camera.pitch = 14;
    m_blade->setView(view);
    m_atlas->setMinimumSize(m_blade->minimumSize());
    m_figures->setObjectName("previewFigures");
    m_figures->setProperty("secondary", true);
    m_figures->setAlignment(Qt::AlignCenter);
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_figures->setMargin(5);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_tabs, 0, 0);
    grid->addWidget(wireframe, 0, 1);
    grid->addWidget(m_blade, 1, 0, 1, 3);
    grid->addWidget(m_atlas, 1, 0, 1, 3);
    grid->addWidget(m_figures, 2, 0, 1, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(2, 8);
    grid->setRowStretch(1, 1);
    m_atlas->hide();

    m_refine.setSingleShot(true);
    m_refine.setInterval(300);
    connect(&m_refine, &QTimer::timeout, this, [this] { buildBlade(TextureSize::Pixels512); });
    connect(&model, &OutlineModel::changed, this, &LeafPreviews::refresh);
    connect(&model, &OutlineModel::filesChanged, this, [this] {
        m_refine.stop();
        m_bladeLeaf.reset();
        refresh();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, [this, wireframe](int tab) {
        m_blade->setVisible(tab == 0);
        wireframe->setVisible(tab == 0);
        m_atlas->setVisible(tab == 1);
        refresh();
        emit subjectChanged(tab == 1);
    });
    connect(wireframe, &QCheckBox::toggled, this, [this](bool on) {
        View changed = m_blade->view();
        changed.mode = on ? ViewMode::Wireframe : ViewMode::Shaded;
        m_blade->setView(changed);
    });
}

LeafPreviews::~LeafPreviews() {
    m_cancel.cancel();
}

void LeafPreviews::showPlant(const PlantAsset& plant) {
    m_plant = plant;
    refresh();
}

void LeafPreviews::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LeafPreviews::refresh() {
    if (!isVisible()) {
        return;
    }
    if (const std::size_t foliage = m_model.foliage();
        m_tabs->currentIndex() == 1 && foliage < m_plant.materials.foliages.size()) {
        const std::shared_ptr<const TwigAtlas>& atlas = m_plant.materials.foliages[foliage].twigs;
        const TwigSpec& twig = m_plant.spec.foliages[foliage].twig;
        m_atlas->setAtlas(atlas);
        const auto& shapes = atlas->shapes;
        const auto corners =
            std::ranges::max(shapes, {}, [](const CardShape& shape) { return shape.corners.size(); }).corners.size();
        const QString budget = twig.content == CardContent::Blade
                                   ? tr("%1 vertices").arg(corners)
                                   : tr("%1 of %2 vertices").arg(corners).arg(twig.corners);
        m_figures->setText(
            tr("%1   ·   %2% of the area is wasted").arg(budget).arg(roundToInt(100 * atlas->wastedShare())));
        return;
    }
    m_figures->setText(m_bladeTriangles ? tr("%L1 triangles").arg(*m_bladeTriangles) : QString());
    LeafSpec leaf = m_model.leaf();
    leaf.outlines = {leaf.outlines[static_cast<std::size_t>(m_model.index())]};
    leaf.length = 1; // A size that suits the camera and the shadows.
    if (leaf != m_bladeLeaf) {
        m_bladeLeaf = std::move(leaf);
        buildBlade(TextureSize::Pixels256);
        m_refine.start();
    }
}

void LeafPreviews::buildBlade(TextureSize size) {
    PlantSpec plant;
    plant.foliages.front().leaf = m_bladeLeaf.value_or(LeafSpec());
    plant.foliage = m_plant.spec.foliage;
    plant.foliages.front().twig.textureSize = size;
    m_thread.post([this, plant] {
        PlantAsset blade = buildLeafAsset(plant, BladePose::Bent, m_cancel);
        // Stands it on the ground.
        auto mesh = std::make_shared<PlantMesh>(*blade.mesh);
        const Vec3 lift(0, -mesh->foliage.bounds.low.y, 0);
        for (Vertex& vertex : mesh->foliage.vertices) {
            vertex.position += lift;
        }
        mesh->foliage.bounds.low += lift;
        mesh->foliage.bounds.high += lift;
        blade.mesh = std::move(mesh);
        blade.model = std::make_shared<const Model>(liveModelOf(blade, blade.mesh));
        QMetaObject::invokeMethod(this, [this, blade] { showBlade(blade); });
    });
}

void LeafPreviews::showBlade(const PlantAsset& blade) {
    m_blade->setPlant(blade);
    if (m_bladeTriangles) {
        m_blade->keepPlantInFrame();
    } else {
        m_blade->framePlant();
    }
    m_bladeTriangles = blade.mesh->foliage.indices.size() / 3;
    refresh();
}

} // namespace coppice
