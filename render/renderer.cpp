#include "render/renderer.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "render/device_errors.h"
#include "render/passes/deferred_passes.h"
#include "render/passes/forward_passes.h"

namespace coppice {
namespace {

class VulkanRenderer final : public Renderer {
public:
    explicit VulkanRenderer(Sampling sampling) : m_sampling(sampling) {}

    Result<Image> render(const PlantAsset& plant, const View& view) override {
        TRY(checkSize(view.width, view.height, 1));
        try {
            if (!m_forward) {
                m_forward.emplace(m_context);
            }
            Image picture = m_forward->draw(plant, view);
            m_figures = {.drawCalls = m_forward->drawCalls(), .passes = m_context.device.takePassTimes()};
            return picture;
        } catch (const gpu::Failure& failure) {
            m_context.device.abandon();
            m_forward.reset();
            return Error::failure(fill(translate("coppice", "cannot draw the plant: %1"), {failure.what()}));
        }
    }

    Result<Image> render(const ForestAsset& forest, const ForestView& view, const CancelToken& cancel) override {
        try {
            if (!m_deferred) {
                m_deferred.emplace(m_context, m_sampling);
            }
            TRY(checkSize(view.width, view.height, m_deferred->scaleOf(view)));
            Result<Image> picture = m_deferred->draw(forest, view, cancel);
            m_figures = m_deferred->figures();
            m_figures.passes = m_context.device.takePassTimes();
            return picture;
        } catch (const gpu::Failure& failure) {
            m_context.device.abandon();
            m_deferred.reset();
            return Error::failure(fill(translate("coppice", "cannot draw the forest: %1"), {failure.what()}));
        }
    }

    [[nodiscard]] FrameFigures figures() const override { return m_figures; }
    [[nodiscard]] int meshUploads() const override { return m_context.store.meshUploads(); }
    [[nodiscard]] std::string deviceName() const override { return m_context.device.properties().deviceName; }

private:
    /// For a picture that is first drawn at `scale` times its size.
    [[nodiscard]] Status checkSize(int width, int height, int scale) const {
        const VkPhysicalDeviceLimits& limits = m_context.device.properties().limits;
        const auto largest =
            static_cast<int>(std::min(limits.maxFramebufferWidth, limits.maxFramebufferHeight)) / scale;
        if (std::max(width, height) > largest) {
            return Error::badInput(
                fill(translate("coppice", "the picture is too large; this device's limit is %1 pixels a side"),
                     {std::to_string(largest)}));
        }
        return {};
    }

    Sampling m_sampling;
    RenderContext m_context;
    std::optional<ForwardPasses> m_forward; // Each from its first picture on.
    std::optional<DeferredPasses> m_deferred;
    FrameFigures m_figures;
};

} // namespace

Result<std::unique_ptr<Renderer>> Renderer::create(Sampling sampling) {
    try {
        return std::unique_ptr<Renderer>(std::make_unique<VulkanRenderer>(sampling));
    } catch (const gpu::Failure& failure) {
        return noDevice(failure);
    }
}

} // namespace coppice
