#pragma once

#include "render/gpu/resources.h"
#include "render/scene/sky_model.h"

#include <optional>

namespace coppice {

/// The daylight for one height of the sun, with its sky on the device.
class GpuSky {
public:
    /// True if `texture` is a new one. A panorama that cannot be read gives way to the sky's kind.
    bool update(const gpu::Device& device, float sunElevation, const SkySpec& sky = {});

    [[nodiscard]] const Daylight& daylight() const { return m_daylight; }
    [[nodiscard]] const gpu::Texture& texture() const { return m_texture; }

private:
    std::optional<std::tuple<float, SkyKind, std::string>> m_source; // The last is a panorama's stamp.
    Daylight m_daylight{};
    gpu::Texture m_texture;
};

} // namespace coppice
