#pragma once

#include "core/image/rasteriser.h"
#include "core/model/model.h"

namespace coppice {

/// An orthographic view. `right` and `up` are unit vectors, and their cross product points at the viewer.
struct OrthographicCamera {
    Vec3 centre;
    Vec3 right;
    Vec3 up;
    Vec2 size; ///< Metres.

    /// Finds the smallest view, on a plane through `through`, that holds all that is added.
    struct Fitting {
        Vec3 through;
        Vec3 right;
        Vec3 up;
        Bounds box = {};

        void add(const Mesh& mesh, std::span<const std::uint32_t> indices);
        [[nodiscard]] OrthographicCamera camera() const;
    };

    [[nodiscard]] Vec3 toward() const { return glm::cross(right, up); }
    /// `share` runs from the top left corner to the bottom right.
    [[nodiscard]] Vec3 pointAt(Vec2 share) const {
        return centre + right * ((share.x - 0.5F) * size.x) + up * ((0.5F - share.y) * size.y);
    }
};

/// Looks level at the plant's axis from `yaw` degrees, and holds all of `lod`.
OrthographicCamera sideCamera(const Lod& lod, float yaw);

/// A material as the rasteriser reads it.
struct Paint {
    std::vector<SurfaceMaps> mips; ///< Empty to read the full image, which measures coverage without bias.
    const SurfaceMaps* full;
    float cutoff; ///< 0 for an opaque one.
    Vec3 emission;
    bool cullsBacks = false;
    bool isHidden = false;
    YearResponse year = {};
    float underside = 0; ///< How much paler its backs are.

    static Paint exact(const Material& material);
    /// As a shader of ours reads it, through mip levels.
    static Paint filtered(const Material& material);
};

/// Draws textured triangles on the processor, so that exports need no GPU.
class Framebuffer {
public:
    struct Texel {
        float coverage = 0;
        Vec3 color{0};  ///< Linear, with the vertex's tint.
        Vec3 normal{0}; ///< In the world.
        Vec2 lean{0};   ///< The normal map's own.
        float sky = 0;
        float roughness = 0;
        float translucency = 0;
        Vec3 position{0}; ///< These three are of one of the samples.
        float random = 0;
        bool isThin = false; ///< Its material lets light through.
        Vec3 emission{0};
        const Mesh* mesh = nullptr; ///< Of one of the samples.
        float moment = 1;           ///< Likewise: when its leaf falls, or 1 for never.
        Vec3 tilt{0};               ///< What the normal map adds to the normal, in the world. A mean has none.
    };

    Framebuffer(const OrthographicCamera& camera, glm::ivec2 size);

    /// The mesh and the paint must stay for as long as `averageAt` is called.
    void draw(const Mesh& mesh, std::span<const std::uint32_t> indices, const Paint& paint);

    [[nodiscard]] Texel sampleAt(int x, int y) const;
    /// The mean of the samples that are covered, in a square of two by two.
    [[nodiscard]] Texel averageAt(int x, int y) const;
    /// Whether nothing that was drawn lies more than `slack` metres in front of `point`.
    [[nodiscard]] bool sees(const Vec3& point, float slack) const;
    /// The share of a square of two by two samples that is covered.
    [[nodiscard]] float coverageAt(int x, int y) const;
    /// Square metres.
    [[nodiscard]] float coveredArea() const;
    /// The same where one mesh is in front.
    [[nodiscard]] float coveredArea(const Mesh& mesh) const;
    /// Of all triangles that are not culled, their clear texels included.
    [[nodiscard]] float drawnArea() const;

private:
    /// What one call of `draw` gives all its samples.
    struct Call {
        const Mesh* mesh;
        const SurfaceMaps* mips; ///< Or the one full image.
        Vec3 emission;
        const Image* year; ///< Of the full size, since a mean would be no leaf's.
        float cardShare;
        bool fallsWhole;
        float underside;
    };

    /// One that has covered a sample.
    struct Triangle {
        TriangleWeights weights;
        std::array<const Vertex*, 3> corners;
        std::uint32_t call : 27;
        std::uint32_t isBack : 1;
        std::uint32_t mip : 4;
    };

    struct Corner {
        Vec2 place; ///< In samples.
        Vec2 uv;
        float depth;
    };

    /// `alphas` is null for what is opaque. Says if it has covered any sample.
    bool fill(std::array<Corner, 3> corners, TriangleWeights weights, PixelBox box, const Image* alphas,
              std::uint8_t cutoff);
    /// Null where nothing has been drawn.
    [[nodiscard]] const Triangle* triangleAt(int x, int y) const {
        return m_numbers(x, y) == 0 ? nullptr : &m_triangles[static_cast<std::size_t>(m_numbers(x, y) - 1)];
    }
    [[nodiscard]] float sampleArea() const {
        return m_camera.size.x * m_camera.size.y / static_cast<float>(m_size.x * m_size.y);
    }

    OrthographicCamera m_camera;
    glm::ivec2 m_size;
    // The rows of these two are padded to whole vectors.
    Grid<float> m_depths;
    Grid<std::int32_t> m_numbers; // Into `m_triangles`, from 1.
    std::vector<Triangle> m_triangles;
    std::vector<Call> m_calls;
    std::size_t m_drawn = 0;
};

struct Silhouette {
    float area = 0;     ///< Square metres above the ground.
    float overdraw = 0; ///< Layers of triangles to a covered pixel.
};

Silhouette measureSilhouette(const Model& model, const Lod& lod, float yaw);
/// The mean of three sides.
Silhouette measureSilhouette(const Model& model, const Lod& lod);

/// The outline of the lowest tenth of a plant, in square metres over two sides.
struct Foot {
    float area = 0;
    float woodArea = 0;
};

Foot measureFoot(const Model& model, const Lod& lod);

} // namespace coppice
