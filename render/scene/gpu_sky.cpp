#include "render/scene/gpu_sky.h"

#include "core/formats/images/image_files.h"
#include <glm/packing.hpp>

namespace coppice {

bool GpuSky::update(const gpu::Device& device, float sunElevation, const SkySpec& sky) {
    const std::tuple source(sky.image.empty() ? sunElevation : 0, sky.kind, fileStamp(sky.image));
    if (source == m_source) {
        return false;
    }
    const auto panorama = loadPanorama(QString::fromStdString(sky.image));
    m_daylight = panorama && *panorama ? daylightOf(**panorama) : computeDaylight(sunElevation, sky.kind);
    std::vector<std::uint32_t> halves;
    for (const Vec3& radiance : m_daylight.sky.cells()) {
        halves.push_back(glm::packHalf2x16({radiance.r, radiance.g}));
        halves.push_back(glm::packHalf2x16({radiance.b, 1}));
    }
    m_texture = gpu::Texture(
        device, {gpu::extentOf(m_daylight.sky.width(), m_daylight.sky.height()), VK_FORMAT_R16G16B16A16_SFLOAT});
    m_texture.upload(device, std::array{std::as_bytes(std::span(halves))});
    m_source = source;
    return true;
}

} // namespace coppice
