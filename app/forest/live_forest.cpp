#include "app/forest/live_forest.h"

#include "app/forest/forest_document.h"
#include "app/labels.h"
#include "core/forest/scatter/ground_cover.h"
#include "core/plant/spec/plant_weather.h"
#include "core/project/placements/props_files.h"
#include "core/project/used_files.h"

namespace coppice {
namespace {

// Quicker builds are left to finish, or a drag would cancel every one and show nothing until it ended.
constexpr qint64 patienceMilliseconds = 1200;

/// Copies the settings that nothing built depends on.
void copyAtmosphere(const ForestSpec& from, ForestSpec& to) {
    to.name = from.name;
    to.environment = from.environment;
    to.haze = from.haze;
    to.view = from.view;
    to.exporting = from.exporting;
}

} // namespace

LiveForest::LiveForest(const ForestDocument& document) : m_document(document) {
    connect(&document, &Document::replaced, this, [this] {
        cancel();
        m_firstOfForest = m_firstToPlace = m_asked + 1;
        m_asset.reset();
        m_eye.reset();
        m_coverPlace.reset();
        m_failure.clear();
        emit changed();
    });
    connect(&document, &Document::changed, this, &LiveForest::followDocument);
    connect(&document, &ForestDocument::hiddenChanged, this, &LiveForest::rebuild);
    connect(&m_sources, &SourceWatch::changed, this, &LiveForest::rebuild);
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &LiveForest::cancelSuperseded);
}

LiveForest::~LiveForest() {
    cancel();
}

void LiveForest::setActive(bool isActive) {
    m_isActive = isActive;
    if (isActive) {
        followDocument();
    } else if (isBusy()) {
        cancel();
    }
}

void LiveForest::setEditedPlants(EditedPlants plants) {
    if (plants != m_edited) {
        m_edited = std::move(plants);
        rebuild();
    }
}

void LiveForest::followDocument() {
    // Other plants get the season from the shaders.
    const bool hasBakedSeason =
        m_asset && m_asset->prototypes &&
        std::ranges::any_of(m_asset->prototypes->plants, [](const auto& plant) { return plant->isAltered; });
    if (m_requested &&
        !(hasBakedSeason && seasonAlone(m_requested->environment) != seasonAlone(m_document.forest().environment))) {
        copyAtmosphere(m_document.forest(), *m_requested);
    }
    if (m_requested != m_document.forest()) {
        rebuild();
    } else if (m_asset) {
        take(m_asked, *m_asset);
    }
}

void LiveForest::setEye(const Vec3& eye) {
    m_eye = eye;
    followEye();
}

void LiveForest::followEye() {
    if (m_eye && m_asset && m_requested && !isBusy() && hasNearCover(m_asset->spec)) {
        const std::optional<Vec2> place = coverPlaceFor(*m_eye, *m_asset->terrain);
        if (std::exchange(m_coverPlace, place) != place) {
            rebuild();
        }
    }
}

void LiveForest::cancel() {
    m_requested.reset();
    for (const Request& request : m_pending) {
        request.cancel.cancel();
    }
}

void LiveForest::cancelSuperseded() {
    for (std::size_t i = 0; i + 1 < m_pending.size(); ++i) {
        m_pending[i].cancel.cancel();
    }
}

void LiveForest::watchFiles() {
    QStringList links = linksOf(*m_requested);
    for (const auto& [name, plant] : m_edited) {
        links << linksOf(plant);
    }
    m_sources.follow(links, [forest = *m_requested, edited = m_edited] {
        QStringList files = filesReadBy(forest);
        for (const auto& [name, plant] : edited) {
            files << filesReadBy(plant);
        }
        return files;
    });
}

void LiveForest::updatePlacements() {
    m_firstToPlace = m_asked + 1;
    rebuild();
}

void LiveForest::rebuild() {
    if (!m_isActive) {
        m_requested.reset();
        return;
    }
    m_requested = m_document.forest();
    watchFiles();
    const bool wasBusy = isBusy();
    m_pending.push_back({++m_asked, {}});
    const ForestAssetBuilder::Request wanted{
        .edited = m_edited,
        .focus = m_focus && m_asset ? std::optional(m_focus()) : std::nullopt,
        .holdsPlacements = m_requested->updatesManually && m_built >= m_firstToPlace,
        .cache = m_asset ? std::string() : cacheBeside(m_document.filePath()).toStdString(),
        .coverAround = m_coverPlace,
        .hidden = m_document.hidden()};
    m_thread.post([this, request = m_pending.back(), forest = *m_requested, wanted] {
        ForestAssetBuilder::Request shown = wanted;
        shown.showProgress = [&](const ForestAsset& partial, float share) {
            QMetaObject::invokeMethod(this, [this, request, partial, share] {
                take(request.number, partial);
                emit progressed(share);
            });
        };
        Result<ForestAsset> result;
        try {
            result = m_builder.build(forest, shown, request.cancel);
        } catch (const std::bad_alloc&) {
            result = Error::failure(tr("there is not enough memory for this forest").toStdString());
        }
        QMetaObject::invokeMethod(this, [this, request, result] { receive(request.number, result); });
    });
    if (wasBusy) {
        m_patience.start(static_cast<int>(std::max(patienceMilliseconds - m_sinceStart.elapsed(), qint64{0})));
    } else {
        m_sinceStart.start();
        emit busyChanged(true);
    }
}

void LiveForest::take(int request, ForestAsset asset) {
    if (request >= m_firstOfForest) {
        copyAtmosphere(m_document.forest(), asset.spec);
        m_asset = std::make_shared<const ForestAsset>(std::move(asset));
        m_failure.clear();
        emit changed();
    }
}

void LiveForest::receive(int request, const Result<ForestAsset>& result) {
    std::erase_if(m_pending, [request](const Request& pending) { return pending.number <= request; });
    m_sinceStart.start();
    m_patience.start(static_cast<int>(patienceMilliseconds));
    if (result) {
        m_built = request;
        take(request, *result);
    } else if (!isBusy() && m_isActive) {
        m_requested.reset();
        m_failure =
            result.error().kind == Error::Kind::Cancelled ? tr("the build was cancelled") : messageOf(result.error());
        emit changed();
    }
    if (!isBusy()) {
        emit busyChanged(false);
        followEye();
    }
}

} // namespace coppice
