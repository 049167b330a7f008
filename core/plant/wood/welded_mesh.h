#pragma once

#include "core/model/mesh.h"

namespace coppice {

/// A closed surface that can be refined, cut open and extended, and stays a manifold. Faces that meet share a point,
/// and each has its own texture coordinates there.
class WeldedMesh {
public:
    using Index = std::uint32_t;
    static constexpr Index none = 0xFFFFFFFFU;

    struct Point {
        Vec3 position;
        Vec3 normal;
        Vec3 anchor; ///< These three are as in `Vertex`.
        std::uint32_t branch;
        float along;
        Vec3 grain; ///< The direction of the wood.
        Vec3 tint{1};
        float sky = 1;
        float saddle = 0; ///< 1 where a weld has shaped it.
        float ridge = 0;  ///< 1 on the bark ridge of a fork.
        float bare = 0;   ///< 1 where no bark is left, and 2 inside a hollow or on an end.
    };

    struct Face {
        std::array<Index, 3> points; ///< Counter-clockwise. `none` once it is removed.
        std::array<Vec2, 3> uvs;
        Coat coat;
    };

    /// A loop of points, counter-clockwise about the way that the surface goes on. The first comes again at the end.
    struct Ring {
        std::vector<Index> points;
        std::vector<Vec2> uvs;
        std::vector<float> turns; ///< Rising by 1 in all.

        void add(Index point, Vec2 uv, float turn) {
            points.push_back(point);
            uvs.push_back(uv);
            turns.push_back(turn);
        }
    };

    /// A face, and a ball around it.
    struct BoundedFace {
        const Face* face;
        Vec3 centre;
        float radius;
    };

    /// Negative within a patch.
    using Field = std::function<float(const Point&)>;

    Index add(const Point& point);
    void addFace(const Face& face);
    /// Calls `visit(i, j, stepsLow)` for each triangle between two rings: it has their points `i` and `j`, and the next
    /// of the low ring or else of the high one.
    template <class Visit>
    static void zip(const Ring& low, const Ring& high, const Visit& visit) {
        for (std::size_t i = 0, j = 0; i + 1 < low.points.size() || j + 1 < high.points.size();) {
            // The ring that is further behind takes the step. Neither may go right round before the other has begun.
            const bool lowIsDone = i + 1 == low.points.size() || (i + 2 == low.points.size() && j == 0);
            const bool highIsDone = j + 1 == high.points.size() || (j + 2 == high.points.size() && i == 0);
            const bool stepsLow =
                highIsDone || (!lowIsDone && low.turns[i] + low.turns[i + 1] <= high.turns[j] + high.turns[j + 1]);
            visit(i, j, stepsLow);
            ++(stepsLow ? i : j);
        }
    }
    void join(const Ring& low, const Ring& high, Coat coat = Coat::Bark);
    /// Ends a tube at a point; `isStart` begins one there instead.
    void close(const Ring& ring, Index tip, Vec2 uv, Coat coat = Coat::Bark, bool isStart = false);

    /// Halves edges on a smooth curve, longest first (Rivara, 1984), until none of `faces` or of their halves is
    /// `tooLong`. That gets a length in which the part along the grain counts `alongGrain` times.
    void refine(std::vector<Index> faces, float alongGrain, const std::function<bool(Index, Index, float)>& tooLong);
    /// Joins `from` to its neighbour `to`, unless that would move a seam, turn a face or pinch the surface.
    void collapse(Index from, Index to);
    /// Gives the two faces at an edge their other diagonal, on the same terms.
    void flip(Index from, Index to);
    /// Smooths the saddles in and beside `patch` where their faces fold over each other, as they can in a crowded fork.
    void unfold(std::vector<Index> patch, int passes);
    /// Those whose first point is in the ball.
    [[nodiscard]] std::vector<Index> facesNear(const Vec3& centre, float radius) const;
    [[nodiscard]] std::vector<Index> pointsNear(const Vec3& centre, float radius) const;
    /// They last until the mesh changes.
    [[nodiscard]] std::vector<BoundedFace> boundedFaces() const;
    static std::vector<BoundedFace> within(std::span<const BoundedFace> all, const Vec3& centre, float reach);

    /// The points around `seed` where `field` is negative, as far as they make a disc.
    [[nodiscard]] std::vector<Index> discAround(Index seed, const Field& field) const;
    /// Puts edges around `inside`, where `valueOf` is 0, and returns the faces within them.
    std::vector<Index> outline(std::span<const Index> inside, const std::function<float(Index)>& valueOf);
    /// Removes the faces of a disc, and returns its rim with the coordinates that they had, free of any seam.
    Ring open(std::span<const Index> disc, const Field& field);

    /// Calls `visit(face, corner)` for each face at the point.
    template <class Visit>
    void forEachCorner(Index point, const Visit& visit) const {
        for (Index corner = m_firstCorners[point]; corner != none; corner = m_nextCorners[corner]) {
            visit(corner / 3, corner % 3);
        }
    }
    /// The third point of the face that runs from one to the other.
    [[nodiscard]] Index apexOf(Index from, Index to) const;
    [[nodiscard]] bool isUsed(Index point) const { return m_firstCorners[point] != none; }
    /// Whether its faces meet in a sharp crease, or turn away from its normal.
    [[nodiscard]] bool isFoldedAt(Index point) const;
    [[nodiscard]] Vec3 normalOfFaces(Index point) const;
    /// Up the bark's picture, and longer on a larger face.
    [[nodiscard]] Vec3 furrowsOn(const Face& face) const;
    [[nodiscard]] Vec2 uvAt(Index point) const {
        return faces[m_firstCorners[point] / 3].uvs[m_firstCorners[point] % 3];
    }
    void shiftUvs(Index point, Vec2 shift);

    /// With no wind weights.
    [[nodiscard]] Mesh toMesh() const;

    std::vector<Point> points;
    std::vector<Face> faces;

private:
    static Index cornerAfter(Index corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }
    [[nodiscard]] Index pointOf(Index corner) const { return faces[corner / 3].points[corner % 3]; }
    [[nodiscard]] Vec2 uvOf(Index corner) const { return faces[corner / 3].uvs[corner % 3]; }
    /// The corner at `from` whose face goes on to `to`.
    [[nodiscard]] Index cornerOf(Index from, Index to) const;
    /// The cosine of the widest angle between a triangle's normal and those of its points.
    [[nodiscard]] float fitOf(const std::array<Index, 3>& triangle) const;
    void replace(Index face, const Face& with);
    void link(Index corner);
    void unlink(Index corner);
    Index split(Index from, Index to, float share);

    std::vector<Index> m_firstCorners; // By point, of a list through `m_nextCorners`.
    std::vector<Index> m_nextCorners;
};

} // namespace coppice
