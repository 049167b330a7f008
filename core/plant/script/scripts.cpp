#include "core/plant/script/scripts.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/images/image_files.h"
#include "core/formats/models/model_files.h"
#include "core/formats/models/model_reader.h"
#include "core/model/shapes.h"
#include "core/plant/grow/skeleton.h"
#include "core/plant/mesh/instancing.h"
#include "core/plant/script/mesh_bytes.h"
#include "core/plant/script/script_process.h"
#include "core/plant/spec/plant_parameters.h"

#include <QCborArray>
#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// The process has checked that they are finite.
std::vector<float> numbersOf(const QCborValue& value) {
    return floatsOf(value.toByteArray());
}

/// Scripts give colours as the screen shows them.
Vec3 linearOf(const float* srgb) {
    return {linearFromSrgb(toByte(srgb[0])), linearFromSrgb(toByte(srgb[1])), linearFromSrgb(toByte(srgb[2]))};
}

std::vector<Vec3> colorsOf(const QCborValue& value) {
    const std::vector<float> numbers = numbersOf(value);
    std::vector<Vec3> colors(numbers.size() / 3);
    for (std::size_t i = 0; i < colors.size(); ++i) {
        colors[i] = linearOf(&numbers[3 * i]);
    }
    return colors;
}

float numberIn(const QCborValue& map, const char* key) {
    return static_cast<float>(map[QLatin1String(key)].toDouble());
}

/// Nothing that a script's process says is trusted to be in range.
Mesh shapeFrom(const QCborValue& made) {
    const std::vector<float> numbers = numbersOf(made[u"vertices"_s]);
    Mesh mesh;
    for (std::size_t i = 0; i + 8 <= numbers.size(); i += 8) {
        const float* const own = &numbers[i];
        mesh.vertices.push_back(
            plainVertex({own[0], own[1], own[2]}, unitOr({own[3], own[4], own[5]}, up), {own[6], 1 - own[7]}));
    }
    const std::vector<float> indices = numbersOf(made[u"indices"_s]);
    for (std::size_t i = 0; i + 3 <= indices.size(); i += 3) {
        const std::span<const float> corners = std::span(indices).subspan(i, 3);
        if (std::ranges::all_of(
                corners, [&](float index) { return index >= 0 && index < static_cast<float>(mesh.vertices.size()); })) {
            std::ranges::transform(corners, std::back_inserter(mesh.indices),
                                   [](float index) { return static_cast<std::uint32_t>(index); });
        }
    }
    updateBounds(mesh);
    fitTangents(mesh);
    return mesh;
}

std::shared_ptr<const Body> bodyFrom(const QCborValue& made, BodySpec spec, bool isPetal, const Model& model,
                                     std::vector<std::string>& warnings) {
    std::vector<Vec3> look = colorsOf(made[u"look"_s]); // Its colour and its emission.
    look.resize(2);
    SurfaceMaps maps{Image(4, 4, colorPixel(look[0])), Image(4, 4, normalPixel({0, 0, 1}, spec.roughness)), {}};
    // The part's image goes on whatever asks for a map, or else on the main mesh.
    spec.texture = made[u"wearsTexture"_s].toBool() ? spec.texture : "";
    const QString kind = made[u"kind"_s].toString();
    const float piece = numberIn(made, "piece");
    const Material* const worn =
        piece >= 0 && !model.lods.empty() && piece < static_cast<float>(model.lods[0].primitives.size())
            ? &model.materialOf(model.lods[0].primitives[static_cast<std::size_t>(piece)])
            : nullptr;
    maps = worn != nullptr ? *worn->maps : maps;
    const bool isSheet = wearTexture(spec, maps, warnings) || made[u"isSheet"_s].toBool() ||
                         (worn != nullptr && (worn->isCutOut || worn->isTwoSided));
    if (isSheet) {
        maps.translucency = {maps.color.width(), maps.color.height(), toByte(numberIn(made, "shineThrough"))};
    }
    const Role byShape = isPetal || kind == u"petal"
                             ? Role::Flower
                             : (kind == u"leaf" ? Role::Foliage : (kind == u"cylinder" ? Role::Wood : Role::Other));
    return std::make_shared<const Body>(Body{shapeFrom(made),
                                             {.role = isPetal ? byShape : roleOf(spec, byShape),
                                              .maps = std::make_shared<const SurfaceMaps>(std::move(maps)),
                                              .isCutOut = isSheet,
                                              .emission = look[1],
                                              .opacity = saturate(numberIn(made, "opacity"))}});
}

/// The meshes of a model, one to a material, as a script's `GLTF` has them.
QCborArray piecesOf(const Model& model) {
    QCborArray pieces;
    for (const Primitive& piece : model.lods.empty() ? std::span<const Primitive>() : model.lods[0].primitives) {
        pieces << QCborMap{{u"name"_s, QString::fromStdString(model.materialOf(piece).name)},
                           {u"vertices"_s, vertexBytesOf(piece.mesh)},
                           {u"indices"_s, indexBytesOf(piece.mesh)}};
    }
    return pieces;
}

