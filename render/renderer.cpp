#include "render/renderer.h"

#include "core/base/text.h"
#include "core/texture/image_filters.h"
#include "render/frame_uniforms.h"
#include "render/guides.h"
#include "render/vulkan/bindings.h"
#include "render/vulkan/pipelines.h"
#include "render/vulkan/targets.h"

#include <glm/packing.hpp>

#include <cstring>
#include <optional>

namespace coppice {
namespace {

using gpu::Material;
using gpu::Pass;

struct GpuMesh {
    gpu::Buffer vertices;
    gpu::Buffer indices;
    std::uint32_t count = 0; ///< Of indices, or of vertices where there are none.
};

class VulkanRenderer final : public Renderer {
public:
    VulkanRenderer()
        : m_bindings(m_device), m_pipelines(m_device, m_bindings.layout()), m_shadow(m_device),
          m_uniforms(m_device, sizeof(FrameUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT) {
        uploadBranches(std::array{BranchState{}});
        uploadMaterial(Material::Figure,
                       {Image(1, 1, {176, 182, 190, 255}), Image(1, 1, normalPixel({0, 0, 1}, 0.7F))});
    }

    Result<Image> render(const PlantAsset& plant, const View& view) override {
        const VkPhysicalDeviceLimits& limits = m_device.properties().limits;
        const auto largest = static_cast<int>(std::min(limits.maxFramebufferWidth, limits.maxFramebufferHeight));
        if (std::max(view.width, view.height) > largest) {
            return Error::badInput(
                fill(translate("coppice", "the picture is too large; this device's limit is %1 pixels a side"),
                     {std::to_string(largest)}));
        }
        try {
            uploadPlant(plant);
            uploadGuides(plant, view);
            uploadDaylight(view.sunElevation);
            return drawFrame(plant, view);
        } catch (const gpu::Failure& failure) {
            m_shown = {};
            return Error::failure(fill(translate("coppice", "cannot draw the plant: %1"), {failure.what()}));
        }
    }

    [[nodiscard]] int meshUploads() const override { return m_meshUploads; }
    [[nodiscard]] std::string deviceName() const override { return m_device.properties().deviceName; }

private:
    /// What the device holds. Keeping the pointers alive keeps their addresses from being reused.
    struct Shown {
        PlantAsset plant;
        std::optional<ViewMode> linesMode;
        std::optional<Vec3> figureFoot;
        std::optional<float> sunElevation;
        std::optional<std::pair<glm::mat4, bool>> shadow; ///< The sun's view, and whether it saw the figure.
    };

    [[nodiscard]] GpuMesh uploadMesh(const Mesh& mesh) const {
        return {{m_device, std::as_bytes(std::span(mesh.vertices)), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT},
                {m_device, std::as_bytes(std::span(mesh.indices)), VK_BUFFER_USAGE_INDEX_BUFFER_BIT},
                static_cast<std::uint32_t>(mesh.indices.size())};
    }

    void uploadMaterial(Material material, const SurfaceMaps& maps) {
        std::vector<SurfaceMaps> chain = buildMipChain(maps);
        // Translucency takes the place of the normal's z, which the shader can work out, and so costs no extra fetch.
        for (SurfaceMaps& level : chain) {
            for (int y = 0; y < level.translucency.height(); ++y) {
                for (int x = 0; x < level.translucency.width(); ++x) {
                    level.normal(x, y)[2] = level.translucency(x, y);
                }
            }
        }
        const auto upload = [&](Image SurfaceMaps::*map, VkFormat format) {
            std::vector<std::span<const std::byte>> levels;
            levels.reserve(chain.size());
            for (const SurfaceMaps& level : chain) {
                levels.push_back(std::as_bytes(std::span((level.*map).cells())));
            }
            gpu::Texture texture(m_device, {.size = extentOf(maps.color.width(), maps.color.height()),
                                            .format = format,
                                            .levels = static_cast<std::uint32_t>(levels.size())});
            texture.upload(m_device, levels);
            return texture;
        };
        auto& [color, normal] = m_materials[static_cast<std::size_t>(material)];
        color = upload(&SurfaceMaps::color, VK_FORMAT_R8G8B8A8_SRGB);
        normal = upload(&SurfaceMaps::normal, VK_FORMAT_R8G8B8A8_UNORM);
        m_bindings.setMaterial(material, color, normal);
    }

    void uploadBranches(std::span<const BranchState> states) {
        m_branches = {m_device, std::as_bytes(states), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
        m_bindings.setBranches(m_branches);
    }

    void uploadPlant(const PlantAsset& plant) {
        if (plant.bark != m_shown.plant.bark) {
            uploadMaterial(Material::Bark, *plant.bark);
            uploadMaterial(Material::YoungBark, *plant.youngBark);
        }
        if (plant.twigs != m_shown.plant.twigs) {
            uploadMaterial(Material::Twigs, plant.twigs->maps);
            m_shown.shadow.reset();
        }
        const auto drawn = [](const PlantAsset& asset) { return asset.growth ? asset.lifelong : asset.mesh; };
        if (drawn(plant) != drawn(m_shown.plant)) {
            m_wood = uploadMesh(drawn(plant)->wood);
            m_foliage = uploadMesh(drawn(plant)->foliage);
            m_meshUploads += 1;
        }
        if (plant.growth && plant.growth != m_shown.plant.growth && !plant.growth->branches.empty()) {
            uploadBranches(plant.growth->branches);
        }
        if (plant.mesh != m_shown.plant.mesh) {
            m_shown.shadow.reset();
            m_shown.linesMode.reset();
        }
        m_shown.plant = plant;
    }

    void uploadGuides(const PlantAsset& plant, const View& view) {
        if ((view.mode == ViewMode::Wireframe || view.mode == ViewMode::Skeleton) && view.mode != m_shown.linesMode) {
            const std::vector<LineVertex> lines = view.mode == ViewMode::Skeleton
                                                      ? skeletonLines(plant.spec, plant.mesh->skeleton)
                                                      : wireframeLines(*plant.mesh);
            m_lines = {{m_device, std::as_bytes(std::span(lines)), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT},
                       {},
                       static_cast<std::uint32_t>(lines.size())};
            m_shown.linesMode = view.mode;
        }
        // Beside the crown's outline and not the mesh's, so that the figure stands still while sliders move.
        const Vec3 foot(0.42F * plant.spec.height * plant.spec.crown.width + 1.2F, 0, 0.08F * plant.spec.height);
        if (view.figure && foot != m_shown.figureFoot) {
            const Mesh figure = scaleFigure(foot);
            m_figure = uploadMesh(figure);
            m_figureBounds = figure.bounds;
            m_shown.figureFoot = foot;
        }
    }

    void uploadDaylight(float sunElevation) {
        if (sunElevation == m_shown.sunElevation) {
            return;
        }
        m_daylight = computeDaylight(sunElevation);
        std::vector<std::uint32_t> halves;
        for (const Vec3& radiance : m_daylight.sky.cells()) {
            halves.push_back(glm::packHalf2x16({radiance.r, radiance.g}));
            halves.push_back(glm::packHalf2x16({radiance.b, 1}));
        }
        m_sky = gpu::Texture(
            m_device, {extentOf(m_daylight.sky.width(), m_daylight.sky.height()), VK_FORMAT_R16G16B16A16_SFLOAT});
        m_sky.upload(m_device, std::array{std::as_bytes(std::span(halves))});
        m_bindings.setFrame(m_uniforms, m_shadow.texture(), m_sky);
        m_shown.sunElevation = sunElevation;
    }

    Image drawFrame(const PlantAsset& plant, const View& view) {
        Bounds casters = plant.mesh->bounds();
        if (view.figure) {
            casters.add(m_figureBounds);
        }
        const FrameUniforms uniforms = frameUniforms(plant, view, m_daylight, casters);
        std::memcpy(m_uniforms.data(), &uniforms, sizeof(uniforms));

        const VkSampleCountFlagBits samples = view.draft ? VK_SAMPLE_COUNT_1_BIT : VK_SAMPLE_COUNT_4_BIT;
        std::optional<gpu::FrameTarget>& kept = m_targets[view.draft ? 0 : 1];
        const VkExtent2D size = extentOf(view.width, view.height);
        gpu::FrameTarget& target = kept && kept->hasSize(size) ? *kept : kept.emplace(m_device, size, samples);
        m_device.run([&](VkCommandBuffer commands) {
            if (const std::pair shadow(uniforms.shadowFromWorld, view.figure); shadow != m_shown.shadow) {
                m_shadow.record(commands, [&] { drawShadows({commands, VK_SAMPLE_COUNT_1_BIT}, view); });
                m_shown.shadow = shadow;
            }
            target.record(commands, [&] { drawScene({commands, samples}, view); });
        });
        return target.picture();
    }

    struct Recording {
        VkCommandBuffer commands;
        VkSampleCountFlagBits samples;
    };

    void draw(Recording into, Pass pass, const GpuMesh& mesh, Material material = Material::Bark) {
        if (mesh.count == 0) {
            return;
        }
        vkCmdBindPipeline(into.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, m_pipelines.get(pass, into.samples));
        m_bindings.bind(into.commands, material);
        const VkDeviceSize offset = 0;
        if (VkBuffer vertices = mesh.vertices.handle(); vertices != VK_NULL_HANDLE) {
            vkCmdBindVertexBuffers(into.commands, 0, 1, &vertices, &offset);
        }
        if (mesh.indices.handle() == VK_NULL_HANDLE) {
            vkCmdDraw(into.commands, mesh.count, 1, 0, 0);
        } else {
            vkCmdBindIndexBuffer(into.commands, mesh.indices.handle(), 0, VK_INDEX_TYPE_UINT32);
            vkCmdDrawIndexed(into.commands, mesh.count, 1, 0, 0, 0);
        }
    }

    void drawShadows(Recording into, const View& view) {
        draw(into, Pass::WoodShadow, m_wood);
        if (view.figure) {
            draw(into, Pass::WoodShadow, m_figure);
        }
        draw(into, Pass::FoliageShadow, m_foliage, Material::Twigs);
    }

    void drawScene(Recording into, const View& view) {
        const GpuMesh wholeScreen{{}, {}, 3};
        if (view.mode == ViewMode::Overdraw) {
            draw(into, Pass::WoodOverdraw, m_wood);
            draw(into, Pass::FoliageOverdraw, m_foliage);
            return;
        }
        if (view.figure) {
            draw(into, Pass::Wood, m_figure, Material::Figure);
        }
        if (view.mode == ViewMode::Shaded || view.mode == ViewMode::Normals) {
            draw(into, Pass::FoliageDepth, m_foliage, Material::Twigs);
            draw(into, Pass::Wood, m_wood);
            draw(into, Pass::Foliage, m_foliage, Material::Twigs);
            if (m_shown.plant.spec.look == Look::Toon && view.mode == ViewMode::Shaded) {
                draw(into, Pass::WoodInk, m_wood);
                draw(into, Pass::FoliageInk, m_foliage, Material::Twigs);
            }
            draw(into, Pass::Backdrop, wholeScreen);
            return;
        }
        draw(into, Pass::Backdrop, wholeScreen);
        if (view.mode == ViewMode::Wireframe) {
            draw(into, Pass::WoodOccluder, m_wood);
            draw(into, Pass::FoliageOccluder, m_foliage);
        }
        draw(into, view.mode == ViewMode::Wireframe ? Pass::Lines : Pass::SkeletonLines, m_lines);
    }

    static VkExtent2D extentOf(int width, int height) {
        return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
    }

    gpu::Device m_device;
    gpu::Bindings m_bindings;
    gpu::Pipelines m_pipelines;
    gpu::ShadowTarget m_shadow;
    gpu::Buffer m_uniforms;
    gpu::Buffer m_branches;
    gpu::Texture m_sky;
    int m_meshUploads = 0;
    std::array<std::pair<gpu::Texture, gpu::Texture>, 4> m_materials;
    std::array<std::optional<gpu::FrameTarget>, 2> m_targets; // Draft and fine, which alternate at different sizes.
    GpuMesh m_wood;
    GpuMesh m_foliage;
    GpuMesh m_figure;
    GpuMesh m_lines;
    Bounds m_figureBounds;
    Daylight m_daylight{};
    Shown m_shown;
};

} // namespace

Result<std::unique_ptr<Renderer>> Renderer::create() {
    try {
        return std::unique_ptr<Renderer>(std::make_unique<VulkanRenderer>());
    } catch (const gpu::Failure& failure) {
        return Error::failure(
            fill(translate("coppice", "Pictures need a Vulkan 1.3 device (%1). Update the graphics driver, or "
                                      "install Mesa's software device (mesa-vulkan-drivers on Debian). "
                                      "Editing and exporting work without one."),
                 {failure.what()}));
    }
}

} // namespace coppice
