#pragma once

#include "core/base/cancel.h"
#include "core/base/carry_random.h"
#include "core/plant/instancer/instanced.h"

#include <map>

namespace coppice {

struct Skeleton;

/// What stands on a part's segments.
struct BodyDressing {
    std::shared_ptr<const Body> body = {};
    InstanceSpec instances;
    std::vector<Vec3> colors = {}; ///< Linear. Only a script gives any.
    std::shared_ptr<const Body> petalBody = {};
    PetalSpec petals;
    std::vector<Vec3> petalColors = {};
};

/// Runs parts' scripts, and keeps each result for as long as it is asked for again. docs/scripts.md says what they see.
class Scripts {
public:
    /// Moves `random` on by what the script drew, and adds what it logged to `told`.
    Result<BodyDressing> dress(const Part& part, std::size_t segments, CarryRandom& random, Instanced& told,
                               const CancelToken& cancel);

    struct Cast {
        std::span<const Instance> instances;
        std::span<const Instance> petals;
        std::span<const Vertex> petalSites;
        const Skeleton& skeleton;
    };
    /// For the instances and for the petals. Either is null if the script leaves it alone.
    using Clips = std::array<std::shared_ptr<const Clip>, 2>;
    Result<Clips> animate(const Part& part, const Cast& cast, CarryRandom random, Instanced& told,
                          const CancelToken& cancel);

    /// Drops what nobody has asked for since the last call.
    void forgetUnused();

private:
    struct Kept {
        BodyDressing dressing = {};
        Clips clips = {};
        CarryRandom randomAfter = {};
        std::vector<std::string> log = {};
        std::vector<std::string> warnings = {};
        bool isUsed = true;
    };

    static void tell(const Part& part, Kept& kept, Instanced& told);

    std::map<std::string, Kept> m_kept; // By a digest of all that went in.
};

/// What a line of `Instanced::log` begins with if it tells of something that has only a stand-in.
constexpr std::string_view standInMark = "≈ ";

} // namespace coppice
