#include "app/documents/live_plant.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "core/project/used_files.h"

namespace coppice {
namespace {

// Quicker builds are left to finish, or a drag would cancel every one and show nothing until it ended.
constexpr int patienceMilliseconds = 400;
constexpr int pauseMilliseconds = 150;

} // namespace

LivePlant::LivePlant(const PlantDocument& document) : m_document(document) {
    connect(&document, &PlantDocument::replaced, this, [this] {
        m_firstOfPlant = m_asked + 1;
        m_hasShownPlant = false;
        cancel();
    });
    connect(&document, &PlantDocument::changed, this, [this] {
        const PlantSpec& plant = m_document.plant();
        m_sources.follow(linksOf(plant), [plant] { return filesReadBy(plant); });
        m_gestureIsOver = false;
        if (std::exchange(m_refining, false)) {
            cancel();
        }
        rebuild(m_hasShownPlant ? TextureQuality::Draft : TextureQuality::Full);
    });
    connect(&document, &PlantDocument::gestureFinished, this, [this] {
        // No more is coming, so there is no pause to wait for.
        m_gestureIsOver = true;
        if (m_refine.isActive()) {
            m_refine.start(0);
        }
    });
    connect(&m_sources, &SourceWatch::changed, this, [this] {
        rebuild(TextureQuality::Full);
        emit filesChanged();
    });
    m_refine.setSingleShot(true);

    connect(&m_refine, &QTimer::timeout, this, [this] {
        m_refining = true;
        rebuild(TextureQuality::Full);
    });
}

LivePlant::~LivePlant() {
    m_cancel.cancel();
}

void LivePlant::cancel() {
    std::exchange(m_cancel, {}).cancel();
}

void LivePlant::rebuild(TextureQuality quality) {
    m_refine.stop();
    const bool wasBusy = isBusy();
    if (!wasBusy || m_sinceAnswer.hasExpired(patienceMilliseconds)) {
        cancel();
        m_sinceAnswer.start();
    }
    m_thread.post([this, quality, request = ++m_asked, plant = m_document.plant(), cancel = m_cancel] {
        QElapsedTimer timer;
        timer.start();
        Result<PlantAsset> result;
        try {
            result = m_builder.build(plant, cancel, quality);
        } catch (const std::bad_alloc&) {
            result = Error::failure(tr("there is not enough memory for this plant; lower its density").toStdString());
        }
        const double milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        QMetaObject::invokeMethod(this,
                                  [this, request, result, milliseconds] { receive(request, result, milliseconds); });
    });
    if (!wasBusy) {
        emit busyChanged(true);
    }
}

void LivePlant::receive(int request, const Result<PlantAsset>& result, double milliseconds) {
    m_answered = request;
    m_sinceAnswer.start();
    if (result && request >= m_firstOfPlant) {
        m_buildMilliseconds = result->mesh == m_asset.mesh ? m_buildMilliseconds : milliseconds;
        m_asset = *result;
        if (m_asset.isDraft && !isBusy()) {
            m_refine.start(m_gestureIsOver ? 0 : pauseMilliseconds);
        }
        emit built(!std::exchange(m_hasShownPlant, true));
    } else if (!result && !isBusy()) {
        emit failed(result.error().kind == Error::Kind::Cancelled ? tr("the build was cancelled")
                                                                  : messageOf(result.error()));
    }
    if (!isBusy()) {
        emit busyChanged(false);
    }
}

} // namespace coppice
