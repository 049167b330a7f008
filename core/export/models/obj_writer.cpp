#include "core/export/models/obj_writer.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/images/png.h"
#include "core/formats/text_pieces.h"
#include "core/image/image_filters.h"

#include <QDir>
#include <QRegularExpression>

#include <map>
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

class ObjText : public TextPieces {
public:
    using TextPieces::TextPieces;

    void addTriangles(const Mesh& mesh) {
        const std::size_t first = addVertices(mesh);
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            add(fill("%1 %2/%2/%2%3",
                     {i % 3 == 0 ? "f" : "", std::to_string(first + mesh.indices[i]), i % 3 == 2 ? "\n" : ""}));
        }
    }

    void addLines(const Mesh& lines) {
        const std::size_t first = addVertices(lines);
        for (std::size_t i = 0; i < lines.indices.size(); i += 2) {
            add(fill("l %1 %2\n",
                     {std::to_string(first + lines.indices[i]), std::to_string(first + lines.indices[i + 1])}));
        }
    }

private:
    /// Returns the number of the first.
    std::size_t addVertices(const Mesh& mesh) {
        for (const Vertex& vertex : mesh.vertices) {
            const Vec3 tint = glm::round(Vec3(vertex.tint[0], vertex.tint[1], vertex.tint[2]) / 0.255F) / 1000.0F;
            add(fill("v %1 %2\nvt %3 %4\nvn %5\n",
                     {numbersOf(vertex.position), numbersOf(tint), formatNumber(vertex.uv.x),
                      formatNumber(1 - vertex.uv.y), numbersOf(vertex.normal)}));
        }
        return std::exchange(m_nextVertex, m_nextVertex + mesh.vertices.size());
    }

    std::size_t m_nextVertex = 1;
};

/// A word for each material in use. They also name images, so none differs from another in letter case alone, or by
/// the ending of a normal map.
std::map<std::size_t, std::string> materialNamesOf(const Model& model, const Lod& lod) {
    std::map<std::size_t, std::string> names;
    std::set<QString> taken;
    for (const Primitive& primitive : lod.primitives) {
        if (names.contains(primitive.materials[0])) {
            continue;
        }
        const QString word = QString::fromStdString(wordOf(QString::fromStdString(model.materialOf(primitive).name)));
        QString name = word;
        for (int number = 2; taken.contains(name.toLower()) || taken.contains(name.toLower() + "_normal"); ++number) {
            name = word + u'_' + QString::number(number);
        }
        taken.insert({name.toLower(), name.toLower() + "_normal"});
        names[primitive.materials[0]] = name.toStdString();
    }
    return names;
}

/// OBJ has no cutoff, so the alpha test is done here.
std::string encodeColor(const Material& material) {
    Image color = withOcclusionInColor(*material.maps).color;
    for (int i = 0; material.isCutOut && i < color.width() * color.height(); ++i) {
        std::uint8_t& alpha = color(i % color.width(), i / color.width())[3];
        alpha = alpha >= toByte(alphaCutoff) ? 255 : 0;
    }
    return encodePng(color, material.isCutOut ? PngAlpha::Keep : PngAlpha::Drop);
}

bool namesLibrary(const QFileInfo& obj, const std::string& library) {
    constexpr qint64 headBytes = 4096;
    QFile file(obj.filePath());
    return obj.isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(headBytes).contains(QByteArray::fromStdString("mtllib " + library));
}

/// For the MTL and the images. "my oak.obj" and "my_oak.obj" give one word, and neither may take the other's materials.
std::string stemFor(const QFileInfo& obj) {
    const std::string word = wordOf(obj.completeBaseName());
    const auto belongsToAnother = [&](const std::string& library) {
        return obj.dir().exists(QString::fromStdString(library)) && !namesLibrary(obj, library) &&
               std::ranges::any_of(obj.dir().entryInfoList({"*.obj"}, QDir::Files),
                                   [&](const QFileInfo& other) { return namesLibrary(other, library); });
    };
    std::string stem = word;
    for (int number = 2; belongsToAnother(stem + ".mtl"); ++number) {
        stem = word + '-' + std::to_string(number);
    }
    return stem;
}

} // namespace

Status exportObj(const Scene& scene, const QString& path, ExportJob& job) {
    FileBatch& files = job.files;
    const Result<std::shared_ptr<const Model>> made = scene.models[0]();
    TRY(made);
    const Model& model = **made;
    const Lod& lod = model.lods[scene.shapes[0].lod];
    const std::string stem = stemFor(QFileInfo(path));
    const std::map<std::size_t, std::string> names = materialNamesOf(model, lod);
    TRY(files.add(path, [&](const WritePiece& write) {
        ObjText text(write);
        text.add(fill("mtllib %1.mtl\no %2\n", {stem, wordOf(QString::fromStdString(model.name))}));
        for (const Primitive& primitive : lod.primitives) {
            text.add("usemtl " + names.at(primitive.materials[0]) + "\n");
            text.addTriangles(primitive.mesh);
        }
        if (&lod == model.lods.data()) {
            text.addLines(model.lines);
        }
        text.flush();
        return Status();
    }));
    const auto beside = [&](const std::string& name) {
        return QFileInfo(path).dir().filePath(QString::fromStdString(name));
    };
    std::string library;
    for (const auto& [index, name] : names) {
        const Material& material = model.materials[index];
        const bool isShared = !material.files.empty();
        const std::string color = isShared ? material.files.at(MapKind::Color).name : fill("%1_%2.png", {stem, name});
        const std::string normal =
            isShared ? material.files.at(MapKind::Normal).name : fill("%1_%2_normal.png", {stem, name});
        if (!isShared) {
            TRY(files.add(beside(color), encodeColor(material)));
            TRY(files.add(beside(normal), encodePng(material.maps->normal, PngAlpha::Drop)));
        }
        library += fill("newmtl %1\nKd 1 1 1\nKs 0.04 0.04 0.04\nNs 10\nmap_Kd %2\nnorm %3\n%4\n",
                        {name, color, normal,
                         (material.opacity < 1 ? "d " + formatNumber(material.opacity) + "\n" : "") +
                             (material.isCutOut ? "map_d " + color + "\n" : "")});
    }
    return files.add(beside(stem + ".mtl"), library);
}

} // namespace coppice
