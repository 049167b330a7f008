#include "core/project/plants/path_plant_import.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/js_literal.h"
#include "core/formats/models/file_search.h"
#include "core/formats/models/model_reader.h"
#include "core/plant/edit/hand_editing.h"
#include "core/plant/grow/grow.h"
#include "core/plant/grow/zigzag.h"
#include "core/plant/instancer/instancer.h"
#include "core/plant/spec/plant_parameters.h"

#include <QRegularExpression>
#include <QUrl>

#include <numeric>

namespace coppice {
namespace {

std::string unescaped(const std::string& text) {
    return QString::fromStdString(text)
        .replace("_DQ_", "\"")
        .replace("_SQ_", "'")
        .replace("_BT_", "`")
        .replace("_NL_", "\n")
        .toStdString();
}

/// Signed decimals, whatever parts them.
std::vector<std::string> numbersIn(const std::string& text) {
    std::vector<std::string> numbers;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(-?(?:\d+\.?\d*|\.\d+))").globalMatch(QString::fromStdString(text))) {
        numbers.push_back(match.captured().toStdString());
    }
    return numbers;
}

std::string whole(const std::string& number) {
    return number.substr(0, number.find('.'));
}

class PathPlantImporter {
public:
    PathPlantImporter(const JsValue& root, const std::string& source, const CancelToken& cancel,
                      std::vector<std::string>& notes)
        : m_root(root), m_source(source), m_cancel(cancel), m_notes(notes) {}

    Result<PlantSpec> run() {
        const JsValue* const levels = m_root.find("max_lev");
        m_fields = m_root.find("html");
        if (levels == nullptr || m_fields == nullptr) {
            return refuse(m_root.line,
                          translate("coppice", "this is not a saved path plant, which has 'max_lev' and 'html'"));
        }
        const Result<Value> count =
            parseValue({.type = ParameterType::Integer, .hard = {0, limits::partLevels - 1}}, levels->text);
        if (!count) {
            return refuse(levels->line, "max_lev: " + count.error().message);
        }
        m_plant.name = m_root.find("name") == nullptr ? "" : m_root.find("name")->text;
        m_plant.foliages.front().autumn.isDeciduous = false;
        begin("rgb");
        m_random.unit(); // The hue of the tool's lines.
        for (int level = -1; level < std::get<int>(*count); ++level) {
            if (const Status added = addLevel(level); !added) {
                return added.error();
            }
        }
        TRY(tryAnimations());
        noteTheRest();
        return m_plant;
    }

private:
    [[nodiscard]] Error refuse(int line, const std::string& cause) const {
        return Error::badInput(cause).at(m_source + ':' + std::to_string(line));
    }

    void note(const std::string& text) {
        if (std::ranges::count(m_notes, text) == 0) {
            m_notes.push_back(text);
        }
    }

    /// Loads the stage's state if the file has one, and otherwise lets the stream run on. Returns where it stands.
    std::string begin(const std::string& stage) {
        const JsValue* const seeds = m_root.find("seeds");
        const JsValue* const state = seeds == nullptr ? nullptr : seeds->find(stage);
        if (state != nullptr && state->find("z") != nullptr && state->find("w") != nullptr) {
            const auto half = [&](const char* key) {
                return static_cast<std::uint32_t>(QByteArray::fromStdString(state->find(key)->text).toLongLong());
            };
            m_random = {half("z"), half("w")};
        }
        return m_random.text();
    }

    /// A field's text, or empty after `m_failure` is set.
    const JsValue& field(const std::string& key) {
        const JsValue* const found = m_fields->find(key);
        const JsValue* const held =
            found == nullptr ? nullptr
                             : (found->find("checked") != nullptr ? found->find("checked") : found->find("value"));
        if (held == nullptr && !m_failure) {
            m_failure = refuse(m_fields->line,
                               fill(translate("coppice", "the field %1 is missing; save the plant from its tool again"),
                                    {inQuotes(key)}));
        }
        return held == nullptr ? m_nothing : *held;
    }

