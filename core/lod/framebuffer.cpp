#include "core/lod/framebuffer.h"

#include "core/base/hot.h"
#include "core/base/lanes.h"
#include "core/base/parallel.h"
#include "core/base/prefetch.h"
#include "core/image/image_filters.h"

#include <bit>
#include <numeric>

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

constexpr std::uint32_t oneInBits = 0x3F800000; // With a byte in its lowest bits, a float is in the bytes' order.
constexpr int laneCount = static_cast<int>(lanes);

int paddedToLanes(int width) {
    return (width + laneCount - 1) / laneCount * laneCount;
}

/// Which of the `wanted` lanes' texels are that opaque.
Truths reachCutoff(const Image& image, Truths wanted, Vec2s uv, std::uint8_t cutoff) {
    uv = {select(wanted, uv.x, Floats(0)), select(wanted, uv.y, Floats(0))};
    if (all((xsimd::min(uv.x, uv.y) >= Floats(0)) & (xsimd::max(uv.x, uv.y) < Floats(0.9999F)))) {
        const std::array columns = byLane(xsimd::to_int(uv.x * static_cast<float>(image.width())));
        const std::array rows = byLane(xsimd::to_int(uv.y * static_cast<float>(image.height())));
        return wanted & (gather([&](std::size_t lane) {
                             return std::bit_cast<float>(image(columns[lane], rows[lane])[3] | oneInBits);
                         }) >= Floats(std::bit_cast<float>(cutoff | oneInBits)));
    }
    const std::array across = byLane(uv.x);
    const std::array down = byLane(uv.y);
    return wanted & (gather([&](std::size_t lane) {
                         return fromByte(texelOf(image, {across[lane], down[lane]})[3]);
                     }) >= Floats(fromByte(cutoff)));
}

