#include "app/scripts/animation_player.h"

#include "app/documents/live_plant.h"
#include "app/viewport/viewport.h"
#include "core/plant/instancer/instanced.h"

namespace coppice {

AnimationPlayer::AnimationPlayer(const LivePlant& plant, Viewport& viewport, QObject* parent)
    : QObject(parent), m_plant(plant), m_viewport(viewport) {
    m_tick.setInterval(16);
    connect(&m_tick, &QTimer::timeout, this, &AnimationPlayer::advance);
    connect(&plant, &LivePlant::built, this, &AnimationPlayer::followPlant);
}

bool AnimationPlayer::isAnimated(const std::string& part) const {
    return part.empty() ? !m_clocks.empty() : m_clocks.contains(part);
}

bool AnimationPlayer::isPlaying(const std::string& part) const {
    return std::ranges::any_of(
        m_clocks, [&](const auto& each) { return each.second.plays && (part.empty() || each.first == part); });
}

void AnimationPlayer::setPlaying(const std::string& part, bool plays) {
    for (auto& [name, clock] : m_clocks) {
        clock.plays = part.empty() || name == part ? plays : clock.plays;
    }
    m_sinceTick.start();
    if (isPlaying({})) {
        m_tick.start();
    } else {
        m_tick.stop();
    }
    emit changed();
}

void AnimationPlayer::reset(const std::string& part) {
    for (auto& [name, clock] : m_clocks) {
        clock.seconds = part.empty() || name == part ? 0 : clock.seconds;
    }
    show();
}

void AnimationPlayer::followPlant(bool isNewPlant) {
    const PlantAsset& plant = m_plant.asset();
    std::map<std::string, Clock> old = std::exchange(m_clocks, {});
    for (const Batch& batch :
         plant.mesh&& plant.mesh->instanced ? std::span(plant.mesh->instanced->batches) : std::span<const Batch>()) {
        if (const std::string& name = plant.spec.parts[batch.part].name; batch.clip) {
            Clock& clock = m_clocks[name] = isNewPlant ? Clock() : old[name];
            clock.period = static_cast<float>(batch.clip->frames()) / batch.clip->framesPerSecond;
        }
    }
    if (!isPlaying({})) {
        m_tick.stop();
    }
    show();
    emit changed();
}

void AnimationPlayer::advance() {
    const float passed = static_cast<float>(m_sinceTick.restart()) / 1000;
    for (auto& [name, clock] : m_clocks) {
        clock.seconds = clock.plays ? std::fmod(clock.seconds + passed, clock.period) : clock.seconds;
    }
    show();
}

void AnimationPlayer::show() {
    View view = m_viewport.view();
    view.partSeconds.clear();
    for (const auto& [name, clock] : m_clocks) {
        view.partSeconds[name] = clock.seconds;
    }
    m_viewport.setView(view);
}

} // namespace coppice
