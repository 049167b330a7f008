#pragma once

#include "render/renderer.h"

#include <mutex>

namespace coppice {

/// A renderer that starts at its first picture, and that the threads of several views may take turns at.
class SharedRenderer {
public:
    Result<Image> render(const PlantAsset& plant, const View& view);
    Result<Image> render(const ForestAsset& forest, const ForestView& view, const CancelToken& cancel);

    /// As `Renderer` has them. Each waits for any picture that is under way.
    [[nodiscard]] FrameFigures figures() const;
    [[nodiscard]] int meshUploads() const;

private:
    using Picture = std::function<Result<Image>(Renderer&)>;

    Result<Image> draw(const Picture& picture);
    Result<Image> tryOnce(const Picture& picture);

    mutable std::mutex m_turn;
    std::unique_ptr<Renderer> m_renderer;
    int m_choice = 0;
};

} // namespace coppice
