#include "core/export/forests/depfc_writer.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/byte_writer.h"
#include "core/formats/files.h"
#include "core/project/forests/forest_links.h"
#include "core/terrain/map_box.h"

#include <QFile>
#include <QtEndian>

#include <map>

// Drag[en]gine is left-handed: its +Z is our -Z.

namespace coppice {
namespace {

constexpr std::string_view signature = "DEPFCache \x01";
constexpr int fieldsAcross = 10;
constexpr int mostSteps = 32767;
constexpr int mostTypes = 32767;
constexpr std::size_t longestPath = 255;
constexpr float stepsInAScale = 255.0F / 5;

struct Instance {
    const PlacedPlant* plant;
    std::size_t layer;
};

/// The angles of Ry(y) Rx(x) Rz(-z), which is their rotation as our frame sees it.
Vec3 anglesOf(const PlacedPlant& plant) {
    const Vec3 axis = plant.axis();
    const auto tipped = [&](const Vec3& level) { return level - (axis + up) * (glm::dot(level, axis) / (1 + axis.y)); };
    const float yaw = radians(plant.yaw);
    const Vec3 right = tipped({std::cos(yaw), 0, -std::sin(yaw)});
    const Vec3 front = glm::cross(right, axis);
    return {std::asin(std::clamp(-front.y, -1.0F, 1.0F)), std::atan2(front.x, front.z), -std::atan2(right.y, axis.y)};
}

int byteOfAngle(float angle) {
    constexpr int stepsInATurn = 255;
    return (roundToInt(angle / fullTurn * stepsInATurn) + stepsInATurn) % stepsInATurn;
}

/// Numbers each pair of layer and variation as it first appears. Props of one plant count as one variation.
class Types {
public:
    explicit Types(const ForestSpec& forest) : m_forest(forest) {}

    int numberOf(const Instance& instance) {
        std::size_t variation = instance.plant->variation;
        if (instance.layer == m_forest.layers.size()) {
            variation = m_firstProps.try_emplace(m_forest.props[variation].plant, variation).first->second;
        }
        const auto [found, isNew] = m_numbers.try_emplace({instance.layer, variation}, m_variations.size());
        if (isNew) {
            m_variations.push_back(variationOf(m_forest, instance.layer, variation));
        }
        return found->second;
    }