    void set(const std::string& key, const std::string& path, const std::string& text) {
        const Status applied =
            m_failure ? Status() : setParameterFromText(m_plant, pathPrefix(m_plant.parts.back().name) + path, text);
        if (!applied) {
            m_failure = refuse(field(key).line, key + ": " + applied.error().message);
        }
    }

    void take(const std::string& key, const std::string& path) { set(key, path, field(key).text); }

    /// The numbers of a list, of which there must be one for each path.
    std::vector<std::string> list(const std::string& key, std::size_t count) {
        std::vector<std::string> numbers = numbersIn(field(key).text);
        if (numbers.size() < count && !m_failure) {
            m_failure = refuse(field(key).line, fill(translate("coppice", "%1 needs %2 numbers"),
                                                     {inQuotes(key), std::to_string(count)}));
        }
        numbers.resize(count);
        return numbers;
    }

    void takeList(const std::string& key, const std::vector<std::string>& paths) {
        const std::vector<std::string> numbers = list(key, paths.size());
        for (std::size_t i = 0; i < paths.size(); ++i) {
            set(key, "zigzag." + paths[i], numbers[i]);
        }
    }

    void takePlacement(const std::string& prefix, const std::string& parentPrefix) {
        take(prefix + "tot", "zigzag.total");
        take(prefix + "rel_fi", "zigzag.relative");
        take(prefix + "tip", "zigzag.tip");
        takeList(prefix + "ybias", {"angle_from", "angle_to"});
        takeList(prefix + "fi", {"azimuth_from", "azimuth_to", "other_azimuth_from", "other_azimuth_to"});
        // The tool keeps these with the parent.
        const std::string key = parentPrefix + "seg";
        const std::vector<std::string> offsets = list(key, 2);
        set(key, "zigzag.start_offset", whole(offsets[0]));
        set(key, "zigzag.end_offset", whole(offsets[1]));
        ZigzagSpec& zigzag = m_plant.parts.back().zigzag;
        zigzag.isOnlyAtEnds =
            field(key).text.find('-') != std::string::npos && zigzag.startOffset >= 0 && zigzag.endOffset >= 0;
    }

    /// The first model that a script asks for, if a file of the name that its address ends in lies beside the plant.
    [[nodiscard]] std::string modelFor(const std::string& script) const {
        const QString name =
            QRegularExpression(R"(GLTF(?:\.|\[["'])(\w+))").match(QString::fromStdString(script)).captured(1);
        const JsValue* const models = m_root.find("gltf");
        if (name.isEmpty() || models == nullptr) {
            return {};
        }
        const JsValue* const entry = models->find(name.toStdString());
        const QString address = entry != nullptr ? QString::fromStdString(entry->text)
                                                 : QRegularExpression("\\b" + name + R"(["']?\s*:\s*["'`]([^"'`]+))")
                                                       .match(QString::fromStdString(unescaped(models->text)))
                                                       .captured(1);
        const QString file =
            findNamedFile(QUrl(address).fileName(), QFileInfo(QString::fromStdString(m_source)).absoluteDir(), false)
                .source;
        return QFileInfo(file).isFile() && isModelFile(file) ? file.toStdString() : "";
    }

    void takeLooks(const std::string& prefix) {
        take(prefix + "follow", "instances.follow");
        take(prefix + "rend_path", "lines.shown");
        Part& part = m_plant.parts.back();
        part.skin = sameKey(field(prefix + "rend_solid").text, "true") ? Skin::Mesh : Skin::None;
        part.mesh.shape = BodyShape::Script;
        part.mesh.script = unescaped(field(prefix + "code").text);
        part.animation.script = unescaped(field(prefix + "anim").text);
        part.mesh.model = modelFor(part.mesh.script);
        if (const std::vector<std::string> rgb = numbersIn(field(prefix + "rgb").text); rgb.size() >= 3) {
            const auto channel = [&](std::size_t i) { return toByte(QByteArray::fromStdString(rgb[i]).toFloat()); };
            part.lines.hasOwnColor = true;
            part.lines.color = {channel(0), channel(1), channel(2)};
            part.lines.opacity = rgb.size() > 3 ? saturate(QByteArray::fromStdString(rgb[3]).toFloat()) : 1;
        }
    }

