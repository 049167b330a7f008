#include "core/formats/models/model_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/images/image_files.h"
#include "core/formats/models/format_readers.h"

#include <QFileInfo>

#include <mutex>

namespace coppice {
namespace {

struct ReadModel {
    Result<Model> model;
    ModelReading reading;
    std::string stamps;
};

std::string stampsOfParts(const ModelReading& reading) {
    std::string stamps;
    for (const FilePart& part : reading.parts) {
        stamps += fileStamp(part.source.toStdString());
    }
    return stamps;
}

Result<Model> readByFormat(const QString& path, ModelReading& reading) {
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    if (suffix == u"blend") {
        return Error::badInput(
            translate("coppice", "Blender's own files are not read; in Blender, choose File > Export > glTF 2.0"));
    }
    if (!file.isFile() || !isModelFile(path)) {
        return Error::badInput(translate("coppice", "there is no .glb, .gltf, .obj or .fbx file of this name"));
    }
    if (file.size() > limits::modelBytes) {
        return Error::badInput(fill(translate("coppice", "the file is larger than the limit of %1 MB"),
                                    {std::to_string(limits::modelBytes >> 20U)}));
    }
    return suffix.startsWith(u"gl") ? readGltf(path, reading) : readWithAssimp(path, reading);
}

/// Opening a model asks for it several times: for its settings, for its files and for its meshes.
std::shared_ptr<const ReadModel> readOnce(const QString& path) {
    static std::mutex mutex;
    static std::pair<QString, std::shared_ptr<const ReadModel>> last;
    std::unique_lock lock(mutex);
    const QString whole = QFileInfo(path).absoluteFilePath();
    if (last.first == path && last.second && last.second->reading.parts.front().source == whole &&
        last.second->reading.warnings.empty() && last.second->stamps == stampsOfParts(last.second->reading)) {
        return last.second;
    }
    last = {};
    lock.unlock(); // A thread that waits inside a parallel loop may take up another model.
    const auto read = std::make_shared<ReadModel>();
    read->reading.parts = {{whole, QFileInfo(path).fileName()}};
    const std::string before = stampsOfParts(read->reading);
    read->model = blaming(shownPath(path), readByFormat(path, read->reading));
    read->stamps = stampsOfParts(read->reading);
    lock.lock();
    if (read->model && read->stamps.starts_with(before)) {
        last = {path, read};
    }
    return read;
}

} // namespace

QString modelPatterns() {
    return "*.glb *.gltf *.obj *.fbx";
}

bool isModelFile(const QString& path) {
    return (modelPatterns() + " *.blend").split(' ').contains("*." + QFileInfo(path).suffix().toLower());
}

Result<Model> readModel(const QString& path, std::vector<std::string>& warnings, UpAxis upAxis) {
    const std::shared_ptr<const ReadModel> read = readOnce(path);
    std::ranges::copy(read->reading.warnings, std::back_inserter(warnings));
    Result<Model> model = read->model;
    const glm::mat3 turn = std::array{read->reading.upright, glm::mat3(1),
                                      glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0)}[static_cast<std::size_t>(upAxis)];
    if (model && turn != glm::mat3(1)) {
        changeVertices(*model, [&turn](Vertex& vertex) {
            vertex.anchor = vertex.position = turn * vertex.position;
            vertex.normal = turn * vertex.normal;
            vertex.tangent = turn * vertex.tangent;
        });
    }
    return model;
}

ModelReading examineModel(const QString& path) {
    return readOnce(path)->reading;
}

void changeVertices(Model& model, const std::function<void(Vertex&)>& change) {
    const auto apply = [&](Mesh& mesh) {
        std::ranges::for_each(mesh.vertices, change);
        updateBounds(mesh);
    };
    for (std::vector<Lod>* const lods : {&model.lods, &model.authored}) {
        for (Lod& lod : *lods) {
            std::ranges::for_each(lod.primitives, [&](Primitive& primitive) { apply(primitive.mesh.edit()); });
        }
    }
    std::ranges::for_each(model.colliders.proxies, apply);
}

} // namespace coppice