    Status write(ByteWriter& out) const {
        if (m_variations.size() > mostTypes) {
            return Error::badInput(
                fill(translate("coppice", "the forest has more models than the format's limit of %1"),
                     {std::to_string(mostTypes)}));
        }
        out.integer(std::ssize(m_variations), 2);
        const std::map<std::string, std::string> names = plantNamesOf(m_forest);
        for (const Variation& variation : m_variations) {
            const std::string stem = "/models/" + names.at(variation.plant);
            for (const std::string& path : {variation.engineModel.empty() ? stem + ".demodel" : variation.engineModel,
                                            variation.engineSkin.empty() ? stem + ".deskin" : variation.engineSkin}) {
                if (path.size() > longestPath) {
                    return Error::badInput(
                        fill(translate("coppice", "the path %1 is past the format's limit of %2 bytes; shorten it"),
                             {inQuotes(path), std::to_string(longestPath)}));
                }
                out.integer(std::ssize(path), 1);
                out.bytes += path;
            }
            out.real(variation.rotationPerForce);
            out.real(variation.restitution);
        }
        return {};
    }

private:
    const ForestSpec& m_forest;
    std::map<std::string_view, std::size_t> m_firstProps;
    std::map<std::pair<std::size_t, std::size_t>, int> m_numbers;
    std::vector<Variation> m_variations;
};

/// Row by row. Counts in `outside` those that no field holds.
std::vector<std::vector<Instance>> fieldsOf(const Placements& placements, const MapBox& square, std::size_t& outside) {
    std::vector<std::vector<Instance>> fields(std::size_t{fieldsAcross} * fieldsAcross);
    for (const Sector& sector : placements.sectors) {
        for (std::size_t layer = 0; layer < sector.layers.size(); ++layer) {
            for (const PlacedPlant& plant : sector.layers[layer]) {
                const Vec2 share = (Vec2(plant.position.x, plant.position.z) - square.low) / (square.high - square.low);
                if (share != glm::clamp(share, 0.0F, 1.0F)) {
                    ++outside;
                    continue;
                }
                const glm::ivec2 field = glm::min(glm::ivec2(share * float{fieldsAcross}), fieldsAcross - 1);
                fields[field.y * fieldsAcross + field.x].push_back({&plant, layer});
            }
        }
    }
    return fields;
}

/// A game may keep only the first few of each type.
void shuffle(std::vector<Instance>& instances, Random random) {
    for (std::size_t left = instances.size(); left > 1; --left) {
        std::swap(instances[left - 1], instances[random.bits() % left]);
    }
}

Result<std::string> encodePropFields(const ForestSpec& forest, const Placements& placements, const MapBox& square,
                                     MissingInputs& missing, const CancelToken& cancel) {
    const float fieldSize = (square.high.x - square.low.x) / fieldsAcross;
    const float step = fieldSize / 2 / mostSteps; // The finest that reaches a field's edge.
    std::size_t outside = 0;
    std::size_t clamped = 0;
    std::vector<std::vector<Instance>> fields = fieldsOf(placements, square, outside);
    Types types(forest);
    ByteWriter body;
    body.integer(std::ssize(fields), 2);
    for (std::size_t field = 0; field < fields.size() && !cancel.isCancelled(); ++field) {
        const Vec2 centre = (Vec2(glm::ivec2(field % fieldsAcross, field / fieldsAcross)) - 4.5F) * fieldSize;
        for (const float number : {centre.x, 0.0F, -centre.y}) {
            body.real(number);
        }
        body.integer(std::ssize(fields[field]), 4);
        shuffle(fields[field], Random(field));
        for (const Instance& instance : fields[field]) {
            const PlacedPlant& plant = *instance.plant;
            const Vec2 offset = Vec2(plant.position.x, plant.position.z) - (square.low + square.high) / 2.0F - centre;
            const int scale = roundToInt(plant.scale * stepsInAScale);
            const Vec3 angles = anglesOf(plant);
            body.integer(types.numberOf(instance), 2);
            body.integer(std::clamp(roundToInt(offset.x / step), -mostSteps, mostSteps), 2);
            body.real(plant.position.y);
            body.integer(std::clamp(roundToInt(-offset.y / step), -mostSteps, mostSteps), 2);
            for (const int byte :
                 {byteOfAngle(angles.x), byteOfAngle(angles.y), byteOfAngle(angles.z), std::clamp(scale, 1, 255)}) {
                body.integer(byte, 1);
            }
            clamped += scale < 1 || scale > 255 ? 1 : 0;
        }
    }
    ByteWriter head{std::string(signature)};
    for (const float number : {step, 1.0F, step}) {
        head.real(number);
    }
    if (const Status written = cancel.isCancelled() ? Error::cancelled() : types.write(head); !written) {
        return written.error();
    }
    std::vector<std::string> losses;
    if (outside > 0) {
        losses.push_back(
            fill(translate("coppice", "props that stand outside the sector, where the format cannot hold them: %1"),
                 {std::to_string(outside)}));
    }
    if (clamped > 0) {
        losses.push_back(fill(translate("coppice", "plants whose scale is outside the format's 0.02 to 5: %1"),
                              {std::to_string(clamped)}));
    }
    TRY(missing.add(losses));
    return head.bytes + body.bytes;
}

} // namespace

Status exportPropFields(const ForestAsset& forest, std::optional<glm::ivec2> sector, const QString& path,
                        ExportJob& job) {
    const Vec2 size = forest.terrain->size();
    const float side = sector ? forest.spec.sectorSize : std::max(size.x, size.y);
    const Vec2 corner = Vec2(sector.value_or(glm::ivec2(0))) * side;
    const Result<std::string> bytes =
        blaming(shownPath(path),
                encodePropFields(forest.spec, *forest.placements, {corner, corner + side}, job.missing, job.cancel));
    TRY(bytes);
    return job.files.add(path, *bytes);
}

bool propFieldsHoldSeveralSectors(const QString& path, float sectorSize) {
    constexpr float rounding = 1.01F;
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(signature.size() + sizeof(float)) : QByteArray();
    if (head.size() != signature.size() + sizeof(float) || !head.startsWith(signature.data())) {
        return false;
    }
    const auto step = qFromLittleEndian<float>(head.constData() + signature.size());
    return step * 2 * mostSteps * fieldsAcross > rounding * sectorSize;
}

} // namespace coppice