/// One level sharper than the mean footprint, or slanting cards would close up.
std::uint32_t mipFor(float texelsASample, std::size_t levels) {
    const int doublings = static_cast<int>(std::bit_cast<std::uint32_t>(texelsASample + 1) >> 23U) - 127;
    return static_cast<std::uint32_t>(std::clamp(doublings / 2 - 1, 0, static_cast<int>(levels) - 1));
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
    : m_camera(camera), m_size(size), m_depths(paddedToLanes(size.x), size.y, -std::numeric_limits<float>::infinity()),
      m_numbers(m_depths.width(), size.y) {}

inline bool Framebuffer::fill(std::array<Corner, 3> corners, TriangleWeights weights, PixelBox box, const Image* alphas,
                              std::uint8_t cutoff) {
    const auto& [a, b, c] = corners;
    const auto number = std::bit_cast<Floats>(Ints(static_cast<std::int32_t>(m_triangles.size() + 1)));
    const Floats least(TriangleWeights::least);
    float* const depths = &m_depths(0, 0);
    std::int32_t* const numbers = &m_numbers(0, 0);
    const std::ptrdiff_t pitch = m_depths.width();
    Truths covers(false);
    Floats drawn(0);
    for (int x = box.low.x / laneCount * laneCount; x < box.high.x; x += laneCount) {
        const Floats columns = laneNumbers() + static_cast<float>(x);
        const Truths isInBox =
            (columns >= Floats(static_cast<float>(box.low.x))) & (columns < Floats(static_cast<float>(box.high.x)));
        const Floats across = columns + 0.5F - weights.origin.x;
        for (int y = box.low.y; y < box.high.y; ++y) {
            const std::ptrdiff_t at = y * pitch + x;
            const float down = static_cast<float>(y) + 0.5F - weights.origin.y;
            const Floats ofB = across * weights.towardB.x + down * weights.towardB.y;
            const Floats ofC = across * weights.towardC.x + down * weights.towardC.y;
            const Floats ofA = 1.0F - ofB - ofC;
            const auto mixed = [&](float atA, float atB, float atC) { return ofA * atA + ofB * atB + ofC * atC; };
            const Truths isInside = isInBox & (xsimd::min(ofA, xsimd::min(ofB, ofC)) >= least);
            drawn += select(isInside, Floats(1), Floats(0));
            const Floats depth = mixed(a.depth, b.depth, c.depth);
            const Floats before = Floats::load_unaligned(depths + at);
            Truths wins = isInside & (depth > before);
            if (alphas != nullptr) {
                if (none(wins)) {
                    continue;
                }
                wins =
                    reachCutoff(*alphas, wins, {mixed(a.uv.x, b.uv.x, c.uv.x), mixed(a.uv.y, b.uv.y, c.uv.y)}, cutoff);
            }
            select(wins, depth, before).store_unaligned(depths + at);
            std::bit_cast<Ints>(select(wins, number, std::bit_cast<Floats>(Ints::load_unaligned(numbers + at))))
                .store_unaligned(numbers + at);
            covers = covers | wins;
        }
    }
    const std::array counts = byLane(drawn);
    m_drawn += static_cast<std::size_t>(static_cast<int>(std::reduce(counts.begin(), counts.end())));
    return any(covers);
}

COPPICE_HOT void Framebuffer::draw(const Mesh& mesh, std::span<const std::uint32_t> indices, const Paint& paint) {
    if (paint.isHidden) {
        return;
    }
    const Vec3 toward = m_camera.toward();
    const Vec2 scale = Vec2(m_size) / m_camera.size;
    // Each vertex is placed once, unless few of them are drawn.
    const bool isWhole = indices.size() >= mesh.vertices.size();
    std::vector<Corner> placed(isWhole ? mesh.vertices.size() : indices.size());
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const Vertex& vertex = mesh.vertices[isWhole ? i : indices[i]];
        const Vec3 offset = vertex.position - m_camera.centre;
        placed[i] = {Vec2(glm::dot(offset, m_camera.right), -glm::dot(offset, m_camera.up)) * scale +
                         0.5F * Vec2(m_size),
                     vertex.uv, glm::dot(offset, toward)};
    }
    const std::uint8_t cutoff = toByte(paint.cutoff);
    const SurfaceMaps* const mips = paint.mips.empty() ? paint.full : paint.mips.data();
    const auto texels = static_cast<float>(mips->color.cells().size());
    const auto call = static_cast<std::uint32_t>(m_calls.size());
    m_calls.push_back({&mesh, mips, paint.emission, &paint.full->year, paint.year.cardShare,
                       paint.year.isDeciduous && paint.year.lifespan != Lifespan::Always, paint.underside});
    for (std::uint32_t first = 0; first < indices.size(); first += 3) {
        const auto at = [&](std::uint32_t corner) {
            return &placed[isWhole ? indices[first + corner] : first + corner];
        };
        const auto [a, b, c] = std::array{at(0), at(1), at(2)};
        const float area = TriangleWeights::areaOf(a->place, b->place, c->place);
        const PixelBox box(a->place, b->place, c->place, m_size);
        // Counter-clockwise in the world is clockwise in an image.
        if ((paint.cullsBacks ? -area : std::abs(area)) < TriangleWeights::leastArea || box.isEmpty()) {
            continue;
        }
        const std::uint32_t mip =
            mipFor(std::abs(TriangleWeights::areaOf(a->uv, b->uv, c->uv)) * texels / (std::abs(area) + 1e-6F),
                   std::max<std::size_t>(paint.mips.size(), 1));
        const TriangleWeights weights(a->place, b->place, c->place, area);
        if (fill({*a, *b, *c}, weights, box, cutoff == 0 ? nullptr : &mips[mip].color, cutoff)) {
            const auto vertexAt = [&](std::uint32_t corner) { return &mesh.vertices[indices[first + corner]]; };
            m_triangles.push_back(
                {weights, {vertexAt(0), vertexAt(1), vertexAt(2)}, call & 0x7FFFFFFU, area > 0, mip & 0xFU});
        }
    }
}

