#include "core/lod/lit_color.h"

#include "core/base/parallel.h"

namespace coppice {
namespace {

// A crown is mostly seen from a little below, and less so from as far as its impostor.
constexpr float nearPitch = -7;
constexpr float farPitch = -4;

constexpr std::array usualYaws{0.0F, 135.0F, 225.0F};
/// A model is mostly placed and judged square on, so the first of those counts this many times.
constexpr int weightOfFront = 4;

Vec3 eyeAt(float yaw, float pitch) {
    return tilted(up, {0, 0, 1}, radians(90 - pitch), radians(yaw));
}

/// One who walks looks down on a low thing even from afar, and its top may be another colour than its side.
float farPitchFor(const Lod& lod) {
    constexpr float eyeHeight = 1.7F;
    return lerp(20.0F, farPitch, smoothStep(0.2F * eyeHeight, 2 * eyeHeight, lod.bounds().high.y));
}

Vec3 sunBehind(float yaw) {
    return tilted(up, {0, 0, 1}, radians(52), radians(yaw + 40));
}

OrthographicCamera cameraToward(const Lod& lod, const Vec3& toward) {
    OrthographicCamera::Fitting fitting{Vec3(0), levelSide(toward), glm::cross(toward, levelSide(toward))};
    std::ranges::for_each(lod.primitives,
                          [&](const Primitive& primitive) { fitting.add(primitive.mesh, primitive.mesh->indices); });
    return fitting.camera();
}

struct LitPixel {
    Vec3 tinted; ///< The light that a tint would change,
    Vec3 fixed;  ///< and the rest.
    const Mesh* mesh = nullptr;
};

/// GGX, as in render/shaders/lighting.glsl.
float highlightOf(const Vec3& normal, const Vec3& towardEye, const Vec3& towardSun, float roughness) {
    const Vec3 halfway = glm::normalize(towardEye + towardSun);
    const float alpha2 = square(square(std::max(roughness, 0.15F)));
    const float spread = square(std::max(glm::dot(normal, halfway), 0.0F)) * (alpha2 - 1) + 1;
    return 0.01F * alpha2 / square(spread * glm::dot(towardEye, halfway)) * std::max(glm::dot(normal, towardSun), 0.0F);
}

/// The main terms of a standard material with the kits' light through leaves, under an even sky.
LitPixel lightInEngine(const Framebuffer::Texel& texel, const Vec3& towardEye, const Vec3& towardSun, float sunShare,
                       float translucency) {
    const float sun = 1.4F * lerp(0.6F, 1.0F, sunShare);
    const Vec3 normal = unitOr(texel.normal, up);
    const float facing = std::max(glm::dot(normal, towardSun), 0.0F);
    const Vec3 through = Vec3(0.75F, 0.72F, 0.27F) * (translucency * texel.translucency * (1 - facing));
    const Vec3 diffuse = texel.color * (sun * (facing + through) + Vec3(0.26F, 0.34F, 0.47F));
    const float gloss = sun * highlightOf(normal, towardEye, towardSun, texel.roughness);
    return texel.isThin ? LitPixel{diffuse, Vec3(0.2F * gloss)} : LitPixel{Vec3(0), diffuse + gloss};
}

/// For our own, those of render/shaders/foliage.frag and wood.frag, under the default sky.
LitPixel lightOf(const Framebuffer::Texel& texel, const Vec3& towardEye, const Vec3& towardSun, float sunShare,
                 const Lighting& lighting) {
    if (lighting.shaders == Shaders::Engine) {
        return lightInEngine(texel, towardEye, towardSun, sunShare, lighting.translucency);
    }
    constexpr float sun = 1.6F;
    constexpr Vec3 sky(0.26F, 0.35F, 0.47F);
    const Vec3 albedo = texel.color * (1 + (1 - sunShare) * 0.55F * glm::dot(texel.tilt, towardSun + 0.5F * up));
    const Vec3 normal = unitOr(texel.normal, up);
    const float facing = glm::dot(normal, towardSun);
    const float gloss = sun * sunShare * highlightOf(normal, towardEye, towardSun, texel.roughness);
    const auto ambientOn = [&](const Vec3& unit) {
        return lerp(Vec3(0.24F, 0.29F, 0.33F), sky, unit.y * std::abs(unit.y));
    };
    if (!texel.isThin) {
        const Vec3 filtered = Vec3(0.055F, 0.05F, 0.022F) * (1 - texel.sky) * (0.7F + 0.6F * (normal.y + facing));
        const float roundness = 1 + 0.3F * glm::dot(normal, {towardSun.x, 0.2F, towardSun.z}) * (1 - sunShare);
        return {Vec3(0),
                albedo * (sun * (sunShare * std::max(facing, 0.0F) + glm::max(filtered, 0.0F)) +
                          ambientOn(normal) * roundness * lerp(Vec3(0.8F, 0.66F, 0.42F), Vec3(1.15F), texel.sky)) +
                    gloss};
    }
    const Vec3 glow = Vec3(1.5F, 1.44F, 0.54F) * lighting.translucency * texel.translucency;
    const float slant = 1 - std::abs(glm::dot(normal, towardEye));
    const float mirrored =
        smoothStep(0.1F, 0.9F, glm::reflect(-towardEye, normal).y) * (0.05F + 0.25F * slant * square(slant));
    return {albedo * (sun * sunShare * (saturate(0.8F * facing + 0.2F) + 0.5F * glow * saturate(0.3F - facing)) +
                      sun * glow * (0.04F + 0.1F * texel.sky + 0.3F * (1 - sunShare) * albedo) +
                      ambientOn(unitOr(normal + 0.5F * up, up)) * (0.26F + 0.78F * texel.sky)),
            0.5F * gloss + sky * (mirrored * texel.sky * 1.1F * (1 - texel.roughness))};
}

std::vector<LitPixel> pixelsFrom(float yaw, float pitch, const Lod& lod, std::span<const Paint* const> paints,
                                 const Lighting& lighting) {
    constexpr int side = 80;
    const Vec3 towardEye = eyeAt(yaw, pitch);
    const Vec3 towardSun = sunBehind(yaw);
    Framebuffer view(cameraToward(lod, towardEye), glm::ivec2(2 * side));
    Framebuffer shadows(cameraToward(lod, towardSun), glm::ivec2(640));
    for (std::size_t i = 0; i < paints.size(); ++i) {
        const Mesh& mesh = lod.primitives[i].mesh;
        view.draw(mesh, mesh.indices, *paints[i]);
        shadows.draw(mesh, mesh.indices, *paints[i]);
    }
    const float slack = glm::length(lod.bounds().size()) / 290;
    std::vector<LitPixel> pixels;
    for (int i = 0; i < 4 * side * side; ++i) {
        if (const Framebuffer::Texel texel = view.sampleAt(i % (2 * side), i / (2 * side));
            texel.coverage > 0 && texel.position.y >= 0) {
            const Vec3 lifted = texel.position + texel.normal * (texel.isThin ? 0 : slack);
            const float sunShare = shadows.sees(lifted, slack) ? 1.0F : 0.0F;
            LitPixel& pixel = pixels.emplace_back(lightOf(texel, towardEye, towardSun, sunShare, lighting));
            pixel.fixed += texel.emission;
            pixel.mesh = texel.mesh;
        }
    }
    return pixels;
}

using Sides = std::array<std::vector<LitPixel>, usualYaws.size()>;

std::vector<LitPixel> weighted(const Sides& sides) {
    std::vector<LitPixel> all;
    for (int i = 1 - weightOfFront; i < std::ssize(sides); ++i) {
        std::ranges::copy(sides[std::max(i, 0)], std::back_inserter(all));
    }
    return all;
}

std::vector<LitPixel> litPixels(Palette& palette, const Lod& lod, const Lighting& lighting, float pitch = nearPitch) {
    const std::vector<const Paint*> paints = palette.paintsOf(lod, 0);
    Sides sides;
    forEachChunk(lod.primitives.empty() ? 0 : usualYaws.size(), 1, [&](Chunk chunk) {
        sides[chunk.index] = pixelsFrom(usualYaws[chunk.index], pitch, lod, paints, lighting);
    });
    return weighted(sides);
}

/// As in render/shaders/lighting.glsl.
Vec3 toneMapped(const Vec3& color) {
    constexpr float knee = 0.65F;
    const float peak = std::max({color.r, color.g, color.b, knee});
    const float rolled = 1 - square(1 - knee) / (peak + 1 - 2 * knee);
    return lerp(color * (rolled / peak), Vec3(rolled), 1 - 1 / (0.25F * (peak - rolled) + 1));
}

/// On the screen's scale, with the foliage's tint multiplied by `gain`.
Vec3 meanOf(std::span<const LitPixel> pixels, const Vec3& gain) {
    Vec3 sum(0);
    for (const LitPixel& pixel : pixels) {
        const Pixel shown = colorPixel(toneMapped(pixel.tinted * gain + pixel.fixed));
        sum += Vec3(shown[0], shown[1], shown[2]);
    }
    return sum / static_cast<float>(std::max<std::size_t>(pixels.size(), 1));
}

Vec3 gainFor(std::span<const LitPixel> pixels, const Vec3& litColor) {
    Vec3 low(0.35F);
    Vec3 high(2);
    for (int round = 0; round < 8; ++round) {
        const Vec3 middle = glm::sqrt(low * high);
        const glm::bvec3 isDark = glm::lessThan(meanOf(pixels, middle), litColor);
        low = glm::mix(low, middle, isDark);
        high = glm::mix(middle, high, isDark);
    }
    // A few leaves on much wood must not be made to answer for it, and the hue may move only a little.
    const Vec3 gain = glm::sqrt(low * high);
    const float even = glm::dot(gain, litColor) / (litColor.r + litColor.g + litColor.b + 1e-6F);
    return glm::length(meanOf(pixels, Vec3(1))) > 1.15F * glm::length(meanOf(pixels, Vec3(0)))
               ? glm::clamp(gain, 0.85F * even, 1.15F * even)
               : Vec3(1);
}

float greyGainFor(std::span<const LitPixel> pixels, const Vec3& litColor) {
    return glm::dot(gainFor(pixels, litColor), litColor + 1e-6F) / (litColor.r + litColor.g + litColor.b + 3e-6F);
}

/// Those of one material, with all their light taken to follow the tint.
std::vector<LitPixel> pixelsOf(std::size_t material, const Lod& lod, std::span<const LitPixel> all) {
    std::vector<LitPixel> own;
    for (const Primitive& primitive : lod.primitives) {
        for (const LitPixel& pixel : all) {
            if (primitive.materials[0] == material && pixel.mesh == &*primitive.mesh) {
                own.push_back({pixel.tinted + pixel.fixed, Vec3(0)});
            }
        }
    }
    return own;
}

void multiplyTint(Vertex& vertex, const Vec3& gain) {
    const Vec3 tint = Vec3(vertex.tint[0], vertex.tint[1], vertex.tint[2]) * gain;
    const Vec3 held = tint / std::max({tint.r, tint.g, tint.b, 255.0F});
    vertex.tint = {toByte(held.r), toByte(held.g), toByte(held.b)};
}

} // namespace

Vec3 litColorOf(Palette& palette, const Lod& lod, const Lighting& lighting) {
    return meanOf(litPixels(palette, lod, lighting), Vec3(1));
}

void matchLitColor(const Model& model, Palette& palette, Lod& lod, const Lighting& lighting, const Vec3& litColor) {
    const auto isFoliage = [&](const Primitive& primitive) {
        return !model.materialOf(primitive).maps->translucency.cells().empty();
    };
    // Where there are no leaves, the wood answers for itself.
    const bool isBare = std::ranges::none_of(lod.primitives, isFoliage);
    // A second round makes up for tints that could rise no further.
    Vec3 gain(2);
    for (int round = 0; round < 2 && gain.g > 1.03F; ++round) {
        std::vector<LitPixel> pixels = litPixels(palette, lod, lighting);
        for (LitPixel& pixel : isBare ? pixels : std::span<LitPixel>()) {
            pixel = {pixel.tinted + pixel.fixed, Vec3(0)};
        }
        gain = gainFor(pixels, litColor);
        for (Primitive& primitive : lod.primitives) {
            for (Vertex& vertex :
                 isBare || isFoliage(primitive) ? primitive.mesh.edit().vertices : std::span<Vertex>()) {
                multiplyTint(vertex, gain);
            }
        }
    }
}

float gainToMatch(Palette& palette, const Lod& lod, const PictureOfPlant& picture, const Lighting& lighting,
                  Brightened brightened) {
    const float pitch = brightened == Brightened::All ? farPitchFor(lod) : farPitch;
    Sides sides;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const float yaw = usualYaws[i];
        for (const auto& [texel, isInSun] : picture(eyeAt(yaw, pitch), sunBehind(yaw))) {
            const LitPixel lit = lightOf(texel, eyeAt(yaw, pitch), sunBehind(yaw), isInSun ? 1 : 0, lighting);
            sides[i].push_back(brightened == Brightened::All ? LitPixel{lit.tinted + lit.fixed, Vec3(0)} : lit);
        }
    }
    return greyGainFor(weighted(sides), meanOf(litPixels(palette, lod, lighting, pitch), Vec3(1)));
}

void matchEachMaterial(Palette& palette, Lod& lod, const Lod& full, const Lighting& lighting) {
    constexpr std::size_t leastPixels = 100;
    const std::vector<LitPixel> wanted = litPixels(palette, full, lighting);
    const std::vector<LitPixel> shown = litPixels(palette, lod, lighting);
    std::vector<float> gains;
    for (const Primitive& primitive : lod.primitives) {
        const std::vector<LitPixel> before = pixelsOf(primitive.materials[0], full, wanted);
        const std::vector<LitPixel> now = pixelsOf(primitive.materials[0], lod, shown);
        gains.push_back(std::min(before.size(), now.size()) < leastPixels ? 1
                                                                          : greyGainFor(now, meanOf(before, Vec3(1))));
    }
    for (std::size_t i = 0; i < gains.size(); ++i) {
        for (Vertex& vertex : lod.primitives[i].mesh.edit().vertices) {
            multiplyTint(vertex, Vec3(gains[i]));
        }
    }
}

} // namespace coppice
