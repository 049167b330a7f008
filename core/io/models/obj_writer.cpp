#include "core/io/models/obj_writer.h"

#include "core/base/text.h"
#include "core/io/images/png.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace coppice {
namespace {

/// OBJ has no quoting, so a name is one plain word.
std::string wordOf(const QString& name) {
    return QString(name)
        .replace(QRegularExpression(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption), "_")
        .toStdString();
}

std::string numbersOf(const Vec3& vector) {
    return fill("%1 %2 %3", {formatNumber(vector.x), formatNumber(vector.y), formatNumber(vector.z)});
}

void addVertices(const Mesh& mesh, std::string& text) {
    for (const Vertex& vertex : mesh.vertices) {
        const Vec3 tint = glm::round(Vec3(vertex.tint[0], vertex.tint[1], vertex.tint[2]) / 0.255F) / 1000.0F;
        text +=
            fill("v %1 %2\nvt %3 %4\nvn %5\n", {numbersOf(vertex.position), numbersOf(tint), formatNumber(vertex.uv.x),
                                                formatNumber(1 - vertex.uv.y), numbersOf(vertex.normal)});
    }
}

void addLines(const Mesh& lines, std::size_t firstVertex, std::string& text) {
    addVertices(lines, text);
    for (std::size_t i = 0; i < lines.indices.size(); i += 2) {
        text += fill("l %1 %2\n", {std::to_string(firstVertex + lines.indices[i]),
                                   std::to_string(firstVertex + lines.indices[i + 1])});
    }
}

void addMesh(const Mesh& mesh, std::size_t firstVertex, std::string& text) {
    addVertices(mesh, text);
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        text += fill("%1 %2/%2/%2%3",
                     {i % 3 == 0 ? "f" : "", std::to_string(firstVertex + mesh.indices[i]), i % 3 == 2 ? "\n" : ""});
    }
}

} // namespace

std::vector<OutputFile> encodeObj(const Model& model, const Level& level, const QString& path) {
    const std::string stem = wordOf(QFileInfo(path).completeBaseName());
    std::vector<OutputFile> files{{path, {}}};
    const auto addFile = [&](const std::string& name, std::string bytes) {
        files.push_back({QFileInfo(path).dir().filePath(QString::fromStdString(name)), std::move(bytes)});
        return name;
    };
    std::string obj = fill("mtllib %1.mtl\no %2\n", {stem, wordOf(QString::fromStdString(model.name))});
    std::string mtl;
    std::set<std::string> written;
    std::size_t firstVertex = 1;
    for (const Piece& piece : level.pieces) {
        const Material& material = model.materialOf(piece);
        const std::string name = wordOf(QString::fromStdString(material.name));
        obj += "usemtl " + name + "\n";
        addMesh(piece.mesh, firstVertex, obj);
        firstVertex += piece.mesh.vertices.size();
        if (!written.insert(name).second) {
            continue;
        }
        // OBJ has no cutoff, so the alpha test is done here.
        Image color = material.maps->color;
        for (int i = 0; material.isCutOut && i < color.width() * color.height(); ++i) {
            std::uint8_t& alpha = color(i % color.width(), i / color.width())[3];
            alpha = alpha >= toByte(alphaCutoff) ? 255 : 0;
        }
        const std::string colorFile = addFile(fill("%1_%2.png", {stem, name}),
                                              encodePng(color, material.isCutOut ? PngAlpha::Keep : PngAlpha::Drop));
        const std::string normalFile =
            addFile(fill("%1_%2_normal.png", {stem, name}), encodePng(material.maps->normal, PngAlpha::Drop));
        mtl += fill("newmtl %1\nKd 1 1 1\nKs 0.04 0.04 0.04\nNs 10\nmap_Kd %2\nnorm %3\n%4\n",
                    {name, colorFile, normalFile, material.isCutOut ? "map_d " + colorFile + "\n" : ""});
    }
    if (&level == model.levels.data()) {
        addLines(model.lines, firstVertex, obj);
    }
    addFile(stem + ".mtl", mtl);
    files[0].bytes = std::move(obj);
    return files;
}

} // namespace coppice
