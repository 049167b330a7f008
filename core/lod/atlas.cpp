#include "core/lod/atlas.h"

#include "core/image/image_filters.h"

namespace coppice {
namespace {

bool shedsWhole(const Material& material) {
    return material.year.isDeciduous && material.year.lifespan != Lifespan::Always;
}

bool hasYearMap(const Material& material) {
    return !material.maps->year.cells().empty();
}

Paint paintIn(YearPhase phase, const Material& material) {
    if (phase == YearPhase::AsBaked) {
        return Paint::filtered(material);
    }
    Paint paint = Paint::exact(material);
    if (phase == YearPhase::Blossom) {
        paint.isHidden = !paint.isHidden;
    } else if (hasYearMap(material)) {
        SurfaceMaps bare{.color = material.maps->color, .normal = material.maps->normal, .translucency = {}};
        std::ranges::transform(material.maps->year.cells(), &bare.color(0, 0), [](const Pixel& year) {
            return Pixel{0, 0, 0, year[1]};
        });
        paint.mips = buildMipChain(bare);
    } else {
        paint.isHidden = paint.isHidden || shedsWhole(material);
    }
    return paint;
}

/// The middle of its step. An impostor's texels are noise to a PNG, and a pixel each to the eye, so finer ones would
/// only double its files.
std::uint8_t inSteps(std::uint8_t value, int step) {
    return static_cast<std::uint8_t>(value / step * step + step / 2);
}

/// Some renderers would blend a partial alpha, so a share of such texels passes instead.
bool isOpaque(float coverage, glm::ivec2 at, bool isSparse) {
    constexpr std::array even{0.125F, 0.625F, 0.875F, 0.375F};
    return coverage > (isSparse ? even[at.x % 2 + at.y % 2 * 2] : ((at.x + at.y) % 2 == 0 ? 0.4F : 0.6F));
}

} // namespace

std::vector<const Paint*> Palette::paintsOf(const Lod& lod, std::size_t variant, YearPhase phase) {
    std::vector<const Paint*> paints;
    paints.reserve(lod.primitives.size());
    for (const Primitive& primitive : lod.primitives) {
        const std::pair key(primitive.materials[variant], phase);
        if (!m_paints.contains(key)) {
            const Material& material = m_model.materials[key.first];
            m_paints.emplace(key, paintIn(phase, material)).first->second.underside =
                material.role == Role::Foliage ? m_underside : 0;
        }
        paints.push_back(&m_paints.at(key));
    }
    return paints;
}

std::vector<YearPhase> phasesOf(const Model& model, const Lod& lod) {
    const auto any = [&](const auto& test) {
        return std::ranges::any_of(lod.primitives,
                                   [&](const Primitive& primitive) { return test(model.materialOf(primitive)); });
    };
    const bool blooms = any([](const Material& material) { return material.opacity == 0; });
    std::vector phases{YearPhase::AsBaked};
    if (blooms || any(hasYearMap) || any(shedsWhole)) {
        phases.push_back(YearPhase::Bare);
    }
    if (blooms) {
        phases.push_back(YearPhase::Blossom);
    }
    return phases;
}

YearResponse yearOfPicture(const Model& model, const Lod& lod) {
    YearResponse year;
    Vec3 blossom(0);
    for (const Primitive& primitive : lod.primitives) {
        const Material& material = model.materialOf(primitive);
        if (!year.isDeciduous && material.role == Role::Foliage) {
            year = material.year;
        }
        blossom = material.opacity == 0 && blossom == Vec3(0) ? meanColor(material.maps->color) : blossom;
    }
    year.lifespan = Lifespan::Always;
    year.blossom = blossom;
    return year;
}

std::optional<Vec3> barkColorOf(const Model& model, const Lod& lod) {
    glm::dvec3 sum(0);
    std::size_t vertices = 0;
    for (const Primitive& primitive : lod.primitives) {
        if (const Material& material = model.materialOf(primitive); material.role == Role::Wood) {
            const Vec3 color = meanColor(material.maps->color) / 255.0F;
            for (const Vertex& vertex : primitive.mesh->vertices) {
                sum += color * Vec3(vertex.tint[0], vertex.tint[1], vertex.tint[2]);
            }
            vertices += primitive.mesh->vertices.size();
        }
    }
    return vertices == 0 ? std::nullopt : std::optional(Vec3(sum / static_cast<double>(vertices)));
}

Atlas::Atlas(glm::ivec2 size, int cellsAcross, bool hasYear, bool hasDepth)
    : maps{Image(size.x, size.y), Image(size.x, size.y), {size.x, size.y}}, m_cellsAcross(cellsAcross),
      m_cell(size / cellsAcross) {
    maps.year = hasYear ? Image(size.x, size.y, {128, 0, 0, std::uint8_t(hasDepth ? 128 : 255)}) : Image();
    maps.depth = hasDepth ? Image(size.x, size.y) : Image();
}

Vec2 Atlas::uvOf(int cell, Vec2 share) const {
    return (Vec2(originOf(cell)) + share * Vec2(inner())) / Vec2(size());
}

void Atlas::store(int cell, YearPhase phase, const Framebuffer& framebuffer,
                  const std::function<Relief(Framebuffer::Texel&)>& restate) {
    const bool hasDepth = !maps.depth.cells().empty();
    for (int i = 0; i < inner().x * inner().y; ++i) {
        const glm::ivec2 own(i % inner().x, i / inner().x);
        const float coverage = framebuffer.coverageAt(own.x, own.y);
        if (coverage == 0) {
            continue;
        }
        const auto [x, y] = std::pair(originOf(cell).x + own.x, originOf(cell).y + own.y);
        if (phase != YearPhase::AsBaked) {
            // A bough's twigs lie closer together than a card's, so they are dimmer, or mip levels would merge them.
            const bool isBareBough = phase == YearPhase::Bare && !hasDepth;
            maps.year(x, y)[phase == YearPhase::Bare ? 1 : 2] =
                toByte(isBareBough ? (coverage < 1 ? 0.36F : 0.6F) : coverage);
            if (phase == YearPhase::Bare && hasDepth) {
                Framebuffer::Texel texel = framebuffer.averageAt(own.x, own.y);
                maps.year(x, y)[3] = inSteps(toByte(restate(texel).depth), 8);
            }
            continue;
        }
        Framebuffer::Texel texel = framebuffer.averageAt(own.x, own.y);
        const Relief relief = restate(texel);
        // Just above no alpha keeps the colour from being bled over.
        const bool shows = (maps.hasThinLines && !hasDepth) || isOpaque(coverage, own, hasDepth);
        maps.color(x, y) = colorPixel(texel.color, shows ? 1.0F : 0.004F);
        maps.normal(x, y) = normalPixel(relief.normal, texel.roughness);
        maps.translucency(x, y) = toByte(texel.translucency);
        if (hasDepth) {
            maps.depth(x, y) = {toByte(std::max(relief.depth, 0.01F)), toByte(texel.sky), 0, 255};
            maps.normal(x, y)[3] = inSteps(maps.normal(x, y)[3], 16);
            maps.translucency(x, y) = texel.translucency > 0.02F ? inSteps(maps.translucency(x, y), 32) : 0;
        }
        if (!maps.year.cells().empty()) {
            maps.year(x, y)[0] = texel.moment < 1 ? inSteps(toByte(texel.moment), 32) : 255;
        }
    }
}

void Atlas::spreadDepths(int cell) {
    const auto spread = [&](Image& image, int channel, int y, const auto& isDrawn) {
        const int first = originOf(cell).x;
        int last = -1; // The last that is drawn.
        for (int x = first; x <= first + inner().x; ++x) {
            const bool isPastEnd = x == first + inner().x;
            if (isPastEnd ? last >= 0 : isDrawn(x)) {
                for (int gap = std::max(last + 1, first); gap < x; ++gap) {
                    image(gap, y)[channel] =
                        image(last >= 0 && (isPastEnd || gap - last < x - gap) ? last : x, y)[channel];
                }
                last = x;
            }
        }
    };
    for (int y = originOf(cell).y; y < originOf(cell).y + inner().y; ++y) {
        spread(maps.depth, 0, y, [&](int x) { return maps.color(x, y)[3] > 0; });
        if (!maps.year.cells().empty()) {
            spread(maps.year, 3, y, [&](int x) { return maps.year(x, y)[1] > 0; });
        }
    }
}

std::vector<Vec2> Atlas::rimOf(int cell) const {
    const auto shows = [&](glm::ivec2 at) {
        return maps.color(at.x, at.y)[3] > 0 || (!maps.year.cells().empty() && maps.year(at.x, at.y)[2] > 0);
    };
    std::vector<Vec2> rim;
    for (int y = 0; y < inner().y; ++y) {
        glm::ivec2 span(inner().x, 0);
        for (int x = 0; x < inner().x; ++x) {
            span = shows(originOf(cell) + glm::ivec2(x, y)) ? glm::ivec2(std::min(span.x, x), x + 1) : span;
        }
        for (int i = 0; i < 4 && span.x < span.y; ++i) {
            rim.push_back(Vec2(span[i % 2], y + i / 2) / Vec2(inner()));
        }
    }
    return rim;
}

} // namespace coppice
