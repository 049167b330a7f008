#pragma once

#include "core/forest/forest_spec.h"
#include "core/forest/rules/rule_sources.h"
#include "core/terrain/orientation.h"

namespace coppice {

/// The channel of each image that a mask names, as it lies on the ground. Files are read again when they change.
class MaskImages {
public:
    /// Leaves out those that cannot be read, and adds the cause to `warnings`.
    decltype(RuleSources::images) of(const ForestSpec& forest, std::vector<std::string>& warnings);

private:
    struct Mask {
        std::string stamp;
        ImageOrientation orientation;
        std::shared_ptr<const Grid<std::uint8_t>> image;
    };

    std::map<MaskKey, Mask> m_masks;
};

} // namespace coppice