BodyDressing dressingFrom(const QCborMap& answer, const Part& part, const Model& model,
                          std::vector<std::string>& warnings) {
    const QCborValue mesh = answer[u"mesh"_s];
    BodyDressing dressing{bodyFrom(mesh, part.mesh, false, model, warnings),
                          {numberIn(mesh, "height"), numberIn(mesh, "attenuation"), mesh[u"uniscale"_s].toBool()},
                          colorsOf(mesh[u"colors"_s])};
    if (const QCborValue petals = answer[u"petals"_s]; petals.isMap()) {
        const auto count = [&](const char* key) {
            return static_cast<int>(std::clamp(numberIn(petals, key), 0.0F, 1e6F));
        };
        dressing.petalBody = bodyFrom(petals, part.mesh, true, model, warnings);
        dressing.petals = {.isOn = true,
                           .tiltFrom = numberIn(petals, "tiltFrom"),
                           .tiltTo = numberIn(petals, "tiltTo"),
                           .usesNormals = petals[u"usenormals"_s].toBool(),
                           .usesCentre = petals[u"center"_s].toBool(),
                           .skipFirst = count("skipFirst"),
                           .skipLast = count("skipLast"),
                           .share = numberIn(petals, "share")};
        dressing.petalColors = colorsOf(petals[u"colors"_s]);
    }
    return dressing;
}

QByteArray posesOf(std::span<const Instance> instances) {
    std::vector<float> numbers;
    numbers.reserve(instances.size() * numbersInPose);
    for (const Instance& instance : instances) {
        const auto& [position, turn, scale, tint, sky] = instance.pose;
        numbers.insert(numbers.end(),
                       {position.x, position.y, position.z, turn.w, turn.x, turn.y, turn.z, scale.x, scale.y, scale.z});
        std::ranges::transform(tint, std::back_inserter(numbers),
                               [](std::uint8_t linear) { return fromByte(srgbFromLinear(fromByte(linear))); });
    }
    return bytesOf(numbers);
}

/// For each petal: its vertex's normal, its bearer's direction, and the axis that closes it.
QByteArray petalFactsOf(const Scripts::Cast& cast) {
    std::vector<float> numbers;
    for (std::size_t i = 0; i < cast.petals.size(); ++i) {
        const Pose& bearer = cast.instances[i / cast.petalSites.size()].pose;
        for (const Vec3& fact : {bearer.rotation * cast.petalSites[i % cast.petalSites.size()].normal,
                                 bearer.rotation * up, closingAxis(cast.petals[i].pose, bearer)}) {
            numbers.insert(numbers.end(), {fact.x, fact.y, fact.z});
        }
    }
    return bytesOf(numbers);
}

/// For each part, the points of its paths and the poses of its instances and petals.
QCborArray levelsOf(const Skeleton& skeleton, std::span<const Batch> batches) {
    std::map<std::uint32_t, std::vector<float>> points;
    for (const Branch& branch : skeleton.branches) {
        for (const Node& node : skeleton.nodesOf(branch)) {
            points[branch.part].insert(points[branch.part].end(), {node.position.x, node.position.y, node.position.z});
        }
    }
    QCborArray levels;
    for (const auto& [part, own] : points) {
        QCborMap level{{u"points"_s, bytesOf(own)}};
        for (const Batch& batch : batches) {
            if (batch.part == part && !batch.instances.empty()) {
                level[batch.arePetals ? u"petals"_s : u"instances"_s] = posesOf(batch.instances);
            }
        }
        levels << level;
    }
    return levels;
}

std::shared_ptr<const Clip> clipFrom(const QCborValue& frames, std::span<const Instance> rest,
                                     const AnimationSpec& spec) {
    const std::vector<float> numbers = numbersOf(frames);
    if (rest.empty() || numbers.size() != rest.size() * numbersInPose * static_cast<std::size_t>(spec.frames)) {
        return nullptr;
    }
    Clip clip{rest.size(), static_cast<float>(spec.framesPerSecond), std::vector<Pose>(numbers.size() / numbersInPose)};
    for (std::size_t i = 0; i < clip.poses.size(); ++i) {
        const float* const own = &numbers[i * numbersInPose];
        const Pose& atRest = rest[i % rest.size()].pose;
        const Vec3 tint = linearOf(own + 10);
        // Never quite nothing, which has no inverse to bind a skin with.
        clip.poses[i] = {{own[0], own[1], own[2]},
                         glm::normalize(Rotation(own[3], own[4], own[5], own[6])),
                         glm::max(Vec3(own[7], own[8], own[9]), 0.01F * atRest.scale + 1e-7F),
                         {toByte(tint.r), toByte(tint.g), toByte(tint.b)},
                         atRest.sky};
    }
    return std::make_shared<const Clip>(std::move(clip));
}

QCborMap requestFor(const char* job, const std::string& script, CarryRandom random) {
    return {{u"job"_s, job}, {u"script"_s, QString::fromStdString(script)}, {u"z"_s, random.z}, {u"w"_s, random.w}};
}