    /// Level -1 is the trunk.
    Status addLevel(int level) {
        const auto prefixOf = [](int number) { return number < 0 ? "trunk_" : "br_" + std::to_string(number); };
        const std::string prefix = prefixOf(level);
        m_plant.parts.push_back({.name = level < 0 ? "trunk" : "level" + std::to_string(level),
                                 .parent = level < 0 ? "" : m_plant.parts.back().name,
                                 .style = PathStyle::Zigzag});
        for (const auto& [key, path] : {std::pair{"h", "length"},
                                        {"w", "width"},
                                        {"num", "vertices"},
                                        {"min", "least_segment"},
                                        {"grv", "gravity"}}) {
            take(prefix + key, std::string("zigzag.") + path);
        }
        if (level < 0) {
            take(prefix + "xbias", "zigzag.tilt_x");
            take(prefix + "zbias", "zigzag.tilt_z");
        } else {
            takePlacement(prefix, prefixOf(level - 1));
        }
        takeLooks(prefix);
        return m_failure ? Status(*m_failure) : settleStates(prefix);
    }

    /// Gives the new part the state of each of its stages, and runs the stream through them.
    Status settleStates(const std::string& prefix) {
        Part& part = m_plant.parts.back();
        part.zigzag.shapeState = begin(part.onGround() ? "poly_trunk_" : prefix + "_gen");
        if (static_cast<std::size_t>(part.zigzag.total) * static_cast<std::size_t>(part.zigzag.vertices) >
            limits::triangles) {
            return tooManyTriangles(fill(translate("coppice", "lower %1"), {inQuotes(prefix + "tot")})).at(m_source);
        }
        for (int path = 0; path < part.zigzag.total; ++path) {
            drawZigzag(part, m_random);
        }
        if (!part.onGround()) {
            part.zigzag.siteState = begin(prefix + "_upd");
            for (int path = 0; path < part.zigzag.total; ++path) {
                m_random.unit();
            }
        }
        part.zigzag.meshState = part.skin == Skin::Mesh ? begin(prefix + "_sld") : "";
        return tryMeshes();
    }

    /// Runs the new part's script, to learn what it lacks and where it leaves the stream.
    Status tryMeshes() {
        Result<Skeleton> skeleton = growSkeleton(m_plant, m_cancel);
        if (!skeleton) {
            return skeleton.error().at(m_source);
        }
        Bounds bounds;
        std::ranges::for_each(skeleton->nodes, [&](const Node& node) { bounds.add(node.position); });
        m_plant.height = std::clamp(tidiedMetres(bounds.high.y), 0.02F, 500.0F);
        m_plant.crown.width = std::clamp(tidied(bounds.size().x / m_plant.height), 0.01F, 10.0F);
        Part& part = m_plant.parts.back();
        noteVerticalSegments(*skeleton);
        if (part.skin != Skin::Mesh) {
            return {};
        }
        PlantSpec alone = m_plant;
        std::for_each(alone.parts.begin(), alone.parts.end() - 1, [](Part& earlier) { earlier.skin = Skin::None; });
        Instancer instancer;
        const Result<Instanced> instanced = instancer.build(alone, {std::move(*skeleton)}, m_cancel);
        if (!instanced && instanced.error().kind != Error::Kind::BadInput) {
            return instanced.error();
        }
        if (!instanced) {
            note(fill(translate("coppice", "%1; the part has plain cylinders until its script is mended"),
                      {instanced.error().message}));
            part.mesh.shape = BodyShape::Cylinder;
            return {};
        }
        m_random = instancer.lastRandom();
        noteStandIns(*instanced);
        m_copies[part.name] =
            std::transform_reduce(instanced->batches.begin(), instanced->batches.end(), std::size_t{1}, std::plus(),
                                  [](const Batch& batch) { return batch.instances.size(); });
        return {};
    }

