#include "core/plant/outlines/leaf_library.h"

#include "core/base/text.h"
#include "core/formats/file_batch.h"
#include "core/formats/linked_files.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/plant/outlines/vector_formats.h"

#include <QDir>

namespace coppice {

QString userLeafFolder() {
    return userFolder("leaves");
}

QString userLeafPath(const QString& name) {
    return userLeafFolder() + '/' + asFileStem(name) + ".svg";
}

std::vector<LibraryLeaf> libraryLeaves() {
    std::vector<LibraryLeaf> found;
    for (const QString& group : QStringList{"yours", "leaves", "petals"}) {
        const QDir folder(group == u"yours" ? userLeafFolder() : ":/resources/outlines/" + group);
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
            const bool isMap = hasImageExtension(file.fileName()) &&
                               identifyScanFiles({file.filePath()}).color != file.absoluteFilePath().toStdString();
            if (isLeafFile(file.fileName()) && !isMap) {
                found.push_back({file.completeBaseName(), group, file.filePath()});
            }
        }
    }
    return found;
}

Status addToLibrary(const FoliageMaterial& foliage, const QString& name) {
    QDir().mkpath(userLeafFolder()); // If this fails, so does the writing, which says why.
    return writeFile(userLeafPath(name),
                     formatOutlines(foliage.leaf.outlines, VectorFormat::Svg, shapeSettingsOf(foliage)));
}

Result<QString> locateLeaf(const QString& fileOrName) {
    if (QFileInfo(fileOrName).isFile() || fileOrName.contains(u'.') || fileOrName.contains(u'/')) {
        return fileOrName;
    }
    const std::string wanted = fileOrName.toStdString();
    std::vector<std::string> names;
    for (const LibraryLeaf& leaf : libraryLeaves()) {
        if (sameKey(names.emplace_back(leaf.name.toStdString()), wanted)) {
            return leaf.path;
        }
    }
    return Error::badInput(fill(translate("coppice", "%1 is neither a file nor in the library; %2"),
                                {inQuotes(wanted), suggest(wanted, names)}));
}

} // namespace coppice
