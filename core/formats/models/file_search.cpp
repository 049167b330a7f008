#include "core/formats/models/file_search.h"

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// The relative path as the disk spells it, or empty.
QString inAnyCase(const QString& path, const QDir& folder) {
    QStringList spelled;
    for (const QString& step : path.split(u'/', Qt::SkipEmptyParts)) {
        const QDir here(folder.filePath(spelled.join(u'/')));
        const QStringList entries =
            here.exists(step) ? QStringList(step) : here.entryList(QDir::AllEntries, QDir::Name);
        const auto found = std::ranges::find_if(
            entries, [&](const QString& entry) { return entry.compare(step, Qt::CaseInsensitive) == 0; });
        if (found == entries.end()) {
            return {};
        }
        spelled << *found;
    }
    return QFileInfo(folder, spelled.join(u'/')).isFile() ? spelled.join(u'/') : QString();
}

} // namespace

FilePart findNamedFile(QString name, const QDir& folder, bool isImage) {
    name.replace(u'\\', u'/');
    const QString bare = name.section(u'/', -1);
    const FilePart asNamed{folder.absoluteFilePath(name), QDir::isAbsolutePath(name) ? bare : name, isImage};
    if (QFileInfo(asNamed.source).isFile()) {
        return asNamed;
    }
    QStringList places{name, bare, name.section(u'/', -2)};
    for (const QString& above : {QString(), u"../"_s}) {
        for (const char* const usual : {"textures", "texture", "tex", "maps", "images", "materials"}) {
            places << above + usual + u'/' + bare;
        }
    }
    for (const QString& media : folder.entryList({u"*.fbm"_s}, QDir::Dirs, QDir::Name)) {
        places << media + u'/' + bare;
    }
    for (const QString& place : std::as_const(places)) {
        if (const QString found = inAnyCase(place, folder); !found.isEmpty()) {
            return {folder.absoluteFilePath(found), found, isImage};
        }
    }
    return asNamed;
}

} // namespace coppice