COPPICE_HOT Framebuffer::Texel Framebuffer::sampleAt(int x, int y) const {
    const Triangle* const triangle = triangleAt(x, y);
    if (triangle == nullptr) {
        return {};
    }
    // Callers go along rows, and most of the time would go to waiting for memory.
    constexpr int lead = 6;
    if (x + 2 * lead < m_size.x) {
        prefetchForReading(triangleAt(x + 2 * lead, y));
        if (const Triangle* const next = triangleAt(x + lead, y)) {
            for (const Vertex* const corner : next->corners) {
                prefetchForReading(corner);
                prefetchForReading(&corner->sky);
            }
            prefetchForReading(&next->corners[0]->traits);
        }
    }
    const Call& call = m_calls[triangle->call];
    const SurfaceMaps& maps = call.mips[triangle->mip];
    const Vec3 weights = triangle->weights.at(x, y);
    const auto mixed = [&](const auto& read) {
        const auto at = [&](int corner) { return std::invoke(read, *triangle->corners[corner]) * weights[corner]; };
        return at(0) + at(1) + at(2);
    };
    const Vertex& first = *triangle->corners[0];
    const Vec2 uv = mixed(&Vertex::uv);
    const Vec3 normal = unitOr(mixed(&Vertex::normal), up);
    const Pixel& packedNormal = texelOf(maps.normal, uv);
    const Vec3 local = normalOf(packedNormal);
    const bool isThin = !maps.translucency.cells().empty();
    const std::uint8_t number = call.year->cells().empty() ? 255 : texelOf(*call.year, uv)[0];
    const float ofCard = 0.98F * first.random;
    const Vec3 tilt = first.tangent * local.x + glm::cross(normal, first.tangent) * (handednessOf(first) * local.y);
    return {.coverage = 1,
            .color = undersideColor(linearColorOf(texelOf(maps.color, uv)), triangle->isBack ? call.underside : 0) *
                     mixed([](const Vertex& v) { return Vec3(v.tint[0], v.tint[1], v.tint[2]) / 255.0F; }),
            .normal = tilt + normal * local.z,
            .lean = Vec2(local),
            .sky = mixed([](const Vertex& v) { return fromByte(v.sky); }),
            .roughness = fromByte(packedNormal[3]),
            .translucency = isThin ? fromByte(texelOf(maps.translucency, uv)) : 0,
            .position = mixed(&Vertex::position),
            .random = first.random,
            .isThin = isThin,
            .emission = call.emission,
            .mesh = call.mesh,
            .moment = call.fallsWhole ? ofCard : (number > 252 ? 1 : lerp(fromByte(number), ofCard, call.cardShare)),
            .tilt = tilt};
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
        coverage += m_numbers(2 * x + i % 2, 2 * y + i / 2) > 0 ? 0.25F : 0;
    }
    return coverage;
}

bool Framebuffer::sees(const Vec3& point, float slack) const {
    const Vec3 offset = point - m_camera.centre;
    const Vec2 share = Vec2(glm::dot(offset, m_camera.right), -glm::dot(offset, m_camera.up)) / m_camera.size + 0.5F;
    const glm::ivec2 at = glm::min(glm::ivec2(glm::clamp(share, 0.0F, 1.0F) * Vec2(m_size)), m_size - 1);
    return m_depths.clamped(at.x, at.y) <= glm::dot(offset, m_camera.toward()) + slack;
}

float Framebuffer::coveredArea() const {
    return static_cast<float>(
               std::ranges::count_if(m_numbers.cells(), [](std::int32_t number) { return number > 0; })) *
           sampleArea();
}

float Framebuffer::coveredArea(const Mesh& mesh) const {
    const auto isOfMesh = [&](std::int32_t number) {
        return number > 0 && m_calls[m_triangles[static_cast<std::size_t>(number - 1)].call].mesh == &mesh;
    };
    return static_cast<float>(std::ranges::count_if(m_numbers.cells(), isOfMesh)) * sampleArea();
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
