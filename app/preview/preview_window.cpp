#include "app/preview/preview_window.h"

#include "app/preview/materials.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QSceneLoader>

#include <algorithm>
#include <cmath>

namespace coppice::preview {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QEntity;

constexpr float fieldOfView = 35;
constexpr float groundReach = 12; ///< In radii of the plant.

QMatrix4x4 worldFromEntity(const QEntity* entity) {
    QMatrix4x4 matrix;
    for (; entity != nullptr; entity = entity->parentEntity()) {
        for (const auto* transform : entity->componentsOfType<Qt3DCore::QTransform>()) {
            matrix = transform->matrix() * matrix;
        }
    }
    return matrix;
}

} // namespace

PreviewWindow::PreviewWindow(QString fileName)
    : Qt3DWindow(nullptr, API::OpenGL), m_fileName(std::move(fileName)), m_root(new QEntity) {
    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(this);
    auto* view = new QCameraSelector(surface);
    view->setCamera(camera());
    auto* clear = new QClearBuffers(view);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    clear->setClearColor(skyColor);
    m_capture = new QRenderCapture(clear);
    setActiveFrameGraph(surface);
    renderSettings()->setRenderPolicy(QRenderSettings::OnDemand);
    setRootEntity(m_root);
    setTitle(m_fileName);
    resize(900, 700);
}

void PreviewWindow::load(const Repacked& file, const std::function<void(bool)>& done) {
    auto* scene = new QEntity(m_root);
    scene->setEnabled(false);
    auto* loader = new QSceneLoader;
    scene->addComponent(loader);
    const auto finish = [this, scene, surfaces = file.surfaces, done](QSceneLoader::Status status) {
        if (status == QSceneLoader::Ready) {
            adopt(*scene, surfaces);
            scene->setEnabled(true);
        }
        if (status == QSceneLoader::Ready || status == QSceneLoader::Error) {
            done(status == QSceneLoader::Ready);
        }
    };
    // Queued, since the signal comes in the middle of a frame.
    connect(loader, &QSceneLoader::statusChanged, this, finish, Qt::QueuedConnection);
    loader->setSource(QUrl::fromLocalFile(file.path));
}

void PreviewWindow::capture(const std::function<void(const QImage&)>& done, const QImage& previous, int repeats) {
    // Shaders and textures arrive over several frames, however long each one takes.
    constexpr int settledRepeats = 3;
    renderSettings()->setRenderPolicy(QRenderSettings::Always);
    QRenderCaptureReply* reply = m_capture->requestCapture();
    const auto compare = [this, reply, done, previous, repeats] {
        const QImage image = reply->image();
        reply->deleteLater();
        const int same = image == previous ? repeats + 1 : 0;
        if (same == settledRepeats) {
            done(image);
        } else {
            capture(done, image, same);
        }
    };
    connect(reply, &QRenderCaptureReply::completed, this, compare, Qt::QueuedConnection);
}

void PreviewWindow::keyPressEvent(QKeyEvent* event) {
    if (const int lod = event->key() - Qt::Key_1; m_lods.contains(lod)) {
        showLod(lod);
    }
}

void PreviewWindow::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
}

void PreviewWindow::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        const QPointF degrees = 0.3 * (event->position() - m_pointer);
        m_pointer = event->position();
        m_yaw -= static_cast<float>(degrees.x());
        m_pitch = std::clamp(m_pitch + static_cast<float>(degrees.y()), -30.0F, 85.0F);
        placeCamera();
    }
}

void PreviewWindow::wheelEvent(QWheelEvent* event) {
    const float notches = static_cast<float>(event->angleDelta().y()) / 120;
    m_distance = std::clamp(m_distance * std::pow(0.88F, notches), 0.1F, 30.0F);
    placeCamera();
}

void PreviewWindow::adopt(QEntity& scene, const std::vector<Surface>& surfaces) {
    const QRegularExpression lodName("_LOD([0-8])$");
    QVector3D low;
    QVector3D high;
    for (QEntity* entity : scene.findChildren<QEntity*>()) {
        if (const auto match = lodName.match(entity->objectName()); match.hasMatch()) {
            m_lods.insert(match.captured(1).toInt(), entity);
        }
        for (const auto* mesh : entity->componentsOfType<QGeometryRenderer>()) {
            const Surface& surface = surfaces.at(mesh->objectName().toUInt());
            replaceMaterial(*entity, surface);
            for (const QVector3D& corner : {surface.low, surface.high}) {
                const QVector3D point = worldFromEntity(entity).map(corner);
                for (int axis = 0; axis < 3; ++axis) {
                    low[axis] = std::min(low[axis], point[axis]);
                    high[axis] = std::max(high[axis], point[axis]);
                }
            }
        }
    }
    const QVector3D size = high - low;
    const float crownRadius = std::max({size.x(), size.z(), 0.01F}) / 2;
    m_centre = (low + high) / 2;
    m_radius = std::hypot(crownRadius, size.y() / 2);
    // Far enough for a tall, thin plant, whose height nearly fills the sphere.
    m_distance = std::max(m_distance, 1.85F * size.y() / m_radius);
    addGround(*m_root, crownRadius, groundReach * m_radius);
    placeCamera();
    if (!m_lods.isEmpty()) {
        showLod(m_lods.firstKey());
    }
}

void PreviewWindow::showLod(int lod) {
    for (const auto& [own, entity] : m_lods.asKeyValueRange()) {
        entity->setEnabled(own == lod);
    }
    setTitle(tr("%1 - LOD%2 (keys %3 to %4 switch)")
                 .arg(m_fileName, QString::number(lod), QString::number(m_lods.firstKey() + 1),
                      QString::number(m_lods.lastKey() + 1)));
}

void PreviewWindow::placeCamera() {
    const QVector3D back = QQuaternion::fromEulerAngles(-m_pitch, m_yaw, 0).rotatedVector({0, 0, 1});
    camera()->setFieldOfView(fieldOfView);
    camera()->setNearPlane(0.02F * m_distance * m_radius);
    camera()->setFarPlane((m_distance + 2 * groundReach) * m_radius);
    camera()->setUpVector({0, 1, 0});
    camera()->setViewCenter(m_centre);
    camera()->setPosition(m_centre + m_distance * m_radius * back);
}

} // namespace coppice::preview