    void noteStandIns(const Instanced& instanced) {
        for (const std::string& line : instanced.log) {
            if (line.starts_with(standInMark)) {
                note(line.substr(standInMark.size()));
            }
        }
    }

    /// Gravity has no side to bend such a segment to, and the tool then shrinks the rest of its path.
    void noteVerticalSegments(const Skeleton& skeleton) {
        const Part& part = m_plant.parts.back();
        const auto isVertical = [](const Node& one, const Node& next) {
            return one.position.x == next.position.x && one.position.z == next.position.z;
        };
        for (const Branch& branch : skeleton.branches) {
            const auto nodes = skeleton.nodesOf(branch);
            if (part.zigzag.gravity != 0 && branch.part + 1 == m_plant.parts.size() &&
                std::ranges::adjacent_find(nodes, isVertical) != nodes.end()) {
                note(fill(
                    translate(
                        "coppice",
                        "%1: gravity leaves an exactly vertical segment as long as it is, where the tool shortens it"),
                    {part.name}));
            }
        }
    }

    /// Switches on each animation script that runs. One may look at any level, so all must be there.
    Status tryAnimations() {
        for (Part& part : m_plant.parts) {
            if (trimmed(part.animation.script).empty()) {
                continue;
            }
            // The tool counts the frames of a screen. Many instances get a shorter loop.
            constexpr std::size_t posesInAFewSeconds = 120'000;
            part.animation.framesPerSecond = 60;
            part.animation.frames = static_cast<int>(
                std::clamp<std::size_t>(posesInAFewSeconds / std::max<std::size_t>(m_copies[part.name], 1), 30, 360));
            PlantSpec alone = m_plant;
            std::ranges::for_each(alone.parts, [&](Part& each) { each.animation.isOn = each.name == part.name; });
            Result<Skeleton> skeleton = growSkeleton(alone, m_cancel);
            const Result<Instanced> tried =
                skeleton ? Instancer().build(alone, {std::move(*skeleton)}, m_cancel) : skeleton.error();
            if (!tried && tried.error().kind != Error::Kind::BadInput) {
                return tried.error();
            }
            part.animation.isOn = static_cast<bool>(tried);
            if (tried) {
                noteStandIns(*tried);
                note(fill(translate("coppice", "%1: its animation loops after %2 frames"),
                          {part.name, std::to_string(part.animation.frames)}));
            } else {
                note(fill(translate("coppice", "%1; the animation is switched off until its script is mended"),
                          {tried.error().message}));
            }
        }
        return {};
    }

    void noteTheRest() {
        if (m_root.find("seeds") == nullptr) {
            note(translate("coppice", "the file has no random state, so this is one individual of many"));
        }
        if (m_root.find("sett") != nullptr) {
            note(translate("coppice", "the colours of the background, the ground and the lights are left out"));
        }
    }

    const JsValue& m_root;
    const std::string& m_source;
    const CancelToken& m_cancel;
    std::vector<std::string>& m_notes;
    const JsValue* m_fields = nullptr;
    JsValue m_nothing;
    std::optional<Error> m_failure; // The first.
    PlantSpec m_plant;
    CarryRandom m_random;
    std::map<std::string, std::size_t> m_copies; // Each part's instances and petals.
};

} // namespace

Result<PlantSpec> importPathPlant(std::string_view text, const std::string& source, const CancelToken& cancel,
                                  std::vector<std::string>& notes) {
    const Result<JsValue> root = parseJsLiteral(text, source);
    return root ? PathPlantImporter(*root, source, cancel, notes).run() : root.error();
}

} // namespace coppice
