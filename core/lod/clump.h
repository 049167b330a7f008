#pragma once

#include "core/lod/clump_views.h"
#include "core/lod/framebuffer.h"

namespace coppice {

/// The sprigs of one bough's picture, drawn together so that little of its card is clear.
class Clump {
public:
    enum class Choice : std::uint8_t { All, Few };

    Clump(std::span<const Sprig> sprigs, const ClumpView& view, float closeness, float hub);

    [[nodiscard]] const OrthographicCamera& camera() const { return m_camera; }
    [[nodiscard]] Framebuffer drawn(std::span<const Paint* const> paints, glm::ivec2 size,
                                    Choice choice = Choice::All) const;
    /// Flat strips that branch from the hub to the sprigs, and are at least `thinnest` wide.
    [[nodiscard]] Mesh twigs(float thinnest, const Vertex& look) const;
    /// The same to the few and on along them, wide enough to stay lines in an engine's mip levels.
    [[nodiscard]] Mesh boldTwigs(const Vertex& look) const;

private:
    struct Member {
        std::vector<Sprig::Part> parts;
        Vec3 anchor;
        Vec3 middle;
    };

    struct Strip {
        Vec3 from;
        Vec3 to;
        float load; ///< The ends that it carries.
    };

    [[nodiscard]] std::span<const Member> chosen(Choice choice) const;
    [[nodiscard]] float flatDistance(const Vec3& from, const Vec3& to) const;
    [[nodiscard]] std::vector<Strip> stripsTo(std::span<const Member> members) const;
    [[nodiscard]] Mesh meshOf(std::span<const Strip> strips, float width, float thinnest, const Vertex& look) const;

    ClumpView m_view;
    std::vector<Member> m_members;
    float m_sprigSize = 0;
    Vec3 m_hub;
    OrthographicCamera m_camera{};
};

} // namespace coppice
