#include "app/viewport/shared_renderer.h"

#include "core/base/try.h"

namespace coppice {

Result<Image> SharedRenderer::render(const PlantAsset& plant, const View& view) {
    return draw([&](Renderer& renderer) { return renderer.render(plant, view); });
}

Result<Image> SharedRenderer::render(const ForestAsset& forest, const ForestView& view, const CancelToken& cancel) {
    return draw([&](Renderer& renderer) { return renderer.render(forest, view, cancel); });
}

FrameFigures SharedRenderer::figures() const {
    const std::scoped_lock lock(m_turn);
    return m_renderer ? m_renderer->figures() : FrameFigures();
}

int SharedRenderer::meshUploads() const {
    const std::scoped_lock lock(m_turn);
    return m_renderer ? m_renderer->meshUploads() : 0;
}

Result<Image> SharedRenderer::draw(const Picture& picture) {
    const std::scoped_lock lock(m_turn);
    if (m_choice != deviceChoices()) {
        m_choice = deviceChoices();
        m_renderer.reset();
    }
    const bool hasWorked = m_renderer != nullptr;
    Result<Image> image = tryOnce(picture);
    // The device may have been lost, as after a driver's reset or a sleep, so a new renderer tries the same picture.
    return hasWorked && !m_renderer ? tryOnce(picture) : std::move(image);
}

Result<Image> SharedRenderer::tryOnce(const Picture& picture) {
    if (!m_renderer) {
        Result<std::unique_ptr<Renderer>> created = Renderer::create();
        TRY(created);
        m_renderer = std::move(*created);
    }
    Result<Image> image = picture(*m_renderer);
    if (!image && image.error().kind != Error::Kind::Cancelled) {
        m_renderer.reset();
    }
    return image;
}

} // namespace coppice
