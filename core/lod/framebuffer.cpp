#include "core/lod/framebuffer.h"

#include "core/base/parallel.h"
#include "core/image/image_filters.h"
#include "core/image/rasteriser.h"

namespace coppice {
namespace {

int wrappedTexel(float share, int size) {
    const int texel = floorToInt(share * static_cast<float>(size));
    return texel >= 0 && texel < size ? texel : (texel % size + size) % size;
}

template <class T>
const T& texelOf(const Grid<T>& image, Vec2 uv) {
    return image(wrappedTexel(uv.x, image.width()), wrappedTexel(uv.y, image.height()));
}

/// Counter-clockwise in the world is clockwise in an image.
bool facesAway(const std::array<Vec2, 3>& corners) {
    const auto& [a, b, c] = corners;
    return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
}

float doubledArea(Vec2 a, Vec2 b, Vec2 c) {
    return std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
}

} // namespace

void OrthographicCamera::Fitting::add(const Mesh& mesh, std::span<const std::uint32_t> indices) {
    for (const std::uint32_t index : indices) {
        const Vec3 offset = mesh.vertices[index].position - through;
        box.add(Vec3(glm::dot(offset, right), glm::dot(offset, up), 0));
    }
}

OrthographicCamera OrthographicCamera::Fitting::camera() const {
    return {through + right * box.centre().x + up * box.centre().y, right, up, glm::max(Vec2(box.size()), 1e-4F)};
}

OrthographicCamera sideCamera(const Lod& lod, float yaw) {
    const Vec2 turn = onCircle(radians(yaw));
    OrthographicCamera::Fitting fitting{Vec3(0), {turn.x, 0, -turn.y}, up};
    for (const Primitive& primitive : lod.primitives) {
        fitting.add(primitive.mesh, primitive.mesh->indices);
    }
    fitting.box.low.y = std::max(fitting.box.low.y, 0.0F);
    return fitting.camera();
}

Paint Paint::exact(const Material& material) {
    return {{},
            material.maps.get(),
            material.isCutOut ? alphaCutoff : 0,
            material.meanEmission(),
            !material.isDrawnFromBehind(),
            material.opacity == 0,
            material.year};
}

Paint Paint::filtered(const Material& material) {
    Paint paint = exact(material);
    SurfaceMaps maps = withOcclusionInColor(*material.maps);
    maps.year = {};
    maps.hasThinLines = false; // A picture of many twigs would close up if each were kept whole.
    paint.mips = buildMipChain(maps);
    return paint;
}

Framebuffer::Framebuffer(const OrthographicCamera& camera, glm::ivec2 size)
    : m_camera(camera), m_depths(size.x, size.y, -std::numeric_limits<float>::infinity()), m_samples(size.x, size.y) {}

void Framebuffer::draw(const Mesh& mesh, std::span<const std::uint32_t> indices, const Paint& paint) {
    if (paint.isHidden) {
        return;
    }
    const glm::ivec2 size(m_samples.width(), m_samples.height());
    const Vec3 toward = m_camera.toward();
    const std::uint8_t cutoff = toByte(paint.cutoff);
    const SurfaceMaps* const mips = paint.mips.empty() ? paint.full : paint.mips.data();
    m_calls.push_back({&mesh, indices.data(), mips, paint.emission, &paint.full->year, paint.year.cardShare,
                       paint.year.isDeciduous && paint.year.lifespan != Lifespan::Always});
    const auto call = static_cast<std::uint32_t>(m_calls.size());
    const Vec2 scale = Vec2(size) / m_camera.size;
    for (std::uint32_t first = 0; first < indices.size(); first += 3) {
        std::array<Vec2, 3> corners{};
        std::array<Vec2, 3> uvs{};
        Vec3 depths(0);
        for (int i = 0; i < 3; ++i) {
            const Vertex& vertex = mesh.vertices[indices[first + i]];
            const Vec3 offset = vertex.position - m_camera.centre;
            corners[i] =
                Vec2(glm::dot(offset, m_camera.right), -glm::dot(offset, m_camera.up)) * scale + 0.5F * Vec2(size);
            uvs[i] = vertex.uv;
            depths[i] = glm::dot(offset, toward);
        }
        if (paint.cullsBacks && facesAway(corners)) {
            continue;
        }
        std::uint32_t mip = 0;
        if (!paint.mips.empty()) {
            const float texels = doubledArea(uvs[0], uvs[1], uvs[2]) * static_cast<float>(mips->color.cells().size());
            // One mip level sharper than the mean footprint, or slanting cards would close up.
            const float level =
                0.5F * std::log2(texels / (doubledArea(corners[0], corners[1], corners[2]) + 1e-6F) + 1) - 1;
            mip = static_cast<std::uint32_t>(std::clamp(level, 0.0F, static_cast<float>(paint.mips.size() - 1)));
        }
        const Image& color = mips[mip].color;
        std::size_t drawn = 0;
        rasterise(corners, size, [&](int x, int y, const Vec3& weights) {
            drawn += 1;
            const float depth = glm::dot(depths, weights);
            if (depth > m_depths(x, y) && (cutoff == 0 || texelOf(color, uvs[0] * weights.x + uvs[1] * weights.y +
                                                                             uvs[2] * weights.z)[3] >= cutoff)) {
                m_depths(x, y) = depth;
                m_samples(x, y) = {{weights.y, weights.z}, first, call & 0xFFFFFFFU, mip & 0xFU};
            }
        });
        m_drawn += drawn;
    }
}

Framebuffer::Texel Framebuffer::sampleAt(int x, int y) const {
    const Sample& sample = m_samples(x, y);
    if (sample.call == 0) {
        return {};
    }
    const Call& call = m_calls[sample.call - 1];
    const std::uint32_t* const corners = call.indices + sample.firstIndex;
    const SurfaceMaps& maps = call.mips[sample.mip];
    const Vec3 weights(1 - sample.weights.x - sample.weights.y, sample.weights);
    const auto mixed = [&](const auto& read) {
        const auto at = [&](int corner) {
            return std::invoke(read, call.mesh->vertices[corners[corner]]) * weights[corner];
        };
        return at(0) + at(1) + at(2);
    };
    const Vertex& first = call.mesh->vertices[corners[0]];
    const Vec2 uv = mixed(&Vertex::uv);
    const Vec3 normal = unitOr(mixed(&Vertex::normal), up);
    const Pixel& packedNormal = texelOf(maps.normal, uv);
    const Vec3 local = normalOf(packedNormal);
    const bool isThin = !maps.translucency.cells().empty();
    const std::uint8_t number = call.year->cells().empty() ? 255 : texelOf(*call.year, uv)[0];
    const float ofCard = 0.98F * first.random;
    return {.coverage = 1,
            .color = linearColorOf(texelOf(maps.color, uv)) *
                     mixed([](const Vertex& v) { return Vec3(v.tint[0], v.tint[1], v.tint[2]) / 255.0F; }),
            .normal = first.tangent * local.x + glm::cross(normal, first.tangent) * (handednessOf(first) * local.y) +
                      normal * local.z,
            .lean = Vec2(local),
            .sky = mixed([](const Vertex& v) { return fromByte(v.sky); }),
            .roughness = fromByte(packedNormal[3]),
            .translucency = isThin ? fromByte(texelOf(maps.translucency, uv)) : 0,
            .position = mixed(&Vertex::position),
            .random = first.random,
            .isThin = isThin,
            .emission = call.emission,
            .mesh = call.mesh,
            .moment = call.fallsWhole ? ofCard : (number > 252 ? 1 : lerp(fromByte(number), ofCard, call.cardShare))};
}

Framebuffer::Texel Framebuffer::averageAt(int x, int y) const {
    Texel mean;
    for (int i = 0; i < 4; ++i) {
        if (const Texel next = sampleAt(2 * x + i % 2, 2 * y + i / 2); next.coverage > 0) {
            const float share = 0.25F / (mean.coverage + 0.25F);
            mean = {mean.coverage + 0.25F,
                    lerp(mean.color, next.color, share),
                    lerp(mean.normal, next.normal, share),
                    lerp(mean.lean, next.lean, share),
                    lerp(mean.sky, next.sky, share),
                    lerp(mean.roughness, next.roughness, share),
                    lerp(mean.translucency, next.translucency, share),
                    next.position,
                    next.random,
                    next.isThin,
                    lerp(mean.emission, next.emission, share),
                    next.mesh,
                    std::min(mean.moment, next.moment)};
        }
    }
    return mean;
}

float Framebuffer::coverageAt(int x, int y) const {
    float coverage = 0;
    for (int i = 0; i < 4; ++i) {
        coverage += m_samples(2 * x + i % 2, 2 * y + i / 2).call > 0 ? 0.25F : 0;
    }
    return coverage;
}

bool Framebuffer::sees(const Vec3& point, float slack) const {
    const Vec3 offset = point - m_camera.centre;
    const Vec2 share = Vec2(glm::dot(offset, m_camera.right), -glm::dot(offset, m_camera.up)) / m_camera.size + 0.5F;
    const glm::ivec2 at(glm::clamp(share, 0.0F, 1.0F) * Vec2(m_samples.width(), m_samples.height()));
    return m_depths.clamped(at.x, at.y) <= glm::dot(offset, m_camera.toward()) + slack;
}

float Framebuffer::coveredArea() const {
    return static_cast<float>(
               std::ranges::count_if(m_samples.cells(), [](const Sample& sample) { return sample.call > 0; })) *
           sampleArea();
}

float Framebuffer::coveredArea(const Mesh& mesh) const {
    const auto isOfMesh = [&](const Sample& sample) {
        return sample.call > 0 && m_calls[sample.call - 1].mesh == &mesh;
    };
    return static_cast<float>(std::ranges::count_if(m_samples.cells(), isOfMesh)) * sampleArea();
}

float Framebuffer::drawnArea() const {
    return static_cast<float>(m_drawn) * sampleArea();
}

Silhouette measureSilhouette(const Model& model, const Lod& lod, float yaw) {
    Framebuffer framebuffer(sideCamera(lod, yaw), {144, 144});
    for (const Primitive& primitive : lod.primitives) {
        framebuffer.draw(primitive.mesh, primitive.mesh->indices, Paint::exact(model.materialOf(primitive)));
    }
    const float area = framebuffer.coveredArea();
    return {area, area > 0 ? framebuffer.drawnArea() / area : 0};
}

Silhouette measureSilhouette(const Model& model, const Lod& lod) {
    // Uneven steps, so that an impostor's cards are met both head on and aslant.
    constexpr std::array yaws{0.0F, 90.0F, 146.0F};
    std::array<Silhouette, yaws.size()> sides{};
    forEachChunk(yaws.size(), 1,
                 [&](Chunk chunk) { sides[chunk.index] = measureSilhouette(model, lod, yaws[chunk.index]); });
    return {(sides[0].area + sides[1].area + sides[2].area) / 3,
            (sides[0].overdraw + sides[1].overdraw + sides[2].overdraw) / 3};
}

Foot measureFoot(const Model& model, const Lod& lod) {
    const float height = 0.1F * model.height;
    Foot foot;
    for (const float yaw : {0.0F, 90.0F}) {
        OrthographicCamera camera = sideCamera(lod, yaw);
        camera.centre.y = height / 2;
        camera.size.y = height;
        Framebuffer framebuffer(camera, {1024, 16});
        for (const Primitive& primitive : lod.primitives) {
            framebuffer.draw(primitive.mesh, primitive.mesh->indices, Paint::exact(model.materialOf(primitive)));
        }
        foot.area += framebuffer.coveredArea();
        for (const Primitive& primitive : lod.primitives) {
            foot.woodArea +=
                model.materialOf(primitive).role == Role::Wood ? framebuffer.coveredArea(primitive.mesh) : 0;
        }
    }
    return foot;
}

} // namespace coppice
