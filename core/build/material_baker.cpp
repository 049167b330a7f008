#include "core/build/material_baker.h"
#include "core/weather/burn_rules.h"

namespace coppice {
namespace {

using Corners = std::span<const std::uint32_t, 3>;

/// Cards that are more open to the snow than this wear the snowy image.
constexpr float snowyExposure = 0.45F;
// The mean exposures on either side of that.
constexpr float meanOpenExposure = 0.64F;
constexpr float meanShelteredExposure = 0.3F;
/// The copies of a body turn and fall in this many groups, each with its own material.
constexpr int cohorts = 3;

static_assert(static_cast<int>(Lifespan::Leaf) == rules::leafLifespan &&
              static_cast<int>(Lifespan::Summer) == rules::summerLifespan &&
              static_cast<int>(Lifespan::Blossom) == rules::blossomLifespan &&
              static_cast<int>(Lifespan::Fruit) == rules::fruitLifespan);

/// The old wood and the young, with the tints that hide their join. render/shaders/wood_paint.glsl has the same rule.
std::array<Mesh, 2> woodByAge(const Mesh& wood, const BarkShading& bark, float join) {
    const auto radiusOf = [](const Vertex& vertex) { return glm::distance(vertex.position, vertex.anchor); };
    std::array<Mesh, 2> meshes;
    for (const bool isYoung : {false, true}) {
        Mesh& mesh = meshes[isYoung ? 1 : 0];
        mesh =
            trianglesOf(wood, [&](Corners corners) { return (radiusOf(wood.vertices[corners[0]]) < join) == isYoung; });
        for (Vertex& vertex : mesh.vertices) {
            vertex.uv.y /= bark.tallness;
            if (join > 0) {
                const float ratio = radiusOf(vertex) / join;
                darken(vertex, isYoung ? lerp(Vec3(1), bark.youngAtJoin, smoothStep(0.6F, 1, ratio))
                                       : lerp(bark.oldAtJoin, Vec3(1), smoothStep(1, 1.7F, ratio)));
            }
        }
    }
    return meshes;
}

/// For one image, `gain` times the old bark's, which tints turn to either colour.
Mesh inOneBark(std::array<Mesh, 2> wood, const BarkShading& bark, const Vec3& gain) {
    const std::array<Vec3, 2> tints{1.0F / gain, bark.oldAtJoin / bark.youngAtJoin / gain};
    for (std::size_t i = 0; i < wood.size(); ++i) {
        for (Vertex& vertex : wood[i].vertices) {
            darken(vertex, tints[i]);
        }
    }
    append(wood[0], wood[1]);
    return std::move(wood[0]);
}

/// A thin shell over the upper side of the wood. Its v is how much it faces up, which its image turns into an edge.
Mesh snowShell(const Mesh& wood, const Season& deepest) {
    const auto lies = [&](std::uint32_t corner) {
        return rules::snowOnWood(deepest, wood.vertices[corner].normal.y, 1) > 0.5F;
    };
    Mesh shell = trianglesOf(wood, [&](Corners corners) { return std::ranges::any_of(corners, lies); });
    shell.bounds = {};
    for (Vertex& vertex : shell.vertices) {
        const float radius = glm::distance(vertex.position, vertex.anchor);
        const float depth = std::min(0.5F * radius, 0.04F) * deepest.snow * square(saturate(vertex.normal.y));
        vertex.position += vertex.normal * std::min(0.1F * radius, 0.004F) + up * depth;
        vertex.uv = {vertex.uv.y, lerp(0.98F, 0.02F, 0.5F + 0.5F * vertex.normal.y)};
        vertex.tint = {255, 255, 255};
        shell.bounds.add(vertex.position);
    }
    return shell;
}

Mesh hangingFruit(const Mesh& ripe, const Season& season) {
    Mesh fruit = trianglesOf(ripe, [&](Corners corners) {
        const float random = ripe.vertices[corners[0]].random;
        return rules::fruitSize(season, random) > 0 && rules::fruitDrop(season, random) < 0;
    });
    fruit.bounds = {};
    for (Vertex& vertex : fruit.vertices) { // A bunch swells about its card's base, and so stays on the twig.
        vertex.position = lerp(vertex.anchor, vertex.position, rules::fruitSize(season, vertex.random));
        fruit.bounds.add(vertex.position);
    }
    return fruit;
}

/// The copies that are on the plant in one season, at their sizes.
Copies copiesIn(const Season& season, Lifespan lifespan, const Copies& all) {
    const auto sizeOf = [&](const Instance& instance) {
        return rules::bodySize(season, static_cast<int>(lifespan), instance.random);
    };
    Copies copies =
        copiesOf(all.instances, all.clip.get(), [&](const Instance& instance) { return sizeOf(instance) > 0; });
    if (copies.clip) {
        Clip clip = *copies.clip;
        for (std::size_t i = 0; i < clip.poses.size(); ++i) {
            clip.poses[i].scale *= sizeOf(copies.instances[i % clip.instances]);
        }
        copies.clip = std::make_shared<const Clip>(std::move(clip));
    }
    for (Instance& instance : copies.instances) {
        instance.pose.scale *= sizeOf(instance);
    }
    return copies;
}

/// For a variant in which its mesh is out of season.
void hide(Material& material) {
    material = {
        .name = "hidden", .role = material.role, .maps = hiddenMaps(), .isCutOut = true, .isGrown = material.isGrown};
}

bool bearsFruit(const Season& season) {
    return season.fruit > 0 && season.fruitFallen <= rules::lastFruitDrops();
}

bool isAsInSummer(const FoliageMaterial& foliage, const Environment& environment) {
    const auto partsOf = [](const Season& season) {
        return std::tuple(season.turned, season.fallen, season.fresh, season.snow, season.blossom, season.fruit,
                          season.fruitFallen);
    };
    return partsOf(seasonOf(foliage, environment)) == partsOf(seasonOf(foliage, {}));
}

/// Its leaves' colours stand for those of all the cards.
std::size_t leadingShedder(const PlantSpec& plant, const CardShading& cards) {
    for (std::size_t foliage = 0; foliage < cards.tiles.size(); ++foliage) {
        if (cards.tiles[foliage] && plant.foliages[foliage].autumn.isDeciduous) {
            return foliage;
        }
    }
    return static_cast<std::size_t>(
        std::ranges::find_if(cards.tiles, [](const auto& tile) { return tile != nullptr; }) - cards.tiles.begin());
}

} // namespace

Backs backsOf(const ExportSpec& settings) {
    const bool doubles = settings.backFaces == BackFaces::ByProfile ? settings.profile == Profile::Generic
                                                                    : settings.backFaces == BackFaces::Doubled;
    return doubles && settings.triangles != 1 ? Backs::ToDouble : Backs::Alike;
}

MaterialBaker::MaterialBaker(const PlantSpec& plant, Model& baked)
    : m_plant(plant), m_baked(baked), m_cameBaked(baked.isBaked()) {
    if (plant.exporting.state == PlantState::Burnt) {
        m_charrer.emplace(baked, plant.exporting.burn);
    }
    const bool wantsAll = plant.exporting.hasAllSeasons && plant.exporting.profile != Profile::Nanite;
    if (!wantsAll || m_cameBaked || plant.exporting.hasKit()) {
        const Environment environment = wantsAll ? Environment{.wet = plant.environment.wet} : plant.environment;
        addSeason(environment);
        m_followsYear = plant.exporting.hasKit() && !m_charrer &&
                        std::ranges::all_of(plant.foliages, [&](const FoliageMaterial& foliage) {
                            return isAsInSummer(foliage, environment);
                        });
        m_keepsBlossom = m_followsYear && wantsAll;
        return;
    }
    auto named = namedSeasons();
    std::swap(named[0], named[1]); // Summer is the default.
    for (const NamedSeason& season : named) {
        baked.variants.emplace_back(season.key);
        addSeason({.year = season.year, .wet = plant.environment.wet});
    }
}

void MaterialBaker::addSeason(const Environment& environment) {
    std::vector<Season>& seasons = m_seasons.emplace_back();
    for (const FoliageMaterial& foliage : m_plant.foliages) {
        Season& season = seasons.emplace_back(seasonOf(foliage, environment));
        if (m_charrer) {
            season.fallen = std::max(season.fallen, rules::leavesBurnt(m_plant.exporting.burn, 0.5F));
            season.blossom = season.fruit = 0;
        }
    }
}

const Season& MaterialBaker::seasonWithMost(float Season::*member, std::size_t foliage) const {
    return (
        *std::ranges::max_element(m_seasons, {}, [&](Seasons seasons) { return seasons[foliage].*member; }))[foliage];
}

float MaterialBaker::leastFallen(std::size_t foliage) const {
    float least = 1;
    for (const Seasons seasons : m_seasons) {
        least = std::min(least, seasons[foliage].fallen);
    }
    return least;
}

void MaterialBaker::add(Primitive primitive, const Material& live, int slot, const Paint& paint) {
    if (primitive.mesh->triangles() == 0) {
        return;
    }
    const auto met = static_cast<std::size_t>(std::ranges::find(m_met, live) - m_met.begin());
    if (met == m_met.size()) {
        m_met.push_back(live);
    }
    std::vector<std::size_t>& materials = m_materials[{met, slot}];
    if (materials.empty()) {
        materials = m_baked.addForEachVariant([&](std::size_t variant) {
            Material material = live;
            paint(material, m_seasons[variant]);
            // Petals and other sheets have true normals, which a renderer may turn round.
            const bool isBent = live.role == Role::Foliage || live.is<CardShading>() || m_plant.exporting.isOneDraw;
            material.backs = live.isCutOut && isBent ? backsOf(m_plant.exporting) : Backs::Flipped;
            material.translucency = m_plant.foliage.translucency;
            material.year = yearOf(live);
            material.opacity = m_keepsBlossom && material.year.lifespan == Lifespan::Blossom ? 0 : material.opacity;
            material.shading = Baked();
            material.foliage = 0;
            return material;
        });
    }
    primitive.materials = materials;
    m_primitives.push_back(std::move(primitive));
}

YearResponse MaterialBaker::yearOf(const Material& live) const {
    if (!m_followsYear || live.is<BarkShading>() || live.is<Baked>()) {
        return {};
    }
    const auto* const cards = std::get_if<CardShading>(&live.shading);
    const auto* const body = std::get_if<BodyShading>(&live.shading);
    const std::size_t index = cards != nullptr ? leadingShedder(m_plant, *cards) : live.foliage;
    const FoliageMaterial& foliage = m_plant.foliages[index];
    const rules::LeafColors colors = leafColorsOf(foliage, cards != nullptr ? cards->tiles[index]->brightness
                                                                            : (body != nullptr ? body->brightness : 1));
    const Lifespan ofCards = live.role == Role::Flower ? Lifespan::Blossom : Lifespan::Always;
    return {.lifespan = body != nullptr ? body->lifespan : (cards != nullptr ? ofCards : Lifespan::Fruit),
            .isDeciduous = foliage.autumn.isDeciduous,
            .leafDelay = leafDelayOf(foliage),
            .early = colors.early,
            .brightness = colors.brightness,
            .late = colors.late,
            .cardShare = colors.cardShare,
            .young = colors.young,
            .stem = foliage.twig.stemColor.linear()};
}

void MaterialBaker::addWood(const Mesh& wood, const Material& bark) {
    const auto& shading = std::get<BarkShading>(bark.shading);
    const float join = shading.young == bark.maps ? 0 : m_plant.wood.youngRadius;
    std::array<Mesh, 2> meshes = woodByAge(wood, shading, join);
    if (m_plant.exporting.isPlain() && !m_plant.exporting.isOneDraw) {
        add({std::move(meshes[0])}, bark, 0,
            [](Material& old, Seasons seasons) { old.maps = barkIn(seasons[0], old.maps); });
        add({std::move(meshes[1])}, bark, 1, [&](Material& young, Seasons seasons) {
            young.name = "young_" + bark.name;
            young.maps = barkIn(seasons[0], shading.young);
        });
    } else { // An engine gets one draw call for both. A tint can only darken, so the image is brighter.
        const Vec3 gain = join > 0 ? glm::min(1.0F / shading.youngAtJoin, 2.5F) : Vec3(1);
        add({inOneBark(std::move(meshes), shading, gain)}, bark, 0,
            [&](Material& both, Seasons seasons) { both.maps = barkIn(seasons[0], brightened(*bark.maps, gain)); });
    }
    if (const Season& deepest = seasonWithMost(&Season::snow); deepest.snow > 0) {
        append(m_snow, snowShell(wood, deepest));
    }
}

void MaterialBaker::addSnow() {
    const Material snow{.name = "snow", .isCutOut = true, .tiles = true, .isGrown = true};
    add({std::exchange(m_snow, {})}, snow, 0, [](Material& material, Seasons seasons) {
        if (seasons[0].snow > 0) {
            material.maps = snowIn(seasons[0]);
        } else {
            hide(material);
        }
    });
}

void MaterialBaker::addLeaves(const Mesh& cards, const Material& leaves) {
    struct Year {
        float leastFallen;
        bool isSnowy;
        rules::LeafColors colors;
    };

    std::vector<Year> years;
    for (std::size_t foliage = 0; foliage < m_plant.foliages.size(); ++foliage) {
        const auto holdsSnow = [foliage](Seasons seasons) {
            return seasons[foliage].snow > 0 && seasons[foliage].fallen < 1;
        };
        years.push_back({leastFallen(foliage), std::ranges::any_of(m_seasons, holdsSnow),
                         leafColorsOf(m_plant.foliages[foliage], 1)});
    }
    for (const bool isSnowy : {false, true}) {
        Mesh mesh = trianglesOf(cards, [&](Corners corners) {
            const Vertex& first = cards.vertices[corners[0]];
            const Year& year = years[first.foliage];
            const bool isOpen =
                year.isSnowy && rules::snowExposure(first.normal.y, fromByte(first.sky)) > snowyExposure;
            // A single leaf leaves no twig behind.
            const bool isGone =
                year.colors.cardShare == 1 && rules::momentOf(year.colors, 0, first.random) < year.leastFallen;
            return !isGone && isOpen == isSnowy;
        });
        if (m_seasons.size() == 1) { // Neither snow nor bare twigs take the leaves' tint.
            for (Vertex& vertex : mesh.vertices) {
                const float untinted =
                    std::max(years[vertex.foliage].leastFallen, isSnowy ? 0.7F * m_seasons[0][0].snow : 0);
                for (std::uint8_t& channel : vertex.tint) {
                    channel = toByte(lerp(fromByte(channel), 1.0F, untinted));
                }
            }
        }
        add({std::move(mesh)}, leaves, isSnowy ? 1 : 0, [&](Material& material, Seasons seasons) {
            const bool showsSnow = isSnowy && seasons[0].snow > 0;
            material.name = showsSnow ? "snowy_" + leaves.name : leaves.name;
            material.maps = yearOf(leaves).isDeciduous ? leavesWithYear(seasons[0], m_plant, leaves)
                                                       : leavesIn(seasons, m_plant, leaves,
                                                                  showsSnow ? meanOpenExposure : meanShelteredExposure);
        });
    }
}

void MaterialBaker::addFlowers(const SharedMesh& cards, const Material& flowers) {
    if (seasonWithMost(&Season::blossom).blossom == 0 && !m_keepsBlossom) {
        return;
    }
    add({cards}, flowers, 0, [&](Material& material, Seasons seasons) {
        if (seasons[0].blossom > 0) {
            material.maps = flowersIn(seasons, m_plant, flowers);
        } else if (!m_keepsBlossom) {
            hide(material);
        }
    });
}

void MaterialBaker::addFruit(const SharedMesh& ripe, const Material& fruit) {
    add({m_seasons.size() == 1 ? SharedMesh(hangingFruit(ripe, m_seasons[0][0])) : ripe}, fruit, 0,
        [&](Material& material, Seasons seasons) {
            if (bearsFruit(seasons[0])) {
                material.maps = fruitIn(seasons[0], *fruit.maps);
            } else {
                hide(material);
            }
        });
}

void MaterialBaker::addBody(const Primitive& primitive, const Material& body) {
    const Lifespan lifespan = std::get<BodyShading>(body.shading).lifespan;
    const bool hasVariants = m_seasons.size() > 1;
    // What is cut or burnt stands still, and its vertices must name their branches.
    Copies copies{*primitive.instances, m_plant.exporting.state == PlantState::Standing ? primitive.clip : nullptr};
    if (!hasVariants && lifespan != Lifespan::Always && !(m_keepsBlossom && lifespan == Lifespan::Blossom)) {
        copies = copiesIn(m_seasons[0][body.foliage], lifespan, copies);
    }
    const int groups =
        lifespan == Lifespan::Leaf && seasonWithMost(&Season::turned, body.foliage).turned > 0 ? cohorts : 1;
    for (int group = 0; group < groups; ++group) {
        const Copies own =
            groups == 1 ? copies : copiesOf(copies.instances, copies.clip.get(), [&](const Instance& instance) {
                return static_cast<int>(instance.random * cohorts) == group;
            });
        const float random = (static_cast<float>(group) + 0.5F) / static_cast<float>(groups);
        add({flattened(primitive.mesh, own.instances, body.isCutOut, own.clip != nullptr), {}, own.clip}, body, group,
            [&](Material& material, Seasons seasons) {
                const Season& season = seasons[body.foliage];
                const bool isOn = lifespan == Lifespan::Fruit
                                      ? bearsFruit(season)
                                      : rules::bodySize(season, static_cast<int>(lifespan), random) > 0;
                if (isOn || !hasVariants) {
                    material.maps = bodyIn(season, m_plant, body, random);
                } else {
                    hide(material);
                }
            });
    }
}

std::vector<Primitive> MaterialBaker::bake(const Model& live) {
    for (const Primitive& primitive : live.lods[0].primitives) {
        const Material& material = live.materialOf(primitive);
        if (material.is<BarkShading>()) {
            addWood(primitive.mesh, material);
        } else if (material.is<CardShading>() && material.role == Role::Flower) {
            addFlowers(primitive.mesh, material);
        } else if (material.is<CardShading>()) {
            addLeaves(primitive.mesh, material);
        } else if (material.is<FruitShading>()) {
            addFruit(primitive.mesh, material);
        } else if (material.is<BodyShading>()) {
            addBody(primitive, material);
        } else if (!m_cameBaked) { // A rock or a scan among the grown parts.
            add(primitive, material, 0, [](Material&, Seasons) {});
        } else {
            m_primitives.push_back(primitive);
        }
    }
    addSnow();
    std::vector<Primitive> primitives = std::exchange(m_primitives, {});
    return m_charrer ? m_charrer->charred(primitives) : std::move(primitives);
}

} // namespace coppice