std::string digestOf(const QCborMap& request, const std::string& more) {
    return QCryptographicHash::hash(request.toCborValue().toCbor(), QCryptographicHash::Md5).toStdString() + more;
}

std::vector<std::string> logOf(const QCborMap& answer) {
    std::vector<std::string> lines;
    for (const auto& [key, mark] : {std::pair{u"standIns"_s, standInMark}, {u"log"_s, ""}}) {
        for (const QCborValue line : answer[key].toArray()) {
            lines.push_back(std::string(mark) + line.toString().toStdString());
        }
    }
    return lines;
}

} // namespace

void Scripts::tell(const Part& part, Kept& kept, Instanced& told) {
    kept.isUsed = true;
    std::ranges::transform(kept.log, std::back_inserter(told.log), [&](const std::string& line) {
        return line.starts_with(standInMark)
                   ? std::string(standInMark) + part.name + ": " + line.substr(standInMark.size())
                   : part.name + ": " + line;
    });
    std::ranges::copy(kept.warnings, std::back_inserter(told.warnings));
}

Result<BodyDressing> Scripts::dress(const Part& part, std::size_t segments, CarryRandom& random, Instanced& told,
                                    const CancelToken& cancel) {
    QCborMap request = requestFor("mesh", part.mesh.script, random);
    request[u"segments"_s] = static_cast<qint64>(std::min(segments, limits::instances));
    const std::string key =
        digestOf(request, fill("%1 %2 %3 %4",
                               {part.mesh.texture, fileStamp(part.mesh.texture) + modelFileStamps(part.mesh.model),
                                formatNumber(part.mesh.roughness), std::to_string(static_cast<int>(part.mesh.role))}));
    if (!m_kept.contains(key)) {
        std::vector<std::string> warnings;
        Result<Model> model =
            part.mesh.model.empty() ? Model() : readModel(QString::fromStdString(part.mesh.model), warnings);
        if (!model) {
            warnings.push_back(model.error().message);
            model = Model();
        }
        request[u"pieces"_s] = piecesOf(*model);
        request[u"mostVertices"_s] = static_cast<qint64>(limits::shapeVertices);
        const Result<QCborMap> answer = runScript(request, pathPrefix(part.name) + "mesh.script", cancel);
        if (!answer) {
            return answer.error();
        }
        Kept& kept = m_kept[key];
        kept.warnings = std::move(warnings);
        kept.dressing = dressingFrom(*answer, part, *model, kept.warnings);
        kept.randomAfter = {static_cast<std::uint32_t>((*answer)[u"z"_s].toInteger()),
                            static_cast<std::uint32_t>((*answer)[u"w"_s].toInteger())};
        kept.log = logOf(*answer);
    }
    Kept& kept = m_kept[key];
    tell(part, kept, told);
    random = kept.randomAfter;
    BodyDressing dressing = kept.dressing;
    dressing.instances.follows = part.instances.follows;
    dressing.petals.bloom = part.petals.bloom;
    return dressing;
}

Result<Scripts::Clips> Scripts::animate(const Part& part, const Cast& cast, CarryRandom random, Instanced& told,
                                        const CancelToken& cancel) {
    const AnimationSpec& spec = part.animation;
    const std::string place = pathPrefix(part.name) + "animation.script";
    if ((cast.instances.size() + cast.petals.size()) * static_cast<std::size_t>(spec.frames) > limits::animationPoses) {
        return Error::badInput(
                   fill(translate("coppice",
                                  "instances times frames would pass the limit of %1 million; use fewer of either"),
                        {std::to_string(limits::animationPoses / 1'000'000)}))
            .at(place);
    }
    QCborMap request = requestFor("animation", spec.script, random);
    request[u"frames"_s] = spec.frames;
    request[u"fps"_s] = spec.framesPerSecond;
    request[u"instances"_s] = posesOf(cast.instances);
    request[u"petals"_s] = posesOf(cast.petals);
    request[u"petalFacts"_s] = petalFactsOf(cast);
    if (spec.script.find("this") != std::string::npos) { // They may be many, and few scripts look.
        request[u"levels"_s] = levelsOf(cast.skeleton, told.batches);
    }
    const std::string key = digestOf(request, {});
    if (!m_kept.contains(key)) {
        const Result<QCborMap> answer = runScript(request, place, cancel);
        if (!answer) {
            return answer.error();
        }
        m_kept[key] = {.clips = {clipFrom((*answer)[u"instances"_s], cast.instances, spec),
                                 clipFrom((*answer)[u"petals"_s], cast.petals, spec)},
                       .log = logOf(*answer)};
    }
    tell(part, m_kept[key], told);
    return m_kept[key].clips;
}

void Scripts::forgetUnused() {
    std::erase_if(m_kept, [](const auto& each) { return !each.second.isUsed; });
    std::ranges::for_each(m_kept, [](auto& each) { each.second.isUsed = false; });
}

} // namespace coppice
