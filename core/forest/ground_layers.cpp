#include "core/forest/ground_layers.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/forest/scatter/forest_changes.h"
#include "core/forest/scatter/seating.h"
#include "core/terrain/waters.h"

namespace coppice {
namespace {

bool paints(const ForestLayer& layer) {
    return layer.isEnabled && !layer.ground.empty();
}

/// Rules read the splats, so these are worked out whole before any is changed.
Grid<std::uint8_t> sharesOf(const ForestPlan& plan, std::size_t index, const CancelToken& cancel) {
    const Terrain& terrain = plan.terrain;
    const LayerPlan& layer = plan.layers[index];
    const std::vector<Neighbours> noPlants(index + 1);
    Grid<std::uint8_t> shares(terrain.heights.width(), terrain.heights.height());
    forEachRow(shares.height(), [&](int z) {
        std::vector<int> columns;
        std::vector<Candidate> places;
        std::vector<float> heights;
        std::vector<Vec3> normals;
        for (int x = 0; x < shares.width() && !cancel.isCancelled(); ++x) {
            const Vec2 place = Vec2(x, z) * terrain.spacing;
            if (layer.coverage.covers(place) &&
                (layer.layer->habitat == Habitat::Land ||
                 suitsHabitat(*layer.layer, terrain.heights(x, z), waterLevelAt(plan.forest.cover, terrain, place)))) {
                columns.push_back(x);
                places.push_back(
                    {place, subKey(subKey(layer.key, static_cast<std::uint64_t>(x)), static_cast<std::uint64_t>(z))});
                heights.push_back(terrain.heights(x, z));
                normals.push_back(terrain.normalAt(place));
            }
        }
        const OpenGround open =
            plan.open.within(MapBox{Vec2(0, z) * terrain.spacing, Vec2(shares.width(), z + 1) * terrain.spacing}.grown(
                std::max(layer.layer->margin, 0.0F) + layer.layer->fray));
        std::vector<Verdict> verdicts(columns.size());
        std::set<std::string> faults;
        layer.rules->judge({places, heights, normals, noPlants}, verdicts, faults);
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (verdicts[i].probability > 0 && !open.excludes(places[i].place, *layer.layer)) {
                shares(columns[i], z) = toByte(verdicts[i].probability);
            }
        }
    });
    return shares;
}

} // namespace

int groundNamed(const ForestSpec& forest, std::string_view name) {
    const auto named =
        std::ranges::find_if(forest.grounds, [&](const Ground& ground) { return sameKey(ground.name, name); });
    return name.empty() || named == forest.grounds.end() ? -1 : static_cast<int>(named - forest.grounds.begin());
}

ForestSpec groundLayoutOf(const ForestSpec& forest) {
    if (std::ranges::none_of(forest.layers, paints)) {
        return {};
    }
    ForestSpec layout = layoutOf(forest);
    layout.props.clear();
    layout.corrections.clear();
    layout.biomes.clear();
    for (ForestLayer& layer : layout.layers) {
        if (!paints(layer)) {
            std::erase_if(layout.strokes, [&](const Stroke& stroke) { return stroke.layer == layer.name; });
            layer = {.name = layer.name, .isEnabled = false, .seed = layer.seed};
        }
        layer.variations.clear();
    }
    return layout;
}

void paintGroundLayers(const ForestSpec& layout, Terrain& terrain, const RuleSources& sources,
                       const CancelToken& cancel) {
    if (layout.layers.empty()) {
        return;
    }
    const Result<ForestPlan> plan =
        planOf(layout, terrain, {.sources = sources}, cancel); // A bake tells of its faults.
    for (std::size_t index = layout.layers.size(); plan && index-- > 0;) {
        const int ground = groundNamed(layout, layout.layers[index].ground);
        if (!paints(layout.layers[index]) || ground < 0) {
            continue;
        }
        const Grid<std::uint8_t> shares = sharesOf(*plan, index, cancel);
        forEachRow(shares.height(), [&](int z) {
            for (int x = 0; x < shares.width(); ++x) {
                if (shares(x, z) > 0) {
                    terrain.splats(x, z) =
                        mixedWith(terrain.splats(x, z), static_cast<std::uint8_t>(ground), fromByte(shares(x, z)));
                }
            }
        });
    }
}

} // namespace coppice
