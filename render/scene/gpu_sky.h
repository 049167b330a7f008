#pragma once

#include "render/gpu/resources.h"
#include "render/scene/sky_model.h"

#include <optional>

namespace coppice {

/// The daylight for one height of the sun, with its sky on the device.
class GpuSky {
public:
    /// True if `texture` is a new one.
    bool update(const gpu::Device& device, float sunElevation);

    [[nodiscard]] const Daylight& daylight() const { return m_daylight; }
    [[nodiscard]] const gpu::Texture& texture() const { return m_texture; }

private:
    std::optional<float> m_sunElevation;
    Daylight m_daylight{};
    gpu::Texture m_texture;
};

} // namespace coppice
